//! Balanced openings, which `inarow lab book` made on 15x15.
//!
//! All lie towards the top left, so on a larger board the near edges are just as near.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::engine::Seed;
use crate::rules::{Board, Game, Opening, Player, Point, Rule, Variant};

/// A line is a rule's name, then the moves as `column,row`.
static BOOK: LazyLock<Vec<(&str, Vec<Point>)>> = LazyLock::new(|| {
    let point = |text: &str| {
        let (col, row) = text.split_once(',')?;
        Some(Point { row: row.parse().ok()?, col: col.parse().ok()? })
    };
    let entry = |line: &'static str| {
        let (rule, moves) = line.split_once(' ')?;
        Some((rule, moves.split(' ').map(point).collect::<Option<_>>()?))
    };
    let lines = include_str!("../../../assets/openings.txt").lines();
    lines.map(|line| entry(line).expect("a test reads the whole book")).collect()
});

/// Each begins with Black. There are none for a variant that the set does not suit.
pub(crate) fn all(variant: Variant) -> impl Iterator<Item = &'static [Point]> {
    let (rule, suits) = (Rule::name(variant.rule()), Opening::Balanced.suits(variant));
    BOOK.iter().filter(move |entry| suits && entry.0 == rule).map(|entry| &entry.1[..])
}

/// One with a number of marks that `fits`, turned or mirrored.
pub(super) fn any(
    variant: Variant,
    fits: impl Fn(usize) -> bool,
    seed: Seed,
) -> Option<Vec<Point>> {
    let mut rng = seed.rng();
    let marks = all(variant).filter(|marks| fits(marks.len())).choose(&mut rng)?;
    let symmetry = rng.random_range(0..8);
    Some(marks.iter().map(|&point| variant.size().mirrored(point, symmetry)).collect())
}

/// A game that starts from one, with `first` to move.
pub(crate) fn position(variant: Variant, first: Player, seed: Seed) -> Option<Game> {
    let marks = any(variant, |_| true, seed)?;
    let (black, mut board) = (first.after(marks.len()), Board::empty(variant.size()));
    marks
        .into_iter()
        .enumerate()
        .for_each(|(index, point)| board[point] = Some(black.after(index)));
    Game::set_up_with_black(variant, board, first, black).ok()
}
