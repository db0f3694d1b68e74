//! Positions to test with, and a brute-force oracle for their values.

use std::collections::HashMap;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::record;
use crate::rules::{Board, BoardSize, Game, Outcome, Player, Point, Rule, Variant};

pub(crate) const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroWithOverlines];

pub(crate) fn variant(rows: u8, cols: u8, line_length: u8) -> Variant {
    Variant::nearest(BoardSize::nearest(rows, cols), line_length)
}

pub(crate) fn game(variant: Variant, text: &str) -> Game {
    record::typed_game(text, variant).unwrap()
}

pub(crate) fn random_move(game: &Game, rng: &mut impl Rng) -> Point {
    let open = || game.board().open_points().choose(rng).unwrap();
    std::iter::repeat_with(open).find(|&point| game.check(point).is_ok()).unwrap()
}

/// A random unfinished game with `open` squares left and many threats, since one side has most of
/// the marks in each half of the board. A side is seldom one move from a line.
pub(crate) fn tense(variant: Variant, open: usize, rng: &mut impl Rng) -> Game {
    let (size, length) = (variant.size(), variant.line_length());
    loop {
        let (mut board, mut points) = (Board::empty(size), size.points().collect::<Vec<_>>());
        points.shuffle(rng);
        let (kept_open, filled) = points.split_at(open);
        let shares = [rng.random_range(0.1..0.9), rng.random_range(0.1..0.9)];
        for &point in filled {
            let is_x = rng.random_bool(shares[usize::from(point.col < size.cols() / 2)]);
            let wanted = if is_x { Player::X } else { Player::O };
            let mut is_safe = |&player: &Player| {
                board[point] = Some(player);
                let mut near = kept_open.iter().copied().chain([point]);
                near.all(|at| board.lines_through(at, player, length).next().is_none())
            };
            board[point] =
                [wanted, wanted.opponent()].into_iter().find(&mut is_safe).or(Some(wanted));
        }
        let to_move = if rng.random() { Player::X } else { Player::O };
        if let Some(game) =
            Game::set_up(variant, board, to_move).ok().filter(|it| it.to_move().is_some())
        {
            return game;
        }
    }
}

/// Plain minimax on the rules alone: 1, 0 or -1 for the side that moves. Up to 80 squares.
#[derive(Default)]
pub(crate) struct Oracle(HashMap<u128, i8>);

impl Oracle {
    pub(crate) fn value_of_move(&mut self, game: &mut Game, point: Point) -> i8 {
        let played = game.played().len();
        let value = match game.play(point).unwrap() {
            Outcome::Ongoing => -self.value(game),
            Outcome::Draw => 0,
            Outcome::XWins | Outcome::OWins => 1,
        };
        game.go_to(played);
        value
    }

    pub(crate) fn value(&mut self, game: &mut Game) -> i8 {
        let digit = |point| game.board()[point].map_or(0, |player| player as u128 + 1);
        let marks = game.variant().size().points().fold(0, |key, point| key * 3 + digit(point));
        if let Some(&value) = self.0.get(&marks) {
            return value;
        }
        let mut best = -1;
        for point in game.board().open_points().collect::<Vec<_>>() {
            if best < 1 && game.check(point).is_ok() {
                best = best.max(self.value_of_move(game, point));
            }
        }
        self.0.insert(marks, best);
        best
    }
}
