//! Fits the linear weights to self-play.

mod adam;
mod examples;
mod factoriser;

use std::thread;

use super::labels::is_validation;
use super::{PlayedGame, UnplayableGame};
use crate::engine::Score;
use crate::engine::five::weights::{Feature, POLICY_SCALE, VALUE_SCALE};
use examples::Examples;

pub(crate) struct Fitted {
    /// The contents of a weights file.
    pub bytes: Vec<u8>,
    pub value: adam::Report,
    pub policy: adam::Report,
}

/// Fits every weight to `games`.
pub(crate) fn fit(games: &[PlayedGame], epochs: u32) -> Result<Fitted, UnplayableGame> {
    let (mut train, mut validation) = (Examples::default(), Examples::default());
    for (index, game) in games.iter().enumerate() {
        if is_validation(index) { &mut validation } else { &mut train }.add_game(game)?;
    }
    let ((value_nats, value), (policy_nats, policy)) = thread::scope(|scope| {
        let value = scope
            .spawn(|| adam::fit(&factoriser::for_value(), &train.value, &validation.value, epochs));
        let policy =
            adam::fit(&factoriser::for_policy(), &train.policy, &validation.policy, epochs);
        (value.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), policy)
    });
    // A feature belongs to one of the two fits, and is zero in the other.
    let weight = |index: usize| {
        let value = value_nats[index] * (Score::POINTS_PER_NAT * VALUE_SCALE) as f32;
        (value + policy_nats[index] * POLICY_SCALE as f32).round() as i16
    };
    let bytes = (0..Feature::COUNT).map(weight).flat_map(i16::to_le_bytes).collect();
    Ok(Fitted { bytes, value, policy })
}
