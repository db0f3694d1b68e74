//! Drops values that are slow to drop, each on a thread of its own.

use std::thread::{self, JoinHandle};

/// Dropping it waits for them all, so that no process that they hold outlives the window.
#[derive(Default)]
pub(crate) struct Dismissed(Vec<JoinHandle<()>>);

impl Dismissed {
    pub(crate) fn add(&mut self, value: Option<impl Send + 'static>) {
        self.0.retain(|thread| !thread.is_finished());
        self.0.extend(value.map(|value| thread::spawn(move || drop(value))));
    }
}

impl Drop for Dismissed {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| _ = thread.join());
    }
}
