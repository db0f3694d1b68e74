//! Work on another thread that is wanted only for as long as its key stays the same.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::failure::catch_panic;
use super::mailbox::Mailbox;
use crate::engine::StopFlag;

/// Runs one job at a time, and holds its latest answer.
#[derive(Resource)]
pub(crate) struct Worker<K: Send + Sync + 'static, T: Send + Sync + 'static> {
    job: Option<Job<K, T>>,
    answer: Option<T>,
    panics: Mailbox<WorkerPanic>,
}

/// The message of a job that panicked. The job then counts as stopped.
pub(crate) struct WorkerPanic(pub String);

/// Dropping it stops the thread.
struct Job<K, T: Send + 'static> {
    key: K,
    stop: StopFlag,
    answers: Mailbox<T>,
}

/// The thread's end of a job.
pub(crate) struct Reporter<T: Send + 'static> {
    pub stop: StopFlag,
    answers: Mailbox<T>,
}

impl<K: Send + Sync, T: Send + Sync> FromWorld for Worker<K, T> {
    fn from_world(world: &mut World) -> Self {
        let panics = world.get_resource_or_init::<Mailbox<WorkerPanic>>().clone();
        Self { job: None, answer: None, panics }
    }
}

impl<K: Copy + PartialEq + Send + Sync, T: Send + Sync> Worker<K, T> {
    /// Keeps a job running for `wanted`, and none for any other key. `prepare` is called only when
    /// one has to be started.
    pub(crate) fn keep<W>(&mut self, wanted: Option<K>, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&Reporter<T>) + Send + 'static,
    {
        if self.key() == wanted {
            return;
        }
        self.forget();
        let Some(key) = wanted else { return };
        let job = Job { key, stop: default(), answers: self.panics.another() };
        let reporter = Reporter { stop: job.stop.clone(), answers: job.answers.clone() };
        let (work, panics) = (prepare(), self.panics.clone());
        thread::spawn(move || {
            if let Err(message) = catch_panic(|| work(&reporter)) {
                reporter.stop.raise();
                panics.post(WorkerPanic(message));
            }
        });
        self.job = Some(job);
    }

    /// The latest answer, if it is new since the last call.
    pub(crate) fn collect(&mut self) -> Option<&T> {
        let job = self.job.as_ref().filter(|job| !job.stop.is_raised())?;
        Some(self.answer.insert(job.answers.collect().pop()?))
    }

    pub(crate) const fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// What the job was started for.
    pub(crate) fn key(&self) -> Option<K> {
        self.job.as_ref().map(|job| job.key)
    }

    /// The answer so far stays, and the job is not started again.
    pub(crate) fn stop(&self) {
        self.job.iter().for_each(|job| job.stop.raise());
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.stop.is_raised())
    }

    /// If the job is still wanted, it starts afresh.
    pub(crate) fn forget(&mut self) {
        (self.job, self.answer) = (None, None);
    }
}

impl<K, T: Send> Drop for Job<K, T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T: Send> Reporter<T> {
    pub(crate) fn post(&self, answer: T) {
        self.answers.post(answer);
    }

    /// Takes at least `least` to answer, so that the eye can follow the game.
    pub(crate) fn post_after(&self, least: Duration, think: impl FnOnce() -> T) {
        let (started, answer) = (Instant::now(), think());
        thread::sleep(least.saturating_sub(started.elapsed()));
        self.post(answer);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_job_for_an_old_key_is_stopped_and_its_answer_never_comes() {
        let mut worker = Worker::<u8, u8>::from_world(&mut World::new());
        let (sender, receiver) = mpsc::channel();
        let mut start = |key| {
            let sender = sender.clone();
            worker.keep(Some(key), || {
                move |it: &Reporter<u8>| sender.send((it.stop.clone(), it.answers.clone())).unwrap()
            });
            receiver.recv().unwrap()
        };
        let ((old_stop, old), (new_stop, new)) = (start(1), start(2));
        assert!(old_stop.is_raised() && !new_stop.is_raised());
        old.post(1);
        assert_eq!(worker.collect(), None);
        new.post(2);
        assert_eq!(worker.collect(), Some(&2));
    }
}
