//! Drops values that are slow to drop, each on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Mutex, PoisonError};

use super::system::tasks;

/// Dropping it waits for them all, so that no process that they hold outlives the window. Each
/// channel closes once its value is gone.
#[derive(Default)]
pub(crate) struct Dismissed(Mutex<Vec<Receiver<()>>>);

impl Dismissed {
    pub(crate) fn add(&mut self, value: Option<impl Send + 'static>) {
        let Some(value) = value else { return };
        let (done, pending) = mpsc::channel();
        tasks::spawn(move || drop((value, done)));
        self.pending().retain(|it| it.try_recv() == Err(TryRecvError::Empty));
        self.pending().push(pending);
    }

    fn pending(&mut self) -> &mut Vec<Receiver<()>> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Dismissed {
    fn drop(&mut self) {
        self.pending().drain(..).for_each(|pending| _ = pending.recv());
    }
}
