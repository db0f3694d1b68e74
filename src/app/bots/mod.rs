//! Outside engines in the seats. A command comes from the player's settings, never from a game.

mod command;
mod log;
mod stall;
mod trouble;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

pub(super) use command::CommandField;
use log::Log;
use stall::{Answer, Order, Stall};
pub(super) use trouble::Trouble;

use super::action::{Action, carry_out_actions};
use super::alerts::Alerts;
use super::computer::{Computer, Pace};
use super::job::{Desk, Worker};
use super::menu::Draft;
use super::model::{Intent, Model, Revision};
use super::preferences::Preferred;
use super::screen::Screen;
use super::stage::Stage;
use crate::protocol::{BotFault, Terms};
use crate::rules::{Level, PerPlayer, Player, Seat};

/// A bot that is this late has hung.
const TOLERANCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BotAction {
    /// Takes the command that is in the field.
    Submit,
    /// Starts a bot that was stopped, and asks it again.
    Retry,
}

#[derive(Resource)]
pub(super) struct Bots {
    worker: Worker<Result<Answer, BotFault>>,
    /// By usual mark. A job holds the lock for as long as its bot thinks.
    stalls: PerPlayer<Arc<Mutex<Stall>>>,
    in_use: PerPlayer<bool>,
    /// What the last answer was for.
    answered: Option<Revision>,
    log: Log,
}

impl FromWorld for Bots {
    fn from_world(world: &mut World) -> Self {
        Self {
            worker: Worker::from_world(world),
            stalls: default(),
            in_use: default(),
            answered: None,
            log: default(),
        }
    }
}

impl Bots {
    pub(super) fn is_thinking(&self) -> bool {
        self.worker.revision().is_some() && self.fault().is_none()
    }

    /// It stands until the model changes, or the bot is asked again.
    pub(super) fn fault(&self) -> Option<&BotFault> {
        self.worker.answer()?.as_ref().err()
    }
}

/// No bot outlives the window: this waits for a job that has been stopped, and for each to exit.
impl Drop for Bots {
    fn drop(&mut self) {
        self.worker.forget();
        Player::BOTH.into_iter().for_each(|mark| *locked(&self.stalls[mark]) = default());
    }
}

fn locked(stall: &Mutex<Stall>) -> MutexGuard<'_, Stall> {
    stall.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bots>()
        .add_plugins((command::plugin, log::plugin, trouble::plugin))
        .add_systems(
            Update,
            (
                collect_answer.after(carry_out_actions).in_set(Stage::Dispatch),
                (schedule_turn, dismiss_bots).in_set(Stage::Schedule),
            ),
        );
}

fn collect_answer(
    mut actions: MessageReader<Action>,
    (mut bots, screen, mut alerts): (ResMut<Bots>, Res<Screen>, ResMut<Alerts>),
    mut intents: MessageWriter<Intent>,
) {
    if actions.read().any(|&action| action == Action::Bot(BotAction::Retry))
        && bots.fault().is_some()
    {
        bots.worker.forget();
    }
    bots.worker.collect();
    let answer = bots.worker.revision().zip(bots.worker.answer()).filter(|_| screen.is_playing());
    let Some((revision, &Ok(Answer { deed, time, is_stand_ins }))) = answer else { return };
    intents.write_batch([
        Intent::ChargeOnly { revision, time },
        Intent::ComputerMove { revision, deed },
    ]);
    bots.answered = Some(revision);
    if is_stand_ins {
        alerts.tell("The bot cannot be asked for this step of the opening, so inarow took it.");
    }
}

/// A bot that has been asked goes on thinking beneath a dialog, so that its log can be watched.
fn schedule_turn(
    (model, screen, draft): (Res<Model>, Res<Screen>, Res<Draft>),
    (computer, preferred, pace): (Res<Computer>, Res<Preferred>, Res<Pace>),
    mut bots: ResMut<Bots>,
) {
    let (series, now, Bots { worker, stalls, in_use, answered, log }) =
        (model.series(), model.revision(), &mut *bots);
    let is_due = screen.is_playing() || worker.revision() == Some(now);
    let (Some(Seat::Bot(name)), Some(mark), true) =
        (model.program_to_move(), series.sitting().to_act(), is_due)
    else {
        return worker.forget();
    };
    let usual_mark = series.sitting().usual_mark(mark);
    worker.keep(Some(now), || {
        let (time, threads, clock) =
            (computer.time(&preferred), preferred.engine_threads, series.agreed().clock);
        let order = Order {
            name,
            command: draft.command(usual_mark),
            terms: Terms { time, tolerance: TOLERANCE, nodes: None, threads, clock },
            sitting: series.sitting().clone(),
            follows_on: answered.take().is_some_and(|last| last.0 + 1 == now.0),
            stand_in: computer.assign(Level::Hard, series, &preferred),
            log: log.signed(usual_mark, series.agreed()),
        };
        let (stall, pause) = (stalls[usual_mark].clone(), pace.for_turn(series));
        in_use[usual_mark] = true;
        move |desk: Desk<_>| desk.post_after(pause, || Some(locked(&stall).ask(order, &desk.stop)))
    });
}

fn dismiss_bots(model: Res<Model>, mut bots: ResMut<Bots>) {
    let series = &model.own().series;
    let is_needed = |mark| !series.is_finished() && series.agreed().seats[mark].is_bot();
    for mark in Player::BOTH.into_iter().filter(|&mark| !is_needed(mark)) {
        if std::mem::take(&mut bots.in_use[mark]) {
            let stall = bots.stalls[mark].clone();
            thread::spawn(move || *locked(&stall) = default());
        }
    }
}
