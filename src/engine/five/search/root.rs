//! Iterative deepening at the root, with aspiration windows and multi-PV.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::Engine;
use super::super::move_picker::{MoveOrderingScore, MovePicker};
use super::super::square::Square;
use super::super::weights::ThreatState;
use super::node::{Node, NodeType};
use super::{Depth, Job, ONE_PLY, PrincipalVariation, Worker, tuning};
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
}

pub(super) struct Root<'a> {
    worker: Worker<'a>,
    state: ThreatState,
    /// Best first.
    moves: Vec<RootMove>,
    lines: usize,
    last_depth: Ply,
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
        let (eval, mut picker) = (worker.evaluate(), MovePicker::default());
        worker.score_moves(state, &squares, &mut picker);
        let mut best_score = None;
        let unsearched = |(square, ordering_score)| RootMove {
            square,
            gap: *best_score.get_or_insert(ordering_score) - ordering_score,
            score: eval,
            is_upper_bound: false,
            line: PrincipalVariation::from_iter([square]),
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
        Self { worker, state, moves, lines, last_depth }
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
            if decided_for > DEPTHS_TO_CONFIRM {
                break;
            }
        }
        self.analysis(0).after(finished)
    }

    /// Moves the best of `moves[rank..]` to `rank`. The aspiration window starts narrow around the
    /// last score, and widens until the new score falls inside it.
    fn find_best_from(&mut self, rank: usize, depth: Ply) -> Result<(), Interrupted> {
        let (last, mut margin) = (self.moves[rank].score, tuning::ASPIRATION);
        let around = |score: Score, by: i32, otherwise: Score| {
            if depth < 4 || score.is_decisive() { otherwise } else { score + by }
        };
        let mut node = Node {
            kind: NodeType::Pv,
            ply: 0,
            depth: Depth::from(depth) * ONE_PLY,
            alpha: around(last, -margin, Score::NEG_INFINITE),
            beta: around(last, margin, Score::INFINITE),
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
        let (moves, cost) = (&mut self.moves[rank..], tuning::cost(self.state));
        let mut best = Score::NEG_INFINITE;
        for index in 0..moves.len() {
            let RootMove { square, gap, .. } = moves[index];
            let lateness = tuning::reduction(node.depth, index as i32, gap);
            let reduction =
                (index > 0).then_some((lateness - tuning::PV_REDUCTION_DISCOUNT).max(0));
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
