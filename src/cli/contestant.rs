//! Reads an argument that names a player: one of our levels, or an outside engine's command line.

use super::failure::Failure;
use crate::arena::Contestant;
use crate::protocol::CommandLine;
use crate::rules::{Level, Seat, Variant};

pub(super) fn contestant(text: &str, variant: Variant) -> Result<Contestant, Failure> {
    level(text, variant)
        .map(Contestant::Level)
        .or_else(|_| command_line(text).map(Contestant::Outside))
}

pub(super) fn command_line(text: &str) -> Result<CommandLine, Failure> {
    CommandLine::parse(text).ok_or_else(|| {
        Failure::Usage(format!("{text:?} is no command line: it is blank, or leaves a quote open"))
    })
}

pub(super) fn level(word: &str, variant: Variant) -> Result<Level, Failure> {
    Seat::from_word(word, variant).ok().and_then(Seat::level).ok_or_else(|| {
        let levels = Level::words_for(variant);
        Failure::Usage(format!("{word:?} is not a level on this board; the levels are {levels}"))
    })
}
