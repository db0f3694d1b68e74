//! Options that several commands share: which game is meant, and counts.

use std::num::NonZeroUsize;

use clap::ValueEnum;

use super::failure::Failure;
use crate::engine::MAX_THREADS;
use crate::record::{self, VariantError, VariantSpec};
use crate::rules::{BoardSize, Game, Opening, Player, Preset, Rule, Setup, TimeControl, Variant};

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

/// For a new game between two seats.
#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
pub(super) struct RoundOptions {
    /// free, swap2, pro, long-pro, balanced (start from one of our balanced openings), or for Renju
    /// soosyrv-8, taraguchi-10, yamaguchi or rif
    #[arg(long, value_parser = parse_opening)]
    opening: Option<Opening>,
    /// Minutes for each player, and seconds added after each move, such as 5+3
    #[arg(long, value_name = "MIN+SEC")]
    clock: Option<TimeControl>,
}

fn parse_opening(word: &str) -> Result<Opening, String> {
    Opening::named(word)
        .ok_or_else(|| format!("the openings are {}", Opening::ALL.map(Opening::word).join(", ")))
}

impl RoundOptions {
    /// One of Renju's openings brings its rule with it.
    pub(super) fn first_position(&self, options: &GameOptions) -> Result<Game, Failure> {
        let (mut spec, opening) = (options.spec()?, self.opening.unwrap_or_default());
        spec.rule = spec.rule.or(opening.is_renju().then_some(Rule::Renju));
        let game = record::read_typed("", spec)?[0].game()?;
        if opening.suits(game.variant()) { Ok(game) } else { Err(Failure::unsuited(opening)) }
    }

    pub(super) fn applied_to(&self, setup: Setup) -> Setup {
        Setup { opening: self.opening.unwrap_or_default(), clock: self.clock, ..setup }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GameName {
    Tictactoe,
    Gomoku,
    Paper,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum RuleName {
    /// A longer line wins too
    Freestyle,
    /// A longer line does not win
    Standard,
    /// The first player may not make two threes, two fours or six in a row
    Renju,
    /// Exactly five, not blocked at both ends
    Caro,
}

impl From<RuleName> for Rule {
    fn from(name: RuleName) -> Self {
        match name {
            RuleName::Freestyle => Self::Freestyle,
            RuleName::Standard => Self::Standard,
            RuleName::Renju => Self::Renju,
            RuleName::Caro => Self::Caro,
        }
    }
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
    pub(super) fn spec(&self) -> Result<VariantSpec, VariantError> {
        Ok(VariantSpec {
            preset: self.game.map(|name| match name {
                GameName::Tictactoe => Preset::TicTacToe,
                GameName::Gomoku => Preset::Gomoku,
                GameName::Paper => Preset::SquaredPaper,
            }),
            size: self.size.map(|Sides { rows, cols }| BoardSize::new(rows, cols)).transpose()?,
            line_length: self.win,
            rule: self.rule.map(Rule::from),
            black: None,
            to_move: self.to_move.map(|name| match name {
                PlayerName::X => Player::X,
                PlayerName::O => Player::O,
            }),
        })
    }

    pub(super) fn variant(&self) -> Result<Variant, VariantError> {
        self.spec()?.variant()
    }
}

pub(super) fn parse_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "it must be a whole number, at least 1")
}

pub(super) fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("it must be a number from 1 to {MAX_THREADS}"))
}
