//! A point as two letters, column first, from the top left. Capitals count on from 27.

use crate::rules::Point;

const LETTERS: u8 = 26;

/// It may lie off the board.
pub(super) fn parse(text: &str) -> Option<Point> {
    let count = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + LETTERS),
        _ => None,
    };
    let &[col, row] = text.trim().as_bytes() else { return None };
    Some(Point { row: count(row)?, col: count(col)? })
}

/// The corners of a rectangle such as `aa:cd`. A point is one too.
pub(super) fn parse_corners(text: &str) -> Option<[Point; 2]> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    Some([parse(from)?, parse(to)?])
}

/// Every point of a rectangle.
pub(super) fn between([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    let cols = from.col.min(to.col)..=from.col.max(to.col);
    (from.row.min(to.row)..=from.row.max(to.row))
        .flat_map(move |row| cols.clone().map(move |col| Point { row, col }))
}

pub(super) fn letters(point: Point) -> [char; 2] {
    let letter = |count: u8| if count < LETTERS { b'a' + count } else { b'A' + count - LETTERS };
    [point.col, point.row].map(|count| letter(count).into())
}

/// In its brackets.
pub(super) fn write(point: Point, text: &mut String) {
    let [col, row] = letters(point);
    text.extend(['[', col, row, ']']);
}
