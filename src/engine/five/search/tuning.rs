//! The search's margins and reductions, whose values `inarow lab tune` finds.
//!
//! Depths are in sixteenths of a ply, margins in points, and gaps in policy logits.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::super::move_picker::MoveOrderingScore;
use super::super::nnue::Sharpness;
use super::super::weights::ThreatState;
use super::{Depth, ONE_PLY};

/// A tuned number's limits, and how far the tuner moves it to see a difference.
#[cfg(feature = "lab")]
#[derive(Debug, Clone)]
pub(crate) struct Parameter {
    pub name: &'static str,
    pub range: std::ops::RangeInclusive<i32>,
    pub step: i32,
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $range:expr, step $step:expr;)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        #[cfg(feature = "lab")]
        impl Tuning {
            pub(crate) const PARAMETERS: &[Parameter] =
                &[$(Parameter { name: stringify!($name), range: $range, step: $step }),*];

            /// In the order of [`Self::PARAMETERS`].
            pub(crate) fn values(&self) -> impl Iterator<Item = i32> {
                [$(self.$name),*].into_iter()
            }

            /// The reverse of [`Self::values`]. Each is brought within its limits.
            pub(crate) fn of(mut values: impl Iterator<Item = i32>) -> Self {
                let mut next = |range: std::ops::RangeInclusive<i32>| {
                    values.next().unwrap_or_default().clamp(*range.start(), *range.end())
                };
                Self { $($name: next($range),)* }
            }
        }
    };
}

tuning! {
    /// Half the width of the first aspiration window.
    aspiration: 4..=200, step 16;

    /// Answers to a threat are few, so they cost less depth than the ply of a quiet move.
    threatened_cost: 2..=16, step 3;
    /// Blocking a four is forced.
    block_cost: -1..=16, step 3;
    cost_by_sharpness: -16..=16, step 4;
    tt_move_extension: 0..=8, step 2;
    /// For the policy's best move, by its lead over the next.
    clear_move_extension: 0..=64, step 10;
    /// How far past the horizon a sharp position is followed.
    sharp_extension: 0..=64, step 10;

    /// The share, in 64ths, that the previous position's evaluation has in this one's.
    eval_blend: 0..=32, step 6;
    /// How fast the correction history learns.
    correction_rate: 0..=128, step 10;

    futility_base: -100..=200, step 22;
    futility_per_ply: 10..=200, step 14;
    futility_threatened: -100..=300, step 40;
    futility_all_node: -100..=200, step 25;
    futility_sharpness: 0..=200, step 25;
    razor_base: -100..=400, step 35;
    razor_per_ply: 10..=300, step 25;
    razor_sharpness: 0..=200, step 25;

    null_move_depth: 16..=200, step 30;
    null_move_margin: -50..=300, step 40;
    null_move_reduction: 24..=128, step 16;

    /// Internal iterative reduction (IIR), of a node with no move in the transposition table.
    iir_depth: 33..=128, step 20;
    iir_reduction: 0..=32, step 8;
    /// In 16ths of the depth that a PV node's entry lacks.
    shallow_entry_reduction: 0..=12, step 3;
    /// For the moves after one that has raised alpha.
    alpha_raised_reduction: 0..=48, step 10;

    singular_depth: 48..=200, step 24;
    /// The lead that the table's move needs, per ply of depth.
    singular_margin: 1..=48, step 6;
    singular_extension: 0..=16, step 6;

    /// Late move pruning (LMP), by the number of moves tried and by the gap in policy.
    lmp_count_base: 0..=200, step 16;
    lmp_count_threatened: -32..=100, step 16;
    lmp_count_per_ply: 2..=80, step 7;
    lmp_gap_base: 0..=800, step 70;
    lmp_gap_per_ply: 10..=200, step 20;
    lmp_gap_threatened: -200..=400, step 70;
    lmp_gap_by_deficit: 0..=128, step 20;

    /// Late move reductions (LMR).
    lmr_base: -32..=32, step 5;
    lmr_by_count: 0..=256, step 28;
    lmr_by_gap: 0..=256, step 20;
    lmr_by_deficit: 0..=128, step 16;
    lmr_by_sharpness: -32..=32, step 8;
    lmr_cut_node: -16..=48, step 7;
    lmr_pv_node: -48..=16, step 8;
    lmr_former_pv: -32..=0, step 7;
    lmr_threatened: -32..=32, step 7;
    lmr_four: -32..=48, step 8;
    /// A four that only puts off the answer to a threat.
    lmr_delaying_four: -32..=48, step 9;
    /// Where several of the node's children have failed high.
    lmr_children_cut: 0..=32, step 7;
    /// A reduced move that beats the best score by this much is searched again a half ply deeper.
    surprise_margin: 10..=600, step 70;

    history_per_ply: 0..=100, step 8;
    history_malus_per_ply: 0..=100, step 6;
    max_history: 16..=600, step 70;
    /// In 16ths of the plain history's weight.
    counter_history_weight: 0..=96, step 12;
    follow_up_history_weight: 0..=96, step 12;
}

impl Tuning {
    pub(crate) fn built_in() -> &'static Self {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../../assets/five.tuning.json"))
                .expect("the built-in file has every parameter")
        });
        &TUNING
    }

    /// How much depth a move costs.
    pub(super) fn cost(&self, state: ThreatState, sharpness: Sharpness) -> Depth {
        let by_state = match state {
            ThreatState::Quiet => ONE_PLY,
            ThreatState::Threatened => self.threatened_cost,
        };
        by_state + sharpness.times(self.cost_by_sharpness)
    }

    /// Reverse futility pruning: a node that evaluates this far above beta is not searched.
    pub(super) fn futility_margin(&self, depth: Depth, sharpness: Sharpness) -> i32 {
        let margin = self.futility_base + self.futility_per_ply * depth / ONE_PLY;
        margin + margin * sharpness.times(self.futility_sharpness) / 128
    }

    /// Razoring: a node that evaluates this far below alpha gets only a quiescence search.
    pub(super) fn razor_margin(&self, depth: Depth, sharpness: Sharpness) -> i32 {
        let margin = self.razor_base + self.razor_per_ply * depth / ONE_PLY;
        (margin + margin * sharpness.times(self.razor_sharpness) / 128).max(0)
    }

    /// The part of a late move's reduction that comes from its place: after `tried` others, and
    /// `gap` below the best.
    pub(super) fn reduction_by_place(
        &self,
        depth: Depth,
        tried: i32,
        gap: MoveOrderingScore,
    ) -> Depth {
        let lateness = log2(1 + depth.max(0) / ONE_PLY) * log2(1 + tried) / ONE_PLY;
        self.lmr_base + lateness * self.lmr_by_count / 256 + gap * self.lmr_by_gap / 1024
    }
}

/// In sixteenths, interpolated linearly between powers of two.
const fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    ONE_PLY * (whole - 1) + ((ONE_PLY * number) >> whole)
}
