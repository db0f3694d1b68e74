//! Alpha-beta search of a node below the root, with its pruning, reductions and extensions.

use super::super::move_picker::{MoveOrderingScore, MovePicker};
use super::super::pattern_code::Threat;
use super::super::square::Square;
use super::super::square_set::SquareSet;
use super::super::transposition::Entry;
use super::super::weights::ThreatState;
use super::{Depth, MAX_PLIES, ONE_PLY, Worker, tuning};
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
        }
    }

    /// A null-window search, which tests only whether a move beats alpha.
    fn null_window(self) -> Self {
        Self { kind: NodeType::All, beta: self.alpha.next_up(), ..self }
    }
}

/// A node's candidate moves, and its entry in the transposition table.
struct NodeMoves {
    state: ThreatState,
    squares: SquareSet,
    tt_entry: Option<Entry>,
}

/// The best move so far at a node.
#[derive(Clone, Copy)]
struct Best {
    score: Score,
    /// `None` until a move beats alpha.
    square: Option<Square>,
}

impl Best {
    const NONE: Self = Self { score: Score::NEG_INFINITE, square: None };
}

impl Worker<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Result<Score, Interrupted> {
        let Node { ply, alpha, beta, .. } = node;
        if node.kind == NodeType::Pv {
            self.pv_table[usize::from(ply)].clear();
        }
        if let Some(score) = self.static_score(node) {
            return Ok(score);
        }
        if self.position.threatens_five(self.position.to_move().opponent()) {
            return self.block(node);
        }
        if node.depth <= 0 {
            let eval = self.evaluate();
            return if eval >= beta { Ok(eval) } else { self.quiescence(ply, eval) };
        }

        let key = self.position.key();
        let tt_entry = (self.table.get(key))
            .map(|entry| Entry { score: entry.score.delayed(ply.into()), ..entry });
        if node.kind != NodeType::Pv
            && let Some(score) = self.prune(node, tt_entry)?
        {
            return Ok(score);
        }
        if tt_entry.is_none_or(|entry| entry.best.is_none()) && node.depth >= tuning::IIR_DEPTH {
            node.depth -= tuning::IIR_REDUCTION;
        }

        let (state, squares) = self.position.candidates();
        let best = self.search_moves(node, &NodeMoves { state, squares, tt_entry })?;
        let (score, bound) = (best.score, Bound::of(best.score, alpha, beta));
        let from_here = score.delayed(-i32::from(ply));
        self.table
            .store(key, Entry { score: from_here, bound, depth: node.depth, best: best.square });
        Ok(score)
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
            return Some(self.evaluate());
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
            let score = -self.search(node.child(tuning::BLOCK_COST))?;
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

    /// Tries to end a non-PV node early: by a transposition table cutoff, razoring, reverse
    /// futility pruning or a null move.
    #[inline(always)]
    fn prune(&mut self, node: Node, tt_entry: Option<Entry>) -> Result<Option<Score>, Interrupted> {
        let Node { ply, depth, alpha, beta, .. } = node;
        if let Some(Entry { score, bound, depth: searched, .. }) = tt_entry
            && (searched >= depth || score.is_decisive())
            && bound.allows_cutoff(score, alpha, beta)
        {
            return Ok(Some(score));
        }
        if beta.is_decisive() {
            return Ok(None);
        }
        let mut eval = self.evaluate();
        if let Some(Entry { score, bound, .. }) = tt_entry
            && !score.is_decisive()
            && bound.allows_cutoff(score, eval, eval)
        {
            eval = score;
        }
        if eval + tuning::razor_margin(depth) <= alpha {
            return self.quiescence(ply, eval).map(Some);
        }
        let them = self.position.to_move().opponent();
        let is_threatened = self.position.threat_counts(them).has(Threat::Unstoppable);
        if eval - tuning::futility_margin(depth, is_threatened) >= beta {
            return Ok(Some(eval));
        }
        let tries_null_move = depth >= tuning::NULL_MOVE_DEPTH
            && !is_threatened
            && eval - tuning::NULL_MOVE_MARGIN >= beta
            && self.position.last_move(them).is_some();
        if tries_null_move {
            self.position.pass();
            let score = -self.search(node.child(tuning::NULL_MOVE_REDUCTION + depth / 4))?;
            self.position.take_back();
            if score >= beta {
                return Ok(Some(if score.is_win() { beta } else { score }));
            }
        }
        Ok(None)
    }

    /// Tries the transposition table's move first, since a cutoff there saves scoring the others.
    fn search_moves(&mut self, mut node: Node, moves: &NodeMoves) -> Result<Best, Interrupted> {
        let us = self.position.to_move();
        let is_playable = |&square: &Square| {
            moves.squares.contains(square) && !self.position.is_forbidden(square, us)
        };
        let first = moves.tt_entry.and_then(|entry| entry.best).filter(is_playable);
        let mut best = Best::NONE;
        if let Some(square) = first {
            let cost = tuning::cost(moves.state) - self.singular_extension(node, moves, square)?;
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
        let (us, cost) = (self.position.to_move(), tuning::cost(moves.state));
        let mut picker = MovePicker::default();
        self.score_moves(moves.state, &moves.squares, &mut picker);
        let (mut tried, mut best_score) = (i32::from(first.is_some()), None);
        for (square, ordering_score) in &mut picker {
            let gap: MoveOrderingScore = *best_score.get_or_insert(ordering_score) - ordering_score;
            // Late moves are not pruned while every move so far loses, or the loss could be false.
            if !best.score.is_loss() && tuning::is_late_move_pruned(node.depth, tried, gap) {
                break;
            }
            if Some(square) == first || self.position.is_forbidden(square, us) {
                continue;
            }
            let reduction = (tried > 0).then(|| self.reduction(node, square, tried, gap));
            let score = self.try_move(node, square, cost, reduction)?;
            if self.is_cutoff(&mut node, &mut best, square, score) {
                break;
            }
            if best.square != Some(square) {
                self.update_history(square, -node.depth / 2);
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
        let mut score = Score::INFINITE;
        if let Some(reduction) = reduction {
            score = -self.search(node.null_window().child(cost + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > cost && !score.is_win() {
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

    fn reduction(&self, node: Node, square: Square, tried: i32, gap: MoveOrderingScore) -> Depth {
        let is_four = self.position.fours(self.position.to_move()).contains(square);
        let by_kind = match node.kind {
            NodeType::Pv => -tuning::PV_REDUCTION_DISCOUNT,
            NodeType::Cut => tuning::CUT_REDUCTION,
            NodeType::All => 0,
        };
        let for_four = Depth::from(is_four) * tuning::FOUR_REDUCTION;
        (tuning::reduction(node.depth, tried, gap) + by_kind + for_four).max(0)
    }

    /// Extra depth for the table's move, if a shallow search finds all other moves clearly worse.
    fn singular_extension(
        &mut self,
        node: Node,
        moves: &NodeMoves,
        first: Square,
    ) -> Result<Depth, Interrupted> {
        let is_trusted = |entry: &Entry| {
            node.depth >= tuning::SINGULAR_DEPTH
                && entry.depth >= node.depth - 3 * ONE_PLY
                && entry.bound != Bound::Upper
                && !entry.score.is_decisive()
        };
        let Some(entry) = moves.tt_entry.filter(is_trusted) else { return Ok(0) };
        let alpha = entry.score - tuning::SINGULAR_MARGIN * node.depth / ONE_PLY;
        let rivals = Node { depth: node.depth / 2, alpha, ..node }.null_window();
        let best = self.search_others(rivals, moves, Some(first), Best::NONE)?;
        Ok(if best.score <= alpha {
            tuning::SINGULAR_EXTENSION.min(tuning::cost(moves.state))
        } else {
            0
        })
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
            self.update_history(square, node.depth);
        }
        score >= node.beta
    }

    /// Rewards `square` for a cutoff at `depth`, or penalises it if `depth` is negative.
    fn update_history(&mut self, square: Square, depth: Depth) {
        let most = tuning::MAX_HISTORY;
        let bonus = (depth * tuning::HISTORY_PER_PLY / ONE_PLY).clamp(-most, most);
        let history = &mut self.history[self.position.to_move() as usize][square.index()];
        *history += bonus - *history * bonus.abs() / most;
    }
}
