//! The board as the manager describes it: our stones and theirs, in the order given.

use super::CommandError;
use crate::protocol::lines::excerpt;
use crate::protocol::wire::Coordinates;
use crate::rules::{Board, BoardSize, Game, Player, Point, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Us,
    Them,
}

#[derive(Debug, Clone)]
pub(super) struct Stones {
    size: BoardSize,
    placed: Vec<(Point, Owner)>,
}

impl Stones {
    pub(super) const fn none(size: BoardSize) -> Self {
        Self { size, placed: Vec::new() }
    }

    /// The moves of `game`, where we play `mark`.
    pub(super) fn of(game: &Game, mark: Player) -> Self {
        let owner = |player| if player == mark { Owner::Us } else { Owner::Them };
        let placed = game.stones().map(|(point, player)| (point, owner(player)));
        Self { size: game.variant().size(), placed: placed.collect() }
    }

    /// The first `count` stones, and the points of the rest.
    pub(super) fn split_at(&self, count: usize) -> (Self, Vec<Point>) {
        let (first, rest) = self.placed.split_at(count.min(self.placed.len()));
        (
            Self { size: self.size, placed: first.to_vec() },
            rest.iter().map(|&(point, _)| point).collect(),
        )
    }

    pub(super) const fn size(&self) -> BoardSize {
        self.size
    }

    pub(super) const fn count(&self) -> usize {
        self.placed.len()
    }

    pub(super) fn place(&mut self, at: Coordinates, owner: Owner) -> Result<(), CommandError> {
        let point = at.on(self.size).ok_or(CommandError::OffBoard(at))?;
        if self.placed.iter().any(|&(other, _)| other == point) {
            return Err(CommandError::Taken(at));
        }
        self.placed.push((point, owner));
        Ok(())
    }

    /// Places the stone on one line of `BOARD`.
    pub(super) fn place_line(&mut self, line: &str) -> Result<(), CommandError> {
        let stone = line.rsplit_once(',').and_then(|(at, owner)| match owner.trim() {
            "1" => Some((Coordinates::parse(at)?, Owner::Us)),
            "2" => Some((Coordinates::parse(at)?, Owner::Them)),
            _ => None,
        });
        let (at, owner) = stone.ok_or_else(|| CommandError::NotAStone(excerpt(line)))?;
        self.place(at, owner)
    }

    /// Places the stone on one line of `SWAP2BOARD`, which names no owner.
    pub(super) fn place_in_turn(&mut self, line: &str) -> Result<(), CommandError> {
        let at = Coordinates::parse(line).ok_or_else(|| CommandError::NotAPoint(excerpt(line)))?;
        self.place(at, if self.next_mark() == Player::X { Owner::Us } else { Owner::Them })
    }

    pub(super) fn remove(&mut self, at: Coordinates) -> Result<(), CommandError> {
        let place = self.placed.iter().position(|&(point, _)| Some(point) == at.on(self.size));
        self.placed.remove(place.ok_or(CommandError::NoStone(at))?);
        Ok(())
    }

    /// Whoever placed the first stone is Black, and plays X.
    pub(super) fn mark_of(&self, owner: Owner) -> Player {
        let black = self.placed.first().map_or(Owner::Us, |&(_, first)| first);
        if owner == black { Player::X } else { Player::O }
    }

    /// Whose turn it is, if the sides have taken turns.
    pub(super) const fn next_mark(&self) -> Player {
        Player::X.after(self.placed.len())
    }

    /// The game with `to_move` to move. The stones are replayed as moves if possible, because the
    /// engine uses the last moves. Otherwise they become a set-up position.
    pub(super) fn game(&self, variant: Variant, to_move: Player) -> Result<Game, CommandError> {
        let mut game = Game::new(variant, Player::X);
        let replays = self.placed.iter().all(|&(point, owner)| {
            game.to_move() == Some(self.mark_of(owner)) && game.play(point).is_ok()
        });
        if replays && game.to_move() == Some(to_move) {
            return Ok(game);
        }
        let mut board = Board::empty(self.size);
        for &(point, owner) in &self.placed {
            board[point] = Some(self.mark_of(owner));
        }
        Ok(Game::set_up(variant, board, to_move)?)
    }
}
