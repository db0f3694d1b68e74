//! Positions with a proven win to find.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Goal, Task};
use crate::engine::Ply;
use crate::engine::solver::Win;
use crate::record::{self, PointName, board_string, rule_name};
use crate::rules::{Game, Point, Preset};

/// A hash of the position, so saved progress survives changes to the puzzle list. It is stored in
/// players' files and must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleId(u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    id: PuzzleId,
    /// A set-up position, with no moves.
    game: Game,
    line: Vec<Point>,
    /// How many moves the winner needs against the best defence.
    moves: Ply,
}

impl Puzzle {
    pub(crate) const BUILT_IN_MOVES: RangeInclusive<Ply> = 2..=10;

    /// `None` unless the line wins for the side to move, in a known and modest number of moves.
    pub(crate) fn new(game: &Game, win: Win) -> Option<Self> {
        let moves =
            win.moves().filter(|moves| (1..=*Self::BUILT_IN_MOVES.end()).contains(moves))?;
        let (player, game) = (game.to_move()?, game.without_moves()?);
        let end =
            win.line.iter().try_fold(game.clone(), |game, &point| game.with_move(point)).ok()?;
        let is_won = end.outcome().winner() == Some(player);
        is_won.then(|| Self { id: PuzzleId::of(&game), game, line: win.line, moves })
    }

    /// Shortest first.
    pub(crate) fn built_in() -> &'static [Self] {
        static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../assets/puzzles.txt").lines().filter_map(Puzzle::parse).collect()
        });
        &PUZZLES
    }

    /// The puzzle whose solution is the last `line_length` moves of `game`.
    pub(crate) fn at_end_of(game: &Game, line_length: usize, moves: Ply) -> Option<Self> {
        let start = game.all_moves().len().checked_sub(line_length)?;
        let plies = moves.checked_mul(2)?.checked_sub(1);
        let line =
            game.all_moves()[start..].iter().map(|made| made.point()).collect::<Option<_>>()?;
        Self::new(&game.after(start), Win { line, plies })
    }

    /// A line of `assets/puzzles.txt`: the moves to win, a game of Gomoku so far, and how it ends.
    fn parse(text: &str) -> Option<Self> {
        let (moves, rest) = text.split_once(' ')?;
        let (so_far, line) = rest.split_once(" : ")?;
        let game =
            record::typed_game(&format!("{so_far} {line}"), Preset::Gomoku.variant()).ok()?;
        Self::at_end_of(&game, line.split(' ').count(), moves.parse().ok()?)
    }

    /// The inverse of [`Self::parse`]. `source` is the game that the puzzle came from.
    #[cfg_attr(not(feature = "lab"), allow(dead_code, reason = "it belongs beside its reverse"))]
    pub(crate) fn to_text(&self, source: &Game) -> String {
        let names = |points: &[Point]| -> Vec<String> {
            points
                .iter()
                .map(|&point| PointName::of(point, source.variant().size()).to_string())
                .collect()
        };
        format!(
            "{} {} : {}",
            self.moves,
            names(&source.points()).concat(),
            names(&self.line).join(" ")
        )
    }

    pub(crate) const fn id(&self) -> PuzzleId {
        self.id
    }

    pub(crate) const fn moves(&self) -> Ply {
        self.moves
    }

    /// The position, with the line as its moves.
    pub(crate) fn played_out(&self) -> Game {
        self.line
            .iter()
            .fold(self.game.clone(), |game, &point| game.with_move(point).unwrap_or(game))
    }

    pub(crate) fn task(&self) -> Task {
        let win = Win { line: self.line.clone(), plies: Some(2 * self.moves - 1) };
        Task { game: self.game.clone(), goal: Goal::Win(win), mistake: None }
    }
}

impl PuzzleId {
    /// FNV-1a, since the standard library's hash may change between releases.
    fn of(game: &Game) -> Self {
        let (variant, board) = (game.variant(), game.board());
        let (length, rule) = (variant.line_length(), rule_name(variant.rule()));
        let text = format!(
            "{length} {rule} {} {}\n{}",
            game.black(),
            game.next_mover(),
            board_string::write(board)
        );
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for PuzzleId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
