//! The formats that we write, and what each one loses.

use std::path::Path;

use super::club::renlib;
use super::limits::Limit;
use super::{Ending, Record, ReplayError, board_string, heading, move_text, psq, sgf};
use crate::rules::{Game, Move, Player, Preset, Role, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Psq,
    MoveText,
    BoardString,
    Lib,
}

#[derive(Debug)]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    pub loss: Option<Loss>,
}

/// What a format could not store.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Loss {
    pub format: Format,
    /// Never empty.
    pub parts: Vec<LostPart>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LostPart {
    OtherGames,
    Variations,
    Comments,
    Labels,
    Names,
    Result,
    Rule,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    /// The file's extension names no format.
    Extension,
    /// The format cannot hold a game that starts from a set-up position.
    SetUp(Format),
    Pass(Format),
    /// The format is for five in a row on 15x15 alone.
    Board(Format),
    Replay(#[from] ReplayError),
    Limit(#[from] Limit),
}

impl Format {
    pub(crate) const ALL: [Self; 5] =
        [Self::Sgf, Self::Psq, Self::MoveText, Self::BoardString, Self::Lib];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::MoveText => "txt",
            Self::BoardString => "board",
            Self::Lib => "lib",
        }
    }

    pub(crate) const fn keeps_variations(self) -> bool {
        matches!(self, Self::Sgf | Self::Lib)
    }

    pub(crate) fn of_path(path: &Path) -> Result<Self, WriteError> {
        let extension = path.extension().unwrap_or_default();
        let mut formats = Self::ALL.into_iter();
        formats
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or(WriteError::Extension)
    }

    /// A single-game format gets the main line of `records[chosen]`.
    pub(crate) fn write(self, records: &[&Record], chosen: usize) -> Result<Written, WriteError> {
        if self == Self::Sgf {
            let text = sgf::write(records.iter().copied());
            sgf::check_limits(records, &text)?;
            return Ok(Written { bytes: text.into_bytes(), loss: None });
        } else if self == Self::Lib {
            return Ok(Written {
                bytes: renlib::write(records)?,
                loss: self.loss_in_library(records),
            });
        }
        let record = records[chosen];
        let game = record.game()?;
        let text = match (self, starts_set_up(&game)) {
            (Self::Psq, _) if game.played().contains(&Move::Pass) => {
                return Err(WriteError::Pass(self));
            }
            (Self::Psq, false) => psq::write(record, &game),
            (Self::MoveText, false) => move_text::write(record, &game),
            (Self::BoardString, _) => board_string::write_position(record, &game),
            (Self::MoveText, true) if game.played().is_empty() => {
                board_string::write_position(record, &game)
            }
            _ => return Err(WriteError::SetUp(self)),
        };
        Ok(Written { bytes: text.into_bytes(), loss: self.loss(record, &game, records.len()) })
    }

    fn loss(self, record: &Record, game: &Game, games: usize) -> Option<Loss> {
        let ending = match self {
            Self::Psq => psq::ending_kept(record, game),
            Self::BoardString if game.played().ends_with(&[Move::Pass; 2]) => None,
            _ => Ending::of(game),
        };
        self.losing([
            (LostPart::OtherGames, games > 1),
            (LostPart::Variations, record.tree.has_variations()),
            (LostPart::Comments, record.tree.nodes().any(|node| !node.comment().is_empty())),
            (LostPart::Labels, record.tree.nodes().any(|node| !node.labels().is_empty())),
            (LostPart::Names, has_names(record) && self != Self::Psq),
            (LostPart::Result, ending != record.ending),
        ])
    }

    fn loss_in_library(self, records: &[&Record]) -> Option<Loss> {
        let any = |has: fn(&Record) -> bool| records.iter().any(|record| has(record));
        self.losing([
            (LostPart::Names, any(has_names)),
            (LostPart::Result, any(|it| it.ending.is_some())),
            (LostPart::Rule, any(|it| it.variant.rule() != Rule::Renju)),
        ])
    }

    fn losing(self, parts: impl IntoIterator<Item = (LostPart, bool)>) -> Option<Loss> {
        let parts: Vec<_> =
            parts.into_iter().filter_map(|(part, is_lost)| is_lost.then_some(part)).collect();
        (!parts.is_empty()).then_some(Loss { format: self, parts })
    }
}

/// The names of a level and of a bot follow from their seats.
fn has_names(record: &Record) -> bool {
    let is_person = |player| record.seats.is_none_or(|seats| !seats[player].is_program());
    Player::BOTH.into_iter().any(|player| is_person(player) && !record.name(player).is_empty())
}

fn starts_set_up(game: &Game) -> bool {
    game.set_up_marks().next().is_some() || game.role(game.mover(0)) != Role::Black
}

/// The moves on the board. The standard Gomoku board gets no heading, as other programs expect.
pub(crate) fn for_clipboard(game: &Game) -> String {
    let mut game = game.clone();
    game.drop_later_moves();
    let record = Record::of(&game);
    if starts_set_up(&game) {
        sgf::write([&record])
    } else if game.variant().preset() == Some(Preset::Gomoku)
        && !game.played().contains(&Move::Pass)
    {
        move_text::names(&game)
    } else {
        format!("{}\n{}", heading::write_terms(&record), move_text::names(&game))
    }
}
