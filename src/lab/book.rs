//! Makes the opening book.

use std::iter;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::opening::{most_balanced, near, search_score};
use crate::engine::{Engine, Limits, Seed};
use crate::rules::{Game, Player, Point, Preset, Rule};

/// The greatest score that either side may have: a winning chance of about 53%.
const MAX_POINTS: i32 = 40;
/// Half are for Swap2's first offer.
const LENGTHS: [usize; 4] = [3, 4, 3, 5];

/// The line of the book with this `number`. Lines cycle through the rules and the lengths.
pub(crate) fn entry(number: usize, nodes: u64, seed: Seed) -> String {
    let (rule, turn) = (Rule::OFFERED[number % Rule::OFFERED.len()], number / Rule::OFFERED.len());
    let (length, mut rng) = (LENGTHS[turn % LENGTHS.len()], seed.rng());
    // A score can drift as the search deepens, so it has to be even at two depths.
    let is_even = |game: &Game| {
        [nodes / 4, nodes].into_iter().all(|nodes| {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            search_score(&mut Engine::default(), game, limits).abs() <= MAX_POINTS
        })
    };
    let mut tries = iter::repeat_with(|| candidate(rule, length, Seed(rng.random())));
    let game = tries.find_map(|game| game.filter(is_even)).expect("the tries never end");
    let moves = game.played().iter().map(|point| format!(" {},{}", point.col, point.row));
    iter::once(rule.name().to_owned()).chain(moves).collect()
}

/// Random marks towards the top left and off the edge, then the move that best balances them.
fn candidate(rule: Rule, length: usize, seed: Seed) -> Option<Game> {
    let (variant, mut rng) = (Preset::Gomoku.variant().under(rule).ok()?, seed.rng());
    let choices = |game: &Game| {
        let is_placed_well =
            |point: &Point| [point.row, point.col].iter().all(|it| (1..=8).contains(it));
        near(game, game.legal_moves().into_iter().filter(is_placed_well).collect())
    };
    let mut game = Game::new(variant, Player::X);
    for _ in 1..length {
        game.play(*choices(&game).choose(&mut rng)?).ok()?;
    }
    game.with_move(most_balanced(&game, choices(&game), &Limits::default())?).ok()
}
