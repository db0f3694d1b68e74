//! Hands the computer's turn to a thread, and collects the answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use super::action::carry_out_actions;
use super::job::{Desk, Worker};
use super::model::{Intent, Model, Revision};
use super::preferences::Preferred;
use super::screen::Screen;
use super::stage::Stage;
use crate::engine::{Analysis, Engine, Request, Seed, StopFlag, opening, share_of_clock};
use crate::rules::{Deed, Demand, Game, Level, Seat, Series};
use crate::storage::Preferences;

/// Kept back from the search, since the clock also runs while a move waits for its frame.
const RESERVE: Duration = Duration::from_secs(5);

/// The least time that a move takes, so that the eye can follow the game.
#[derive(Resource, Debug, Clone, Copy)]
pub(super) struct Pace {
    pub reply: Duration,
    pub between_computers: Duration,
}

#[derive(Resource)]
pub(super) struct Computer {
    pub seed: Seed,
    is_repeatable: bool,
    expert_time: Option<Duration>,
}

/// All that a thread needs to take the computer's turn.
pub(super) struct Assignment {
    game: Game,
    demand: Option<Demand>,
    request: Request,
    plan: Seed,
}

/// Searches for the computer's move.
pub(super) type Thinker = Worker<Deed>;

/// The deepest finished search of the newest job, for the debug overlay.
#[derive(Resource, Clone, Default)]
pub(super) struct Thoughts(Arc<Mutex<Option<(Revision, Analysis)>>>);

impl Computer {
    pub(super) fn new(seed: Option<Seed>, expert_time: Option<Duration>) -> Self {
        let is_repeatable = seed.is_some();
        Self { seed: seed.unwrap_or_else(Seed::random), is_repeatable, expert_time }
    }

    /// The most for a move, by expert or a bot.
    pub(super) fn time(&self, preferred: &Preferences) -> Duration {
        self.expert_time.unwrap_or(preferred.engine_time)
    }

    pub(super) fn assign(
        &self,
        level: Level,
        series: &Series,
        preferred: &Preferences,
    ) -> Assignment {
        let (sitting, mut request) =
            (series.sitting(), Request::new(level, self.seed.for_next_move(series)));
        if level == Level::Expert {
            let counts_nodes = self.is_repeatable && self.expert_time.is_none();
            request.limits.time = (!counts_nodes).then(|| self.time(preferred));
        }
        if self.is_repeatable {
            request.make_repeatable();
        } else if level == Level::Expert {
            request.threads = preferred.engine_threads;
        }
        // The other levels move at once, but for an opening they search too.
        let takes_time = level == Level::Expert || sitting.demand().is_some();
        if let Some(share) =
            share_of(series).filter(|&share| takes_time && share < self.time(preferred))
        {
            (request.limits.time, request.limits.are_binding) = (Some(share), true);
        }
        Assignment {
            game: series.game().clone(),
            demand: sitting.demand(),
            request,
            plan: self.seed.for_game(series),
        }
    }
}

impl Assignment {
    #[cfg(test)]
    pub(super) const fn time(&self) -> Option<Duration> {
        self.request.limits.time
    }

    pub(super) fn take(mut self, stop: StopFlag, report: impl FnMut(&Analysis)) -> Option<Deed> {
        self.request.limits.stop = stop;
        match self.demand {
            Some(demand) => opening::meet(demand, &self.game, &self.request, self.plan),
            None => Some(Deed::Place(
                Engine::default().choose_move(&self.game, &self.request, report)?.point,
            )),
        }
    }
}

impl Pace {
    /// A program that is short of time does not wait for the eye.
    pub(super) fn for_turn(self, series: &Series) -> Duration {
        let usual = series.setup().lone_human().map_or(self.between_computers, |_| self.reply);
        share_of(series).map_or(usual, |share| share.min(usual))
    }
}

/// How much of its clock the side to act can spend. `None` if there is no clock.
fn share_of(series: &Series) -> Option<Duration> {
    let (sitting, increment) = (series.sitting(), series.agreed().clock?.increment);
    let left = sitting.time_left(sitting.to_act()?)?;
    Some(share_of_clock(left.saturating_sub(RESERVE), increment))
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
    if let Some((revision, &deed)) =
        thinker.revision().zip(thinker.answer()).filter(|_| screen.is_playing())
    {
        intents.write(Intent::ComputerMove { revision, deed });
    }
}

/// Keeps exactly one job running for as long as the computer is to move on a visible board.
fn schedule_turn(
    (computer, preferred, mut thinker): (Res<Computer>, Res<Preferred>, ResMut<Thinker>),
    (model, screen, pace, thoughts): (Res<Model>, Res<Screen>, Res<Pace>, Res<Thoughts>),
) {
    let (series, revision) = (model.series(), model.revision());
    let Some(level) = model.program_to_move().and_then(Seat::level).filter(|_| screen.is_playing())
    else {
        return thinker.forget();
    };
    thinker.keep(Some(revision), || {
        let (turn, pause, thoughts) =
            (computer.assign(level, series, &preferred), pace.for_turn(series), thoughts.clone());
        move |desk: Desk<Deed>| {
            desk.post_after(pause, || {
                turn.take(desk.stop.clone(), |analysis| thoughts.record(revision, analysis))
            });
        }
    });
}
