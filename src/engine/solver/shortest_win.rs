//! The shortest win, found by repeating the proof with tighter limits on its length.

use serde::{Deserialize, Serialize};

use super::dfpn::{Progress, Scope, Side};
use super::{DEFAULT_MEMORY, DEFAULT_TIME, Verdict, dfpn, is_small, verdict_of};
use crate::engine::limits::{Budget, DefaultLimit, Limits};
use crate::engine::score::Ply;
use crate::rules::{Game, Point};

/// A proof's line shows one defence. Another may last up to this many plies longer.
const MAX_EXTRA_PLIES: Ply = 8;

/// A proven win for either side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    /// Both sides' moves up to the end.
    pub line: Vec<Point>,
    /// An upper bound on the length of the win against any defence, if one has been proved.
    pub plies: Option<Ply>,
}

impl Win {
    /// The winner's share of [`Self::plies`].
    pub(crate) fn moves(&self) -> Option<Ply> {
        self.plies.map(|plies| plies.div_ceil(2))
    }
}

/// A win within `plies`: by the side to move if `plies` is odd, and by its opponent if it is even.
pub(crate) fn within(game: &Game, plies: Ply, limits: &Limits) -> Option<Win> {
    match Attempts::new(limits).make(game, plies) {
        Progress::Proved(line) => Some(Win { line, plies: Some(plies) }),
        _ => None,
    }
}

/// Shortens a proven `win` as far as the limits allow. If the loser is to move, the line begins
/// with the longest defence.
pub(crate) fn quickest(game: &Game, mut win: Win, limits: &Limits) -> Win {
    let mut attempts = Attempts::new(limits);
    let first = win.plies.map_or(win.line.len() as Ply, |plies| plies.saturating_sub(2));
    let (mut plies, mut defence) = (first, None);
    while (1..=first + MAX_EXTRA_PLIES).contains(&plies) {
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
        Self { limits, budget: Budget::new(limits, DefaultLimit::Time(DEFAULT_TIME)) }
    }

    fn make(&mut self, game: &Game, plies: Ply) -> Progress {
        let (first, verdict) = match plies % 2 {
            0 => (Side::Defender, Verdict::Loss),
            _ => (Side::Attacker, Verdict::Win),
        };
        if game.to_move().is_none() {
            return Progress::Disproved(None);
        }
        let scope = if is_small(game) { Scope::AllMoves } else { Scope::Vct };
        let memory = self.limits.memory.unwrap_or(DEFAULT_MEMORY);
        match dfpn(game, first, scope, memory, plies).advance(&mut self.budget, u64::MAX / 2) {
            Ok(Progress::Proved(line)) if verdict_of(game, &line) != verdict => Progress::Open,
            progress => progress.unwrap_or(Progress::Open),
        }
    }
}
