//! The search of a node's moves: their order, and which are extended, reduced or left out.

use super::super::move_picker::{MoveOrderingScore, MovePicker};
use super::super::nnue::Sharpness;
use super::super::square::Square;
use super::super::square_set::SquareSet;
use super::super::transposition::Entry;
use super::super::weights::ThreatState;
use super::history::Context;
use super::node::{Node, NodeType};
use super::{Depth, ONE_PLY, Worker};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Bound, Score};

/// An evaluation further than this from alpha prunes and reduces no more.
const MAX_DEFICIT: i32 = 300;
/// A move that leads the next by more than this in policy is extended no more.
const MAX_LEAD: MoveOrderingScore = 512;
/// This many cutoffs one ply down suggest that the node's other moves fail too.
const MANY_CUTOFFS: u32 = 3;
/// No move costs less depth, so that extensions cannot go on for ever.
const MIN_COST: Depth = 2;

/// A node's candidate moves, and what is known about it.
pub(super) struct NodeMoves {
    pub state: ThreatState,
    pub squares: SquareSet,
    pub tt_entry: Option<Entry>,
    pub sharpness: Sharpness,
}

/// The best move so far at a node.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub score: Score,
    /// `None` until a move beats alpha.
    pub square: Option<Square>,
}

impl Best {
    const NONE: Self = Self { score: Score::NEG_INFINITE, square: None };
}

impl Worker<'_> {
    /// Tries the transposition table's move first, since a cutoff there saves scoring the others.
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        moves: &NodeMoves,
    ) -> Result<Best, Interrupted> {
        let us = self.position.to_move();
        let is_playable = |&square: &Square| {
            moves.squares.contains(square) && !self.position.is_forbidden(square, us)
        };
        let first = moves.tt_entry.and_then(|entry| entry.best).filter(is_playable);
        let mut best = Best::NONE;
        self.cutoffs[usize::from(node.ply) + 1] = 0;
        if let Some(square) = first {
            let extension = match self.rivals_of(square, node, moves)? {
                Some((Bound::Upper, _)) => self.tuning.singular_extension,
                // Multi-cut: the table's move and another both fail high.
                Some((_, score))
                    if node.kind != NodeType::Pv && score >= node.beta && !score.is_decisive() =>
                {
                    return Ok(Best { score, square: None });
                }
                _ => self.tuning.tt_move_extension,
            };
            let cost = self.tuning.cost(moves.state, moves.sharpness) - extension;
            let score = self.try_move(node, square, cost, None)?;
            if self.is_cutoff(&mut node, &mut best, square, score) {
                return Ok(best);
            }
        }
        self.search_others(node, moves, first, best)
    }

    /// Searches all moves but `first`, starting from the result `best`.
    fn search_others(
        &mut self,
        mut node: Node,
        moves: &NodeMoves,
        first: Option<Square>,
        mut best: Best,
    ) -> Result<Best, Interrupted> {
        let (us, cost) = (self.position.to_move(), self.tuning.cost(moves.state, moves.sharpness));
        let mut picker = MovePicker::default();
        self.score_moves(moves.state, &moves.squares, &mut picker);
        let (mut tried, mut best_score) = (i32::from(first.is_some()), None);
        while let Some((square, ordering_score)) = picker.next() {
            let gap: MoveOrderingScore = *best_score.get_or_insert(ordering_score) - ordering_score;
            // Late moves are not pruned while every move so far loses, or the loss could be false.
            if !best.score.is_loss() && self.is_late_move_pruned(node, moves, tried, gap) {
                break;
            }
            if Some(square) == first || self.position.is_forbidden(square, us) {
                continue;
            }
            let reduction = (tried > 0).then(|| {
                let by_place = self.tuning.reduction_by_place(node.depth, tried, gap);
                (by_place + self.reduction_by_kind(node, moves, best, square)).max(0)
            });
            let next = (tried == 0).then(|| picker.peek_score()).flatten();
            let lead = next.map_or(0, |next| (ordering_score - next).min(MAX_LEAD));
            let extension = lead * self.tuning.clear_move_extension / 1024;
            let score = self.try_move(node, square, cost - extension, reduction)?;
            if self.is_cutoff(&mut node, &mut best, square, score) {
                break;
            }
            if best.square != Some(square) {
                self.update_history(square, node, -self.tuning.history_malus_per_ply);
            }
            tried += 1;
        }
        if best.score == Score::NEG_INFINITE {
            best.score = match moves.state {
                ThreatState::Threatened => -Score::win_at(node.ply + 4),
                ThreatState::Quiet => Score::DRAW,
            };
        }
        Ok(best)
    }

    /// The score of `square`. With a `reduction`, a reduced null-window search comes first, and the
    /// move is searched again only if that beats alpha.
    pub(super) fn try_move(
        &mut self,
        node: Node,
        square: Square,
        cost: Depth,
        reduction: Option<Depth>,
    ) -> Result<Score, Interrupted> {
        self.table.prefetch(self.position.key_after(square));
        self.play(square)?;
        let (mut score, mut cost) = (Score::INFINITE, cost.max(MIN_COST));
        if let Some(reduction) = reduction {
            score = -self.search(node.null_window().child(cost + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > cost && !score.is_win() {
                if score.lead_over(node.alpha) > self.tuning.surprise_margin {
                    cost = (cost - ONE_PLY / 2).max(MIN_COST);
                }
                score =
                    -self.search(Node { kind: NodeType::Cut, ..node.null_window() }.child(cost))?;
            }
        }
        if reduction.is_none() || (node.kind == NodeType::Pv && score > node.alpha) {
            score = -self.search(node.child(cost))?;
        }
        self.position.take_back();
        Ok(score)
    }

    /// Whether to skip a move that comes after `tried` others and scores `gap` below the best.
    fn is_late_move_pruned(
        &self,
        node: Node,
        moves: &NodeMoves,
        tried: i32,
        gap: MoveOrderingScore,
    ) -> bool {
        let (tuning, if_threatened) =
            (&self.tuning, i32::from(moves.state == ThreatState::Threatened));
        let most = tuning.lmp_count_base
            + tuning.lmp_count_per_ply * node.depth / ONE_PLY
            + if_threatened * tuning.lmp_count_threatened;
        let widest_gap = tuning.lmp_gap_base + tuning.lmp_gap_per_ply * node.depth / ONE_PLY
            - deficit(node) * tuning.lmp_gap_by_deficit / 64
            + if_threatened * tuning.lmp_gap_threatened;
        tried * ONE_PLY >= most || gap > widest_gap
    }

    /// The part of a late move's reduction that comes from the node and the kind of move.
    fn reduction_by_kind(
        &self,
        node: Node,
        moves: &NodeMoves,
        best: Best,
        square: Square,
    ) -> Depth {
        let tuning = &self.tuning;
        let is_four = self.position.fours(self.position.to_move()).contains(square);
        let is_threatened = moves.state == ThreatState::Threatened;
        let terms = [
            (node.kind == NodeType::Pv, tuning.lmr_pv_node),
            (node.kind == NodeType::Cut, tuning.lmr_cut_node),
            (moves.tt_entry.is_some_and(|entry| entry.was_pv), tuning.lmr_former_pv),
            (best.square.is_some(), tuning.alpha_raised_reduction),
            (is_threatened, tuning.lmr_threatened),
            (is_four, tuning.lmr_four),
            (is_four && is_threatened, tuning.lmr_delaying_four),
            (self.cutoffs[usize::from(node.ply) + 1] >= MANY_CUTOFFS, tuning.lmr_children_cut),
        ];
        terms.into_iter().map(|(applies, depth)| Depth::from(applies) * depth).sum::<Depth>()
            + deficit(node) * tuning.lmr_by_deficit / 256
            + moves.sharpness.times(tuning.lmr_by_sharpness)
    }

    /// The singular search: a shallow test of whether any other move comes near the table's move,
    /// `first`. `None` if the node is too shallow for it.
    fn rivals_of(
        &mut self,
        first: Square,
        node: Node,
        moves: &NodeMoves,
    ) -> Result<Option<(Bound, Score)>, Interrupted> {
        let is_trusted = |entry: &Entry| {
            node.depth >= self.tuning.singular_depth
                && entry.depth >= node.depth - 3 * ONE_PLY
                && entry.bound != Bound::Upper
                && !entry.score.is_decisive()
        };
        let Some(entry) = moves.tt_entry.filter(is_trusted) else { return Ok(None) };
        let alpha = entry.score - self.tuning.singular_margin * node.depth / ONE_PLY;
        let rivals = Node { depth: node.depth / 2, alpha, ..node }.null_window();
        let Best { score, .. } = self.search_others(rivals, moves, Some(first), Best::NONE)?;
        Ok(Some((Bound::of(score, rivals.alpha, rivals.beta), score)))
    }

    /// Updates `best`, alpha and the history with a move's score. Returns whether it is a beta
    /// cutoff.
    #[inline(always)]
    fn is_cutoff(
        &mut self,
        node: &mut Node,
        best: &mut Best,
        square: Square,
        score: Score,
    ) -> bool {
        best.score = best.score.max(score);
        if score > node.alpha {
            (best.square, node.alpha) = (Some(square), score);
            if node.kind == NodeType::Pv {
                self.update_pv(node.ply, square);
            }
        }
        if score >= node.beta {
            self.cutoffs[usize::from(node.ply)] += 1;
            self.update_history(square, *node, self.tuning.history_per_ply);
        }
        score >= node.beta
    }

    fn update_history(&mut self, square: Square, node: Node, per_ply: MoveOrderingScore) {
        let bonus = per_ply * node.depth.max(ONE_PLY / 2) / ONE_PLY;
        self.history.reward(Context::of(&self.position), square, bonus, self.tuning.max_history);
    }
}

/// How far the node's evaluation is below alpha.
fn deficit(node: Node) -> i32 {
    if node.alpha.is_decisive() {
        return 0;
    }
    node.alpha.lead_over(node.eval).clamp(-MAX_DEFICIT, MAX_DEFICIT)
}
