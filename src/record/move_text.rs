//! Moves written one after another: `h8i9`, `H8, I9` or `1. h8 i9 2. pass`.

use super::heading;
use super::text::excerpt;
use super::{Ending, MoveName, PointName, Record};
use crate::rules::{Game, Preset, Role};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveTextError {
    NotAMove { number: usize, text: String },
    Misnumbered { number: usize, found: usize },
    AfterResult { number: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Stone(PointName),
    Pass,
    /// `--`: a pass, or in PlayOK's records a turn that a swap has left empty.
    Dashes,
    /// The colour that a player picks, or that of the next stone.
    Colour(Role),
    Swap,
}

/// The tokens of one game.
#[derive(Default)]
pub(super) struct Tokens {
    pub list: Vec<Token>,
    /// How many of them are stones or passes.
    moves: usize,
    /// The ways of numbering that an earlier number has ruled out.
    ruled_out: [bool; 4],
    pub is_numbered: bool,
    pub has_ended: bool,
    pub ending: Option<Ending>,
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
    let name = |&made| MoveName::of(made, game.variant().size()).to_string();
    game.played().iter().map(name).collect::<Vec<_>>().join(" ")
}

/// The inner `None` is a game that is said to be unfinished.
pub(super) fn result(word: &str) -> Option<Option<Ending>> {
    Some(match word {
        "1-0" => Some(Ending::Won(Role::Black)),
        "0-1" => Some(Ending::Won(Role::White)),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Ending::Drawn),
        "*" => None,
        _ => return None,
    })
}

impl Token {
    /// Any token but a stone.
    pub fn named(word: &str) -> Option<Self> {
        let words = [
            ("pass", Self::Pass),
            ("--", Self::Dashes),
            ("black", Self::Colour(Role::Black)),
            ("white", Self::Colour(Role::White)),
            ("swap", Self::Swap),
        ];
        words
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(word))
            .map(|(_, token)| token)
    }
}

impl Tokens {
    pub fn take(&mut self, word: &str) -> Result<(), MoveTextError> {
        if let Some(ending) = result(word).filter(|_| !self.has_ended) {
            (self.has_ended, self.ending) = (true, ending);
            return Ok(());
        }
        let rest;
        (rest, self.ruled_out) = self.past_number(word)?;
        self.is_numbered |= rest != word;
        for piece in pieces(rest) {
            let number = self.moves + 1;
            let token = (PointName::parse(piece).map(Token::Stone).or_else(|| Token::named(piece)))
                .ok_or_else(|| MoveTextError::NotAMove { number, text: excerpt(piece) })?;
            if self.has_ended {
                return Err(MoveTextError::AfterResult { number });
            }
            self.moves += usize::from(matches!(token, Token::Stone(_) | Token::Pass));
            self.list.push(token);
        }
        Ok(())
    }

    /// Whether `word` counts from 1 again.
    pub fn is_restarted_by(&self, word: &str) -> bool {
        matches!(self.past_number(word), Err(MoveTextError::Misnumbered { found: 1, .. }))
    }

    /// Strips a move number, and gives the new `ruled_out`. Numbers may count moves or tokens, singly
    /// or in pairs, but all in the same way. Any other number means that a move is missing or extra.
    fn past_number<'a>(&self, word: &'a str) -> Result<(&'a str, [bool; 4]), MoveTextError> {
        let (after_digits, unnumbered) =
            (word.trim_start_matches(|c: char| c.is_ascii_digit()), (word, self.ruled_out));
        let Ok(found) = word[..word.len() - after_digits.len()].parse() else {
            return Ok(unnumbered);
        };
        let rest = after_digits.trim_start_matches(['.', ')', ':', '…']);
        let (number, turns) = (self.moves + 1, self.list.len());
        let expected = [number, number.div_ceil(2), turns + 1, turns / 2 + 1];
        let ruled_out = std::array::from_fn(|way| self.ruled_out[way] || expected[way] != found);
        match ruled_out.contains(&false) {
            true if rest.is_empty() || rest != after_digits => Ok((rest, ruled_out)),
            false if rest != after_digits => Err(MoveTextError::Misnumbered { number, found }),
            _ => Ok(unnumbered),
        }
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '_' | '、'))
        .filter(|word| !word.is_empty())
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
