//! One bad move, with all that there is to say about it.

use crate::coach::words::Words;
use crate::coach::{Certainty, Finding, Goal, Task};
use crate::engine::solver::Win;
use crate::rules::{Game, Player, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The game stayed lost from then on.
    Losing,
    /// It allowed a forced win, which did not come of it.
    Blunder,
    MissedWin,
    /// It ignored a plain threat, in a game that was lost or all but lost.
    Overlooked,
    /// The estimated chances fell.
    Slip,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// From 1.
    pub number: usize,
    pub player: Player,
    pub point: Point,
    pub fault: Fault,
    /// For a missed win its line starts in place of the move, and otherwise after it.
    pub why: Finding,
    /// Best first. For a proven losing move, those that the solver tried hard to refute, and failed.
    pub better: Vec<Point>,
    pub advice: Advice,
    /// The win that was there in its place. A losing move may have missed one too.
    pub missed: Option<Win>,
    /// What a second try has to achieve.
    pub goal: Goal,
}

/// What should have been played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Advice {
    pub text: String,
    /// The moves that it names.
    pub moves: Vec<Point>,
    /// Proven only if they are proven to win or to draw.
    pub certainty: Certainty,
}

impl Fault {
    pub(crate) const fn sign(self) -> &'static str {
        match self {
            Self::Losing | Self::Blunder => "??",
            Self::MissedWin => "miss",
            Self::Overlooked | Self::Slip => "?",
        }
    }
}

impl Mistake {
    /// Such as "Move 7, f6, lost the game".
    pub(crate) fn title(&self, game: &Game) -> String {
        let effect = match (self.fault, self.why.certainty) {
            (Fault::Losing, _) if self.better.is_empty() => "was lost already",
            (Fault::Losing, Certainty::Proven) => "lost the game",
            (Fault::Losing, Certainty::Estimated) => "probably lost",
            (Fault::Blunder, _) => "allowed a win",
            (Fault::MissedWin, _) => "missed a win",
            (Fault::Overlooked, _) => "overlooked a threat",
            (Fault::Slip, _) => "was a mistake",
        };
        format!("Move {}, {}, {effect}", self.number, Words::of(game).name(self.point))
    }

    /// How many moves of the game come before the line that shows why.
    pub(crate) fn line_starts_after(&self) -> usize {
        self.number - usize::from(self.fault == Fault::MissedWin)
    }

    /// Such as "The win: i10 i11 i6".
    pub(crate) fn line_in_words(&self, game: &Game) -> Option<String> {
        let label = if self.why.certainty == Certainty::Proven { "The win" } else { "Expected" };
        let names: Vec<String> =
            self.why.line.iter().map(|&point| Words::of(game).name(point)).collect();
        (!names.is_empty()).then(|| format!("{label}: {}", names.join(" ")))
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
