//! Games of the engine against itself, with what its search found at each move.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::openings;
use super::playout::Playout;
use crate::engine::five::nnue::Network;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Tuning};
use crate::engine::{Choice, Limits, Request, Seed};
use crate::rules::{BoardSize, Game, Level, Point, Rule, Variant};

/// The rule, the side of the board, and the share of the games.
const MIX: [(Rule, u8, u32); 5] = [
    (Rule::Freestyle, 15, 11),
    (Rule::Freestyle, 20, 2),
    (Rule::Standard, 15, 2),
    (Rule::Renju, 15, 4),
    (Rule::Caro, 15, 1),
];

/// The share of moves that are random, since a search meets positions that good play never reaches.
const RANDOM_MOVE_CHANCE: f64 = 0.06;

/// One line of a self-play file.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PlayedGame {
    #[serde(with = "rule_by_number")]
    pub(super) rule: Rule,
    pub(super) side: u8,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Step {
    pub played: Coordinates,
    /// `None` for an opening stone, or a move that needed no search.
    pub found: Option<SearchResult>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct SearchResult {
    pub best: Coordinates,
    /// The winning probability of the side to move: exactly 1 or 0 if the search found the end.
    pub chance: f32,
}

/// A row and a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Coordinates(u8, u8);

impl Coordinates {
    pub(super) const fn of(point: Point) -> Self {
        Self(point.row, point.col)
    }

    pub(super) const fn point(self) -> Point {
        Point { row: self.0, col: self.1 }
    }
}

pub(super) fn variant(rule: Rule, side: u8) -> Option<Variant> {
    let variant = Variant::nearest(BoardSize::nearest(side, side), Variant::USUAL_LINE);
    variant.under(rule).ok().filter(|variant| variant.is_five_in_a_row())
}

/// A random rule and board, weighted as in [`MIX`].
pub(super) fn any_variant(rng: &mut impl Rng) -> Variant {
    let chosen = MIX.choose_weighted(rng, |&(.., share)| share).ok();
    chosen.and_then(|&(rule, side, _)| variant(rule, side)).expect("the mix is all five in a row")
}

/// Expert's move after a search of `nodes`, unless the game is over.
pub(super) fn search(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    rng: &mut impl Rng,
) -> Option<Choice> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let request = Request { limits, ..Request::new(Level::EXPERT, Seed(rng.random())) };
    game.to_move().and_then(|_| engine.choose_move(game, &request, |_| {}))
}

pub(crate) struct SelfPlay {
    pub weights: &'static Weights,
    pub network: Option<&'static Network>,
    pub tuning: Tuning,
    /// For each move.
    pub nodes: u64,
}

impl SelfPlay {
    pub(crate) fn game(&self, seed: Seed) -> PlayedGame {
        let (mut rng, mut engine) =
            (seed.rng(), Engine::new(self.weights, self.network).tuned(self.tuning));
        let variant = any_variant(&mut rng);
        let opening = openings::balanced(variant, &mut engine, self.nodes / 4, &mut rng);
        let random_moves = Some((RANDOM_MOVE_CHANCE, self.weights));
        Playout { nodes: self.nodes, random_moves }.game(opening, &mut [engine], &mut rng).0
    }
}

pub(super) mod rule_by_number {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Rule;

    pub(crate) fn serialize<S: Serializer>(rule: &Rule, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*rule as u8)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Rule, D::Error> {
        let number = usize::deserialize(deserializer)?;
        Rule::OFFERED.get(number).copied().ok_or_else(|| D::Error::custom("no such rule"))
    }
}
