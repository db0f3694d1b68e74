//! The solver. Unlike the search, it calls a position won only if it has refuted every defence.
//!
//! It shares its time among a VCF search, VCT proofs for either side, a proof guided by the search
//! and, on small boards, proofs over all moves.

mod any_length;
mod dfpn;
mod estimates;
mod guided;
mod proof_graph;
mod shortest_win;
mod small_board;
mod vcf;
mod vct;

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) mod verifier;

use std::time::Duration;

use any_length::AnyLengthPosition;
use dfpn::{Dfpn, Progress, ProofAttempt, Scope, Side};
use guided::GuidedAttempt;
pub(crate) use shortest_win::{Win, quickest, within};
use vct::FivePosition;

use super::limits::{Budget, Bytes, DefaultLimit, Interrupted, Limits};
use super::score::Ply;
use crate::rules::{Game, Point};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const DEFAULT_MEMORY: Bytes = Bytes::mebi(512);

/// With more squares open than this, only threats are tried: a proof over all moves would not
/// finish.
const MAX_OPEN_FOR_ALL_MOVES: usize = 64;

/// The attempts take turns. A share starts at this many nodes, and grows by a quarter each round.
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
    /// There is too little memory to work in.
    Memory,
    /// Every attempt has failed, so more time would not help.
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
    Some(run(game, limits, attempts(game, limits.memory.unwrap_or(DEFAULT_MEMORY))))
}

/// As [`solve`], by fours alone. The game must be five in a row.
pub(crate) fn solve_by_fours(game: &Game, limits: &Limits) -> Option<Solution> {
    game.to_move()?;
    let attempt = Box::new(vcf::VcfAttempt::new(game));
    Some(run(game, limits, vec![Scheduled { attempt, shares: 1, is_complete: false }]))
}

fn run(game: &Game, limits: &Limits, attempts: Vec<Scheduled>) -> Solution {
    let mut budget = Budget::new(limits, DefaultLimit::Time(DEFAULT_TIME));
    let (verdict, line) = take_turns(game, attempts, &mut budget)
        .unwrap_or((Verdict::Unknown(Obstacle::Limit), Vec::new()));
    Solution { verdict, line, nodes: budget.nodes(), elapsed: budget.elapsed() }
}

struct Scheduled {
    attempt: Box<dyn ProofAttempt>,
    /// How many shares of nodes it gets in each round.
    shares: u64,
    /// It tries all moves, so its failure proves that one side cannot win.
    is_complete: bool,
}

/// The attempts for `game`, with the likeliest to succeed first.
fn attempts(game: &Game, memory: Bytes) -> Vec<Scheduled> {
    let (is_five, is_small) = (game.variant().is_five_in_a_row(), is_small(game));
    let memory = Bytes(memory.0 / if is_small { 5 } else { 3 });
    let dfpn = |first, scope, shares| {
        let attempt = dfpn(game, first, scope, memory, Ply::MAX);
        Scheduled { attempt, shares, is_complete: scope == Scope::AllMoves }
    };
    let mut schedule =
        vec![dfpn(Side::Attacker, Scope::Vct, 8), dfpn(Side::Defender, Scope::Vct, 1)];
    if is_five {
        let scheduled = |attempt, shares| Scheduled { attempt, shares, is_complete: false };
        schedule.insert(0, scheduled(Box::new(vcf::VcfAttempt::new(game)), 4));
        schedule.push(scheduled(Box::new(GuidedAttempt::new(game, memory)), 3));
    }
    if is_small {
        schedule
            .extend([Side::Attacker, Side::Defender].map(|first| dfpn(first, Scope::AllMoves, 12)));
    }
    schedule
}

/// Whether so few squares are open that every move can be tried.
pub(crate) fn is_small(game: &Game) -> bool {
    game.board().open_points().nth(MAX_OPEN_FOR_ALL_MOVES).is_none()
}

fn dfpn(
    game: &Game,
    first: Side,
    scope: Scope,
    memory: Bytes,
    plies: Ply,
) -> Box<dyn ProofAttempt> {
    let variant = game.variant();
    // Over all moves, the general engine's windows detect a drawn board far sooner than patterns
    // do.
    if variant.is_five_in_a_row() && (variant.rule().needs_five() || scope == Scope::Vct) {
        Box::new(Dfpn::new(FivePosition::new(game), first, scope, memory).within(plies))
    } else {
        Box::new(Dfpn::new(AnyLengthPosition::new(game), first, scope, memory).within(plies))
    }
}

fn take_turns(
    game: &Game,
    mut open: Vec<Scheduled>,
    budget: &mut Budget,
) -> Result<(Verdict, Vec<Point>), Interrupted> {
    let (mut share, mut sides_disproved, mut obstacle) = (FIRST_SHARE, 0, Obstacle::Exhausted);
    while !open.is_empty() {
        for mut scheduled in std::mem::take(&mut open) {
            match scheduled.attempt.advance(budget, scheduled.shares * share)? {
                Progress::Proved(line) => return Ok((verdict_of(game, &line), line)),
                Progress::Open => open.push(scheduled),
                Progress::Disproved(_) => sides_disproved += u8::from(scheduled.is_complete),
                Progress::OutOfMemory => obstacle = Obstacle::Memory,
            }
            if sides_disproved == 2 {
                return Ok((Verdict::Draw, Vec::new()));
            }
        }
        share += share / 4;
    }
    Ok((Verdict::Unknown(obstacle), Vec::new()))
}

/// Replays a proof's line under the rules, as a check that it really ends the game.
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
