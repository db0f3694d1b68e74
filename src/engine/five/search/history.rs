//! What one search has learnt about moves and evaluations, for use elsewhere in its tree.

use bytemuck::Zeroable;

use super::super::move_picker::MoveOrderingScore;
use super::super::position::Position;
use super::super::square::{SQUARES, Square};
use super::{Depth, ONE_PLY, Tuning};

/// Pairs of moves are hashed into tables of this size. A collision only adds noise.
const PAIRS: usize = 1 << 14;
/// A correction is stored in this many parts of a point.
const CORRECTION_GRAIN: i32 = 32;
/// The greatest error, in points, that one search result can teach.
const MAX_ERROR: i32 = 400;

/// The tables of one side to move.
#[derive(Zeroable)]
struct Tables {
    /// The history heuristic: a move ordering bonus for squares that caused cutoffs.
    by_square: [i16; SQUARES],
    /// The same, after each move of the opponent.
    counters: [i16; PAIRS],
    /// The same, after each move of its own.
    follow_ups: [i16; PAIRS],
    /// Correction history: how far searches were above the evaluation, by the last move.
    error_by_move: [i16; SQUARES],
    /// The same, by the last two moves.
    error_by_pair: [i16; PAIRS],
}

pub(super) struct History(Box<[Tables; 2]>);

/// The side to move and the last two moves, which choose the entries.
#[derive(Clone, Copy)]
pub(super) struct Context {
    side: usize,
    theirs: Square,
    ours: Square,
}

impl Context {
    pub(super) fn of(position: &Position) -> Self {
        let us = position.to_move();
        let [ours, theirs] =
            [us, us.opponent()].map(|it| position.last_move(it).unwrap_or_default());
        Self { side: us as usize, theirs, ours }
    }
}

const fn pair(first: Square, second: Square) -> usize {
    (first.index() * 1_237 + second.index()) % PAIRS
}

impl History {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    pub(super) fn bonus(&self, at: Context, square: Square, tuning: &Tuning) -> MoveOrderingScore {
        let tables = &self.0[at.side];
        let counter = i32::from(tables.counters[pair(at.theirs, square)]);
        let follow_up = i32::from(tables.follow_ups[pair(at.ours, square)]);
        i32::from(tables.by_square[square.index()])
            + ((counter * tuning.counter_history_weight
                + follow_up * tuning.follow_up_history_weight)
                >> 4)
    }

    /// Adds `bonus` to a move's entries, but less the nearer they are to `most`.
    pub(super) fn reward(&mut self, at: Context, square: Square, bonus: i32, most: i32) {
        let (tables, bonus) = (&mut self.0[at.side], bonus.clamp(-most, most));
        for entry in [
            &mut tables.by_square[square.index()],
            &mut tables.counters[pair(at.theirs, square)],
            &mut tables.follow_ups[pair(at.ours, square)],
        ] {
            *entry += (bonus - i32::from(*entry) * bonus.abs() / most) as i16;
        }
    }

    /// The points to add to an evaluation.
    pub(super) fn correction(&self, at: Context) -> i32 {
        let tables = &self.0[at.side];
        let by_move = i32::from(tables.error_by_move[at.theirs.index()]);
        (by_move + i32::from(tables.error_by_pair[pair(at.ours, at.theirs)])) / CORRECTION_GRAIN
    }

    /// Learns that a search to `depth` was `error` points above the corrected evaluation.
    pub(super) fn correct(&mut self, at: Context, error: i32, depth: Depth, tuning: &Tuning) {
        const MOST: i32 = MAX_ERROR * CORRECTION_GRAIN / 2;
        let weight = tuning.correction_rate * (ONE_PLY + depth.clamp(0, 6 * ONE_PLY)) / ONE_PLY;
        let change = error.clamp(-MAX_ERROR, MAX_ERROR) * CORRECTION_GRAIN * weight / 1_024;
        let tables = &mut self.0[at.side];
        for (entry, change) in [
            (&mut tables.error_by_move[at.theirs.index()], change / 2),
            (&mut tables.error_by_pair[pair(at.ours, at.theirs)], change),
        ] {
            let old = i32::from(*entry);
            *entry = (old + change - old * change.abs() / MOST).clamp(-MOST, MOST) as i16;
        }
    }
}
