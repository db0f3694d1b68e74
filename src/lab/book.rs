//! Makes the opening book.

use std::iter;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::opening::{lowest_cost, near, search_score};
use crate::engine::{Engine, Limits, Seed};
use crate::rules::{Game, Player, Point, Preset, Rule};

/// How far a score may lie from the even one: a winning chance of about 53%.
const MAX_POINTS: i32 = 40;
/// Half are for Swap2's first offer.
const LENGTHS: [usize; 4] = [3, 4, 3, 5];

/// The line of the book with this `number`. Lines cycle through `rules` and the lengths.
pub(crate) fn entry(rules: &[Rule], number: usize, nodes: u64, seed: Seed) -> String {
    let (rule, turn) = (rules[number % rules.len()], number / rules.len());
    let (length, mut rng) = (LENGTHS[turn % LENGTHS.len()], seed.rng());
    // A score can drift as the search deepens, so it has to be even at two depths.
    let is_even = |game: &Game| {
        [nodes / 4, nodes].into_iter().all(|nodes| {
            let limits = Limits { nodes: Some(nodes), ..Limits::default() };
            let score = search_score(&mut Engine::default(), game, limits);
            (score - even_score(rule, length)).abs() <= MAX_POINTS
        })
    };
    let mut tries = iter::repeat_with(|| candidate(rule, length, Seed(rng.random())));
    let game = tries.find_map(|game| game.filter(is_even)).expect("the tries never end");
    let moves = game.stones().map(|(point, _)| format!(" {},{}", point.col, point.row));
    iter::once(rule.name().to_owned()).chain(moves).collect()
}

/// The score of the side to move after `length` marks at which both sides win equally often.
///
/// The search overrates Black's openings in Renju. docs/engine.md says how the lead is fitted.
const fn even_score(rule: Rule, length: usize) -> i32 {
    let blacks_lead = if matches!(rule, Rule::Renju) { 70 } else { 0 };
    if length.is_multiple_of(2) { blacks_lead } else { -blacks_lead }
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
    let imbalance = |score: i32| (score - even_score(rule, length)).abs();
    game.with_move(lowest_cost(&game, choices(&game), imbalance, &Limits::default())?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renju_openings_give_black_a_lead_whoever_is_to_move() {
        const NODES: u64 = 20_000;
        for (number, mover) in [(0, Player::O), (1, Player::X)] {
            let mut game =
                Game::new(Preset::Gomoku.variant().under(Rule::Renju).unwrap(), Player::X);
            for mark in entry(&[Rule::Renju], number, NODES, Seed(1)).split(' ').skip(1) {
                let (col, row) = mark.split_once(',').unwrap();
                game.play(Point { row: row.parse().unwrap(), col: col.parse().unwrap() }).unwrap();
            }
            let limits = Limits { nodes: Some(NODES), ..Limits::default() };
            let score = search_score(&mut Engine::default(), &game, limits);
            assert_eq!((game.to_move(), score > 0), (Some(mover), mover == Player::X), "{score}");
        }
    }
}
