//! The textbook strategy for tic-tac-toe: win, block, centre, corner, edge.

use crate::rules::{Board, Player, Point};

const LINE_LENGTH: u8 = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Win,
    Block,
    Centre,
    Corner,
    Edge,
}

pub(crate) fn completes_line(board: &Board, point: Point, player: Player) -> bool {
    board.lines_through(point, player, LINE_LENGTH).next().is_some()
}

/// The open squares of a 3x3 board, most preferred first; equals come row by row.
pub(crate) fn preferences(board: &Board, player: Player) -> Vec<Point> {
    let mut points: Vec<Point> = board.open_points().collect();
    points.sort_by_cached_key(|&point| match (point.row, point.col) {
        _ if completes_line(board, point, player) => Preference::Win,
        _ if completes_line(board, point, player.opponent()) => Preference::Block,
        (1, 1) => Preference::Centre,
        (0 | 2, 0 | 2) => Preference::Corner,
        _ => Preference::Edge,
    });
    points
}
