//! Checks a record against the rules, and so makes it a game.

use super::{PointName, Record};
use crate::rules::{Board, BoardSize, Game, IllegalMove, ImpossiblePosition, Player, Variant};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("move {number}, {name}, is off the {size} board")]
    OffBoard { number: usize, name: PointName, size: BoardSize },
    #[error("move {number}, {name}, cannot be played: {cause}")]
    Illegal { number: usize, name: PointName, cause: IllegalMove },
    #[error("the board given is {found}, but the options ask for {wanted}")]
    WrongSize { found: BoardSize, wanted: BoardSize },
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}

impl Record {
    /// `to_move` says whose turn it is at the end. Without it X makes the first move, and in a
    /// position the side with fewer marks moves.
    pub(crate) fn replay(
        self,
        variant: Variant,
        to_move: Option<Player>,
    ) -> Result<Game, ReplayError> {
        match self {
            Self::Moves(moves) => play_moves(&moves, variant, to_move),
            Self::Position(board) => set_up(board, variant, to_move),
        }
    }
}

fn play_moves(
    moves: &[PointName],
    variant: Variant,
    to_move: Option<Player>,
) -> Result<Game, ReplayError> {
    let size = variant.size();
    let mut game = Game::new(variant, to_move.map_or(Player::X, |next| next.after(moves.len())));
    for (number, &name) in (1..).zip(moves) {
        let point = name.on(size).ok_or(ReplayError::OffBoard { number, name, size })?;
        game.play(point).map_err(|cause| ReplayError::Illegal { number, name, cause })?;
    }
    Ok(game)
}

fn set_up(board: Board, variant: Variant, to_move: Option<Player>) -> Result<Game, ReplayError> {
    if board.size() != variant.size() {
        return Err(ReplayError::WrongSize { found: board.size(), wanted: variant.size() });
    }
    let fewer = if board.count(Player::O) < board.count(Player::X) { Player::O } else { Player::X };
    Ok(Game::set_up(variant, board, to_move.unwrap_or(fewer))?)
}
