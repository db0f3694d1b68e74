//! Principal-variation search with iterative deepening.
//!
//! Only `Plan::width` and the depth limit can make it wrong: every other short cut is sound, so
//! with both lifted it is a proof.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use super::candidates::{self, Candidate};
use super::position::Position;
use super::strength::Plan;
use super::table::{Entry, Table};
use super::windows::Square;
use crate::engine::Request;
use crate::engine::analysis::{Analysis, MoveScore, Variation};
use crate::engine::limits::{Allowance, Budget, Interrupted};
use crate::engine::score::{Bound, Ply, Score};
use crate::rules::Point;

/// A little under the true speed, to size the table by.
const NODES_PER_SECOND: u64 = 500_000;

/// Depth still to search, in half moves, so that forcing play is followed further.
type Effort = i16;
const QUIET_MOVE: Effort = 2;
const ANSWER_TO_FORK: Effort = 1;

struct RootMove {
    square: Square,
    /// Chance's share of the score. There is none when several lines are to be ranked.
    luck: i32,
    score: Score,
    is_upper_bound: bool,
}

pub(super) struct Search {
    position: Position,
    plan: Plan,
    lines: usize,
    budget: Budget,
    table: Table,
    /// Move lists that are not in use, kept so that nodes do not allocate.
    spare_lists: Vec<Vec<Candidate>>,
}

impl Search {
    /// The side to move must have no line to complete.
    pub(super) fn new(position: Position, mut plan: Plan, request: &Request) -> Self {
        if let Some(depth) = request.limits.depth {
            plan.last_depth = plan.last_depth.min(depth).max(plan.first_depth);
        }
        let budget = Budget::new(&request.limits, plan.allowance);
        let arrangements = 3u64.saturating_pow(position.open_count() as u32);
        let nodes = budget.expected_nodes(NODES_PER_SECOND).min(arrangements);
        let table = Table::for_nodes(nodes, request.limits.memory);
        Self { position, plan, lines: request.lines.get(), budget, table, spare_lists: Vec::new() }
    }

    pub(super) fn run(mut self, rng: &mut impl Rng, mut report: impl FnMut(&Analysis)) -> Analysis {
        let mut moves = self.root_moves(rng);
        let mut finished = None;
        let Plan { first_depth, last_depth, is_for_score, .. } = self.plan;
        for depth in (first_depth..=last_depth).step_by(1 + usize::from(is_for_score)) {
            if self.search_root(&mut moves, depth as Effort * QUIET_MOVE).is_err() {
                break;
            }
            report(finished.insert(self.analysis(&moves, depth)));
            if moves.len() == 1 && !is_for_score || moves[0].score.is_decisive() {
                break;
            }
        }
        self.analysis(&moves, 0).after(finished)
    }

    fn root_moves(&self, rng: &mut impl Rng) -> Vec<RootMove> {
        let obvious = candidates::obvious_moves(&self.position);
        let squares = match self.position.fork(self.position.to_move()) {
            _ if !obvious.is_empty() => obvious,
            Some(fork) => vec![fork],
            None => {
                let mut moves = Vec::new();
                self.list_moves(&mut moves);
                moves.iter().map(|candidate| candidate.square).collect()
            }
        };
        let unsearched = |square| RootMove {
            square,
            luck: if self.lines == 1 { rng.random_range(0..=self.plan.noise) } else { 0 },
            score: Score::DRAW,
            is_upper_bound: false,
        };
        squares.into_iter().map(unsearched).collect()
    }

    /// Leaves the best moves so far at the front of `moves`, also when interrupted.
    fn search_root(&mut self, moves: &mut [RootMove], effort: Effort) -> Result<(), Interrupted> {
        let with_luck = |root_move: &RootMove| root_move.score.nudged(root_move.luck);
        for index in 0..moves.len() {
            let RootMove { square, luck, .. } = moves[index];
            let rivals = &moves[..index.min(self.lines)];
            let last_rival = rivals.get(self.lines - 1);
            let to_beat = last_rival.map_or(Score::LEAST, |it| with_luck(it).nudged(-luck));
            let (window, place) =
                ((to_beat, Score::INFINITE), index.saturating_sub(self.lines - 1));
            let Ok(score) = self.try_move(square, effort - QUIET_MOVE, 0, window, place) else {
                // Every move searched so far loses, and this one is not known to.
                if moves[0].score.is_loss() && !moves[index].score.is_loss() {
                    moves[..=index].rotate_right(1);
                }
                return Err(Interrupted);
            };
            let rank = rivals.partition_point(|rival| with_luck(rival) >= score.nudged(luck));
            moves[index] = RootMove { square, luck, score, is_upper_bound: score <= to_beat };
            if score > to_beat {
                moves[rank..=index].rotate_right(1);
            }
        }
        let exact = self.lines.min(moves.len());
        moves[exact..].sort_by_key(|root_move| Reverse(root_move.score));
        Ok(())
    }

    /// The score of playing `square`, the move at `index` in its list.
    fn try_move(
        &mut self,
        square: Square,
        effort: Effort,
        ply: Ply,
        (alpha, beta): (Score, Score),
        index: usize,
    ) -> Result<Score, Interrupted> {
        self.position.play(square);
        let mut up_to = |ceiling: Score| self.search(effort, ply + 1, -ceiling, -alpha).map(|s| -s);
        // Later moves are probably worse, which a narrow window shows more cheaply.
        let ceiling = if index == 0 { beta } else { alpha.next_up() };
        let score = match up_to(ceiling) {
            Ok(score) if score >= ceiling && score < beta => up_to(beta),
            settled => settled,
        };
        self.position.take_back(square);
        score
    }

    fn search(
        &mut self,
        effort: Effort,
        ply: Ply,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Interrupted> {
        self.budget.spend_node()?;
        let player = self.position.to_move();
        if self.position.total(player).one_short > 0 {
            return Ok(Score::win_at(ply + 1));
        }
        if self.position.total(player.opponent()).one_short > 0 {
            return match self.only_block() {
                Some(block) => self.try_move(block, effort, ply, (alpha, beta), 0),
                None => Ok(-Score::win_at(ply + 2)),
            };
        }
        if self.position.fork(player).is_some() {
            return Ok(Score::win_at(ply + 3));
        }
        if effort <= 0 || self.position.is_dead() {
            return Ok(self.position.estimate());
        }

        let known = self.table.get(self.position.key());
        if let Some(entry) = known.filter(|entry| entry.effort >= effort) {
            let score = entry.score.delayed(ply.into());
            if entry.bound.settles(score, alpha, beta) {
                return Ok(score);
            }
        }
        self.search_moves(effort, ply, (alpha, beta), known.map(|entry| entry.best))
    }

    fn search_moves(
        &mut self,
        effort: Effort,
        ply: Ply,
        (alpha, beta): (Score, Score),
        best_before: Option<Square>,
    ) -> Result<Score, Interrupted> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        let cost = self.list_moves(&mut moves);
        if let Some(index) = moves.iter().position(|other| Some(other.square) == best_before) {
            moves[..=index].rotate_right(1);
        }

        let (mut score, mut best) = (Score::LEAST, Square::default());
        for (index, candidate) in moves.iter().enumerate() {
            let window = (alpha.max(score), beta);
            let tried = self.try_move(candidate.square, effort - cost, ply, window, index)?;
            if tried > score {
                (score, best) = (tried, candidate.square);
            }
            if score >= beta {
                break;
            }
        }
        self.spare_lists.push(moves);

        let bound = Bound::of(score, alpha, beta);
        let from_here = score.delayed(-i32::from(ply));
        self.table.store(Entry { key: self.position.key(), score: from_here, bound, effort, best });
        Ok(score)
    }

    /// Fills `moves`, and says how much depth each of them uses up.
    fn list_moves(&self, moves: &mut Vec<Candidate>) -> Effort {
        let position = &self.position;
        if let Some(fork) = position.fork(position.to_move().opponent()) {
            candidates::answers_to_fork(position, fork, moves);
            // A proof needs no extra depth, and uneven depths would waste its table.
            if !matches!(self.plan.allowance, Allowance::Unlimited) {
                return ANSWER_TO_FORK;
            }
        } else {
            candidates::most_promising(position, self.plan.width, moves);
        }
        QUIET_MOVE
    }

    /// The square that stops the opponent's threat, unless there are two.
    fn only_block(&self) -> Option<Square> {
        let mut threats = self.position.winning_squares(self.position.to_move().opponent());
        threats.next().filter(|_| threats.next().is_none())
    }

    fn analysis(&mut self, moves: &[RootMove], depth: Ply) -> Analysis {
        let lines = (moves.iter().take(self.lines))
            .map(|it| Variation { score: it.score, moves: self.expected_line(it.square) })
            .collect();
        let scored = |root_move: &RootMove| MoveScore {
            point: self.position.point(root_move.square),
            score: root_move.score,
            is_upper_bound: root_move.is_upper_bound,
        };
        Analysis {
            depth,
            nodes: self.budget.nodes(),
            elapsed: self.budget.elapsed(),
            lines,
            scores: moves.iter().map(scored).collect(),
        }
    }

    /// `first`, then forced moves and the table's best for as long as they last.
    fn expected_line(&mut self, first: Square) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(square) = next.filter(|&square| self.position.is_open(square)) {
            let wins = self.position.prospect(self.position.to_move(), square).one_short > 0;
            self.position.play(square);
            line.push(square);
            next = if wins { None } else { self.expected_move() };
        }
        for &square in line.iter().rev() {
            self.position.take_back(square);
        }
        line.into_iter().map(|square| self.position.point(square)).collect()
    }

    fn expected_move(&self) -> Option<Square> {
        let (position, player) = (&self.position, self.position.to_move());
        (position.winning_squares(player).next())
            .or_else(|| position.winning_squares(player.opponent()).next())
            .or_else(|| position.fork(player))
            .or_else(|| Some(self.table.get(position.key())?.best))
    }
}
