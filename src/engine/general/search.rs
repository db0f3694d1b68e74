//! Principal variation search with iterative deepening.
//!
//! Only `SearchParameters::width` and the depth limit can make it wrong. All its other pruning is
//! sound, so without those two limits its result is a proof.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use super::candidates::{self, Candidate};
use super::levels::SearchParameters;
use super::position::Position;
use super::transposition::{Entry, TranspositionTable};
use super::windows::Square;
use crate::engine::Request;
use crate::engine::analysis::{Analysis, MoveScore, Variation};
use crate::engine::limits::{Budget, DefaultLimit, Interrupted};
use crate::engine::score::{Bound, Ply, Score};
use crate::rules::Point;

/// A slight underestimate, for sizing the transposition table.
const NODES_PER_SECOND: u64 = 500_000;

/// Depth still to search, in half plies, so that forcing moves can cost less.
type Depth = i16;
const QUIET_MOVE: Depth = 2;
const ANSWER_TO_FORK: Depth = 1;

struct RootMove {
    square: Square,
    /// A random bonus that varies the play. It is zero when several lines are ranked.
    noise: i32,
    score: Score,
    is_upper_bound: bool,
}

pub(super) struct Search {
    position: Position,
    parameters: SearchParameters,
    lines: usize,
    budget: Budget,
    table: TranspositionTable,
    /// Move lists that are not in use, kept so that nodes do not allocate.
    spare_lists: Vec<Vec<Candidate>>,
}

impl Search {
    /// The side to move must have no line to complete.
    pub(super) fn new(
        position: Position,
        mut parameters: SearchParameters,
        request: &Request,
    ) -> Self {
        if let Some(depth) = request.limits.depth {
            parameters.last_depth = parameters.last_depth.min(depth).max(parameters.first_depth);
        }
        let budget = Budget::new(&request.limits, parameters.default_limit);
        let arrangements = 3u64.saturating_pow(position.open_count() as u32);
        let nodes = budget.expected_nodes(NODES_PER_SECOND).min(arrangements);
        let table = TranspositionTable::for_nodes(nodes, request.limits.memory);
        Self {
            position,
            parameters,
            lines: request.lines.get(),
            budget,
            table,
            spare_lists: Vec::new(),
        }
    }

    pub(super) fn run(mut self, rng: &mut impl Rng, mut report: impl FnMut(&Analysis)) -> Analysis {
        let mut moves = self.root_moves(rng);
        let mut finished = None;
        let SearchParameters { first_depth, last_depth, needs_score, .. } = self.parameters;
        for depth in (first_depth..=last_depth).step_by(1 + usize::from(needs_score)) {
            if self.search_root(&mut moves, depth as Depth * QUIET_MOVE).is_err() {
                break;
            }
            report(finished.insert(self.analysis(&moves, depth)));
            if moves.len() == 1 && !needs_score || moves[0].score.is_decisive() {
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
            noise: if self.lines == 1 { rng.random_range(0..=self.parameters.noise) } else { 0 },
            score: Score::DRAW,
            is_upper_bound: false,
        };
        squares.into_iter().map(unsearched).collect()
    }

    /// Leaves the best moves so far at the front of `moves`, also when interrupted.
    fn search_root(&mut self, moves: &mut [RootMove], depth: Depth) -> Result<(), Interrupted> {
        let with_noise = |root_move: &RootMove| root_move.score.shifted(root_move.noise);
        for index in 0..moves.len() {
            let RootMove { square, noise, .. } = moves[index];
            let rivals = &moves[..index.min(self.lines)];
            let last_rival = rivals.get(self.lines - 1);
            let to_beat =
                last_rival.map_or(Score::NEG_INFINITE, |it| with_noise(it).shifted(-noise));
            let (window, place) =
                ((to_beat, Score::INFINITE), index.saturating_sub(self.lines - 1));
            let Ok(score) = self.try_move(square, depth - QUIET_MOVE, 0, window, place) else {
                // Every move searched so far loses, so prefer this one, which is not known to.
                if moves[0].score.is_loss() && !moves[index].score.is_loss() {
                    moves[..=index].rotate_right(1);
                }
                return Err(Interrupted);
            };
            let rank = rivals.partition_point(|rival| with_noise(rival) >= score.shifted(noise));
            moves[index] = RootMove { square, noise, score, is_upper_bound: score <= to_beat };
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
        depth: Depth,
        ply: Ply,
        (alpha, beta): (Score, Score),
        index: usize,
    ) -> Result<Score, Interrupted> {
        self.position.play(square);
        let mut up_to = |ceiling: Score| self.search(depth, ply + 1, -ceiling, -alpha).map(|s| -s);
        // Later moves are probably worse, which a null window shows more cheaply.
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
        depth: Depth,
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
                Some(block) => self.try_move(block, depth, ply, (alpha, beta), 0),
                None => Ok(-Score::win_at(ply + 2)),
            };
        }
        if self.position.fork(player).is_some() {
            return Ok(Score::win_at(ply + 3));
        }
        if depth <= 0 || self.position.is_dead() {
            return Ok(self.position.evaluate());
        }

        let tt_entry = self.table.get(self.position.key());
        if let Some(entry) = tt_entry.filter(|entry| entry.depth >= depth) {
            let score = entry.score.delayed(ply.into());
            if entry.bound.allows_cutoff(score, alpha, beta) {
                return Ok(score);
            }
        }
        self.search_moves(depth, ply, (alpha, beta), tt_entry.map(|entry| entry.best))
    }

    fn search_moves(
        &mut self,
        depth: Depth,
        ply: Ply,
        (alpha, beta): (Score, Score),
        best_before: Option<Square>,
    ) -> Result<Score, Interrupted> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        let cost = self.list_moves(&mut moves);
        if let Some(index) = moves.iter().position(|other| Some(other.square) == best_before) {
            moves[..=index].rotate_right(1);
        }

        let (mut score, mut best) = (Score::NEG_INFINITE, Square::default());
        for (index, candidate) in moves.iter().enumerate() {
            let window = (alpha.max(score), beta);
            let tried = self.try_move(candidate.square, depth - cost, ply, window, index)?;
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
        self.table.store(Entry { key: self.position.key(), score: from_here, bound, depth, best });
        Ok(score)
    }

    /// Fills `moves`, and returns how much depth each of them costs.
    fn list_moves(&self, moves: &mut Vec<Candidate>) -> Depth {
        let position = &self.position;
        if let Some(fork) = position.fork(position.to_move().opponent()) {
            candidates::answers_to_fork(position, fork, moves);
            // An exact search needs no extension, and uneven depths would cost it table hits.
            if !matches!(self.parameters.default_limit, DefaultLimit::Unlimited) {
                return ANSWER_TO_FORK;
            }
        } else {
            candidates::best_moves(position, self.parameters.width, moves);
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
            .map(|it| Variation { score: it.score, moves: self.principal_variation(it.square) })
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

    /// `first`, followed by forced moves and the transposition table's best moves.
    fn principal_variation(&mut self, first: Square) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(square) = next.filter(|&square| self.position.is_open(square)) {
            let wins = self.position.window_sum(self.position.to_move(), square).one_short > 0;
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
