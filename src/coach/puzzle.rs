//! Positions with a proven win to find, or with a threat to stop.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

use super::plan::Plan;
use super::{Effect, Goal, Task, Theme, WinMethod};
use crate::engine::Ply;
use crate::engine::solver::Win;
use crate::record::{self, PointName, board_string, rule_name};
use crate::rules::{Game, Point, Preset, Variant};

/// A hash of the position, so saved progress survives changes to the puzzle list. It is stored in
/// players' files and must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PuzzleId(u64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    id: PuzzleId,
    /// A set-up position, with no moves.
    game: Game,
    /// The winning line, or the moves that defend.
    line: Vec<Point>,
    /// How many moves the winner needs against the best defence, or would if left alone.
    moves: Ply,
    is_defence: bool,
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
        is_won.then(|| Self {
            id: PuzzleId::of(&game),
            game,
            line: win.line,
            moves,
            is_defence: false,
        })
    }

    /// The opponent threatens to win in `moves`, and each of `answers` stops that.
    pub(crate) fn defence(game: &Game, answers: Vec<Point>, moves: Ply) -> Option<Self> {
        let game = game.without_moves().filter(|_| !answers.is_empty())?;
        Some(Self { id: PuzzleId::of(&game), game, line: answers, moves, is_defence: true })
    }

    /// The wins, shortest first, and then the defences.
    pub(crate) fn built_in() -> &'static [Self] {
        static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let texts = [
                include_str!("../../assets/puzzles.txt"),
                include_str!("../../assets/defences.txt"),
            ];
            let lines = texts.into_iter().flat_map(str::lines);
            lines.filter_map(|line| Puzzle::parse(line, Preset::Gomoku.variant())).collect()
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

    /// The moves to win, a game so far, then `:` and how it ends, or `?` and the moves that defend.
    pub(crate) fn parse(text: &str, variant: Variant) -> Option<Self> {
        let (moves, rest) = text.split_once(' ')?;
        let ((so_far, line), moves) = (rest.split_once([':', '?'])?, moves.parse().ok()?);
        let game = record::typed_game(so_far, variant).ok()?;
        let point = |name| PointName::parse(name)?.on(variant.size());
        let line = line.split_whitespace().map(point).collect::<Option<_>>()?;
        match rest.contains('?') {
            true => Self::defence(&game, line, moves),
            false => Self::new(&game, Win { line, plies: Some(2 * moves - 1) }),
        }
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
            "{} {} {} {}",
            self.moves,
            names(&source.points()).concat(),
            if self.is_defence { '?' } else { ':' },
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
        let (goal, answers) = match self.win() {
            Some(win) => (Goal::Win(win), Vec::new()),
            None => (Goal::Hold, self.line.clone()),
        };
        Task { game: self.game.clone(), goal, mistake: None, answers }
    }

    /// As a lesson sets it: only the quickest win will do, and any move that stops the threat.
    pub(super) fn strict_task(&self) -> Task {
        let goal = self.win().map_or(Goal::Outlast(2 * self.moves - 1), Goal::WinAsFast);
        Task { goal, ..self.task() }
    }

    pub(super) fn theme(&self) -> Theme {
        let Some(win) = self.win() else { return Theme::Defence };
        match Plan::of(&self.game, &win).winning_move().map(|it| it.method) {
            Some(WinMethod::OneThreat(Effect::Fork(_))) => Theme::Forks,
            Some(WinMethod::AtOnce | WinMethod::OneThreat(_)) => Theme::OpenFours,
            Some(WinMethod::Vcf) => Theme::Fours,
            _ => Theme::Threats,
        }
    }

    fn win(&self) -> Option<Win> {
        (!self.is_defence).then(|| Win { line: self.line.clone(), plies: Some(2 * self.moves - 1) })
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
