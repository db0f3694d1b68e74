//! Games of the engine against itself, with what its search found at each move.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::openings;
use crate::engine::five::glance::Glance;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Position};
use crate::engine::{Limits, Request, Score, Seed};
use crate::rules::{BoardSize, Level, Point, Rule, Variant};

/// The rule, the side of the board, and the share of the games.
const MIX: [(Rule, u8, u32); 5] = [
    (Rule::Freestyle, 15, 11),
    (Rule::Freestyle, 20, 2),
    (Rule::Standard, 15, 2),
    (Rule::Renju, 15, 4),
    (Rule::Caro, 15, 1),
];

/// Later positions are mostly dead draws, which teach little.
const MOST_MOVES: usize = 100;

/// A search meets many positions that good play never reaches, so some moves are left to a whim.
const WHIM_CHANCE: f64 = 0.06;
const WHIM: Glance = Glance { attention: 1.0, choices: 12, whim: 3.0 };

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
    pub played: Place,
    /// `None` for an opening stone, or a move that needed no search.
    pub found: Option<Finding>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Finding {
    pub best: Place,
    /// For the side to move: 1 or 0 if the search saw the end.
    pub chance: f32,
}

/// A row and a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Place(u8, u8);

impl Place {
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

pub(crate) struct SelfPlay {
    pub weights: &'static Weights,
    /// For each move.
    pub nodes: u64,
}

impl SelfPlay {
    pub(crate) fn game(&self, seed: Seed) -> Option<PlayedGame> {
        let (mut rng, mut engine) = (seed.rng(), Engine::with_weights(self.weights));
        let &(rule, side, _) = MIX.choose_weighted(&mut rng, |&(.., share)| share).ok()?;
        let mut game =
            openings::balanced(variant(rule, side)?, &mut engine, self.nodes / 4, &mut rng);
        let mut steps: Vec<Step> = game
            .played()
            .iter()
            .map(|&point| Step { played: Place::of(point), found: None })
            .collect();
        while game.to_move().is_some() && steps.len() < MOST_MOVES {
            let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
            let request = Request { limits, ..Request::new(Level::Expert, Seed(rng.random())) };
            let choice = engine.choose_move(&game, &request, |_| {})?;
            let score = choice.analysis.and_then(|analysis| Some(analysis.lines.first()?.score));
            let played = if score.and_then(Score::points).is_some() && rng.random_bool(WHIM_CHANCE)
            {
                WHIM.choose(&Position::new(&game, self.weights), &mut rng)?.point()
            } else {
                choice.point
            };
            let found =
                score.map(|score| Finding { best: Place::of(choice.point), chance: chance(score) });
            steps.push(Step { played: Place::of(played), found });
            game.play(played).ok()?;
        }
        Some(PlayedGame { rule, side, steps })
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

mod rule_by_number {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Rule;

    pub(super) fn serialize<S: Serializer>(rule: &Rule, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*rule as u8)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Rule, D::Error> {
        let number = usize::deserialize(deserializer)?;
        Rule::OFFERED.get(number).copied().ok_or_else(|| D::Error::custom("no such rule"))
    }
}
