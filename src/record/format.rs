//! The formats that we write, and what each has no room for.

use std::path::Path;

use super::limits::Excess;
use super::{Ending, Record, ReplayError, board_string, heading, move_text, psq, sgf};
use crate::rules::{Game, Preset, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Psq,
    MoveText,
    BoardString,
}

#[derive(Debug)]
pub(crate) struct Written {
    pub text: String,
    /// Says what was left out, if anything was.
    pub loss: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("the name must end in .sgf, .psq, .txt (the moves) or .board (the board)")]
    Extension,
    #[error("the game starts from a set-up position, which {0} cannot hold; SGF can")]
    SetUp(&'static str),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Excess(#[from] Excess),
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Sgf, Self::Psq, Self::MoveText, Self::BoardString];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::MoveText => "txt",
            Self::BoardString => "board",
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sgf => "SGF",
            Self::Psq => "a .psq",
            Self::MoveText => "a list of moves",
            Self::BoardString => "a board string",
        }
    }

    pub(crate) fn of_path(path: &Path) -> Result<Self, WriteError> {
        let extension = path.extension().unwrap_or_default();
        let mut formats = Self::ALL.into_iter();
        formats
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .ok_or(WriteError::Extension)
    }

    /// A format with room for one game gets the main line of `records[chosen]`.
    pub(crate) fn write(self, records: &[&Record], chosen: usize) -> Result<Written, WriteError> {
        if self == Self::Sgf {
            let text = sgf::write(records.iter().copied());
            sgf::check_limits(&text)?;
            return Ok(Written { text, loss: None });
        }
        let record = records[chosen];
        let game = record.game()?;
        let text = match (self, starts_set_up(&game)) {
            (Self::Psq, false) => psq::write(record, &game),
            (Self::MoveText, false) => move_text::write(record, &game),
            (Self::BoardString, _) => board_string::write_position(record, &game),
            (Self::MoveText, true) if game.played().is_empty() => {
                board_string::write_position(record, &game)
            }
            _ => return Err(WriteError::SetUp(self.name())),
        };
        Ok(Written { text, loss: self.loss(record, &game, records.len()) })
    }

    fn loss(self, record: &Record, game: &Game, games: usize) -> Option<String> {
        let has_names = !(record.black_name.is_empty() && record.white_name.is_empty());
        let ending =
            if self == Self::Psq { psq::ending_kept(record, game) } else { Ending::of(game) };
        let parts = [
            ("other games", games > 1),
            ("variations", record.tree.has_variations()),
            ("comments", record.tree.nodes().any(|node| !node.comment().is_empty())),
            ("names", has_names && record.seats.is_none() && self != Self::Psq),
            ("result", ending != record.ending),
        ];
        let lost: Vec<_> =
            parts.into_iter().filter_map(|(part, is_lost)| is_lost.then_some(part)).collect();
        let list = match lost.split_last()? {
            (only, []) => (*only).to_owned(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        };
        Some(format!("{} has no room for the {list}, which SGF keeps", self.name()))
    }
}

fn starts_set_up(game: &Game) -> bool {
    game.set_up_marks().next().is_some() || game.role(game.mover(0)) != Role::Black
}

/// The moves on the board. On the usual board they stand alone, as other programs expect them.
pub(crate) fn for_clipboard(game: &Game) -> String {
    let mut game = game.clone();
    game.drop_later_moves();
    let record = Record::of(&game);
    if starts_set_up(&game) {
        sgf::write([&record])
    } else if game.variant().preset() == Some(Preset::Gomoku) {
        move_text::names(&game)
    } else {
        format!("{}\n{}", heading::write_terms(&record), move_text::names(&game))
    }
}
