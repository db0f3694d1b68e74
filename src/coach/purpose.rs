//! What a move does, judged by the threats that it stops and makes.

use super::threats::{self, ShapeKind, Threats};
use crate::rules::{Game, Point};

/// How many of each side's marks are named for a quiet move.
const MAX_ALIGNED_MARKS: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Purpose {
    Defends(Defence),
    Attacks(Attack),
    DefendsAndAttacks(Defence, Attack),
    /// The nearest marks of each side that are in line with the move. There may be none.
    Quiet {
        own: Vec<Point>,
        other: Vec<Point>,
    },
    FirstMove,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defence {
    Blocks(ShapeKind),
    /// The opponent could have made a fork on this square.
    StopsFork(Point),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
            threats::aligned_marks(game, point, side)
                .into_iter()
                .take(MAX_ALIGNED_MARKS)
                .collect::<Vec<_>>()
        });
        let marks = [&own[..], &other].concat();
        (Self::Quiet { own, other }, marks)
    }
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
        Some((Self::StopsFork(fork.square), marks))
    }
}
