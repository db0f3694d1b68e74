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
    const YIXINS_RENJU: i64 = 2;
    let mut rules = Rule::OFFERED.into_iter().chain([Rule::CaroWithOverlines]);
    rules
        .find(|&rule| rule_number(rule) == number)
        .or((number == YIXINS_RENJU).then_some(Rule::Renju))
}
