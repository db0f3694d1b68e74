//! Games of the engine against itself, with what its search found at each move.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::openings;
use crate::engine::five::nnue::Network;
use crate::engine::five::sampler::MoveSampler;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Position, Square};
use crate::engine::{Choice, Limits, Request, Score, Seed};
use crate::rules::{BoardSize, Game, Level, Point, Rule, Variant};

/// The rule, the side of the board, and the share of the games.
const MIX: [(Rule, u8, u32); 5] = [
    (Rule::Freestyle, 15, 11),
    (Rule::Freestyle, 20, 2),
    (Rule::Standard, 15, 2),
    (Rule::Renju, 15, 4),
    (Rule::Caro, 15, 1),
];

/// Later positions are mostly dead draws, which are of little use for training.
const MAX_MOVES: usize = 100;

/// The share of moves that are random, since a search meets positions that good play never reaches.
const RANDOM_MOVE_CHANCE: f64 = 0.06;
const RANDOM_MOVE: MoveSampler = MoveSampler { top_k: 12, temperature: 3.0 };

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
    const fn of(point: Point) -> Self {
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
    /// For each move.
    pub nodes: u64,
}

impl SelfPlay {
    pub(crate) fn game(&self, seed: Seed) -> PlayedGame {
        let (mut rng, mut engine) = (seed.rng(), Engine::new(self.weights, self.network));
        let variant = any_variant(&mut rng);
        let mut game = openings::balanced(variant, &mut engine, self.nodes / 4, &mut rng);
        let mut steps: Vec<Step> = game
            .points()
            .iter()
            .map(|&point| Step { played: Coordinates::of(point), found: None })
            .collect();
        while steps.len() < MAX_MOVES
            && let Some(choice) = search(&mut engine, &game, self.nodes, &mut rng)
        {
            let score = choice.analysis.and_then(|analysis| Some(analysis.lines.first()?.score));
            let random_move = (score.and_then(Score::points).is_some()
                && rng.random_bool(RANDOM_MOVE_CHANCE))
            .then(|| RANDOM_MOVE.choose(&Position::new(&game, self.weights), &mut rng));
            let played = random_move.flatten().map_or(choice.point, Square::point);
            let found = score.map(|score| SearchResult {
                best: Coordinates::of(choice.point),
                chance: chance(score),
            });
            steps.push(Step { played: Coordinates::of(played), found });
            game.play(played).expect("the engine gives only legal moves");
        }
        PlayedGame { rule: variant.rule(), side: variant.size().rows(), steps }
    }
}

fn chance(score: Score) -> f32 {
    match score.points() {
        Some(points) => {
            let odds = (points as f32 / Score::POINTS_PER_NAT as f32).exp();
            (odds / (1.0 + odds)).clamp(0.001, 0.999)
        }
        None => f32::from(score.plies_to_win() > Some(0)),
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
