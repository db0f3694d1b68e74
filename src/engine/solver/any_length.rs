//! Proofs for any line length, under the freestyle and standard rules. A *threat* is a move after
//! which the attacker could win or fork.

use super::dfpn::{Expansion, ProofPosition, Scope, Side, Turn};
use super::proof_graph::UntriedMove;
use super::small_board::{Orientation, SmallBoard};
use crate::engine::general::candidates::{self, Candidate};
use crate::engine::general::position::Position;
use crate::engine::general::windows::Square;
use crate::engine::limits::{Budget, Interrupted};
use crate::engine::zobrist::ZobristKey;
use crate::rules::{Game, Point};

/// The moves that build most are the ones that threaten.
const MAX_THREATS: usize = 32;

pub(super) struct AnyLengthPosition {
    position: Position,
    /// With the orientation of each position on the way here.
    small_board: Option<(SmallBoard, Vec<Orientation>)>,
}

impl AnyLengthPosition {
    pub(super) fn new(game: &Game) -> Self {
        let position = Position::new(game.variant(), game.board(), game.next_mover());
        let small_board = super::is_small(game).then(|| {
            let board = SmallBoard::new(&position);
            let path = vec![board.orientation(&position)];
            (board, path)
        });
        Self { position, small_board }
    }

    fn oriented(&self) -> Option<(&SmallBoard, Orientation)> {
        self.small_board.as_ref().and_then(|(board, path)| Some((board, *path.last()?)))
    }

    fn square(&self, point: Point) -> Square {
        Square::new(self.position.variant().size().index(point))
    }

    /// `None` if the side to move is under no threat.
    fn answers(&self) -> Option<Vec<Square>> {
        let (position, them) = (&self.position, self.position.to_move().opponent());
        if let Some(block) = position.winning_squares(them).next() {
            return Some(vec![block]);
        }
        let mut moves = Vec::new();
        candidates::answers_to_fork(position, position.fork(them)?, &mut moves);
        Some(squares(moves))
    }

    fn free_moves(&self, most: usize) -> Vec<Square> {
        let mut moves = Vec::new();
        candidates::best_moves(&self.position, most, &mut moves);
        squares(moves)
    }

    /// A win in one, or a fork while the opponent has no threat.
    fn winning_move(&self) -> Option<Square> {
        let (position, us) = (&self.position, self.position.to_move());
        let is_free = position.total(us.opponent()).one_short == 0;
        position.winning_squares(us).next().or_else(|| position.fork(us).filter(|_| is_free))
    }
}

fn squares(moves: Vec<Candidate>) -> Vec<Square> {
    moves.into_iter().map(|candidate| candidate.square).collect()
}

impl ProofPosition for AnyLengthPosition {
    fn key(&self) -> ZobristKey {
        self.oriented().map_or(self.position.key(), |(_, orientation)| orientation.key)
    }

    fn on_board(&self, point: Point) -> Point {
        self.oriented().map_or(point, |(board, orientation)| {
            self.position.point(board.turned_back(self.square(point), orientation))
        })
    }

    fn play(&mut self, point: Point) {
        self.position.play(self.square(point));
        if let Some((board, path)) = &mut self.small_board {
            path.push(board.orientation(&self.position));
        }
    }

    fn take_back(&mut self, point: Point) {
        self.position.take_back(self.square(point));
        if let Some((_, path)) = &mut self.small_board {
            path.pop();
        }
    }

    fn expand(
        &mut self,
        Turn { side, .. }: Turn,
        scope: Scope,
        _: &mut Budget,
    ) -> Result<Expansion, Interrupted> {
        let (position, us) = (&self.position, self.position.to_move());
        if self.winning_move().is_some() {
            let plies = if position.total(us).one_short > 0 { 1 } else { 3 };
            return Ok(if side == Side::Attacker {
                Expansion::Won(plies)
            } else {
                Expansion::NoWin
            });
        }
        if position.can_be_stopped(if side == Side::Attacker { us } else { us.opponent() }) {
            return Ok(Expansion::NoWin);
        }
        let mut moves = match (self.answers(), side, scope) {
            (Some(answers), ..) => answers,
            (None, _, Scope::AllMoves) => self.free_moves(position.open_count()),
            (None, Side::Attacker, Scope::Vct) => self.free_moves(MAX_THREATS),
            (None, Side::Defender, Scope::Vct) => return Ok(Expansion::NoWin),
        };
        if let Some((board, orientation)) = self.oriented() {
            if side == Side::Attacker && board.has_pairing(position, us) {
                return Ok(Expansion::NoWin);
            }
            board.remove_dominated(position, &mut moves);
            moves.iter_mut().for_each(|square| *square = board.turned(*square, orientation));
        }
        let untried = |(square, rank): (_, u16)| UntriedMove {
            point: position.point(square),
            to_confirm: rank,
            to_refute: 1,
            cost: 0,
        };
        Ok(Expansion::Moves(moves.into_iter().zip(1..).map(untried).collect()))
    }

    /// The attacker is to move, since `expand` reports a win only on the attacker's turn.
    fn finish(&mut self, _: Turn) -> Vec<Point> {
        let mut line = Vec::new();
        while let Some(square) = self.winning_move().or_else(|| self.answers()?.pop()) {
            line.push(self.position.point(square));
            if self.position.total(self.position.to_move()).one_short > 0 {
                break;
            }
            self.position.play(square);
        }
        line
    }
}
