//! What a game teaches: how positions turned out, and which moves the search chose.

use super::descent::Lesson;
use super::self_play::{self, PlayedGame, Step};
use crate::engine::five::code::Threat;
use crate::engine::five::weights::{Feature, Weights};
use crate::engine::five::{Position, Square};
use crate::rules::{Game, Player};

/// How much of a position's label comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.8;

#[derive(Debug, thiserror::Error)]
#[error("a game breaks the rules, so it did not come from `lab self-play`")]
pub(crate) struct UnplayableGame;

/// A position, and its side to move's chance of winning.
pub(super) struct WorthLesson {
    /// Each feature's index, and how often it occurs.
    features: Box<[(u32, f32)]>,
    chance: f32,
}

/// A choice of moves, the best one first.
pub(super) struct PromiseLesson {
    /// The indices of each move's features in turn.
    features: Box<[u32]>,
    per_move: usize,
}

#[derive(Default)]
pub(super) struct Lessons {
    pub worth: Vec<WorthLesson>,
    pub promise: Vec<PromiseLesson>,
}

impl Lessons {
    pub(super) fn draw_from(&mut self, played: &PlayedGame) -> Result<(), UnplayableGame> {
        let variant = self_play::variant(played.rule, played.side).ok_or(UnplayableGame)?;
        let mut game = Game::new(variant, Player::X);
        let mut position = Position::new(&game, Weights::built_in());
        for (step, label) in played.steps.iter().zip(labels(&played.steps)) {
            if let (Some(found), Some(label)) = (step.found, label) {
                game.check(found.best.point()).map_err(|_| UnplayableGame)?;
                self.add(&position, found.best.point().into(), found.chance, label);
            }
            game.play(step.played.point()).map_err(|_| UnplayableGame)?;
            position.play(step.played.point().into());
        }
        Ok(())
    }

    /// Leaves out what the search settles by itself, and choices among moves that all lose.
    fn add(&mut self, position: &Position, best: Square, found: f32, label: f32) {
        let us = position.to_move();
        if position.evident_win().is_some() || position.threatens_five(us.opponent()) {
            return;
        }
        let wins_by_a_four = found == 1.0 && position.code(best, us).threat() >= Threat::Four;
        if !wins_by_a_four {
            self.worth.push(WorthLesson::new(position, label));
        }
        if found > 0.0 {
            self.promise.push(PromiseLesson::new(position, best));
        }
    }
}

/// Each searched position's chance, blended with those that followed from its best move.
fn labels(steps: &[Step]) -> Vec<Option<f32>> {
    let mut next: Option<f32> = None;
    let mut labels = vec![None; steps.len()];
    for (label, step) in labels.iter_mut().zip(steps).rev() {
        let later = next.map(|theirs| 1.0 - theirs);
        *label = step.found.map(|found| match later.filter(|_| found.best == step.played) {
            Some(later) => found.chance + HINDSIGHT * (later - found.chance),
            None => found.chance,
        });
        next = label.or(later);
    }
    labels
}

impl WorthLesson {
    fn new(position: &Position, chance: f32) -> Self {
        let mut indices: Vec<usize> = position.worth_features().map(Feature::index).collect();
        indices.sort_unstable();
        let runs = indices.chunk_by(|one, other| one == other);
        Self { features: runs.map(|run| (run[0] as u32, run.len() as f32)).collect(), chance }
    }
}

impl Lesson for WorthLesson {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let lead: f32 =
            self.features.iter().map(|&(index, count)| weights[index as usize] * count).sum();
        let error = 1.0 / (1.0 + (-lead).exp()) - self.chance;
        for &(index, count) in &self.features {
            gradient[index as usize] += error * count;
        }
        lead.max(0.0) + (-lead.abs()).exp().ln_1p() - self.chance * lead
    }
}

impl PromiseLesson {
    fn new(position: &Position, best: Square) -> Self {
        let (mood, squares) = position.legal_candidates();
        let moves = [best].into_iter().chain(squares.iter().filter(|&square| square != best));
        let features = moves.flat_map(|square| position.promise_features(mood, square));
        Self {
            features: features.map(|feature| feature.index() as u32).collect(),
            per_move: position.promise_features(mood, best).count(),
        }
    }
}

impl Lesson for PromiseLesson {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let moves = || self.features.chunks_exact(self.per_move);
        let promise =
            |features: &[u32]| features.iter().map(|&at| weights[at as usize]).sum::<f32>();
        let odds: Vec<f32> = moves().map(|features| promise(features).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, (features, odds)) in moves().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            features.iter().for_each(|&index| gradient[index as usize] += error);
        }
        (total / odds[0]).ln()
    }
}
