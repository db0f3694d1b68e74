//! Work away from the frame, which is wanted only for as long as its key stays the same.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::mailbox::Mailbox;
use super::system::tasks::{self, Cancel};
use crate::engine::StopFlag;
use crate::jobs;

/// Runs one job at a time, and holds its latest answer.
#[derive(Resource)]
pub(crate) struct Worker<K: Send + Sync + 'static, T: Send + Sync + 'static> {
    job: Option<Job<K, T>>,
    answer: Option<T>,
    panics: Mailbox<WorkerPanic>,
    panic_answer: Option<fn(String) -> T>,
}

/// The message of a job that panicked. The job then counts as stopped.
pub(crate) struct WorkerPanic(pub String);

/// Dropping it stops the work.
struct Job<K, T: Send + 'static> {
    key: K,
    reporter: Reporter<T>,
}

/// The working end of a job.
pub(crate) struct Reporter<T: Send + 'static> {
    pub stop: StopFlag,
    pub(super) cancel: Cancel,
    pub(super) timing: Timing,
    answers: Mailbox<T>,
    panics: Mailbox<WorkerPanic>,
    panic_answer: Option<fn(String) -> T>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Timing {
    /// It starts after this long, if it is still wanted.
    pub delay: Duration,
    /// It takes at least this long to answer, so that the eye can follow the game.
    pub least: Duration,
}

impl<K: Send + Sync, T: Send + Sync> FromWorld for Worker<K, T> {
    fn from_world(world: &mut World) -> Self {
        let panics = world.get_resource_or_init::<Mailbox<WorkerPanic>>().clone();
        Self { job: None, answer: None, panics, panic_answer: None }
    }
}

impl<K: Copy + PartialEq + Send + Sync, T: Send + Sync> Worker<K, T> {
    /// A panic then becomes an answer, and not an alert.
    pub(crate) fn answering_panics(self, with: fn(String) -> T) -> Self {
        Self { panic_answer: Some(with), ..self }
    }

    /// Keeps work running for `wanted`, and none for any other key. `prepare` is called only when
    /// some has to be started.
    ///
    /// The work gets a thread on a desktop. In a browser it holds up the page, so a search must go
    /// through [`Reporter::run`].
    pub(crate) fn keep<W>(&mut self, wanted: Option<K>, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&Reporter<T>) + Send + 'static,
    {
        if self.key() == wanted {
            return;
        }
        self.forget();
        let Some(key) = wanted else { return };
        let reporter = Reporter {
            stop: default(),
            cancel: default(),
            timing: default(),
            answers: self.panics.another(),
            panics: self.panics.clone(),
            panic_answer: self.panic_answer,
        };
        self.job = Some(Job { key, reporter: reporter.clone() });
        let work = prepare();
        tasks::spawn(move || {
            tasks::catch_panic(|| work(&reporter)).unwrap_or_else(|cause| reporter.panicked(cause));
        });
    }

    /// As [`Self::keep`], for work that is only a job.
    pub(crate) fn keep_job<J>(&mut self, wanted: Option<K>, job: impl FnOnce() -> J)
    where
        J: jobs::Job<Answer = T>,
    {
        self.keep(wanted, || {
            let job = job();
            move |reporter: &Reporter<T>| reporter.run(job, |answer| answer)
        });
    }

    /// The latest answer, if it is new since the last call.
    pub(crate) fn collect(&mut self) -> Option<&T> {
        let job = self.job.as_ref().filter(|_| !self.is_stopped())?;
        Some(self.answer.insert(job.reporter.answers.collect().pop()?))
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
        self.job.iter().for_each(|job| job.reporter.halt());
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.reporter.stop.is_raised())
    }

    /// If the job is still wanted, it starts afresh.
    pub(crate) fn forget(&mut self) {
        (self.job, self.answer) = (None, None);
    }
}

impl<K, T: Send> Drop for Job<K, T> {
    fn drop(&mut self) {
        self.reporter.halt();
    }
}

impl<T: Send> Reporter<T> {
    pub(crate) fn post(&self, answer: T) {
        self.answers.post(answer);
    }

    /// Posts each of the job's answers. In a browser it returns at once, and they come later.
    pub(crate) fn run<J: jobs::Job>(&self, job: J, answer: impl Fn(J::Answer) -> T + 'static) {
        tasks::run_job(job, self, answer);
    }

    /// For work that has blocked since `started`, which only a desktop allows.
    pub(crate) fn post_in_time(&self, started: Instant, answer: T) {
        match self.timing.least.saturating_sub(started.elapsed()) {
            Duration::ZERO => self.post(answer),
            // On another thread, since the caller may hold a lock that the next job needs.
            wait => self.answers.post_later(move || {
                thread::sleep(wait);
                answer
            }),
        }
    }

    pub(crate) fn timed(&self, timing: Timing) -> Self {
        Self { timing, ..self.clone() }
    }

    pub(super) fn panicked(&self, cause: String) {
        match self.panic_answer {
            Some(answer) => self.post(answer(cause)),
            None => {
                self.halt();
                self.panics.post(WorkerPanic(cause));
            }
        }
    }

    fn halt(&self) {
        self.stop.raise();
        self.cancel.cancel();
    }
}

impl<T: Send> Clone for Reporter<T> {
    fn clone(&self) -> Self {
        Self {
            stop: self.stop.clone(),
            cancel: self.cancel.clone(),
            answers: self.answers.clone(),
            panics: self.panics.clone(),
            ..*self
        }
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
