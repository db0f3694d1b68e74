//! The positions that a match's games start from.

use rand::seq::SliceRandom;

use crate::engine::Seed;
use crate::engine::opening::book;
use crate::record::limits::Limit;
use crate::record::offsets::{self, OffsetsError};
use crate::record::{self, ReadError, ReplayError, VariantSpec, board_string};
use crate::rules::{Game, IllegalMove, Move, Player, Point, Variant};

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpeningsError {
    #[error("it holds no opening")]
    Empty,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: OpeningError },
    #[error("game {number}: {cause}")]
    Game { number: usize, cause: OpeningError },
    #[error(transparent)]
    Read(#[from] ReadError),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpeningError {
    #[error(transparent)]
    Offsets(#[from] OffsetsError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("move {number} cannot be played: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
    #[error("an opening is a list of moves, not a board")]
    NotMoves,
    #[error("the game is already over")]
    Over,
    #[error("it has a pass, which engines cannot be told of")]
    Pass,
}

/// Never empty.
pub(crate) struct Openings(Vec<Game>);

impl Openings {
    pub(crate) fn empty_board(variant: Variant) -> Self {
        Self(vec![Game::new(variant, Player::X)])
    }

    /// Our own set, if it suits `variant`.
    pub(crate) fn balanced(variant: Variant) -> Option<Self> {
        let games = book::all(variant).map(|marks| played(marks.iter().copied(), variant).ok());
        games.collect::<Option<Vec<_>>>().filter(|games| !games.is_empty()).map(Self)
    }

    /// Every way to begin near the centre, shuffled. On a small board a second move at random would
    /// often lose, so there only X has moved.
    pub(crate) fn random(variant: Variant, seed: Seed) -> Self {
        let is_small = variant.size().points().count() < 25;
        let mut games = vec![Game::new(variant, Player::X)];
        for _ in 0..if is_small { 1 } else { 2 } {
            let next = |game: &Game| {
                Vec::from_iter(near_centre(game).filter_map(|point| game.with_move(point).ok()))
            };
            games = games.iter().flat_map(next).collect();
        }
        games.shuffle(&mut seed.rng());
        Self(games)
    }

    pub(crate) fn variant(&self) -> Variant {
        self.0[0].variant()
    }

    /// The games of an SGF or a `.psq`, or else one opening a line.
    pub(crate) fn read(bytes: &[u8], variant: Variant) -> Result<Self, OpeningsError> {
        Limit::Bytes.check(bytes.len()).map_err(ReadError::from)?;
        let text = record::decode(bytes);
        if !record::has_header(&text) {
            return Self::parse(&text, variant);
        }
        let games = (record::read(bytes, VariantSpec::of(variant))?.into_iter().zip(1..)).map(
            |(record, number)| {
                let opening =
                    record.game().map_err(OpeningError::from).and_then(|game| checked(&game));
                opening.map_err(|cause| OpeningsError::Game { number, cause })
            },
        );
        games.collect::<Result<_, _>>().map(Self)
    }

    /// Each line is offsets or move text.
    fn parse(text: &str, variant: Variant) -> Result<Self, OpeningsError> {
        let games: Vec<Game> = (text.lines().zip(1..))
            .filter(|(text, _)| !text.trim().is_empty())
            .map(|(text, line)| {
                opening(text, variant).map_err(|cause| OpeningsError::Line { line, cause })
            })
            .collect::<Result<_, _>>()?;
        if games.is_empty() { Err(OpeningsError::Empty) } else { Ok(Self(games)) }
    }

    /// Cycles through the openings, turning or mirroring the board on each new round.
    pub(crate) fn nth(&self, number: usize) -> Game {
        let (game, round) = (&self.0[number % self.0.len()], number / self.0.len());
        let moves = game.stones().map(|(point, _)| game.variant().size().mirrored(point, round));
        played(moves, game.variant()).expect("the rules are the same in a mirror")
    }
}

pub(super) fn near_centre(game: &Game) -> impl Iterator<Item = Point> {
    let centre = game.variant().size().centre();
    game.legal_moves().into_iter().filter(move |point| point.distance(centre) <= 2)
}

fn opening(text: &str, variant: Variant) -> Result<Game, OpeningError> {
    checked(&match text {
        _ if board_string::resembles(text) => return Err(OpeningError::NotMoves),
        _ if offsets::resembles(text) => played(offsets::parse(text, variant.size())?, variant)?,
        _ => record::typed_game(text, variant)?,
    })
}

/// The same moves, with X first.
fn checked(game: &Game) -> Result<Game, OpeningError> {
    if game.set_up_marks().next().is_some() {
        return Err(OpeningError::NotMoves);
    }
    game.to_move().ok_or(OpeningError::Over)?;
    if game.played().contains(&Move::Pass) {
        return Err(OpeningError::Pass);
    }
    played(game.points(), game.variant())
}

fn played(moves: impl IntoIterator<Item = Point>, variant: Variant) -> Result<Game, OpeningError> {
    let mut game = Game::new(variant, Player::X);
    for (point, number) in moves.into_iter().zip(1..) {
        game.play(point).map_err(|cause| OpeningError::Illegal { number, cause })?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::BoardSize;

    fn variant(rows: u8, cols: u8) -> Variant {
        Variant::nearest(BoardSize::nearest(rows, cols), 5)
    }

    #[test]
    fn both_notations_name_the_same_squares() {
        let openings =
            Openings::read("\u{feff}0,0, 2,-1\r\n\r\nj4l5\r\n".as_bytes(), variant(7, 19)).unwrap();
        let games = Openings::read(b"(;B[aa])(;B[jd];W[lc])", variant(7, 19)).unwrap();
        assert_eq!(games.nth(1), openings.nth(0));
        assert_eq!(openings.nth(0), openings.nth(1));
    }

    #[test]
    fn each_round_is_another_symmetry() {
        for (rows, cols, symmetries) in [(15, 15, 8), (7, 19, 4)] {
            let openings = Openings::parse("a2c3", variant(rows, cols)).unwrap();
            let seen: HashSet<_> =
                (0..16).map(|number| openings.nth(number).played().to_vec()).collect();
            assert_eq!(seen.len(), symmetries);
        }
    }

    #[test]
    fn random_openings_differ_and_leave_a_game_on_any_board() {
        for (rows, cols, count) in [(2, 2, 4), (3, 3, 9), (2, 32, 90), (15, 15, 600)] {
            let openings = Openings::random(variant(rows, cols), Seed(1));
            let games = (0..count).map(|number| openings.nth(number));
            let open = games.filter(|game| game.to_move().is_some()).map(|game| game.points());
            assert_eq!(HashSet::<_>::from_iter(open).len(), count);
        }
    }

    #[test]
    fn a_bad_opening_is_named_by_its_line() {
        for (text, message) in [
            (" \n", "it holds no opening"),
            (
                "h8\r\nh8\rh8h8",
                "line 3: move 2, h8, cannot be played: that square is already taken",
            ),
            ("h8\n0,0, 9,0", "line 2: move 2 is off the 15x15 board"),
            ("0,0, 0,0", "line 1: move 2 cannot be played: that square is already taken"),
            ("0,0, 1", "line 1: the last move has an x but no y"),
            ("0,0, 1,z", "line 1: \"z\" is not a whole number"),
            ("a1b1a2b2a3b3a4b4a5", "line 1: the game is already over"),
            ("--/X-", "line 1: an opening is a list of moves, not a board"),
        ] {
            assert_eq!(
                Openings::read(text.as_bytes(), variant(15, 15)).err().unwrap().to_string(),
                message
            );
        }
    }
}
