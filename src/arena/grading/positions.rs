//! The positions that a bot's tactics are tried on.

use std::collections::HashSet;

use rand::seq::IteratorRandom;

use crate::arena::openings::near_centre;
use crate::engine::{self, Request, Seed};
use crate::record::board_string;
use crate::rules::{Game, Level, Player, Variant};

pub(super) const PER_TACTIC: usize = 20;
const GAMES: u64 = 150;
/// They make the games differ.
const RANDOM_MOVES: u64 = 2;
const MAX_MOVES: u64 = 60;

/// Every unfinished position that play can reach, once each and the shortest first.
pub(super) fn all(variant: Variant) -> Vec<Game> {
    let (mut games, mut seen, mut done) = (vec![Game::new(variant, Player::X)], HashSet::new(), 0);
    while let Some(game) = games.get(done).cloned() {
        let later = game.legal_moves().into_iter().filter_map(|point| game.with_move(point).ok());
        games.extend(
            later.filter(|it| {
                it.to_move().is_some() && seen.insert(board_string::write(it.board()))
            }),
        );
        done += 1;
    }
    games
}

/// Positions from Beginner's games, which are full of missed tactics. They are always the same,
/// with the shortest first.
pub(super) fn sampled(variant: Variant) -> Vec<Game> {
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    for number in 0..GAMES {
        let mut game = Game::new(variant, Player::X);
        for played in 0..MAX_MOVES {
            let request = Request::new(Level::BEGINNER, Seed(number << 32 | played));
            let point = match played {
                ..RANDOM_MOVES => near_centre(&game).choose(&mut request.seed.rng()),
                _ => engine::choose_move(&game, &request).map(|choice| choice.point),
            };
            let Some(point) = point else { break };
            games.extend(seen.insert(board_string::write(game.board())).then(|| game.clone()));
            game.play(point).expect("the move is legal");
        }
    }
    games.sort_by_key(|game| game.played().len());
    games
}
