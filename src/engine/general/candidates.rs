//! Move generation and move ordering.

use std::cmp::Reverse;

use super::position::Position;
use super::windows::Square;
use crate::rules::Rule;

/// Sorts best first: by weight, then towards the centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    weight: Reverse<i32>,
    off_centre: u16,
    pub square: Square,
}

impl Candidate {
    pub(crate) fn with_weight(weight: i32, position: &Position, square: Square) -> Self {
        let (size, point) = (position.variant().size(), position.point(square));
        // In half squares, so that the middle of an even side needs no rounding.
        let off = |place: u8, side: u8| u16::from((2 * place + 1).abs_diff(side)).pow(2);
        let off_centre = off(point.row, size.rows()) + off(point.col, size.cols());
        Self { weight: Reverse(weight), off_centre, square }
    }

    /// A move's weight is what it builds for the mover plus what it takes from the opponent.
    fn new(position: &Position, square: Square) -> Self {
        let player = position.to_move();
        let weight = |side| position.window_sum(side, square).weight;
        Self::with_weight(weight(player) + weight(player.opponent()), position, square)
    }

    pub(crate) const fn weight(self) -> i32 {
        self.weight.0
    }
}

/// Moves that need no search: a win, or else a block, or any move at all once
/// no line is possible. Empty if the position needs a search.
pub(crate) fn obvious_moves(position: &Position) -> Vec<Square> {
    let player = position.to_move();
    if position.is_dead() {
        return position.open_squares(player, |_| true).collect();
    }
    let has_win = position.total(player).one_short > 0;
    position.winning_squares(if has_win { player } else { player.opponent() }).collect()
}

/// Every move that can answer the opponent's fork at `fork`: the fork's own square, a square that
/// it would threaten, or a threat of our own.
pub(crate) fn answers_to_fork(position: &Position, fork: Square, moves: &mut Vec<Candidate>) {
    let player = position.to_move();
    let squares = (position.threatened_by(player.opponent(), fork))
        .chain([fork])
        .chain(position.open_squares(player, |window_sum| window_sum.two_short > 0));
    moves.clear();
    moves.extend(squares.map(|square| Candidate::new(position, square)));
    moves.sort_unstable();
    moves.dedup();
}

/// The `width` best moves. In freestyle a square in no live window is left out: an extra mark
/// never hurts there, so any other move is at least as good.
pub(crate) fn best_moves(position: &Position, width: usize, moves: &mut Vec<Candidate>) {
    let player = position.to_move();
    let weight = |side, square| position.window_sum(side, square).weight;
    let mut least_wanted = i32::from(position.variant().rule() == Rule::Freestyle);
    moves.clear();
    for square in position.open_squares(player, |_| true) {
        if weight(player, square) + weight(player.opponent(), square) < least_wanted {
            continue;
        }
        let candidate = Candidate::new(position, square);
        moves.insert(moves.partition_point(|&other| other < candidate), candidate);
        if moves.len() >= width {
            moves.truncate(width);
            least_wanted = moves[width - 1].weight();
        }
    }
}
