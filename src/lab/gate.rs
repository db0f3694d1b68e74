//! Gating: a new network or tuning plays the current one, on the rules and boards of self-play.
//!
//! Both get the same nodes, so the results do not depend on the machine. Between networks, which all
//! have one shape, that is equal time. A tuning may change what a node costs, and needs a timed
//! match too.

use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::openings;
use super::playout::{PairOfGames, Playout};
use super::self_play::{PlayedGame, any_variant, rule_by_number};
use crate::arena::Pair;
use crate::engine::Seed;
use crate::engine::five::nnue::Network;
use crate::engine::five::nnue::file::Contents;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Tuning};
use crate::rules::Rule;

/// What one side plays with.
#[derive(Clone, Copy)]
pub(crate) struct Entrant<'a> {
    pub network: Contents<'a>,
    pub tuning: Tuning,
}

pub(crate) struct Gate {
    /// The challenger, then the champion.
    sides: [(&'static Network, Tuning); 2],
    /// For each move.
    nodes: u64,
    conditions: Fingerprint,
}

/// One line of a gate's file: an opening, played from both sides.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PlayedPair {
    /// A hash of both sides and the node limit.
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
    pub(crate) fn new(challenger: Entrant, champion: Entrant, nodes: u64) -> Self {
        let conditions = [challenger, champion].iter().fold(Fingerprint::BLANK, |hash, side| {
            hash.and(side.network.bytes()).and(side.tuning.values().flat_map(i32::to_le_bytes))
        });
        let sides = [challenger, champion]
            .map(|side| (&*Box::leak(Box::new(Network::new(side.network))), side.tuning));
        Self { sides, nodes, conditions: conditions.and(nodes.to_le_bytes()) }
    }

    pub(crate) fn pair(&self, seed: Seed) -> (PlayedPair, [PlayedGame; 2]) {
        let mut rng = seed.rng();
        let engine =
            |(network, tuning)| Engine::new(Weights::built_in(), Some(network)).tuned(tuning);
        let variant = any_variant(&mut rng);
        let opening = openings::balanced(variant, &mut engine(self.sides[1]), self.nodes, &mut rng);
        let playout = Playout { nodes: self.nodes, random_moves: None };
        let PairOfGames { points, games } =
            playout.pair(&opening, || self.sides.map(engine), &mut rng);
        let pair = PlayedPair {
            conditions: self.conditions,
            seed: seed.0,
            rule: variant.rule(),
            side: variant.size().rows(),
            points,
            moves: games.iter().map(|game| game.steps.len()).sum(),
        };
        (pair, games)
    }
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
