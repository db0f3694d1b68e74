//! What a game teaches: how positions turned out, and which moves the search chose.

use super::self_play::{self, Finding, PlayedGame, Step};
use crate::engine::five::code::Threat;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Position, Square};
use crate::rules::{Game, Player};

/// How much of a position's label comes from what happened next, and not from its own search.
const HINDSIGHT: f32 = 0.8;

#[derive(Debug, thiserror::Error)]
#[error("a game breaks the rules, so it did not come from `lab self-play`")]
pub(crate) struct UnplayableGame;

/// What should be said of a position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Target {
    /// That the side to move wins. `None` if it wins by fours, which the search sees by itself.
    pub chance: Option<f32>,
    /// `None` if every move loses.
    pub best: Option<Square>,
}

/// Every twentieth game is not learnt from, but kept to measure on.
pub(super) const fn is_held_back(game_number: usize) -> bool {
    game_number.is_multiple_of(20)
}

/// Shows `learn` each position of the game that a search would have to judge.
pub(super) fn replay(
    played: &PlayedGame,
    mut learn: impl FnMut(&Position, Target),
) -> Result<(), UnplayableGame> {
    let variant = self_play::variant(played.rule, played.side).ok_or(UnplayableGame)?;
    let mut game = Game::new(variant, Player::X);
    let mut position = Position::new(&game, Weights::built_in());
    for (step, label) in played.steps.iter().zip(labels(&played.steps)) {
        if let Some((Finding { best, chance }, label)) = step.found.zip(label) {
            if game.check(best.point()).is_err() || !(0.0..=1.0).contains(&chance) {
                return Err(UnplayableGame);
            }
            let (best, us) = (Square::from(best.point()), position.to_move());
            if position.evident_win().is_none() && !position.threatens_five(us.opponent()) {
                let wins_by_a_four =
                    chance == 1.0 && position.code(best, us).threat() >= Threat::Four;
                let (chance, best) =
                    ((!wins_by_a_four).then_some(label), (chance > 0.0).then_some(best));
                learn(&position, Target { chance, best });
            }
        }
        game.play(step.played.point()).map_err(|_| UnplayableGame)?;
        position.play(step.played.point().into());
    }
    Ok(())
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

/// The loss in nats of having given a `lead` in nats where the truth is `chance`, and its slope.
pub(super) fn surprise(lead: f32, chance: f32) -> (f32, f32) {
    let loss = lead.max(0.0) + (-lead.abs()).exp().ln_1p() - chance * lead;
    (loss, 1.0 / (1.0 + (-lead).exp()) - chance)
}

impl PlayedGame {
    pub(crate) fn check(&self) -> Result<(), UnplayableGame> {
        replay(self, |_, _| {})
    }
}
