//! Proofs. Unlike a search, the solver calls a position won only with every defence covered.

mod any_length;
mod distance;
mod five;
mod fours;
mod guided;
mod prover;

#[cfg(test)]
mod tests;

use std::time::Duration;

use any_length::AnyLength;
pub(crate) use distance::{Win, quickest, within};
use five::Five;
use guided::Guided;
use prover::{Inquiry, Party, Progress, Prover, Scope};

use super::limits::{Allowance, Budget, Bytes, Interrupted, Limits};
use super::score::Ply;
use crate::rules::{Game, Point};

const USUAL_TIME: Duration = Duration::from_secs(10);
const USUAL_MEMORY: Bytes = Bytes::mebi(512);

/// With more squares open than this, only threats are tried: nothing else could finish.
const MOST_OPEN_FOR_ALL_MOVES: usize = 64;

/// The inquiries take turns. A share starts at this many nodes, and grows by a quarter each round.
const FIRST_SHARE: u64 = 10_000;

/// How the game ends for the side to move, if both play their best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Loss,
    Draw,
    Unknown(Obstacle),
}

/// Why there is no proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The time or the nodes ran out, or it was stopped.
    Limit,
    Memory,
    /// All that the solver can try has failed, so more time would not help.
    Exhausted,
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
    let (verdict, line) = take_turns(game, inquiries, &mut budget)
        .unwrap_or((Verdict::Unknown(Obstacle::Limit), Vec::new()));
    Some(Solution { verdict, line, nodes: budget.nodes(), elapsed: budget.elapsed() })
}

struct Question {
    inquiry: Box<dyn Inquiry>,
    /// Its shares of each round.
    shares: u64,
    /// Whether its failure shows that one side cannot win.
    is_complete: bool,
}

/// The likeliest to succeed come first.
fn inquiries(game: &Game, memory: Bytes) -> Vec<Question> {
    let (is_five, is_small) = (game.variant().is_five_in_a_row(), is_small(game));
    let memory = Bytes(memory.0 / if is_small { 5 } else { 3 });
    let prover = |first, scope, shares| {
        let inquiry = prover(game, first, scope, memory, Ply::MAX);
        Question { inquiry, shares, is_complete: scope == Scope::AllMoves }
    };
    let mut questions = vec![
        prover(Party::Attacker, Scope::Threats, 6),
        prover(Party::Defender, Scope::Threats, 1),
    ];
    if is_five {
        let question = |inquiry, shares| Question { inquiry, shares, is_complete: false };
        questions.insert(0, question(Box::new(fours::RunOfFours::new(game)), 8));
        questions.push(question(Box::new(Guided::new(game, memory)), 4));
    }
    if is_small {
        questions.extend(
            [Party::Attacker, Party::Defender].map(|first| prover(first, Scope::AllMoves, 12)),
        );
    }
    questions
}

/// Whether so few squares are open that every move can be tried.
pub(crate) fn is_small(game: &Game) -> bool {
    game.board().open_points().nth(MOST_OPEN_FOR_ALL_MOVES).is_none()
}

fn prover(game: &Game, first: Party, scope: Scope, memory: Bytes, plies: Ply) -> Box<dyn Inquiry> {
    let variant = game.variant();
    // Counting windows shows far sooner than patterns that no line is left.
    if variant.is_five_in_a_row() && (variant.rule().needs_five() || scope == Scope::Threats) {
        Box::new(Prover::new(Five::new(game), first, scope, memory).within(plies))
    } else {
        Box::new(Prover::new(AnyLength::new(game), first, scope, memory).within(plies))
    }
}

fn take_turns(
    game: &Game,
    mut open: Vec<Question>,
    budget: &mut Budget,
) -> Result<(Verdict, Vec<Point>), Interrupted> {
    let (mut share, mut sides_held, mut obstacle) = (FIRST_SHARE, 0, Obstacle::Exhausted);
    while !open.is_empty() {
        for mut question in std::mem::take(&mut open) {
            match question.inquiry.pursue(budget, question.shares * share)? {
                Progress::Proved(line) => return Ok((verdict_of(game, &line), line)),
                Progress::Open => open.push(question),
                Progress::Disproved(_) => sides_held += u8::from(question.is_complete),
                Progress::OutOfMemory => obstacle = Obstacle::Memory,
            }
            if sides_held == 2 {
                return Ok((Verdict::Draw, Vec::new()));
            }
        }
        share += share / 4;
    }
    Ok((Verdict::Unknown(obstacle), Vec::new()))
}

/// The rules have the last word: a proof's line must replay to the end of the game.
fn verdict_of(game: &Game, line: &[Point]) -> Verdict {
    let mut replay = game.clone();
    let is_legal = line.iter().all(|&point| replay.play(point).is_ok());
    match replay.outcome().winner().filter(|_| is_legal) {
        Some(winner) if Some(winner) == game.to_move() => Verdict::Win,
        Some(_) => Verdict::Loss,
        None => {
            debug_assert!(false, "the proof {line:?} does not replay in {game:?}");
            Verdict::Unknown(Obstacle::Exhausted)
        }
    }
}
