//! One bad move, with its explanation and the better moves.

use serde::{Deserialize, Serialize};

use crate::coach::{Certainty, Finding, Goal, Purpose, Standing, Task, WinningMove};
use crate::engine::solver::Win;
use crate::record::MoveSign;
use crate::rules::{Game, Player, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The move's number, from 1.
    pub number: usize,
    pub player: Player,
    pub point: Point,
    pub kind: MistakeKind,
    /// For a missed win its line replaces the move. Otherwise its line follows the move.
    pub why: Finding,
    /// Only the beginning of that line is kept.
    pub is_line_cut: bool,
    /// Best first. They have been vetted, except after an overlooked threat, where they only last
    /// longer.
    pub better: Vec<Point>,
    pub advice: Advice,
    /// The win that could have been played instead. A losing move may have missed one too.
    pub missed: Option<Win>,
    /// What a second try has to achieve.
    pub goal: Goal,
}

/// What should have been played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub recommendation: Recommendation,
    /// The moves that it names.
    pub moves: Vec<Point>,
    /// Proven only if they are proven to win or to draw.
    pub certainty: Certainty,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Recommendation {
    /// A win was available instead of the losing move.
    CouldHaveWon(WinningMove),
    AllMovesLose,
    /// The likeliest other move loses too.
    NoneFound,
    Alternatives(Alternatives),
    /// No move was found that saves this player. The one that is named is not proven to lose.
    HoldsOutLongest(Player),
    Better(Purpose),
    HoldsOutLonger(Purpose),
    /// The move that was played wins too.
    WinWasSlower(Point),
    /// `result` is what is proven after the move that was `played`.
    WinWasMissed {
        played: Point,
        result: Option<Standing>,
    },
}

/// What the moves that are named in place of a losing move have in common.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Alternatives {
    /// They block the threat.
    Blocks,
    Draws,
    /// All other moves lose.
    OnlyMoves,
    /// Some other moves are unrefuted too.
    Unrefuted,
}

impl MistakeKind {
    pub(crate) const fn sign(self) -> MoveSign {
        match self {
            Self::Losing | Self::Blunder => MoveSign::Blunder,
            Self::MissedWin => MoveSign::Miss,
            Self::Overlooked | Self::Inaccuracy => MoveSign::Mistake,
        }
    }
}

impl Mistake {
    /// Whether its better move would have kept the game in the balance.
    pub(super) fn could_be_saved(&self) -> bool {
        !self.better.is_empty() && self.kind != MistakeKind::Overlooked
    }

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
            answers: self.advice.moves.clone(),
        })
    }
}
