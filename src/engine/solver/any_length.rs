//! Proofs for any line length, under the freestyle and standard rules. A *threat* is a move after
//! which the attacker could win or fork.

use super::dfpn::{Expansion, ProofPosition, Scope, Side, Turn, WorkEstimate};
use crate::engine::general::candidates::{self, Candidate};
use crate::engine::general::position::Position;
use crate::engine::general::windows::Square;
use crate::engine::limits::{Budget, Interrupted};
use crate::engine::zobrist::ZobristKey;
use crate::rules::{Game, Point};

/// The moves that build most are the ones that threaten.
const MAX_THREATS: usize = 32;

pub(super) struct AnyLengthPosition(Position);

impl AnyLengthPosition {
    pub(super) fn new(game: &Game) -> Self {
        Self(Position::new(game.variant(), game.board(), game.next_mover()))
    }

    fn square(&self, point: Point) -> Square {
        Square::new(self.0.variant().size().index(point))
    }

    /// `None` if the side to move is under no threat.
    fn answers(&self) -> Option<Vec<Square>> {
        let (position, them) = (&self.0, self.0.to_move().opponent());
        if let Some(block) = position.winning_squares(them).next() {
            return Some(vec![block]);
        }
        let mut moves = Vec::new();
        candidates::answers_to_fork(position, position.fork(them)?, &mut moves);
        Some(squares(moves))
    }

    fn free_moves(&self, most: usize) -> Vec<Square> {
        let mut moves = Vec::new();
        candidates::best_moves(&self.0, most, &mut moves);
        squares(moves)
    }

    /// A win in one, or a fork while the opponent has no threat.
    fn winning_move(&self) -> Option<Square> {
        let (position, us) = (&self.0, self.0.to_move());
        let is_free = position.total(us.opponent()).one_short == 0;
        position.winning_squares(us).next().or_else(|| position.fork(us).filter(|_| is_free))
    }
}

fn squares(moves: Vec<Candidate>) -> Vec<Square> {
    moves.into_iter().map(|candidate| candidate.square).collect()
}

impl ProofPosition for AnyLengthPosition {
    fn key(&self) -> ZobristKey {
        self.0.key()
    }

    fn play(&mut self, point: Point) {
        self.0.play(self.square(point));
    }

    fn take_back(&mut self, point: Point) {
        self.0.take_back(self.square(point));
    }

    fn expand(
        &mut self,
        Turn { side, .. }: Turn,
        scope: Scope,
        _: &mut Budget,
    ) -> Result<Expansion, Interrupted> {
        let (position, us) = (&self.0, self.0.to_move());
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
        let moves = match (self.answers(), side, scope) {
            (Some(answers), ..) => answers,
            (None, _, Scope::AllMoves) => self.free_moves(position.open_count()),
            (None, Side::Attacker, Scope::Vct) => self.free_moves(MAX_THREATS),
            (None, Side::Defender, Scope::Vct) => return Ok(Expansion::NoWin),
        };
        let ranked = moves
            .into_iter()
            .zip(1..)
            .map(|(square, rank): (_, WorkEstimate)| (position.point(square), rank));
        Ok(Expansion::Moves(ranked.collect()))
    }

    /// The attacker is to move, since `expand` reports a win only on the attacker's turn.
    fn finish(&mut self, _: Turn) -> Vec<Point> {
        let mut line = Vec::new();
        while let Some(square) = self.winning_move().or_else(|| self.answers()?.pop()) {
            line.push(self.0.point(square));
            if self.0.total(self.0.to_move()).one_short > 0 {
                break;
            }
            self.0.play(square);
        }
        line
    }
}
