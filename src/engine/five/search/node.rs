//! Alpha-beta search of a node below the root, and the pruning that may spare its moves.

use super::super::nnue::Evaluation;
use super::super::pattern_code::Threat;
use super::super::transposition::Entry;
use super::history::Context;
use super::moves::NodeMoves;
use super::{Depth, MAX_PLIES, ONE_PLY, Worker};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Bound, Ply, Score};

/// The expected type of a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// On the principal variation, so it needs an exact score.
    Pv,
    /// One move is expected to cause a beta cutoff.
    Cut,
    /// Every move is expected to fail low.
    All,
}

/// The depth and the window with which to search the current position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    pub kind: NodeType,
    pub ply: Ply,
    pub depth: Depth,
    pub alpha: Score,
    pub beta: Score,
    /// The last evaluation on the way here, for the side to move.
    pub eval: Score,
}

impl Node {
    /// The opponent's node, after a move that costs `cost` of depth.
    pub(super) fn child(self, cost: Depth) -> Self {
        let kind = match self.kind {
            NodeType::Pv => NodeType::Pv,
            NodeType::Cut => NodeType::All,
            NodeType::All => NodeType::Cut,
        };
        Self {
            kind,
            ply: self.ply + 1,
            depth: self.depth - cost,
            alpha: -self.beta,
            beta: -self.alpha,
            eval: -self.eval,
        }
    }

    /// A null-window search, which tests only whether a move beats alpha.
    pub(super) fn null_window(self) -> Self {
        Self { kind: NodeType::All, beta: self.alpha.next_up(), ..self }
    }
}

impl Worker<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        let Node { ply, alpha, beta, .. } = node;
        let is_pv = node.kind == NodeType::Pv;
        if is_pv {
            self.pv_table[usize::from(ply)].clear();
        }
        if let Some(score) = self.static_score(node) {
            return Ok(score);
        }
        if self.position.threatens_five(self.position.to_move().opponent()) {
            return self.block(node);
        }
        if node.depth <= 0 {
            let Evaluation { score, sharpness } = self.corrected_evaluation(node);
            if node.depth + sharpness.times(self.tuning.sharp_extension).min(ONE_PLY) <= 0 {
                return if score >= beta { Ok(score) } else { self.quiescence(ply, score) };
            }
        }

        let key = self.position.key();
        let tt_entry = (self.table.get(key))
            .map(|entry| Entry { score: entry.score.delayed(ply.into()), ..entry });
        if let Some(Entry { score, bound, depth, .. }) = tt_entry
            && !is_pv
            && (depth >= node.depth || score.is_decisive())
            && bound.allows_cutoff(score, alpha, beta)
        {
            return Ok(score);
        }
        let evaluation = self.corrected_evaluation(node);
        node.eval = evaluation.score;
        if !is_pv && let Some(score) = self.prune(node, evaluation, tt_entry)? {
            return Ok(score);
        }
        node.depth -= self.node_reduction(node, tt_entry);

        let (state, squares) = self.position.candidates();
        let moves = NodeMoves { state, squares, tt_entry, sharpness: evaluation.sharpness };
        let best = self.search_moves(node, &moves)?;
        let (score, bound) = (best.score, Bound::of(best.score, alpha, beta));
        if bound.allows_cutoff(score, node.eval, node.eval) {
            let error = score.lead_over(node.eval);
            self.history.correct(Context::of(&self.position), error, node.depth, &self.tuning);
        }
        let entry = Entry {
            score: score.delayed(-i32::from(ply)),
            bound,
            depth: node.depth,
            best: best.square,
            was_pv: is_pv || tt_entry.is_some_and(|entry| entry.was_pv),
        };
        self.table.store(key, entry);
        Ok(score)
    }

    /// The evaluation, blended with the previous one and adjusted by the correction history.
    #[inline(always)]
    fn corrected_evaluation(&mut self, node: Node) -> Evaluation {
        let Evaluation { score, sharpness } = self.evaluate();
        let score = score + self.history.correction(Context::of(&self.position));
        Evaluation {
            score: score + node.eval.lead_over(score) * self.tuning.eval_blend / 64,
            sharpness,
        }
    }

    /// Less depth for a node that earlier searches have not prepared.
    fn node_reduction(&self, node: Node, tt_entry: Option<Entry>) -> Depth {
        match tt_entry.filter(|entry| entry.best.is_some()) {
            None if node.depth >= self.tuning.iir_depth => self.tuning.iir_reduction,
            Some(entry) if node.kind == NodeType::Pv => {
                let lacking = (node.depth - ONE_PLY - entry.depth).clamp(0, 6 * ONE_PLY);
                lacking * self.tuning.shallow_entry_reduction / 16
            }
            _ => 0,
        }
    }

    /// The score of a node that needs no search of its moves.
    #[inline(always)]
    fn static_score(&mut self, node: Node) -> Option<Score> {
        if let Some(win) = self.position.static_win() {
            if node.kind == NodeType::Pv {
                self.pv_table[usize::from(node.ply)].push(win.square);
            }
            return Some(Score::win_at(node.ply + win.plies));
        }
        if self.position.open_count() == 0 {
            return Some(Score::DRAW);
        }
        if node.ply >= MAX_PLIES {
            return Some(self.evaluate().score);
        }
        // Mate distance pruning.
        let (best, worst) = (Score::win_at(node.ply + 3), -Score::win_at(node.ply + 2));
        (best <= node.alpha).then_some(best).or((worst >= node.beta).then_some(worst))
    }

    /// Answers a four.
    fn block(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        let mut best = -Score::win_at(node.ply + 2);
        for block in self.position.blocks() {
            self.table.prefetch(self.position.key_after(block));
            self.play(block)?;
            let score = -self.search(node.child(self.tuning.block_cost))?;
            self.position.take_back();
            if score > best && node.kind == NodeType::Pv {
                self.update_pv(node.ply, block);
            }
            (best, node.alpha) = (best.max(score), node.alpha.max(score));
            if best >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Tries to end a non-PV node early: by razoring, reverse futility pruning or a null move.
    #[inline(always)]
    fn prune(
        &mut self,
        node: Node,
        Evaluation { score: mut eval, sharpness }: Evaluation,
        tt_entry: Option<Entry>,
    ) -> Result<Option<Score>, Interrupted> {
        let (Node { ply, depth, alpha, beta, .. }, tuning) = (node, &self.tuning);
        if beta.is_decisive() {
            return Ok(None);
        }
        if let Some(Entry { score, bound, .. }) = tt_entry
            && !score.is_decisive()
            && bound.allows_cutoff(score, eval, eval)
        {
            eval = score;
        }
        if eval + tuning.razor_margin(depth, sharpness) <= alpha {
            return self.quiescence(ply, eval).map(Some);
        }
        let them = self.position.to_move().opponent();
        let is_threatened = self.position.threat_counts(them).has(Threat::Unstoppable);
        let margin = tuning.futility_margin(depth, sharpness)
            + i32::from(is_threatened) * tuning.futility_threatened
            + i32::from(node.kind == NodeType::All) * tuning.futility_all_node;
        if eval - margin.max(0) >= beta {
            return Ok(Some(eval));
        }
        let tries_null_move = depth >= tuning.null_move_depth
            && !is_threatened
            && eval - tuning.null_move_margin >= beta
            && self.position.last_move(them).is_some();
        if tries_null_move {
            let after_pass = node.child(tuning.null_move_reduction + depth / 4);
            self.position.pass();
            let score = -self.search(after_pass)?;
            self.position.take_back();
            if score >= beta {
                return Ok(Some(if score.is_win() { beta } else { score }));
            }
        }
        Ok(None)
    }
}
