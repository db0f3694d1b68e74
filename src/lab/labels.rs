//! Training labels from self-play: the value and the best move of each position.

use super::self_play::{self, PlayedGame, SearchResult, Step};
use crate::engine::five::pattern_code::Threat;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Position, Square};
use crate::rules::{Game, Player};

/// The λ of TD(λ): how much of a value label comes from later positions, not from its own search.
const TD_LAMBDA: f32 = 0.8;

#[derive(Debug, thiserror::Error)]
#[error("a game breaks the rules, so it did not come from `lab self-play`")]
pub(crate) struct UnplayableGame;

/// The labels of one position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Target {
    /// The winning probability of the side to move. `None` for a VCF, which the search finds
    /// itself.
    pub chance: Option<f32>,
    /// The winning probability that this position's own search gave.
    pub searched: f32,
    /// `None` if every move loses.
    pub best: Option<Square>,
}

/// Every twentieth game is kept out of training, for validation.
pub(super) const fn is_validation(game_number: usize) -> bool {
    game_number.is_multiple_of(20)
}

/// Calls `learn` for each position of the game that a search would evaluate, with its labels.
pub(super) fn replay(
    played: &PlayedGame,
    mut learn: impl FnMut(&Position, Target),
) -> Result<(), UnplayableGame> {
    let variant = self_play::variant(played.rule, played.side).ok_or(UnplayableGame)?;
    let mut game = Game::new(variant, Player::X);
    let mut position = Position::new(&game, Weights::built_in());
    for (step, label) in played.steps.iter().zip(value_labels(&played.steps)) {
        if let Some((SearchResult { best, chance }, label)) = step.found.zip(label) {
            if game.check(best.point()).is_err() || !(0.0..=1.0).contains(&chance) {
                return Err(UnplayableGame);
            }
            let (best, us) = (Square::from(best.point()), position.to_move());
            if position.static_win().is_none() && !position.threatens_five(us.opponent()) {
                let wins_by_a_four =
                    chance == 1.0 && position.code(best, us).threat() >= Threat::Four;
                let (label, best) =
                    ((!wins_by_a_four).then_some(label), (chance > 0.0).then_some(best));
                learn(&position, Target { chance: label, searched: chance, best });
            }
        }
        game.play(step.played.point()).map_err(|_| UnplayableGame)?;
        position.play(step.played.point().into());
    }
    Ok(())
}

/// Each searched position's value label. Where the best move was played, it is blended with the
/// next label.
fn value_labels(steps: &[Step]) -> Vec<Option<f32>> {
    let mut next: Option<f32> = None;
    let mut labels = vec![None; steps.len()];
    for (label, step) in labels.iter_mut().zip(steps).rev() {
        let later = next.map(|theirs| 1.0 - theirs);
        *label = step.found.map(|found| match later.filter(|_| found.best == step.played) {
            Some(later) => found.chance + TD_LAMBDA * (later - found.chance),
            None => found.chance,
        });
        next = label.or(later);
    }
    labels
}

/// The cross-entropy in nats of `logit` against the probability `chance`, and its derivative.
pub(super) fn logistic_loss(logit: f32, chance: f32) -> (f32, f32) {
    let loss = logit.max(0.0) + (-logit.abs()).exp().ln_1p() - chance * logit;
    (loss, 1.0 / (1.0 + (-logit).exp()) - chance)
}

impl PlayedGame {
    pub(crate) fn check(&self) -> Result<(), UnplayableGame> {
        replay(self, |_, _| {})
    }
}
