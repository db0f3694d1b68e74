//! Moves written one after another: `h8i9`, `H8, I9` or `1. h8 i9 2. j10`.

use super::heading::{self, Heading};
use super::limits::Limit;
use super::text::{Line, excerpt};
use super::{PointName, ReadError, Record, Target, VariantSpec};
use crate::rules::{Game, Preset, Role};

/// PlayOK writes these where a side chose its colour, or did not move because of that.
const SWAP_MARKERS: [&str; 4] = ["--", "black", "white", "swap"];
/// Ignored, because after a swap it is unclear whose score comes first.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveTextError {
    NotAMove { number: usize, text: String },
    Misnumbered { number: usize, found: usize },
    AfterResult { number: usize },
}

pub(super) fn read<'a>(
    heading: Heading,
    lines: impl Iterator<Item = Line<'a>>,
    asked: VariantSpec,
) -> Result<Record, ReadError> {
    let mut reader = Reader::default();
    for line in lines {
        for word in words(line.text) {
            reader.take(word).map_err(|cause| ReadError::on_line(line.number, cause))?;
            Limit::Nodes.check(reader.moves.len())?;
        }
    }
    let spec = asked.or(heading.spec);
    let mut record = heading.record(spec)?;
    let size = record.variant.size();
    let target = |name: PointName| {
        name.on(size).map_or_else(|| Target::Outside(name.to_string().into()), Target::Point)
    };
    record.add_moves(Role::Black, reader.moves.into_iter().map(target));
    Ok(record)
}

/// Writes the moves, with a heading unless the variant is standard Gomoku.
pub(super) fn write(record: &Record, game: &Game) -> String {
    let is_usual = heading::is_usual(record) && record.variant == Preset::Gomoku.variant();
    match names(game) {
        moves if moves.is_empty() => heading::write_terms(record) + "\n",
        moves if is_usual => moves + "\n",
        moves => format!("{}\n{moves}\n", heading::write_terms(record)),
    }
}

pub(super) fn names(game: &Game) -> String {
    let name = |&point| PointName::of(point, game.variant().size()).to_string();
    game.played().iter().map(name).collect::<Vec<_>>().join(" ")
}

#[derive(Default)]
struct Reader {
    moves: Vec<PointName>,
    markers: usize,
    has_ended: bool,
}

impl Reader {
    fn take(&mut self, word: &str) -> Result<(), MoveTextError> {
        if RESULTS.contains(&word) {
            self.has_ended = true;
            return Ok(());
        }
        let word = self.past_number(word)?;
        if is_swap_marker(word) {
            self.markers += 1;
            return Ok(());
        }
        for piece in pieces(word) {
            let number = self.moves.len() + 1;
            let name = PointName::parse(piece)
                .ok_or_else(|| MoveTextError::NotAMove { number, text: excerpt(piece) })?;
            if self.has_ended {
                return Err(MoveTextError::AfterResult { number });
            }
            self.moves.push(name);
        }
        Ok(())
    }

    /// Strips a move number, which may count moves or pairs of moves. Any other number means that a
    /// move is missing or extra.
    fn past_number<'a>(&self, word: &'a str) -> Result<&'a str, MoveTextError> {
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let Ok(found) = word[..word.len() - after_digits.len()].parse() else { return Ok(word) };
        let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
        let (number, turns) = (self.moves.len() + 1, self.moves.len() + self.markers);
        match [number, turns + 1, turns / 2 + 1].contains(&found) {
            true if rest.is_empty() || rest != after_digits => Ok(rest),
            false if rest != after_digits => Err(MoveTextError::Misnumbered { number, found }),
            _ => Ok(word),
        }
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;、".contains(c)).filter(|word| !word.is_empty())
}

/// Cuts a word after each run of digits.
pub(super) fn pieces(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = word
            .trim_start_matches(|c: char| !c.is_ascii_digit())
            .trim_start_matches(|c: char| c.is_ascii_digit());
        let piece = &word[..word.len() - rest.len()];
        word = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

pub(super) fn is_swap_marker(word: &str) -> bool {
    SWAP_MARKERS.iter().any(|marker| marker.eq_ignore_ascii_case(word))
}
