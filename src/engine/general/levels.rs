//! How deeply and how widely the general engine searches.

use super::position::Position;
use crate::engine::levels::SearchStrength;
use crate::engine::limits::{DefaultLimit, Limits};
use crate::engine::score::Ply;
use crate::rules::Variant;

/// With no more squares open than this, expert searches every move to the end of the game.
pub(super) const EXACT_SQUARES: usize = 16;
/// With this many or fewer, that takes under a millisecond, so even binding limits are ignored.
const INSTANT_SQUARES: usize = 9;
const EXPERT_WIDTH: usize = 14;
/// Below expert, the node limit grows from this with the cube of the depth.
const NODES_AT_DEPTH_ONE: u64 = 700;

#[derive(Debug, Clone, Copy)]
pub(super) struct SearchParameters {
    pub first_depth: Ply,
    pub last_depth: Ply,
    /// How many quiet moves are tried in each position.
    pub width: usize,
    /// The most random noise added to the score of a root move.
    pub noise: i32,
    pub default_limit: DefaultLimit,
    /// Search to full depth even if there is only one move, and only to even depths, since an
    /// evaluation favours whoever moved last.
    pub needs_score: bool,
}

impl SearchParameters {
    pub(super) fn for_score(position: &Position) -> Self {
        let open = position.open_count();
        Self {
            first_depth: 2,
            last_depth: (open as Ply).next_multiple_of(2),
            width: if open <= EXACT_SQUARES { open } else { EXPERT_WIDTH },
            noise: 0,
            default_limit: DefaultLimit::EXPERT,
            needs_score: true,
        }
    }

    pub(super) fn for_move(strength: SearchStrength, position: &Position, limits: &Limits) -> Self {
        let (open, SearchStrength { depth, limit, .. }) = (position.open_count(), strength);
        let is_opening_move = open == position.variant().size().area();
        let search = |width, noise, default_limit| Self {
            first_depth: 1,
            last_depth: if is_opening_move { 1 } else { depth.min(open as Ply) },
            width: if is_opening_move { 4 } else { width },
            noise,
            default_limit,
            needs_score: false,
        };
        let to_the_end = Self { last_depth: open as Ply, width: open, ..search(open, 4, limit) };
        match limit {
            DefaultLimit::Nodes(_) => {
                let nodes = scaled_node_limit(
                    NODES_AT_DEPTH_ONE * u64::from(depth).pow(3),
                    position.variant(),
                );
                let width = EXPERT_WIDTH.min(4 + 2 * usize::from(depth));
                search(width, 160 / i32::from(depth).pow(2).min(40), DefaultLimit::Nodes(nodes))
            }
            _ if limits.are_binding && (INSTANT_SQUARES + 1..=EXACT_SQUARES).contains(&open) => {
                to_the_end
            }
            _ if open <= EXACT_SQUARES => Self {
                first_depth: open as Ply,
                noise: 100,
                default_limit: DefaultLimit::Unlimited,
                ..to_the_end
            },
            _ => search(EXPERT_WIDTH, 4, limit),
        }
    }
}

/// Scales down a node limit meant for 15x15 five, on boards where each node takes longer.
pub(crate) fn scaled_node_limit(nodes: u64, variant: Variant) -> u64 {
    // A node scans the squares, and updates four windows for each square of a line.
    let cost = |area: u64, length: u64| area + 16 * length * length;
    let usual = cost(15 * 15, 5);
    nodes * usual / cost(variant.size().area() as u64, variant.line_length().into()).max(usual)
}
