//! The solver's answer to a player who asks whether a position is won.

use serde::{Deserialize, Serialize};

use super::proof::quickest;
use super::{Candidate, Effort, Standing};
use crate::engine::solver::{self, Obstacle, Verdict, Win};
use crate::rules::Game;

/// A minute or two.
const NODES: u64 = 150_000_000;
const SHORTENING_NODES: u64 = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// Who wins, by any means.
    Solve,
    /// Whether the side to move wins by continuous fours. It is for five in a row.
    Vcf,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Solved {
    /// The line runs to the end of the game.
    Won(Candidate),
    Drawn,
    /// Everything that the question allows was tried.
    NoWin,
    GaveUp,
}

pub(crate) fn solve(game: &Game, question: Question, effort: &Effort) -> Solved {
    let (limits, player) = (effort.limits(NODES, game.variant()), game.next_mover());
    let solution = match question {
        Question::Vcf if !game.variant().is_five_in_a_row() => None,
        Question::Vcf => solver::solve_by_fours(game, &limits),
        Question::Solve => solver::solve(game, &limits),
    };
    let Some(solution) = solution else { return Solved::GaveUp };
    let winner = match solution.verdict {
        Verdict::Win => player,
        Verdict::Loss => player.opponent(),
        Verdict::Draw => return Solved::Drawn,
        Verdict::Unknown(Obstacle::Exhausted) => return Solved::NoWin,
        Verdict::Unknown(_) => return Solved::GaveUp,
    };
    let win = match (question, solution.line) {
        // A quicker win might not be by fours.
        (Question::Vcf, line) => Win { plies: line.len().try_into().ok(), line },
        (Question::Solve, line) => {
            quickest(game, &Win { line, plies: None }, SHORTENING_NODES, effort)
        }
    };
    Solved::Won(Candidate {
        moves_to_win: win.moves(),
        line: win.line,
        standing: Standing::Won(winner),
    })
}
