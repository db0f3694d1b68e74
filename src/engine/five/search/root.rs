//! Iterative deepening at the root, with aspiration windows and multi-PV.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::Engine;
use super::super::move_picker::{MoveOrderingScore, MovePicker};
use super::super::nnue::Sharpness;
use super::super::square::Square;
use super::super::weights::ThreatState;
use super::node::{Node, NodeType};
use super::pace::{Iteration, Pacer};
use super::{Depth, Job, ONE_PLY, PrincipalVariation, Worker};
use crate::engine::analysis::{Analysis, MoveScore, Variation};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Ply, Score};
use crate::rules::Level;

/// After finding a win or loss, it searches this much deeper for a quicker win or a longer defence.
const DEPTHS_TO_CONFIRM: Ply = 4;

struct RootMove {
    square: Square,
    /// How far its policy logit is below the best one.
    gap: MoveOrderingScore,
    score: Score,
    is_upper_bound: bool,
    line: PrincipalVariation,
    /// Spent on it so far.
    nodes: u64,
}

pub(super) struct Root<'a> {
    worker: Worker<'a>,
    state: ThreatState,
    /// Best first.
    moves: Vec<RootMove>,
    lines: usize,
    last_depth: Ply,
    eval: Score,
    /// Whether to stop once every move but one is seen to lose.
    saves_time: bool,
    pacer: Option<Pacer>,
}

impl<'a> Root<'a> {
    pub(super) fn new(mut worker: Worker<'a>, job: &Job, rng: &mut impl Rng) -> Self {
        let (position, request) = (&worker.position, job.request);
        let win = position.static_win().map(|win| win.square);
        let (state, mut squares) = position.legal_candidates();
        squares.extend(win);
        // A short search finds nothing to go on in a first reply, and would wander off.
        if request.level < Level::EXPERT && position.open_count() + 1 == position.size().area() {
            let stone = position.size().points().find(|&it| !position.open().contains(it.into()));
            let is_next_to_it = |it: &Square| stone.is_some_and(|at| at.distance(it.point()) == 1);
            squares = squares.iter().filter(is_next_to_it).collect();
        }
        let (eval, mut picker) = (worker.evaluate().score, MovePicker::default());
        worker.score_moves(state, &squares, &mut picker);
        let mut best_score = None;
        let unsearched = |(square, ordering_score)| RootMove {
            square,
            gap: *best_score.get_or_insert(ordering_score) - ordering_score,
            score: eval,
            is_upper_bound: false,
            line: PrincipalVariation::from_iter([square]),
            nodes: 0,
        };
        let mut moves = Vec::with_capacity(squares.iter().count());
        moves.extend(picker.map(unsearched));
        // The shuffle breaks ties, as between symmetric moves.
        moves.shuffle(rng);
        moves.sort_by_key(|root_move| (Some(root_move.square) != win, root_move.gap));
        let lines = request.lines.get().min(moves.len());
        let last_depth =
            request.limits.depth.unwrap_or(Engine::MAX_DEPTH).clamp(1, Engine::MAX_DEPTH);
        let last_depth = if moves.len() == 1 && !job.needs_score { 1 } else { last_depth };
        Self { worker, state, moves, lines, last_depth, eval, saves_time: false, pacer: None }
    }

    /// For the main thread, which decides when all of them stop.
    pub(super) fn minding_the_time(self, job: &Job) -> Self {
        let saves_time = !job.needs_score && self.lines == 1 && job.request.limits.time.is_some();
        Self { saves_time, pacer: job.pace.map(|pace| Pacer::new(pace.usual)), ..self }
    }

    pub(super) fn deepen(mut self, mut report: impl FnMut(&Analysis)) -> Analysis {
        let (mut finished, mut decided_for) = (None, 0);
        for depth in 1..=self.last_depth {
            if (0..self.lines).try_for_each(|rank| self.find_best_from(rank, depth)).is_err() {
                break;
            }
            self.moves[..self.lines].sort_by_key(|root_move| Reverse(root_move.score));
            report(finished.insert(self.analysis(depth)));
            let is_decided = self.moves[..self.lines].iter().all(|it| it.score.is_decisive());
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            if decided_for > DEPTHS_TO_CONFIRM || self.has_thought_enough() {
                break;
            }
        }
        self.analysis(0).after(finished)
    }

    /// Called after each depth.
    fn has_thought_enough(&mut self) -> bool {
        let [best, others @ ..] = &self.moves[..] else { return true };
        let is_forced = !best.score.is_decisive() && others.iter().all(|it| it.score.is_loss());
        let all_nodes: u64 = self.moves.iter().map(|it| it.nodes).sum();
        let iteration = Iteration {
            best: best.square,
            score: best.score,
            effort: best.nodes as f64 / all_nodes.max(1) as f64,
            elapsed: self.worker.budget.elapsed(),
        };
        self.saves_time && is_forced || self.pacer.as_mut().is_some_and(|it| it.is_last(iteration))
    }

    /// Moves the best of `moves[rank..]` to `rank`. The aspiration window starts narrow around the
    /// last score, and widens until the new score falls inside it.
    fn find_best_from(&mut self, rank: usize, depth: Ply) -> Result<(), Interrupted> {
        let (last, mut margin) = (self.moves[rank].score, self.worker.tuning.aspiration);
        let around = |score: Score, by: i32, otherwise: Score| {
            if depth < 4 || score.is_decisive() { otherwise } else { score + by }
        };
        let mut node = Node {
            kind: NodeType::Pv,
            ply: 0,
            depth: Depth::from(depth) * ONE_PLY,
            alpha: around(last, -margin, Score::NEG_INFINITE),
            beta: around(last, margin, Score::INFINITE),
            eval: self.eval,
        };
        loop {
            let score = self.search_from(rank, node)?;
            margin *= 2;
            if score <= node.alpha {
                node.alpha = around(score, -margin, Score::NEG_INFINITE);
            } else if score >= node.beta {
                node.beta = around(score, margin, Score::INFINITE);
            } else {
                return Ok(());
            }
        }
    }

    fn search_from(&mut self, rank: usize, mut node: Node) -> Result<Score, Interrupted> {
        let (moves, tuning) = (&mut self.moves[rank..], self.worker.tuning);
        let cost = tuning.cost(self.state, Sharpness::USUAL);
        let mut best = Score::NEG_INFINITE;
        for index in 0..moves.len() {
            let RootMove { square, gap, .. } = moves[index];
            let lateness = tuning.reduction_by_place(node.depth, index as i32, gap);
            let reduction = (index > 0).then_some((lateness + tuning.lmr_pv_node).max(0));
            let nodes_before = self.worker.budget.nodes();
            let score = match self.worker.try_move(node, square, cost, reduction) {
                Ok(score) => score,
                Err(interrupted) => {
                    // If the first move has just been found to lose, put one that has not in front.
                    let is_not_lost = |root_move: &RootMove| !root_move.score.is_loss();
                    let first_not_lost = moves.iter().position(is_not_lost).unwrap_or_default();
                    moves[..=first_not_lost].rotate_right(1);
                    return Err(interrupted);
                }
            };
            (moves[index].score, moves[index].is_upper_bound) = (score, score <= node.alpha);
            moves[index].nodes += self.worker.budget.nodes() - nodes_before;
            best = best.max(score);
            if score > node.alpha {
                self.worker.update_pv(0, square);
                moves[index].line.clone_from(&self.worker.pv_table[0]);
                moves[..=index].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    fn analysis(&self, depth: Ply) -> Analysis {
        let variation = |root_move: &RootMove| Variation {
            score: root_move.score,
            moves: root_move.line.iter().map(|square| square.point()).collect(),
        };
        let scored = |&RootMove { square, score, is_upper_bound, .. }: &RootMove| MoveScore {
            point: square.point(),
            score,
            is_upper_bound,
        };
        Analysis {
            depth,
            nodes: self.worker.budget.nodes(),
            elapsed: self.worker.budget.elapsed(),
            lines: self.moves[..self.lines].iter().map(variation).collect(),
            scores: self.moves.iter().map(scored).collect(),
        }
    }
}
