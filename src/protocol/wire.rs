//! How points and rules are written in the protocol.

use std::fmt;

use crate::rules::{BoardSize, Point, Rule};

/// `x,y`: the column and the row, from 0 at the top left. It may lie off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Coordinates {
    x: i64,
    y: i64,
}

impl Coordinates {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (x, y) = text.split_once(',')?;
        Some(Self { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
    }

    pub(super) fn on(self, size: BoardSize) -> Option<Point> {
        size.point(self.y.try_into().ok()?, self.x.try_into().ok()?)
    }

    /// As Yixin-Board reads a point in the steps of an opening.
    pub(super) fn spaced(self) -> String {
        format!("{} {}", self.x, self.y)
    }
}

impl From<Point> for Coordinates {
    fn from(point: Point) -> Self {
        Self { x: point.col.into(), y: point.row.into() }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

pub(super) fn point_list(points: &[Point], separator: &str) -> String {
    Vec::from_iter(points.iter().map(|&point| Coordinates::from(point).to_string())).join(separator)
}

/// The value of `time_left` when the game has no clock.
pub(super) const NO_CLOCK: i64 = i32::MAX as i64;

pub(super) const fn rule_number(rule: Rule) -> i64 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroWithOverlines => 8,
        Rule::Caro => 9,
    }
}

pub(super) fn rule_of_number(number: i64) -> Option<Rule> {
    Rule::ALL.into_iter().find(|&rule| rule_number(rule) == number)
}
