//! Tunes the search by SPSA (simultaneous perturbation stochastic approximation).
//!
//! For each pair of games, every parameter is moved a step up for one side and down for the other,
//! at random. All then drift towards the winner's values, so every game informs every parameter.

use rand::{Rng, RngExt};

use super::playout::{PairOfGames, Playout};
use super::self_play::any_variant;
use super::{PlayedGame, openings};
use crate::engine::Seed;
use crate::engine::five::nnue::Network;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Tuning};

/// How many steps the parameters drift for a point won above an even result, at first and at last.
const RATES: [f64; 2] = [0.012, 0.003];

/// Each parameter's value, which need not be whole.
#[derive(Debug, Clone)]
pub(crate) struct Spsa(Vec<f64>);

/// A pair of games between two perturbed searches.
pub(crate) struct Trial {
    /// By parameter, 1 or -1: which way it was moved for the first side.
    directions: Vec<f64>,
    pair: PairOfGames,
}

impl Spsa {
    pub(crate) fn new(start: Tuning) -> Self {
        Self(start.values().map(f64::from).collect())
    }

    pub(crate) fn trial(&self, network: &'static Network, nodes: u64, seed: Seed) -> Trial {
        let mut rng = seed.rng();
        let directions =
            Vec::from_iter(self.0.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }));
        let sides = [1.0, -1.0].map(|side| self.perturbed(&directions, side, &mut rng));
        let engine = |tuning| Engine::new(Weights::built_in(), Some(network)).tuned(tuning);
        let variant = any_variant(&mut rng);
        let opening = openings::balanced(variant, &mut engine(self.rounded()), nodes / 4, &mut rng);
        let pair =
            Playout { nodes, random_moves: None }.pair(&opening, || sides.map(engine), &mut rng);
        Trial { directions, pair }
    }

    /// `done` is the share of the run that is over.
    pub(crate) fn learn(&mut self, trial: &Trial, done: f64) {
        self.drift(&trial.directions, trial.pair.points, done);
    }

    fn drift(&mut self, directions: &[f64], points: f64, done: f64) {
        let steps = (points - 1.0) * (RATES[0] + done * (RATES[1] - RATES[0]));
        for ((value, direction), parameter) in
            self.0.iter_mut().zip(directions).zip(Tuning::PARAMETERS)
        {
            let (least, most) = (*parameter.range.start(), *parameter.range.end());
            *value = (*value + steps * direction * f64::from(parameter.step))
                .clamp(least.into(), most.into());
        }
    }

    pub(crate) fn rounded(&self) -> Tuning {
        Tuning::of(self.0.iter().map(|value| value.round() as i32))
    }

    /// It rounds at random, so that a fraction has its share of the effect.
    fn perturbed(&self, directions: &[f64], side: f64, rng: &mut impl Rng) -> Tuning {
        let moved = self.0.iter().zip(directions).zip(Tuning::PARAMETERS);
        Tuning::of(moved.map(|((value, direction), parameter)| {
            (value + side * direction * f64::from(parameter.step) + rng.random::<f64>()).floor()
                as i32
        }))
    }
}

impl Trial {
    pub(crate) const fn games(&self) -> &[PlayedGame; 2] {
        &self.pair.games
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_that_wins_games_is_found_among_those_that_do_not() {
        const PAIRS: u32 = 4_000;
        let (start, mut rng) = (Spsa::new(*Tuning::built_in()), Seed(1).rng());
        let step = |at: usize| f64::from(Tuning::PARAMETERS[at].step);
        let (mut spsa, best) = (start.clone(), start.0[0] + 3.0 * step(0));
        for pair in 0..PAIRS {
            let directions =
                Vec::from_iter(start.0.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }));
            let lead = (directions[0] * (best - spsa.0[0]) / step(0)).clamp(-1.0, 1.0);
            let points = (0..2).map(|_| f64::from(rng.random_bool(0.5 + 0.1 * lead))).sum();
            spsa.drift(&directions, points, f64::from(pair) / f64::from(PAIRS));
        }
        assert!((spsa.0[0] - best).abs() < 0.5 * step(0), "{} for {best}", spsa.0[0]);
        assert!((1..start.0.len()).all(|at| (spsa.0[at] - start.0[at]).abs() < 1.5 * step(at)));
    }

    #[test]
    fn the_search_plays_with_its_parameters_at_any_of_their_limits() {
        let mut rng = Seed(2).rng();
        for seed in 0..8 {
            let limit = |it: &crate::engine::five::Parameter| {
                f64::from(if rng.random() { *it.range.start() } else { *it.range.end() })
            };
            let spsa = Spsa(Tuning::PARAMETERS.iter().map(limit).collect());
            let trial = spsa.trial(Network::built_in(), 1_000, Seed(seed));
            assert!(trial.games().iter().all(|game| game.check().is_ok()));
        }
    }
}
