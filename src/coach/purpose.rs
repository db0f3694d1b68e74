//! What a move does, judged by the threats that it stops and makes.

use serde::{Deserialize, Serialize};

use super::threats::{self, ShapeKind, Threats};
use crate::rules::{Game, Point};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Defends(Defence),
    Attacks(Attack),
    DefendsAndAttacks(Defence, Attack),
    /// For each side, two marks in one line with the move, or else the nearest that is in line, if any.
    Quiet {
        own: Vec<Point>,
        other: Vec<Point>,
    },
    FirstMove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Defence {
    Blocks(ShapeKind),
    /// The opponent could have made a fork on this square, or with `None`, on the move's own.
    StopsFork(Option<Point>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Attack {
    Makes(ShapeKind),
    Fork,
}

impl Purpose {
    /// The purpose of a legal move, and the marks on the board that it involves.
    pub(super) fn of(game: &Game, point: Point) -> (Self, Vec<Point>) {
        let (defence, marks) = Defence::of(game, point).unzip();
        let made = threats::made_by(game, point, game.next_mover());
        let attack = match &made[..] {
            [] => None,
            [shape] => Some(Attack::Makes(shape.kind)),
            _ => Some(Attack::Fork),
        };
        let purpose = match (defence, attack) {
            (Some(defence), Some(attack)) => Self::DefendsAndAttacks(defence, attack),
            (Some(defence), None) => Self::Defends(defence),
            (None, Some(attack)) => Self::Attacks(attack),
            (None, None) => return Self::of_quiet_move(game, point),
        };
        let marks = marks.into_iter().chain(made.into_iter().map(|shape| shape.marks)).flatten();
        (purpose, marks.filter(|&mark| game.board()[mark].is_some()).collect())
    }

    fn of_quiet_move(game: &Game, point: Point) -> (Self, Vec<Point>) {
        if game.board().marks().next().is_none() {
            return (Self::FirstMove, Vec::new());
        }
        let [own, other] = [game.next_mover(), game.next_mover().opponent()].map(|side| {
            let marks = threats::aligned_marks(game, point, side);
            let pairs =
                (0..marks.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
            let pair =
                pairs.map(|pair| pair.map(|it| marks[it])).find(|&pair| are_in_line(point, pair));
            pair.map_or_else(|| Vec::from_iter(marks.first().copied()), Vec::from)
        });
        let marks = [&own[..], &other].concat();
        (Self::Quiet { own, other }, marks)
    }
}

fn are_in_line(point: Point, others: [Point; 2]) -> bool {
    let offset = |it: Point| {
        (i16::from(it.row) - i16::from(point.row), i16::from(it.col) - i16::from(point.col))
    };
    let [one, other] = others.map(offset);
    one.0 * other.1 == one.1 * other.0
}

impl Defence {
    /// The most urgent threat that the move removes, with its marks.
    fn of(game: &Game, point: Point) -> Option<(Self, Vec<Point>)> {
        let opponent = game.next_mover().opponent();
        let before = Threats::of(game, opponent);
        let after =
            game.with_move(point).map(|next| Threats::of(&next, opponent)).unwrap_or_default();
        let blocked = before.shapes.into_iter().find(|shape| {
            !after.shapes.iter().any(|left| left.kind == shape.kind && left.marks == shape.marks)
        });
        if let Some(shape) = blocked {
            return Some((Self::Blocks(shape.kind), shape.marks));
        }
        let mut forks = before.forks.into_iter();
        let fork = forks.find(|fork| after.forks.iter().all(|left| left.square != fork.square))?;
        let marks = fork.shapes.into_iter().flat_map(|shape| shape.marks).collect();
        Some((Self::StopsFork(Some(fork.square).filter(|&it| it != point)), marks))
    }
}
