//! The coach against brute force, and against positions whose answers are known.

mod advice;
mod brief_reviews;
mod exercises;
mod learning;
mod reviews;

use super::Effort;
use crate::engine::StopFlag;
use crate::engine::tests::support::{game, variant};
use crate::record::PointName;
use crate::rules::{Game, Point, Rule};
use crate::text::Localizer;

const ENGLISH: Localizer = Localizer::english();

/// X has ignored an open three with move 7, f6, and O has made five.
const IGNORED_THREE: &str = "h8 i9 g7 i8 j10 i7 f6 i6 i5 i10";

/// The known positions are simple, so a small share of the usual nodes is enough.
fn effort() -> Effort {
    Effort::full(StopFlag::default()).times(0.03)
}

fn gomoku(moves: &str) -> Game {
    under(Rule::Freestyle, moves)
}

fn under(rule: Rule, moves: &str) -> Game {
    game(variant(15, 15, 5).under(rule).unwrap(), moves)
}

fn tic_tac_toe(moves: &str) -> Game {
    game(variant(3, 3, 3), moves)
}

fn point(game: &Game, name: &str) -> Point {
    PointName::parse(name).unwrap().on(game.variant().size()).unwrap()
}

/// In alphabetical order.
fn names(game: &Game, points: &[Point]) -> String {
    let name = |&point| PointName::of(point, game.variant().size()).to_string();
    let mut names: Vec<String> = points.iter().map(name).collect();
    names.sort();
    names.join(" ")
}
