//! Replays a line of a record under the rules, which turns it into a [`Game`].

use super::text::{excerpt, on_one_line};
use super::{MoveName, Node, NodeId, Record, Remark, Turn};
use crate::rules::{Board, BoardSize, Game, IllegalMove, ImpossiblePosition, Player, Role};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReplayError {
    OffBoard { number: usize, name: String, size: BoardSize },
    Illegal { number: usize, name: MoveName, cause: IllegalMove },
    OutOfTurn { number: usize, name: MoveName, role: Role },
    Edited { after: usize },
    Impossible(#[from] ImpossiblePosition),
}

/// A line, played as far as the rules allow.
pub(super) struct Replay {
    pub game: Game,
    /// How many of the line's nodes were played.
    pub reach: usize,
    /// Why the next node could not be played.
    pub fault: Option<ReplayError>,
    /// The first foul or forbidden pass after which the record goes on.
    pub unclaimed: Option<Remark>,
}

impl Record {
    /// The main line.
    pub(crate) fn game(&self) -> Result<Game, ReplayError> {
        let Replay { game, fault, .. } = self.replay(&self.main_line());
        fault.map_or(Ok(game), Err)
    }

    pub(super) fn main_line(&self) -> Vec<NodeId> {
        self.tree.line_through(NodeId::ROOT)
    }

    /// `line` begins at the root.
    pub(super) fn replay(&self, line: &[NodeId]) -> Replay {
        let nodes = || line.iter().map(|&id| &self.tree[id]);
        let first_move = nodes().position(|node| node.turn.is_some()).unwrap_or(line.len());
        let mut game = match self.set_up(nodes().take(first_move + 1)) {
            Ok(game) => game,
            Err(cause) => {
                let game = Game::new(self.variant, self.black);
                return Replay { game, reach: 1, fault: Some(cause.into()), unclaimed: None };
            }
        };
        let mut unclaimed = None;
        for (reach, node) in nodes().enumerate().skip(first_move) {
            let fault = if reach > first_move && !node.stones().is_empty() {
                Some(ReplayError::Edited { after: game.played().len() })
            } else {
                node.turn.and_then(|turn| play(&mut game, turn, node).err())
            };
            let Some(fault) = fault else { continue };
            // White may overlook a foul, and a puzzle's stones are listed in any order.
            let remark = match fault {
                ReplayError::Illegal { number, name, cause: IllegalMove::Forbidden(foul) } => {
                    let goes_on = !self.tree.next_moves(line[reach]).is_empty();
                    goes_on.then_some(Remark::FoulKept { number, name, foul })
                }
                ReplayError::Illegal { number, cause: IllegalMove::NoPassing, .. } => {
                    let goes_on = line[reach..].iter().any(|&id| self.tree[id].point().is_some());
                    goes_on.then_some(Remark::PassKept { number })
                }
                _ => None,
            };
            match remark.zip(node.made()) {
                Some((remark, made)) if game.make_even_if_forbidden(made).is_ok() => {
                    unclaimed.get_or_insert(remark);
                }
                _ => return Replay { game, reach, fault: Some(fault), unclaimed },
            }
        }
        Replay { game, reach: line.len(), fault: None, unclaimed }
    }

    /// Unless the nodes say who moves, it is the side with fewer stones, or Black.
    fn set_up<'a>(
        &self,
        nodes: impl Iterator<Item = &'a Node>,
    ) -> Result<Game, ImpossiblePosition> {
        let (mut board, mut to_move) = (Board::empty(self.variant.size()), None);
        for node in nodes {
            for &(point, stone) in node.stones() {
                board[point] = stone.map(|role| role.player(self.black));
            }
            let stated = node.notes.as_ref().and_then(|notes| notes.to_move);
            to_move = node.turn.as_ref().map(|turn| turn.role).or(stated).or(to_move);
        }
        let to_move = to_move.map(|role| role.player(self.black));
        let to_move = to_move.unwrap_or_else(|| usual_turn(&board, self.black));
        Game::set_up_with_black(self.variant, board, to_move, self.black)
    }
}

pub(super) fn usual_turn(board: &Board, black: Player) -> Player {
    let white = black.opponent();
    if board.count(white) < board.count(black) { white } else { black }
}

fn play(game: &mut Game, turn: Turn, node: &Node) -> Result<(), ReplayError> {
    let (number, size) = (game.played().len() + 1, game.variant().size());
    let off_board =
        || ReplayError::OffBoard { number, name: on_one_line(&excerpt(node.off_board())), size };
    let made = turn.made.ok_or_else(off_board)?;
    let name = MoveName::of(made, size);
    if game.to_move().is_some_and(|player| game.role(player) != turn.role) {
        return Err(ReplayError::OutOfTurn { number, name, role: turn.role });
    }
    game.make(made).map(drop).map_err(|cause| ReplayError::Illegal { number, name, cause })
}
