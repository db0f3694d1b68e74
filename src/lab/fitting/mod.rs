//! Fits the linear weights to self-play.

mod descent;
mod lessons;
mod ties;

use std::thread;

use super::teaching::is_held_back;
use super::{PlayedGame, UnplayableGame};
use crate::engine::Score;
use crate::engine::five::weights::{Feature, PROMISE_PER_NAT, WORTH_PER_POINT};
use lessons::Lessons;

pub(crate) struct Fitted {
    /// The contents of a weights file.
    pub bytes: Vec<u8>,
    pub worth: descent::Report,
    pub promise: descent::Report,
}

/// Fits every weight to `games`.
pub(crate) fn fit(games: &[PlayedGame], epochs: u32) -> Result<Fitted, UnplayableGame> {
    let (mut taught, mut held_back) = (Lessons::default(), Lessons::default());
    for (index, game) in games.iter().enumerate() {
        if is_held_back(index) { &mut held_back } else { &mut taught }.draw_from(game)?;
    }
    let ((worth_nats, worth), (promise_nats, promise)) = thread::scope(|scope| {
        let worth = scope
            .spawn(|| descent::fit(&ties::of_worth(), &taught.worth, &held_back.worth, epochs));
        let promise =
            descent::fit(&ties::of_promise(), &taught.promise, &held_back.promise, epochs);
        (worth.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), promise)
    });
    // A feature belongs to one of the two fits, and is zero in the other.
    let weight = |index: usize| {
        let worth = worth_nats[index] * (Score::POINTS_PER_NAT * WORTH_PER_POINT) as f32;
        (worth + promise_nats[index] * PROMISE_PER_NAT as f32).round() as i16
    };
    let bytes = (0..Feature::COUNT).map(weight).flat_map(i16::to_le_bytes).collect();
    Ok(Fitted { bytes, worth, promise })
}
