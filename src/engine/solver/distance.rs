//! How soon a win comes. The same prover is run with fewer and fewer plies to spend.

use super::prover::{Party, Progress, Scope};
use super::{USUAL_MEMORY, USUAL_TIME, Verdict, is_small, prover, verdict_of};
use crate::engine::limits::{Allowance, Budget, Limits};
use crate::engine::score::Ply;
use crate::rules::{Game, Point};

/// A defence that a proof's line leaves out may last this much longer than the line.
const MOST_EXTRA_PLIES: Ply = 8;

/// A proven win for either side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Win {
    /// Both sides' moves up to the end.
    pub line: Vec<Point>,
    /// No defence lasts longer than this, if that has been proved too.
    pub plies: Option<Ply>,
}

impl Win {
    /// The winner's share of [`Self::plies`].
    pub(crate) fn moves(&self) -> Option<Ply> {
        self.plies.map(|plies| plies.div_ceil(2))
    }
}

/// A win in no more than `plies`: for the side to move if that is odd, and otherwise against it.
pub(crate) fn within(game: &Game, plies: Ply, limits: &Limits) -> Option<Win> {
    match Attempts::new(limits).make(game, plies) {
        Progress::Proved(line) => Some(Win { line, plies: Some(plies) }),
        _ => None,
    }
}

/// The quickest form of a proven `win` that the limits allow. If the loser is to move, the line
/// begins with the defence that lasts longest.
pub(crate) fn quickest(game: &Game, mut win: Win, limits: &Limits) -> Win {
    let mut attempts = Attempts::new(limits);
    let first = win.plies.map_or(win.line.len() as Ply, |plies| plies.saturating_sub(2));
    let (mut plies, mut defence) = (first, None);
    while (1..=first + MOST_EXTRA_PLIES).contains(&plies) {
        match attempts.make(game, plies) {
            Progress::Proved(line) => win = Win { line, plies: Some(plies) },
            Progress::Disproved(holding) => defence = Some(holding),
            Progress::Open | Progress::OutOfMemory => break,
        }
        plies = match (win.plies, defence) {
            (Some(_), Some(_)) => break,
            (Some(_), None) => plies.saturating_sub(2),
            (None, _) => plies + 2,
        };
    }
    if let (Some(plies), Some(Some(point))) = (win.plies, defence)
        && win.line.first() != Some(&point)
        && let Ok(next) = game.with_move(point)
        && let Progress::Proved(rest) = attempts.make(&next, plies - 1)
    {
        win.line = [point].into_iter().chain(rest).collect();
    }
    win
}

struct Attempts<'a> {
    limits: &'a Limits,
    budget: Budget,
}

impl<'a> Attempts<'a> {
    fn new(limits: &'a Limits) -> Self {
        Self { limits, budget: Budget::new(limits, Allowance::Time(USUAL_TIME)) }
    }

    fn make(&mut self, game: &Game, plies: Ply) -> Progress {
        let (first, verdict) = match plies % 2 {
            0 => (Party::Defender, Verdict::Loss),
            _ => (Party::Attacker, Verdict::Win),
        };
        if game.to_move().is_none() {
            return Progress::Disproved(None);
        }
        let scope = if is_small(game) { Scope::AllMoves } else { Scope::Threats };
        let memory = self.limits.memory.unwrap_or(USUAL_MEMORY);
        match prover(game, first, scope, memory, plies).pursue(&mut self.budget, u64::MAX / 2) {
            Ok(Progress::Proved(line)) if verdict_of(game, &line) != verdict => Progress::Open,
            progress => progress.unwrap_or(Progress::Open),
        }
    }
}
