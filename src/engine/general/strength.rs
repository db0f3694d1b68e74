//! What each level does.

use super::glance::Glance;
use super::position::Position;
use crate::engine::limits::{Allowance, Limits};
use crate::engine::score::Ply;
use crate::rules::{Level, Variant};

/// With no more squares open than this, expert searches every move to the end of the game.
pub(super) const EXACT_SQUARES: usize = 16;
/// With this many that takes under a millisecond, so no limit need cut it short.
const INSTANT_SQUARES: usize = 9;
const EXPERT_WIDTH: usize = 14;

pub(super) enum Method {
    Textbook,
    Glance(Glance),
    Search(Plan),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub first_depth: Ply,
    pub last_depth: Ply,
    /// How many quiet moves are tried in each position.
    pub width: usize,
    /// The most that chance adds to the estimate of a move.
    pub noise: i32,
    pub allowance: Allowance,
    /// Search on even if there is only one move, and only to even depths: an estimate swings
    /// towards whoever moved last.
    pub is_for_score: bool,
}

impl Plan {
    pub(super) fn for_score(position: &Position) -> Self {
        let open = position.open_count();
        Self {
            first_depth: 2,
            last_depth: (open as Ply).next_multiple_of(2),
            width: if open <= EXACT_SQUARES { open } else { EXPERT_WIDTH },
            noise: 0,
            allowance: Allowance::EXPERT,
            is_for_score: true,
        }
    }
}

impl Method {
    pub(super) fn of(level: Level, position: &Position, limits: &Limits) -> Self {
        let open = position.open_count();
        let is_opening_move = open == position.variant().size().area();
        let search = |depth: Ply, width, noise, allowance| {
            Self::Search(Plan {
                first_depth: 1,
                last_depth: if is_opening_move { 1 } else { depth.min(open as Ply) },
                width: if is_opening_move { 4 } else { width },
                noise,
                allowance,
                is_for_score: false,
            })
        };
        let nodes = |nodes| Allowance::Nodes(equal_effort(nodes, position.variant()));
        match level {
            Level::Textbook => Self::Textbook,
            Level::Beginner => {
                Self::Glance(Glance { attention: 0.2, choices: 6, good_enough: 0.3 })
            }
            Level::Easy => Self::Glance(Glance { attention: 0.75, choices: 4, good_enough: 0.8 }),
            Level::Medium => search(2, 8, 40, nodes(5_000)),
            Level::Hard => search(4, 12, 12, nodes(50_000)),
            Level::Expert
                if limits.are_binding && (INSTANT_SQUARES + 1..=EXACT_SQUARES).contains(&open) =>
            {
                Self::Search(Plan {
                    first_depth: 1,
                    last_depth: open as Ply,
                    width: open,
                    noise: 4,
                    allowance: Allowance::EXPERT,
                    is_for_score: false,
                })
            }
            Level::Expert if open <= EXACT_SQUARES => Self::Search(Plan {
                first_depth: open as Ply,
                last_depth: open as Ply,
                width: open,
                noise: 100,
                allowance: Allowance::Unlimited,
                is_for_score: false,
            }),
            Level::Expert => search(Ply::MAX, EXPERT_WIDTH, 4, Allowance::EXPERT),
        }
    }
}

/// Scales a node count for 15x15 five down, on boards where each node takes longer.
pub(crate) fn equal_effort(nodes: u64, variant: Variant) -> u64 {
    // A node scans the squares, and updates four windows for each square of a line.
    let cost = |area: u64, length: u64| area + 16 * length * length;
    let usual = cost(15 * 15, 5);
    nodes * usual / cost(variant.size().area() as u64, variant.line_length().into()).max(usual)
}
