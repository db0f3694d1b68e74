//! Which moves a collection's games played in a position, and how they scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Ending, NodeId, Record};
use crate::rules::{BoardSize, Game, Move, Point, Role};

/// The games that reached a position, in any order of moves and turned or mirrored in any way.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Explored {
    pub games: usize,
    /// The most played first. Moves that the position's symmetry makes equal count as one.
    pub moves: Vec<(Move, MoveResults)>,
}

/// For the side that made the move. Unfinished games count only in `games`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct MoveResults {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl MoveResults {
    /// A draw is half a point. `None` if no game has a result.
    pub(crate) fn percent(self) -> Option<usize> {
        let finished = self.wins + self.draws + self.losses;
        (100 * self.wins + 50 * self.draws + finished / 2).checked_div(finished)
    }
}

/// Looks through the main lines of the games that are of the same variant as `game`.
pub(crate) fn explore<'a>(records: impl IntoIterator<Item = &'a Record>, game: &Game) -> Explored {
    let (stones, role) = (game.board().marks().count(), game.role(game.next_mover()));
    let (mut games, mut moves) = (0, BTreeMap::<Move, MoveResults>::new());
    for record in records.into_iter().filter(|record| record.variant == game.variant()) {
        let Some(next) = move_after(record, game, stones) else { continue };
        games += 1;
        let Some(results) = next.map(|made| moves.entry(made).or_default()) else { continue };
        results.games += 1;
        match record.ending {
            Some(Ending::Won(winner)) if winner == role => results.wins += 1,
            Some(Ending::Won(_)) => results.losses += 1,
            Some(Ending::Drawn) => results.draws += 1,
            None => {}
        }
    }
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|(_, results)| Reverse(results.games));
    Explored { games, moves }
}

/// `None` unless `record` reaches the position, which has `stones` marks. Then its next move, if it
/// has one, as it would be played on the board of `game`.
fn move_after(record: &Record, game: &Game, stones: usize) -> Option<Option<Move>> {
    let (size, to_move) = (game.variant().size(), game.role(game.next_mover()));
    // A bit for each symmetry under which the stones so far lie on the board's.
    let (mut fits, mut placed) = (u8::MAX, 0);
    let fitting = |fits: u8| BoardSize::SYMMETRIES.filter(move |it| fits >> it & 1 == 1);
    let place = |fits: u8, point: Point, role: Option<Role>| {
        let lies_on = |&it: &usize| {
            game.board()[size.mirrored(point, it)].map(|mark| game.role(mark)) == role
        };
        Some(fitting(fits).filter(lies_on).map(|it| 1_u8 << it).sum::<u8>())
            .filter(|&fits| fits != 0)
    };
    for node in record.tree.line_from(NodeId::ROOT).map(|id| &record.tree[id]) {
        for &(point, role) in node.stones() {
            (fits, placed) = (place(fits, point, role)?, placed + 1);
        }
        let Some(turn) = node.turn else { continue };
        match turn.made? {
            Move::Pass if placed == stones && turn.role == to_move => {
                return Some(Some(Move::Pass));
            }
            Move::Place(point) if placed == stones => {
                let images = fitting(fits).map(|it| size.mirrored(point, it));
                // By convention, the one towards the top right stands for all.
                let image = images.min_by_key(|point| (point.row, Reverse(point.col)));
                return (turn.role == to_move).then_some(image.map(Move::Place));
            }
            Move::Place(point) => {
                (fits, placed) = (place(fits, point, Some(turn.role))?, placed + 1)
            }
            Move::Pass => {}
        }
    }
    (placed == stones).then_some(None)
}
