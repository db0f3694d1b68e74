//! Hands the computer's turn to a thread, and collects the answer.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::action::carry_out_actions;
use super::mail::Waker;
use super::model::{Intent, Model, Revision};
use super::screen::Screen;
use super::stage::Stage;
use crate::engine::{Analysis, Engine, Limits, Request, Seed, StopFlag};
use crate::rules::{Game, Level, Point, Series};

/// The least time that a move takes, so that the eye can follow the game.
#[derive(Resource, Debug, Clone, Copy)]
pub(super) struct Pace {
    pub reply: Duration,
    pub between_computers: Duration,
}

#[derive(Resource)]
pub(super) struct Computer {
    seed: Seed,
    is_repeatable: bool,
    expert_time: Option<Duration>,
    job: Option<Job>,
}

/// The deepest finished search of the newest job, for the debug overlay.
#[derive(Resource, Clone, Default)]
pub(super) struct Thoughts(Arc<Mutex<Option<(Revision, Analysis)>>>);

/// One search. Dropping it stops the thread.
struct Job {
    revision: Revision,
    stop: StopFlag,
    answer: Arc<OnceLock<Point>>,
}

impl Computer {
    pub(super) fn new(seed: Option<Seed>, expert_time: Option<Duration>) -> Self {
        let is_repeatable = seed.is_some();
        Self { seed: seed.unwrap_or_else(Seed::random), is_repeatable, expert_time, job: None }
    }

    fn request(&self, level: Level, series: &Series, stop: StopFlag) -> Request {
        let time = self.expert_time.filter(|_| level == Level::Expert);
        let limits = Limits { time, stop, ..Limits::default() };
        let mut request =
            Request { limits, ..Request::new(level, self.seed.for_next_move(series)) };
        if self.is_repeatable {
            request.make_repeatable();
        }
        request
    }

    pub(super) const fn is_thinking(&self) -> bool {
        self.job.is_some()
    }
}

impl Thoughts {
    fn record(&self, revision: Revision, analysis: &Analysis) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((revision, analysis.clone()));
    }

    #[cfg(feature = "dev")]
    pub(super) fn latest(&self) -> Option<(Revision, Analysis)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

pub(super) fn plugin(app: &mut App) {
    let pace =
        Pace { reply: Duration::from_millis(350), between_computers: Duration::from_millis(600) };
    app.insert_resource(pace).init_resource::<Thoughts>().init_resource::<Waker>().add_systems(
        Update,
        (
            // After the player's own intents, so that an undo in the same frame makes it stale.
            collect_answer.after(carry_out_actions).in_set(Stage::Dispatch),
            schedule_turn.in_set(Stage::Schedule),
        ),
    );
}

fn collect_answer(
    computer: Res<Computer>,
    screen: Res<Screen>,
    mut intents: MessageWriter<Intent>,
) {
    if let Some(job) = computer.job.as_ref().filter(|_| screen.is_playing())
        && let Some(&point) = job.answer.get()
    {
        intents.write(Intent::ComputerMove { revision: job.revision, point });
    }
}

/// Keeps exactly one job running for as long as the computer is to move on a visible board.
fn schedule_turn(
    mut computer: ResMut<Computer>,
    (model, screen, pace, thoughts): (Res<Model>, Res<Screen>, Res<Pace>, Res<Thoughts>),
    waker: Res<Waker>,
) {
    let (series, revision) = (model.series(), model.revision());
    let level = model.computer_to_move().filter(|_| screen.is_playing());
    if computer.job.as_ref().map(|job| job.revision) == level.map(|_| revision) {
        return;
    }
    computer.job = None;
    let Some(level) = level else { return };

    let job = Job { revision, stop: StopFlag::default(), answer: Arc::default() };
    let request = computer.request(level, series, job.stop.clone());
    let pause = series.setup().lone_human().map_or(pace.between_computers, |_| pace.reply);
    let (game, thoughts, answer) = (model.game().clone(), thoughts.clone(), job.answer.clone());
    let waker = waker.clone();
    thread::spawn(move || {
        let report = |analysis: &Analysis| thoughts.record(revision, analysis);
        if let Some(point) = think(&game, &request, pause, report) {
            answer.get_or_init(|| point);
        }
        waker.wake();
    });
    computer.job = Some(job);
}

fn think(
    game: &Game,
    request: &Request,
    least: Duration,
    report: impl FnMut(&Analysis),
) -> Option<Point> {
    let started = Instant::now();
    let choice = Engine::default().choose_move(game, request, report)?;
    thread::sleep(least.saturating_sub(started.elapsed()));
    Some(choice.point)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_search() {
        let stop = StopFlag::default();
        let job = Job { revision: Revision(0), stop: stop.clone(), answer: Arc::default() };
        assert!(!stop.is_raised());
        drop(job);
        assert!(stop.is_raised());
    }
}
