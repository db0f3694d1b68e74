//! The opening book: balanced openings that `inarow lab book` made on 15x15.
//!
//! All lie towards the top left, so their distance from the near edges is the same on a larger
//! board.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::engine::Seed;
use crate::rules::{Board, Game, Opening, Player, Point, Rule, Series, Variant};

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

/// The openings for `variant`, each with Black first. Empty if the book does not suit it.
pub(crate) fn all(variant: Variant) -> impl Iterator<Item = &'static [Point]> {
    let (rule, suits) = (Rule::name(variant.rule()), Opening::Balanced.suits(variant));
    BOOK.iter().filter(move |entry| suits && entry.0 == rule).map(|entry| &entry.1[..])
}

/// A random opening whose number of marks `fits`, randomly turned or mirrored.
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

/// Gives the empty board of `series` its balanced opening, if it is to have one, and says so.
pub(crate) fn begin(series: &mut Series, seed: Seed) -> bool {
    let game = series.game();
    let is_due = series.setup().opening == Opening::Balanced
        && !series.has_begun()
        && game.board().marks().next().is_none();
    let position = is_due.then(|| position(game.variant(), game.next_mover(), seed)).flatten();
    position.map(|game| series.start_from(game, series.round().is_swapped())).is_some()
}

/// A game that starts from a random opening, with `first` to move.
pub(crate) fn position(variant: Variant, first: Player, seed: Seed) -> Option<Game> {
    let marks = any(variant, |_| true, seed)?;
    let (black, mut board) = (first.after(marks.len()), Board::empty(variant.size()));
    marks
        .into_iter()
        .enumerate()
        .for_each(|(index, point)| board[point] = Some(black.after(index)));
    Game::set_up_with_black(variant, board, first, black).ok()
}
