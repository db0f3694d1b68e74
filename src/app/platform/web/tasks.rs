//! A page has no threads. Jobs go to Web Workers, and other work is done on the spot.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::host::{self, callback};
use crate::app::platform::Reporter;
use crate::jobs::{Job, to_json};

/// The page's id for the job. It never gives out 0.
#[derive(Clone, Default)]
pub(crate) struct Cancel(Arc<AtomicU32>);

impl Cancel {
    pub(crate) fn cancel(&self) {
        host::cancel_job(self.0.load(Relaxed));
    }
}

pub(crate) fn spawn(work: impl FnOnce()) {
    work();
}

/// In a page, Bevy sleeps through a call to wake it that is made during a frame.
pub(crate) fn between_frames(wake: impl Fn() + 'static) {
    host::queue_microtask(callback!(move || wake()));
}

/// WebAssembly does not unwind: a panic ends the page, with a message.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    Ok(work())
}

pub(crate) fn run_job<J: Job, T: Send>(
    job: J,
    reporter: &Reporter<T>,
    answer: impl Fn(J::Answer) -> T + 'static,
) {
    let (answers, panics) = (reporter.clone(), reporter.clone());
    let on_answer = callback!(move |json: String| match serde_json::from_str(&json) {
        Ok(found) => answers.post(answer(found)),
        Err(error) => answers.panicked(error.to_string()),
    });
    let on_panic = callback!(move |cause: String| panics.panicked(cause));
    let [delay, least] =
        [reporter.timing.delay, reporter.timing.least].map(|it| it.as_secs_f64() * 1e3);
    let id = host::start_job(&to_json(&job.into()), delay, least, on_answer, on_panic);
    reporter.cancel.0.store(id, Relaxed);
}
