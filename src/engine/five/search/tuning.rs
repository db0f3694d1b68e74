//! The search's tuned margins and reductions. Depths are in sixteenths of a ply.

use super::super::move_picker::MoveOrderingScore;
use super::super::weights::ThreatState;
use super::{Depth, ONE_PLY};
use crate::engine::score::Ply;

/// Half the width of the first aspiration window.
pub(super) const ASPIRATION: i32 = 31;

const THREATENED_COST: Depth = 11;
/// Blocking a four is forced, so it costs almost no depth.
pub(super) const BLOCK_COST: Depth = 1;

const FUTILITY_BASE: i32 = 20;
const FUTILITY_PER_PLY: i32 = 59;
const FUTILITY_THREATENED: i32 = 52;
const RAZOR_BASE: i32 = 74;
const RAZOR_PER_PLY: i32 = 95;

/// Null-move pruning: the least depth, the margin above beta, and the reduction.
pub(super) const NULL_MOVE_DEPTH: Depth = 86;
pub(super) const NULL_MOVE_MARGIN: i32 = 22;
pub(super) const NULL_MOVE_REDUCTION: Depth = 63;

/// Internal iterative reduction (IIR): from this depth, a node with no move in the transposition
/// table is searched less deeply.
pub(super) const IIR_DEPTH: Depth = 58;
pub(super) const IIR_REDUCTION: Depth = 13;

/// Singular extensions: the least depth, the lead needed per ply of depth, and the extension.
pub(super) const SINGULAR_DEPTH: Depth = 115;
pub(super) const SINGULAR_MARGIN: i32 = 8;
pub(super) const SINGULAR_EXTENSION: Depth = 15;

/// Late move pruning (LMP), by the number of moves tried and by the gap in policy.
const LMP_COUNT_BASE: i32 = 49;
const LMP_COUNT_PER_PLY: i32 = 20;
const LMP_GAP_BASE: MoveOrderingScore = 274;
const LMP_GAP_PER_PLY: MoveOrderingScore = 63;

/// Late move reductions (LMR), likewise.
const LMR_BY_COUNT: i32 = 81;
const LMR_BY_GAP: i32 = 58;
pub(super) const CUT_REDUCTION: Depth = 11;
pub(super) const PV_REDUCTION_DISCOUNT: Depth = 16;
pub(super) const FOUR_REDUCTION: Depth = 6;

pub(super) const HISTORY_PER_PLY: MoveOrderingScore = 9;
pub(super) const MAX_HISTORY: MoveOrderingScore = 178;

/// The longest VCF that the quiescence search follows, in fours.
pub(super) const MAX_FOURS: Ply = 9;

/// How much depth a move costs. Answers to a threat are few, so they are searched deeper.
pub(super) fn cost(state: ThreatState) -> Depth {
    match state {
        ThreatState::Quiet => ONE_PLY,
        ThreatState::Threatened => THREATENED_COST,
    }
}

/// Reverse futility pruning: a node that evaluates this far above beta is not searched.
pub(super) fn futility_margin(depth: Depth, is_threatened: bool) -> i32 {
    FUTILITY_BASE
        + FUTILITY_PER_PLY * depth / ONE_PLY
        + i32::from(is_threatened) * FUTILITY_THREATENED
}

/// Razoring: a node that evaluates this far below alpha gets only a quiescence search.
pub(super) fn razor_margin(depth: Depth) -> i32 {
    RAZOR_BASE + RAZOR_PER_PLY * depth / ONE_PLY
}

/// Whether to skip a move that comes after `tried` others and scores `gap` below the best.
pub(super) fn is_late_move_pruned(depth: Depth, tried: i32, gap: MoveOrderingScore) -> bool {
    tried * ONE_PLY >= LMP_COUNT_BASE + LMP_COUNT_PER_PLY * depth / ONE_PLY
        || gap > LMP_GAP_BASE + LMP_GAP_PER_PLY * depth / ONE_PLY
}

/// The late move reduction for a move that comes after `tried` others and scores `gap` below the
/// best.
pub(super) fn reduction(depth: Depth, tried: i32, gap: MoveOrderingScore) -> Depth {
    let lateness = log2(1 + depth / ONE_PLY) * log2(1 + tried) / ONE_PLY;
    lateness * LMR_BY_COUNT / 256 + gap * LMR_BY_GAP / 1024
}

/// In sixteenths, interpolated linearly between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    ONE_PLY * (whole - 1) + ((ONE_PLY * number) >> whole)
}
