//! One bad move, with its explanation and the better moves.

use crate::coach::{Certainty, Finding, Goal, Purpose, Standing, Task, WinningMove};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// The game stayed lost from then on.
    Losing,
    /// It allowed a forced win, but was not the losing move.
    Blunder,
    MissedWin,
    /// It ignored an obvious threat, in a game that was already lost or nearly lost.
    Overlooked,
    /// The estimated chances fell.
    Inaccuracy,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub player: Player,
    pub point: Point,
    pub kind: MistakeKind,
    /// For a missed win its line replaces the move. Otherwise its line follows the move.
    pub why: Finding,
    /// Best first. For a proven losing move, the moves that the solver could not refute.
    pub better: Vec<Point>,
    pub advice: Advice,
    /// The win that could have been played instead. A losing move may have missed one too.
    pub missed: Option<Win>,
    /// What a second try has to achieve.
    pub goal: Goal,
}

/// What should have been played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Advice {
    pub recommendation: Recommendation,
    /// The moves that it names.
    pub moves: Vec<Point>,
    /// Proven only if they are proven to win or to draw.
    pub certainty: Certainty,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Recommendation {
    /// A win was available instead of the losing move.
    CouldHaveWon(WinningMove),
    AllMovesLose,
    /// The moves that were not refuted. `probably_lost` is the player, if even these look hopeless.
    Alternatives {
        kind: Alternatives,
        probably_lost: Option<Player>,
    },
    Better(Purpose),
    HoldsOutLonger(Purpose),
    /// `result` is what is proven after the move that was `played`.
    WinWasMissed {
        played: Point,
        result: Option<Standing>,
    },
}

/// What the moves that are named in place of a losing move have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alternatives {
    /// They block the threat, and all other moves lose.
    Blocks,
    Draws,
    /// All other moves lose.
    OnlyMoves,
    /// Some other moves are unrefuted too.
    Unrefuted,
}

impl Mistake {
    /// How many moves of the game come before the line that shows why.
    pub(crate) fn line_starts_after(&self) -> usize {
        self.number - usize::from(self.kind == MistakeKind::MissedWin)
    }

    /// `None` if there was nothing better.
    pub(crate) fn task(&self, game: &Game) -> Option<Task> {
        (!self.better.is_empty()).then(|| Task {
            game: game.after(self.number - 1),
            goal: self.goal.clone(),
            mistake: Some(self.clone()),
        })
    }
}
