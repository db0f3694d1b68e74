//! Gating: a new network plays the current one, on the rules and boards of self-play.
//!
//! Networks all have the same shape, so equal nodes are equal time, and the results do not depend
//! on the machine or on what else it is doing.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::openings;
use super::self_play::{any_variant, rule_by_number, search};
use crate::arena::Pair;
use crate::engine::Seed;
use crate::engine::five::Engine;
use crate::engine::five::nnue::Network;
use crate::engine::five::nnue::file::Contents;
use crate::engine::five::weights::Weights;
use crate::rules::{Game, Player, Rule};

/// A longer game counts as drawn.
const MAX_MOVES: usize = 120;

pub(crate) struct Gate {
    challenger: &'static Network,
    champion: &'static Network,
    /// For each move.
    nodes: u64,
    conditions: Fingerprint,
}

/// One line of a gate's file: an opening, played from both sides.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PlayedPair {
    /// A hash of both networks and the node limit.
    conditions: Fingerprint,
    /// It tells the pairs apart when shards are merged.
    seed: u64,
    #[serde(with = "rule_by_number")]
    rule: Rule,
    side: u8,
    /// The challenger's points, out of two.
    points: f64,
    /// In both games together.
    moves: usize,
}

impl Gate {
    pub(crate) fn new(challenger: Contents, champion: Contents, nodes: u64) -> Self {
        let bytes = [challenger, champion].into_iter().flat_map(Contents::bytes);
        let conditions = Fingerprint::BLANK.and(bytes).and(nodes.to_le_bytes());
        let [challenger, champion] =
            [challenger, champion].map(|contents| &*Box::leak(Box::new(Network::new(contents))));
        Self { challenger, champion, nodes, conditions }
    }

    pub(crate) fn pair(&self, seed: Seed) -> PlayedPair {
        let mut rng = seed.rng();
        let variant = any_variant(&mut rng);
        let opening = openings::balanced(variant, &mut engine(self.champion), self.nodes, &mut rng);
        let (mut points, mut moves) = (0.0, 0);
        for challenger in Player::BOTH {
            let game = self.play_out(opening.clone(), challenger, &mut rng);
            points += game.outcome().winner().map_or(0.5, |winner| f64::from(winner == challenger));
            moves += game.played().len();
        }
        PlayedPair {
            conditions: self.conditions,
            seed: seed.0,
            rule: variant.rule(),
            side: variant.size().rows(),
            points,
            moves,
        }
    }

    fn play_out(&self, mut game: Game, challenger: Player, rng: &mut impl Rng) -> Game {
        let mut engines = [self.champion, self.challenger].map(engine);
        while game.played().len() < MAX_MOVES
            && let engine = &mut engines[usize::from(game.next_mover() == challenger)]
            && let Some(choice) = search(engine, &game, self.nodes, rng)
        {
            game.play(choice.point).expect("the engine gives only legal moves");
        }
        game
    }
}

fn engine(network: &'static Network) -> Engine {
    Engine::new(Weights::built_in(), Some(network))
}

impl PlayedPair {
    pub(crate) fn check(&self) -> Result<(), &'static str> {
        (0.0..=2.0).contains(&self.points).then_some(()).ok_or("two games give from 0 to 2 points")
    }

    pub(crate) fn has_terms_of(&self, other: &Self) -> bool {
        self.conditions == other.conditions
    }

    pub(crate) fn game_name(&self) -> String {
        format!("{:?} {side}x{side}", self.rule, side = self.side)
    }

    pub(crate) const fn result(&self) -> Pair {
        Pair { games: 2.0, points: self.points }
    }
}
