//! The options that say which game is meant. Every command takes them.

use clap::ValueEnum;

use super::Failure;
use crate::record::Record;
use crate::rules::{BoardSize, Game, Player, Preset, Rule, Variant};

#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Game options")]
pub(super) struct GameOptions {
    /// 3x3, 15x15 or 30x30 [default: gomoku]
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// The board: one number, or ROWSxCOLS; each from 2 to 32
    #[arg(long, value_parser = parse_sides)]
    size: Option<Sides>,
    /// How many in a row win [default: the game's 3 or 5, or the longer side if that is less]
    #[arg(long, value_name = "K")]
    win: Option<usize>,
    /// Which lines count [default: freestyle]
    #[arg(long, ignore_case = true)]
    rule: Option<RuleName>,
    /// Whose turn it is
    #[arg(long, ignore_case = true)]
    to_move: Option<PlayerName>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GameName {
    Tictactoe,
    Gomoku,
    Paper,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RuleName {
    /// A longer line wins too
    Freestyle,
    /// A longer line does not win
    Standard,
    /// The first player may not make two threes, two fours or six in a row
    Renju,
    /// Exactly five, not blocked at both ends
    Caro,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PlayerName {
    X,
    O,
}

/// A size as typed, not yet checked against the limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Sides {
    rows: usize,
    cols: usize,
}

fn parse_sides(text: &str) -> Result<Sides, &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.trim().parse(), cols.trim().parse()) {
        (Ok(rows), Ok(cols)) => Ok(Sides { rows, cols }),
        _ => Err("a size is one number such as 15, or ROWSxCOLS such as 7x19"),
    }
}

impl GameOptions {
    /// The game that `record` describes under these options.
    pub(super) fn replay(&self, record: Record) -> Result<Game, Failure> {
        let to_move = self.to_move.map(|name| match name {
            PlayerName::X => Player::X,
            PlayerName::O => Player::O,
        });
        let variant = self.variant(record.size())?;
        Ok(record.replay(variant, to_move)?)
    }

    /// `own_size` is the size that a record gives itself, which holds unless an option differs.
    pub(super) fn variant(&self, own_size: Option<BoardSize>) -> Result<Variant, Failure> {
        let preset = self.game.map(|name| match name {
            GameName::Tictactoe => Preset::TicTacToe.variant(),
            GameName::Gomoku => Preset::Gomoku.variant(),
            GameName::Paper => Preset::SquaredPaper.variant(),
        });
        let size = match self.size {
            Some(Sides { rows, cols }) => BoardSize::new(rows, cols)?,
            None => {
                preset.map(Variant::size).or(own_size).unwrap_or(Preset::Gomoku.variant().size())
            }
        };
        let usual_length = preset.map_or(Variant::USUAL_LINE, Variant::line_length);
        let variant = match self.win {
            Some(length) => Variant::new(size, length)?,
            None => Variant::nearest(size, usual_length),
        };
        Ok(variant.under(match self.rule {
            None | Some(RuleName::Freestyle) => Rule::Freestyle,
            Some(RuleName::Standard) => Rule::Standard,
            Some(RuleName::Renju) => Rule::Renju,
            Some(RuleName::Caro) => Rule::Caro,
        })?)
    }
}
