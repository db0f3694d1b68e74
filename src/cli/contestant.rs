//! Reads an argument that names a player: one of our levels, or an outside engine's command line.

use super::failure::Failure;
use crate::arena::Contestant;
use crate::protocol::CommandLine;
use crate::rules::{Seat, Variant};

pub(super) fn contestant(text: &str, variant: Variant) -> Result<Contestant, Failure> {
    let level = Seat::from_word(text, variant).ok().and_then(Seat::level).map(Contestant::Level);
    level.map_or_else(|| command_line(text).map(Contestant::Outside), Ok)
}

pub(super) fn command_line(text: &str) -> Result<CommandLine, Failure> {
    CommandLine::parse(text).ok_or_else(|| {
        Failure::Usage(format!("{text:?} is no command line: it is blank, or leaves a quote open"))
    })
}
