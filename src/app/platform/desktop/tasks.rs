//! Work on threads.

use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::Instant;

use crate::app::platform::Reporter;
use crate::jobs::Job;

/// A thread needs only the stop flag.
#[derive(Clone, Default)]
pub(crate) struct Cancel;

impl Cancel {
    pub(crate) const fn cancel(&self) {}
}

pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work);
}

/// Gives the message if `work` panics. The caller must discard whatever `work` was changing.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        message.or(payload.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
    })
}

/// On the caller's thread, which came from [`spawn`].
pub(crate) fn run_job<J: Job, T: Send>(
    job: J,
    reporter: &Reporter<T>,
    answer: impl Fn(J::Answer) -> T,
) {
    let started = Instant::now();
    thread::sleep(reporter.timing.delay);
    if !reporter.stop.is_raised() {
        job.run(reporter.stop.clone(), |found| reporter.post_in_time(started, answer(found)));
    }
}

/// The event loop keeps a call to wake it until the frame is over.
pub(crate) fn between_frames(wake: impl Fn()) {
    wake();
}
