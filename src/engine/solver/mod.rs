//! Proofs. Unlike a search, the solver calls a position won only with every defence covered.

mod any_length;
mod five;
mod fours;
mod prover;

#[cfg(test)]
mod tests;

use std::time::Duration;

use any_length::AnyLength;
use five::Five;
use prover::{Inquiry, Progress, Prover, Scope, Side};

use super::limits::{Allowance, Budget, Bytes, Interrupted, Limits};
use crate::rules::{Game, Point};

const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_MEMORY: Bytes = Bytes::mebi(512);

/// With more squares open than this, only threats are tried: nothing else could finish.
const MOST_OPEN_FOR_ALL_MOVES: usize = 64;

/// The inquiries take turns of this many nodes.
const NODES_PER_TURN: u64 = 20_000;

/// How the game ends for the side to move, if both play their best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Loss,
    Draw,
    Unknown,
}

#[derive(Debug, Clone)]
pub(crate) struct Solution {
    pub verdict: Verdict,
    /// For a win or a loss, both sides' moves up to the end. A quicker win may exist.
    pub line: Vec<Point>,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// `None` if the game is over.
pub(crate) fn solve(game: &Game, limits: &Limits) -> Option<Solution> {
    game.to_move()?;
    let mut budget = Budget::new(limits, Allowance::Time(USUAL_TIME));
    let inquiries = inquiries(game, limits.memory.unwrap_or(USUAL_MEMORY));
    let (verdict, line) =
        take_turns(inquiries, &mut budget).unwrap_or((Verdict::Unknown, Vec::new()));
    Some(Solution { verdict, line, nodes: budget.nodes(), elapsed: budget.elapsed() })
}

/// An inquiry into whether the side to move has this `verdict`.
struct Question {
    verdict: Verdict,
    scope: Scope,
    /// Its share of the time, in turns.
    turns: u64,
    inquiry: Box<dyn Inquiry>,
}

/// The likeliest to succeed come first.
fn inquiries(game: &Game, memory: Bytes) -> Vec<Question> {
    let variant = game.variant();
    let is_small = game.board().open_points().nth(MOST_OPEN_FOR_ALL_MOVES).is_none();
    let mut questions = Vec::new();
    if variant.is_five_in_a_row() {
        let inquiry = Box::new(fours::RunOfFours::new(game));
        questions.push(Question {
            verdict: Verdict::Win,
            scope: Scope::Threats,
            turns: 20,
            inquiry,
        });
    }
    let scopes = if is_small { &[Scope::Threats, Scope::AllMoves][..] } else { &[Scope::Threats] };
    let share = Bytes(memory.0 / (2 * scopes.len() as u64));
    for &scope in scopes {
        for (verdict, side, turns) in
            [(Verdict::Win, Side::Attacker, 4), (Verdict::Loss, Side::Defender, 1)]
        {
            // Counting windows shows far sooner than patterns that no line is left.
            let needs_patterns = variant.rule().needs_five() || scope == Scope::Threats;
            let inquiry: Box<dyn Inquiry> = if variant.is_five_in_a_row() && needs_patterns {
                Box::new(Prover::new(Five::new(game), side, scope, share))
            } else {
                Box::new(Prover::new(AnyLength::new(game), side, scope, share))
            };
            questions.push(Question { verdict, scope, turns, inquiry });
        }
    }
    questions
}

fn take_turns(
    mut open: Vec<Question>,
    budget: &mut Budget,
) -> Result<(Verdict, Vec<Point>), Interrupted> {
    let mut ruled_out = 0;
    while !open.is_empty() {
        let mut question = open.remove(0);
        match question.inquiry.pursue(budget, question.turns * NODES_PER_TURN)? {
            Progress::Proved(line) => return Ok((question.verdict, line)),
            Progress::Open => {
                question.turns = question.turns.min(4);
                open.push(question);
            }
            Progress::Disproved if question.scope == Scope::AllMoves => {
                open.retain(|other| other.verdict != question.verdict);
                ruled_out += 1;
            }
            Progress::Disproved | Progress::OutOfMemory => {}
        }
    }
    Ok((if ruled_out == 2 { Verdict::Draw } else { Verdict::Unknown }, Vec::new()))
}
