//! Hands the computer's turn to a thread, and collects the answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use super::action::carry_out_actions;
use super::job::{Desk, Worker};
use super::model::{Intent, Model, Revision};
use super::screen::Screen;
use super::stage::Stage;
use crate::engine::{Analysis, Engine, Limits, Request, Seed};
use crate::rules::{Level, Point, Series};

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
}

/// Searches for the computer's move.
pub(super) type Thinker = Worker<Point>;

/// The deepest finished search of the newest job, for the debug overlay.
#[derive(Resource, Clone, Default)]
pub(super) struct Thoughts(Arc<Mutex<Option<(Revision, Analysis)>>>);

impl Computer {
    pub(super) fn new(seed: Option<Seed>, expert_time: Option<Duration>) -> Self {
        let is_repeatable = seed.is_some();
        Self { seed: seed.unwrap_or_else(Seed::random), is_repeatable, expert_time }
    }

    fn request(&self, level: Level, series: &Series) -> Request {
        let time = self.expert_time.filter(|_| level == Level::Expert);
        let limits = Limits { time, ..Limits::default() };
        let mut request =
            Request { limits, ..Request::new(level, self.seed.for_next_move(series)) };
        if self.is_repeatable {
            request.make_repeatable();
        }
        request
    }
}

impl Thinker {
    pub(super) fn is_thinking(&self) -> bool {
        self.revision().is_some()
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

pub(super) fn plugin(app: &mut App) {
    let pace =
        Pace { reply: Duration::from_millis(350), between_computers: Duration::from_millis(600) };
    app.insert_resource(pace).init_resource::<Thoughts>().init_resource::<Thinker>().add_systems(
        Update,
        (
            // After the player's own intents, so that an undo in the same frame makes it stale.
            collect_answer.after(carry_out_actions).in_set(Stage::Dispatch),
            schedule_turn.in_set(Stage::Schedule),
        ),
    );
}

fn collect_answer(
    mut thinker: ResMut<Thinker>,
    screen: Res<Screen>,
    mut intents: MessageWriter<Intent>,
) {
    thinker.collect();
    if let Some((revision, &point)) =
        thinker.revision().zip(thinker.answer()).filter(|_| screen.is_playing())
    {
        intents.write(Intent::ComputerMove { revision, point });
    }
}

/// Keeps exactly one job running for as long as the computer is to move on a visible board.
fn schedule_turn(
    (computer, mut thinker): (Res<Computer>, ResMut<Thinker>),
    (model, screen, pace, thoughts): (Res<Model>, Res<Screen>, Res<Pace>, Res<Thoughts>),
) {
    let (series, revision) = (model.series(), model.revision());
    let Some(level) = model.computer_to_move().filter(|_| screen.is_playing()) else {
        return thinker.forget();
    };
    thinker.keep(Some(revision), || {
        let (mut request, game, thoughts) =
            (computer.request(level, series), model.game().clone(), thoughts.clone());
        let pause = series.setup().lone_human().map_or(pace.between_computers, |_| pace.reply);
        move |desk: Desk<Point>| {
            request.limits.stop = desk.stop.clone();
            let report = |analysis: &Analysis| thoughts.record(revision, analysis);
            desk.post_after(pause, || {
                Some(Engine::default().choose_move(&game, &request, report)?.point)
            });
        }
    });
}
