//! The margins and reductions of the search. Depths are in sixteenths of a move.

use super::super::judgement::Promise;
use super::super::weights::Mood;
use super::{Depth, MOVE};
use crate::engine::score::Ply;

/// How far the first window reaches on each side of the last score.
pub(super) const ASPIRATION: i32 = 31;

const PRESSED_COST: Depth = 11;
/// The answer to a four has no rival, so it costs next to nothing.
pub(super) const BLOCK_COST: Depth = 1;

const FUTILITY_BASE: i32 = 20;
const FUTILITY_PER_MOVE: i32 = 59;
const FUTILITY_PRESSED: i32 = 52;
const RAZOR_BASE: i32 = 74;
const RAZOR_PER_MOVE: i32 = 95;

/// The null move: from this depth and this far above beta, try passing, with a shallower search.
pub(super) const PASS_DEPTH: Depth = 86;
pub(super) const PASS_MARGIN: i32 = 22;
pub(super) const PASS_REDUCTION: Depth = 63;

/// From this depth, a node with no move in the hash table is searched less deeply.
pub(super) const UNKNOWN_DEPTH: Depth = 58;
pub(super) const UNKNOWN_REDUCTION: Depth = 13;

/// From this depth, a move that leads all others by the margin for each move of depth is extended.
pub(super) const SINGULAR_DEPTH: Depth = 115;
pub(super) const SINGULAR_MARGIN: i32 = 8;
pub(super) const SINGULAR_EXTENSION: Depth = 15;

const WIDTH_BASE: i32 = 49;
const WIDTH_PER_MOVE: i32 = 20;
const GAP_BASE: Promise = 274;
const GAP_PER_MOVE: Promise = 63;

const LATE_REDUCTION: i32 = 81;
const GAP_REDUCTION: i32 = 58;
pub(super) const CUT_REDUCTION: Depth = 11;
pub(super) const PRINCIPAL_RELIEF: Depth = 16;
pub(super) const FOUR_REDUCTION: Depth = 6;

pub(super) const HISTORY_PER_MOVE: Promise = 9;
pub(super) const MOST_HISTORY: Promise = 178;

/// The longest run that is followed at the leaves.
pub(super) const MOST_FOURS: Ply = 9;

/// How much depth a move uses up. Answers to a threat are few, so they are followed further.
pub(super) fn cost(mood: Mood) -> Depth {
    match mood {
        Mood::Free => MOVE,
        Mood::Pressed => PRESSED_COST,
    }
}

/// A side that is this far above beta is taken to stay there.
pub(super) fn futility_margin(depth: Depth, is_pressed: bool) -> i32 {
    FUTILITY_BASE + FUTILITY_PER_MOVE * depth / MOVE + i32::from(is_pressed) * FUTILITY_PRESSED
}

/// A side that is this far below alpha can be saved only by a run of fours.
pub(super) fn razor_margin(depth: Depth) -> i32 {
    RAZOR_BASE + RAZOR_PER_MOVE * depth / MOVE
}

/// Whether to give up on a move that has `tried` before it and is `gap` behind the most promising.
pub(super) fn is_too_late(depth: Depth, tried: i32, gap: Promise) -> bool {
    tried * MOVE >= WIDTH_BASE + WIDTH_PER_MOVE * depth / MOVE
        || gap > GAP_BASE + GAP_PER_MOVE * depth / MOVE
}

/// How much less deeply such a move is searched at first.
pub(super) fn reduction(depth: Depth, tried: i32, gap: Promise) -> Depth {
    let lateness = log2(1 + depth / MOVE) * log2(1 + tried) / MOVE;
    lateness * LATE_REDUCTION / 256 + gap * GAP_REDUCTION / 1024
}

/// In sixteenths, and straight between the powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    MOVE * (whole - 1) + ((MOVE * number) >> whole)
}
