//! Work on another thread that is wanted only while the model stays as it is.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::mail::Waker;
use super::model::Revision;
use crate::engine::StopFlag;

/// Runs one job at a time, and holds the latest that it has told.
#[derive(Resource)]
pub(super) struct Worker<T: Send + Sync + 'static> {
    waker: Waker,
    job: Option<Job<T>>,
    answer: Option<T>,
}

/// Dropping it stops the thread.
struct Job<T> {
    revision: Revision,
    stop: StopFlag,
    tray: Arc<Mutex<Option<T>>>,
}

/// The thread's end of a job.
pub(super) struct Desk<T> {
    pub stop: StopFlag,
    tray: Arc<Mutex<Option<T>>>,
    waker: Waker,
}

impl<T: Send + Sync> FromWorld for Worker<T> {
    fn from_world(world: &mut World) -> Self {
        Self { waker: Waker::from_world(world), job: None, answer: None }
    }
}

impl<T: Send + Sync> Worker<T> {
    /// Keeps a job running for `wanted` and none for any other revision. `prepare` is called only
    /// when one has to be started.
    pub(super) fn keep<W>(&mut self, wanted: Option<Revision>, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(Desk<T>) + Send + 'static,
    {
        if self.revision() == wanted {
            return;
        }
        self.forget();
        let Some(revision) = wanted else { return };
        let job = Job { revision, stop: StopFlag::default(), tray: Arc::default() };
        let (desk, work) = (
            Desk { stop: job.stop.clone(), tray: job.tray.clone(), waker: self.waker.clone() },
            prepare(),
        );
        thread::spawn(move || work(desk));
        self.job = Some(job);
    }

    /// The answer, if it is new since the last call.
    pub(super) fn collect(&mut self) -> Option<&T> {
        let job = self.job.as_ref().filter(|job| !job.stop.is_raised())?;
        let news = job.tray.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(self.answer.insert(news))
    }

    pub(super) const fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// What the job was started for.
    pub(super) fn revision(&self) -> Option<Revision> {
        self.job.as_ref().map(|job| job.revision)
    }

    /// The answer so far stays, and the job is not started again.
    pub(super) fn cancel(&self) {
        self.job.iter().for_each(|job| job.stop.raise());
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.stop.is_raised())
    }

    /// If the job is still wanted, it starts afresh.
    pub(super) fn forget(&mut self) {
        (self.job, self.answer) = (None, None);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T> Desk<T> {
    /// It takes the place of any that has not been collected.
    pub(super) fn post(&self, answer: T) {
        *self.tray.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
        self.waker.wake();
    }

    /// Takes at least `least` over it, so that the eye can follow the game.
    pub(super) fn post_after(&self, least: Duration, think: impl FnOnce() -> Option<T>) {
        let (started, answer) = (Instant::now(), think());
        thread::sleep(least.saturating_sub(started.elapsed()));
        answer.into_iter().for_each(|answer| self.post(answer));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_for_an_old_revision_is_stopped_and_its_answer_never_comes() {
        let (mut worker, (sender, desks)) =
            (Worker::<u8>::from_world(&mut World::new()), mpsc::channel());
        let mut start = |revision| {
            let sender = sender.clone();
            worker.keep(Some(Revision(revision)), || move |desk| sender.send(desk).unwrap());
            desks.recv().unwrap()
        };
        let (old, new) = (start(1), start(2));
        assert!(old.stop.is_raised() && !new.stop.is_raised());
        old.post(1);
        assert_eq!(worker.collect(), None);
        new.post(2);
        assert_eq!(worker.collect(), Some(&2));
    }
}
