//! One game: a set-up position, the moves made from it, and a place among those moves.

use super::{Board, Line, Outcome, Player, Point, Variant};

/// A legal game. Going back keeps the later moves until a new move replaces them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Game {
    variant: Variant,
    first: Player,
    /// The position after the first `played` moves.
    board: Board,
    moves: Vec<Point>,
    played: usize,
    /// How things stand after all of `moves`.
    final_outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllegalMove {
    #[error("the game is already over")]
    GameOver,
    #[error("that square is off the board")]
    OffBoard,
    #[error("that square is already taken")]
    Taken,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("both X and O have {0} in a row, which no game can reach")]
pub(crate) struct ImpossiblePosition(u8);

impl Game {
    pub(crate) fn new(variant: Variant, first: Player) -> Self {
        Self {
            variant,
            first,
            board: Board::empty(variant.size()),
            moves: Vec::new(),
            played: 0,
            final_outcome: Outcome::Ongoing,
        }
    }

    /// A game that starts from marks placed in no order. `board` must have the variant's size.
    pub(crate) fn set_up(
        variant: Variant,
        board: Board,
        to_move: Player,
    ) -> Result<Self, ImpossiblePosition> {
        debug_assert_eq!(board.size(), variant.size());
        let length = variant.line_length();
        let final_outcome = match Player::BOTH.map(|p| board.lines(length).any(|l| l.owner == p)) {
            [true, true] => return Err(ImpossiblePosition(length)),
            [true, false] => Outcome::XWins,
            [false, true] => Outcome::OWins,
            [false, false] if board.is_full() => Outcome::Draw,
            [false, false] => Outcome::Ongoing,
        };
        Ok(Self { board, final_outcome, ..Self::new(variant, to_move) })
    }

    pub(crate) const fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// Who makes the move at `index`, counted from 0.
    pub(crate) const fn mover(&self, index: usize) -> Player {
        self.first.after(index)
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[Point] {
        &self.moves[..self.played]
    }

    /// The moves on the board, then those that were undone.
    pub(crate) fn all_moves(&self) -> &[Point] {
        &self.moves
    }

    pub(crate) const fn has_later_moves(&self) -> bool {
        self.played < self.moves.len()
    }

    /// `None` once the game is over.
    pub(crate) fn to_move(&self) -> Option<Player> {
        (self.outcome() == Outcome::Ongoing).then(|| self.mover(self.played))
    }

    pub(crate) const fn outcome(&self) -> Outcome {
        if self.has_later_moves() { Outcome::Ongoing } else { self.final_outcome }
    }

    /// The outcome once every undone move is played again.
    pub(crate) const fn final_outcome(&self) -> Outcome {
        self.final_outcome
    }

    /// Several when the last move made more than one; none unless the game is won.
    pub(crate) fn winning_lines(&self) -> Vec<Line> {
        match self.outcome().winner() {
            Some(_) => self.board.lines(self.variant.line_length()).collect(),
            None => Vec::new(),
        }
    }

    /// Who would be playing at `point`, if the move is legal.
    pub(crate) fn check(&self, point: Point) -> Result<Player, IllegalMove> {
        let player = self.to_move().ok_or(IllegalMove::GameOver)?;
        if !self.variant.size().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        match self.board[point] {
            Some(_) => Err(IllegalMove::Taken),
            None => Ok(player),
        }
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<Outcome, IllegalMove> {
        let player = self.check(point)?;
        self.drop_later_moves();
        self.moves.push(point);
        self.played += 1;
        self.board[point] = Some(player);
        if self.board.lines_through(point, player, self.variant.line_length()).next().is_some() {
            self.final_outcome = Outcome::won_by(player);
        } else if self.board.is_full() {
            self.final_outcome = Outcome::Draw;
        }
        Ok(self.final_outcome)
    }

    /// Goes back or forward to the position after `played` moves, or as near as there is.
    pub(crate) fn go_to(&mut self, played: usize) {
        let target = played.min(self.moves.len());
        for index in target..self.played {
            self.board[self.moves[index]] = None;
        }
        for index in self.played..target {
            self.board[self.moves[index]] = Some(self.mover(index));
        }
        self.played = target;
    }

    pub(crate) fn drop_later_moves(&mut self) {
        self.final_outcome = self.outcome();
        self.moves.truncate(self.played);
    }
}

#[cfg(test)]
mod tests;
