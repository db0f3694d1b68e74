//! The parameters of each level in the general engine.

use super::position::Position;
use super::sampler::MoveSampler;
use crate::engine::limits::{DefaultLimit, Limits};
use crate::engine::score::Ply;
use crate::rules::{Level, Variant};

/// With no more squares open than this, expert searches every move to the end of the game.
pub(super) const EXACT_SQUARES: usize = 16;
/// With this many or fewer, that takes under a millisecond, so even binding limits are ignored.
const INSTANT_SQUARES: usize = 9;
const EXPERT_WIDTH: usize = 14;

pub(super) enum LevelParameters {
    Textbook,
    Sample(MoveSampler),
    Search(SearchParameters),
}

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
}

impl LevelParameters {
    pub(super) fn of(level: Level, position: &Position, limits: &Limits) -> Self {
        let open = position.open_count();
        let is_opening_move = open == position.variant().size().area();
        let search = |depth: Ply, width, noise, default_limit| {
            Self::Search(SearchParameters {
                first_depth: 1,
                last_depth: if is_opening_move { 1 } else { depth.min(open as Ply) },
                width: if is_opening_move { 4 } else { width },
                noise,
                default_limit,
                needs_score: false,
            })
        };
        let nodes = |nodes| DefaultLimit::Nodes(scaled_node_limit(nodes, position.variant()));
        match level {
            Level::Textbook => Self::Textbook,
            Level::Beginner => {
                Self::Sample(MoveSampler { attention: 0.2, top_k: 6, min_share: 0.3 })
            }
            Level::Easy => Self::Sample(MoveSampler { attention: 0.75, top_k: 4, min_share: 0.8 }),
            Level::Medium => search(2, 8, 40, nodes(5_000)),
            Level::Hard => search(4, 12, 12, nodes(50_000)),
            Level::Expert
                if limits.are_binding && (INSTANT_SQUARES + 1..=EXACT_SQUARES).contains(&open) =>
            {
                Self::Search(SearchParameters {
                    first_depth: 1,
                    last_depth: open as Ply,
                    width: open,
                    noise: 4,
                    default_limit: DefaultLimit::EXPERT,
                    needs_score: false,
                })
            }
            Level::Expert if open <= EXACT_SQUARES => Self::Search(SearchParameters {
                first_depth: open as Ply,
                last_depth: open as Ply,
                width: open,
                noise: 100,
                default_limit: DefaultLimit::Unlimited,
                needs_score: false,
            }),
            Level::Expert => search(Ply::MAX, EXPERT_WIDTH, 4, DefaultLimit::EXPERT),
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
