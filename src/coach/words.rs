//! Names for squares and shapes, to suit the board and the length of the line.

use super::{Form, Shape};
use crate::engine::solver::Win;
use crate::prose::{counted, listed, number};
use crate::record::PointName;
use crate::rules::{Game, Point, Variant};

/// More squares than this are counted and not named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Words(Variant);

impl Words {
    pub(super) const fn of(game: &Game) -> Self {
        Self(game.variant())
    }

    pub(super) fn name(self, point: Point) -> String {
        PointName::of(point, self.0.size()).to_string()
    }

    /// Such as "i7, i8 and i9", in the order of their names.
    pub(super) fn names(self, points: &[Point], conjunction: &str) -> String {
        let mut points = points.to_vec();
        points.sort_by_key(|point| (point.col, std::cmp::Reverse(point.row)));
        listed(points.into_iter().map(|point| self.name(point)), conjunction)
    }

    /// Such as "five in a row".
    pub(super) fn full_line(self) -> String {
        format!("{} in a row", number(self.0.line_length()))
    }

    /// Such as "open three". Only at five are the bare numbers the custom.
    pub(super) fn noun(self, form: Form, count: usize) -> String {
        let length = self.0.line_length();
        let marks = number(length - if form == Form::OpenThree { 2 } else { 1 });
        let open = if form == Form::Four { "" } else { "open " };
        let plural = if count == 1 { "" } else { "s" };
        match length {
            5 => format!("{open}{marks}{plural}"),
            _ => format!("{open}line{plural} of {marks}"),
        }
    }

    /// Such as "an open three" or "two fours".
    pub(super) fn counted(self, form: Form, count: usize) -> String {
        let how_many = match (count, form) {
            (1, Form::Four) => "a".to_owned(),
            (1, _) => "an".to_owned(),
            _ => number(count.try_into().unwrap_or(u8::MAX)),
        };
        format!("{how_many} {}", self.noun(form, count))
    }

    /// Such as "a four, two open threes and a fork at h8". `shapes` are sorted.
    pub(super) fn inventory(self, shapes: &[Shape], forks: &[Point]) -> String {
        let groups = shapes.chunk_by(|one, other| one.form == other.form);
        let forks = match forks.len() {
            0 => None,
            1 => Some(format!("a fork at {}", self.name(forks[0]))),
            2..=MOST_NAMED => Some(format!("forks at {}", self.names(forks, "and"))),
            count => Some(format!("{count} forks")),
        };
        listed(groups.map(|group| self.counted(group[0].form, group.len())).chain(forks), "and")
    }

    /// Such as "by force in 4 moves", counting the winner's.
    pub(super) fn by_force(win: &Win) -> String {
        match win.moves() {
            Some(moves) => format!("by force in {}", counted(moves.into(), "move")),
            None => "by force".to_owned(),
        }
    }
}
