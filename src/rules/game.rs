//! One game: a starting position, the moves made from it, and a cursor among those moves.

use serde::{Deserialize, Serialize};

use super::foul::{self, Referee};
use super::{Board, Flaw, Foul, Line, Move, Outcome, Player, Point, Role, Variant};

/// A legal game. Going back keeps the later moves until a new move replaces them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    variant: Variant,
    first: Player,
    /// The side that started the game. After a set-up position it need not be `first`.
    black: Player,
    /// The position after the first `played` moves.
    board: Board,
    moves: Vec<Move>,
    played: usize,
    /// How things stand after all of `moves`.
    final_outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum IllegalMove {
    GameOver,
    OffBoard,
    Taken,
    Forbidden(Foul),
    AgainstOpening,
    /// A fifth move that is this offer, or its mirror image.
    SameAsOffer(Point),
    NoPassing,
}

/// Both sides have a winning line.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) struct ImpossiblePosition {
    pub line_length: u8,
}

impl Game {
    pub(crate) fn new(variant: Variant, first: Player) -> Self {
        Self {
            variant,
            first,
            black: first,
            board: Board::empty(variant.size()),
            moves: Vec::new(),
            played: 0,
            final_outcome: Outcome::Ongoing,
        }
    }

    /// A game that starts from marks placed in no order, with X as Black. `board` must have the
    /// variant's size.
    pub(crate) fn set_up(
        variant: Variant,
        board: Board,
        to_move: Player,
    ) -> Result<Self, ImpossiblePosition> {
        Self::set_up_with_black(variant, board, to_move, Player::X)
    }

    /// The position at the cursor as one that was set up, with the same side to move.
    pub(crate) fn without_moves(&self) -> Option<Self> {
        Self::set_up_with_black(
            self.variant(),
            self.board().clone(),
            self.next_mover(),
            self.black(),
        )
        .ok()
    }

    pub(crate) fn set_up_with_black(
        variant: Variant,
        board: Board,
        to_move: Player,
        black: Player,
    ) -> Result<Self, ImpossiblePosition> {
        debug_assert_eq!(board.size(), variant.size());
        let mut game = Self { board, black, ..Self::new(variant, to_move) };
        let has_won = |player| game.lines_that_win().any(|line| line.owner == player);
        game.final_outcome = match Player::BOTH.map(has_won) {
            [true, true] => return Err(ImpossiblePosition { line_length: variant.line_length() }),
            [true, false] => Outcome::XWins,
            [false, true] => Outcome::OWins,
            [false, false] => game.outcome_without_a_line(),
        };
        Ok(game)
    }

    /// The position alone, with the other side to move. It shows what that side threatens.
    pub(crate) fn with_turn_passed(&self) -> Option<Self> {
        let other = self.next_mover().opponent();
        Self::set_up_with_black(self.variant(), self.board().clone(), other, self.black()).ok()
    }

    pub(crate) const fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) const fn black(&self) -> Player {
        self.black
    }

    pub(crate) fn role(&self, player: Player) -> Role {
        Role::of(player, self.black)
    }

    /// The marks that were there before the first move.
    pub(crate) fn set_up_marks(&self) -> impl Iterator<Item = (Point, Player)> {
        let mut board = self.board.clone();
        self.stones().for_each(|(point, _)| board[point] = None);
        board.size().points().filter_map(move |point| Some((point, board[point]?)))
    }

    /// Who makes the move at `index`, counted from 0.
    pub(crate) const fn mover(&self, index: usize) -> Player {
        self.first.after(index)
    }

    /// Whose turn it is, or would be if the game were not over.
    pub(crate) const fn next_mover(&self) -> Player {
        self.mover(self.played)
    }

    /// The moves that are on the board.
    pub(crate) fn played(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The marks that those moves have placed, in order.
    pub(crate) fn stones(&self) -> impl DoubleEndedIterator<Item = (Point, Player)> {
        let moves = self.played().iter().enumerate();
        moves.filter_map(|(index, played)| Some((played.point()?, self.mover(index))))
    }

    /// The squares of [`Self::stones`].
    pub(crate) fn points(&self) -> Vec<Point> {
        self.stones().map(|(point, _)| point).collect()
    }

    /// `None` before the first move, and after a pass.
    pub(crate) fn last_point(&self) -> Option<Point> {
        self.played().last()?.point()
    }

    /// The moves on the board, then those that were undone.
    pub(crate) fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) const fn has_later_moves(&self) -> bool {
        self.played < self.moves.len()
    }

    /// `None` once the game is over.
    pub(crate) fn to_move(&self) -> Option<Player> {
        (self.outcome() == Outcome::Ongoing).then(|| self.next_mover())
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
            Some(_) => self.lines_that_win().collect(),
            None => Vec::new(),
        }
    }

    /// Why the mark on `point` has not won, if it is in a line that is long enough.
    pub(crate) fn flaw_at(&self, point: Point) -> Option<Flaw> {
        let length = self.variant.line_length();
        let mut lines = self.board.lines_through(point, self.board[point]?, length);
        let line = lines.find(|&line| !self.wins(line))?;
        Some(if line.length() > length { Flaw::Overline } else { Flaw::BothEndsBlocked })
    }

    /// The open squares where `player` would win at once, whoever is to move.
    pub(crate) fn winning_points(&self, player: Player) -> impl Iterator<Item = Point> {
        self.board.open_points().filter(move |&point| self.wins_at(point, player))
    }

    /// The position after `played` moves, with no later ones.
    pub(crate) fn after(&self, played: usize) -> Self {
        let mut game = self.clone();
        game.go_to(played);
        game.drop_later_moves();
        game
    }

    /// The position after one more move.
    pub(crate) fn with_move(&self, point: Point) -> Result<Self, IllegalMove> {
        let mut game = self.clone();
        game.play(point)?;
        Ok(game)
    }

    /// Row by row.
    pub(crate) fn legal_moves(&self) -> Vec<Point> {
        self.board.open_points().filter(|&point| self.check(point).is_ok()).collect()
    }

    /// Whether `line` would win on `board`, which may differ from this game's board.
    pub(crate) fn wins_on(&self, board: &Board, line: Line) -> bool {
        let length = line.length().cmp(&self.variant.line_length());
        length.is_ge()
            && self.variant.rule().wins(self.role(line.owner), length, board.is_shut_in(line))
    }

    /// The foul, if any, of a move by `player` on `board`, which may differ from this game's board.
    pub(crate) fn foul_on(&self, board: &Board, point: Point, player: Player) -> Option<Foul> {
        let has_fouls = self.variant.rule().has_fouls_for(self.role(player));
        let is_possible = has_fouls && foul::is_possible(board, point, player);
        is_possible.then(|| Referee::new(board.clone(), player).foul_at(point))?
    }

    /// The open squares where the player to move may not play.
    pub(crate) fn forbidden(&self) -> Vec<(Point, Foul)> {
        let foul = |at| Some((at, self.foul_on(&self.board, at, self.to_move()?)?));
        self.board.open_points().filter_map(foul).collect()
    }

    /// Who would be playing at `point`, if the move is legal.
    pub(crate) fn check(&self, point: Point) -> Result<Player, IllegalMove> {
        let player = self.to_move().ok_or(IllegalMove::GameOver)?;
        if !self.variant.size().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if self.board[point].is_some() {
            return Err(IllegalMove::Taken);
        }
        match self.foul_on(&self.board, point, player) {
            Some(foul) => Err(IllegalMove::Forbidden(foul)),
            None => Ok(player),
        }
    }

    pub(crate) fn play(&mut self, point: Point) -> Result<Outcome, IllegalMove> {
        self.check(point)?;
        Ok(self.push(Move::Place(point)))
    }

    pub(crate) fn check_pass(&self) -> Result<(), IllegalMove> {
        self.to_move().ok_or(IllegalMove::GameOver)?;
        self.variant.rule().allows_passes().then_some(()).ok_or(IllegalMove::NoPassing)
    }

    pub(crate) fn make(&mut self, new: Move) -> Result<Outcome, IllegalMove> {
        match new {
            Move::Place(point) => self.play(point),
            Move::Pass => self.check_pass().map(|()| self.push(new)),
        }
    }

    /// Makes a foul or a pass that the rule forbids, for recorded games in which nobody claimed it.
    pub(crate) fn make_even_if_forbidden(&mut self, new: Move) -> Result<Outcome, IllegalMove> {
        match self.make(new) {
            Err(IllegalMove::Forbidden(_) | IllegalMove::NoPassing) => Ok(self.push(new)),
            other => other,
        }
    }

    fn push(&mut self, new: Move) -> Outcome {
        self.drop_later_moves();
        let (player, previous) = (self.next_mover(), self.moves.last().copied());
        self.moves.push(new);
        self.go_to(self.moves.len());
        self.final_outcome = match new {
            Move::Place(point) if self.wins_at(point, player) => Outcome::won_by(player),
            Move::Pass if previous == Some(Move::Pass) => Outcome::Draw,
            _ => self.outcome_without_a_line(),
        };
        self.final_outcome
    }

    /// Goes back or forward to the position after `played` moves, or as near as there is.
    pub(crate) fn go_to(&mut self, played: usize) {
        let target = played.min(self.moves.len());
        for index in target.min(self.played)..target.max(self.played) {
            if let Move::Place(point) = self.moves[index] {
                self.board[point] = (index < target).then(|| self.mover(index));
            }
        }
        self.played = target;
    }

    pub(crate) fn drop_later_moves(&mut self) {
        self.final_outcome = self.outcome();
        self.moves.truncate(self.played);
    }

    fn wins(&self, line: Line) -> bool {
        self.wins_on(&self.board, line)
    }

    fn wins_at(&self, point: Point, player: Player) -> bool {
        let length = self.variant.line_length();
        self.board.lines_through(point, player, length).any(|line| self.wins(line))
    }

    fn lines_that_win(&self) -> impl Iterator<Item = Line> {
        self.board.lines(self.variant.line_length()).filter(|&line| self.wins(line))
    }

    /// Black loses when only forbidden squares are left, as in Gomocup, whose engines cannot pass.
    fn outcome_without_a_line(&self) -> Outcome {
        let player = self.next_mover();
        let is_forbidden = |point| self.foul_on(&self.board, point, player).is_some();
        if self.board.is_full() {
            Outcome::Draw
        } else if self.board.open_points().all(is_forbidden) {
            Outcome::won_by(player.opponent())
        } else {
            Outcome::Ongoing
        }
    }
}

#[cfg(test)]
mod tests;
