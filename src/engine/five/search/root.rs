//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::Engine;
use super::super::judgement::Promise;
use super::super::picker::Picker;
use super::super::square::Square;
use super::super::weights::Mood;
use super::node::{Kind, Node};
use super::{Depth, Job, Line, MOVE, Worker, tuning};
use crate::engine::analysis::{Analysis, MoveScore, Variation};
use crate::engine::limits::Interrupted;
use crate::engine::score::{Ply, Score};

/// After a win or loss is seen, this many more depths look for a quicker win or a longer defence.
const DEPTHS_TO_CONFIRM: Ply = 4;

struct RootMove {
    square: Square,
    /// How far it is behind the most promising move.
    gap: Promise,
    score: Score,
    is_upper_bound: bool,
    line: Line,
}

pub(super) struct Root<'a> {
    worker: Worker<'a>,
    mood: Mood,
    /// Best first.
    moves: Vec<RootMove>,
    lines: usize,
    last_depth: Ply,
}

impl<'a> Root<'a> {
    pub(super) fn new(mut worker: Worker<'a>, job: &Job, rng: &mut impl Rng) -> Self {
        let (position, request) = (&worker.position, job.request);
        let win = position.evident_win().map(|win| win.square);
        let (mood, mut squares) = position.legal_candidates();
        squares.extend(win);
        let (estimate, mut picker) = (worker.estimate(), Picker::default());
        worker.rate(mood, &squares, &mut picker);
        let mut most_promise = None;
        let unsearched = |(square, promise)| RootMove {
            square,
            gap: *most_promise.get_or_insert(promise) - promise,
            score: estimate,
            is_upper_bound: false,
            line: Line::from_iter([square]),
        };
        let mut moves = Vec::with_capacity(squares.iter().count());
        moves.extend(picker.map(unsearched));
        // Chance decides among moves that are mirror images.
        moves.shuffle(rng);
        moves.sort_by_key(|root_move| (Some(root_move.square) != win, root_move.gap));
        let lines = request.lines.get().min(moves.len());
        let last_depth = request.limits.depth.unwrap_or(Engine::DEEPEST).clamp(1, Engine::DEEPEST);
        let last_depth = if moves.len() == 1 && !job.is_for_score { 1 } else { last_depth };
        Self { worker, mood, moves, lines, last_depth }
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

    /// Brings the best of the moves from `rank` on to that rank. It starts with a narrow window
    /// around the last score, and widens it until the new score falls inside.
    fn find_best_from(&mut self, rank: usize, depth: Ply) -> Result<(), Interrupted> {
        let (last, mut reach) = (self.moves[rank].score, tuning::ASPIRATION);
        let around = |score: Score, by: i32, otherwise: Score| {
            if depth < 4 || score.is_decisive() { otherwise } else { score + by }
        };
        let mut node = Node {
            kind: Kind::Principal,
            ply: 0,
            depth: Depth::from(depth) * MOVE,
            alpha: around(last, -reach, Score::LEAST),
            beta: around(last, reach, Score::INFINITE),
        };
        loop {
            let score = self.search_from(rank, node)?;
            reach *= 2;
            if score <= node.alpha {
                node.alpha = around(score, -reach, Score::LEAST);
            } else if score >= node.beta {
                node.beta = around(score, reach, Score::INFINITE);
            } else {
                return Ok(());
            }
        }
    }

    fn search_from(&mut self, rank: usize, mut node: Node) -> Result<Score, Interrupted> {
        let (moves, cost) = (&mut self.moves[rank..], tuning::cost(self.mood));
        let mut best = Score::LEAST;
        for index in 0..moves.len() {
            let RootMove { square, gap, .. } = moves[index];
            let lateness = tuning::reduction(node.depth, index as i32, gap);
            let reduction = (index > 0).then_some((lateness - tuning::PRINCIPAL_RELIEF).max(0));
            let score = match self.worker.try_move(node, square, cost, reduction) {
                Ok(score) => score,
                Err(interrupted) => {
                    // The move in front has just been seen to lose: any other is better.
                    let is_hopeful = |root_move: &RootMove| !root_move.score.is_loss();
                    let hopeful = moves.iter().position(is_hopeful).unwrap_or_default();
                    moves[..=hopeful].rotate_right(1);
                    return Err(interrupted);
                }
            };
            (moves[index].score, moves[index].is_upper_bound) = (score, score <= node.alpha);
            best = best.max(score);
            if score > node.alpha {
                self.worker.adopt_line(0, square);
                moves[index].line.clone_from(&self.worker.lines[0]);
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
