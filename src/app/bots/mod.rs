//! Outside engines in the seats. A command comes from the player's settings, never from a game.

mod command;
mod log;
mod stall;
mod trouble;

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

pub(super) use command::CommandField;
use log::Log;
use stall::{Order, Stall};
pub(super) use trouble::Trouble;

use super::action::{Action, carry_out_actions};
use super::computer::{Computer, Pace};
use super::job::{Desk, Worker};
use super::menu::Draft;
use super::model::{Intent, Model};
use super::preferences::Preferred;
use super::screen::Screen;
use super::stage::Stage;
use crate::protocol::{BotFault, Terms};
use crate::rules::{Deed, Level, PerPlayer, Player};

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
    worker: Worker<Result<Deed, BotFault>>,
    /// By usual mark. A job holds the lock for as long as its bot thinks.
    stalls: PerPlayer<Arc<Mutex<Stall>>>,
    are_in_use: bool,
    log: Log,
}

impl FromWorld for Bots {
    fn from_world(world: &mut World) -> Self {
        Self {
            worker: Worker::from_world(world),
            stalls: default(),
            are_in_use: false,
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

/// No bot outlives the window.
impl Drop for Bots {
    fn drop(&mut self) {
        self.worker.forget();
        empty(&self.stalls);
    }
}

/// It waits for a job that has been stopped, and for each bot to exit.
fn empty(stalls: &PerPlayer<Arc<Mutex<Stall>>>) {
    for mark in Player::BOTH {
        *stalls[mark].lock().unwrap_or_else(PoisonError::into_inner) = default();
    }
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
    (mut bots, screen): (ResMut<Bots>, Res<Screen>),
    mut intents: MessageWriter<Intent>,
) {
    if actions.read().any(|&action| action == Action::Bot(BotAction::Retry))
        && bots.fault().is_some()
    {
        bots.worker.forget();
    }
    let worker = &mut bots.worker;
    worker.collect();
    if let Some((revision, &Ok(deed))) =
        worker.revision().zip(worker.answer()).filter(|_| screen.is_playing())
    {
        intents.write(Intent::ComputerMove { revision, deed });
    }
}

/// A bot that has been asked goes on thinking beneath a dialog, so that its log can be watched.
fn schedule_turn(
    (model, screen, draft): (Res<Model>, Res<Screen>, Res<Draft>),
    (computer, preferred, pace): (Res<Computer>, Res<Preferred>, Res<Pace>),
    mut bots: ResMut<Bots>,
) {
    let (series, now, Bots { worker, stalls, are_in_use, log }) =
        (model.series(), Some(model.revision()), &mut *bots);
    let is_due = model.program_to_move().is_some_and(|seat| seat.is_bot())
        && (screen.is_playing() || worker.revision() == now);
    let Some(mark) = series.sitting().to_act().filter(|_| is_due) else { return worker.forget() };
    let usual_mark = series.sitting().usual_mark(mark);
    worker.keep(now, || {
        let (time, threads, clock) =
            (computer.time(&preferred), preferred.engine_threads, series.agreed().clock);
        let order = Order {
            command: draft.command(usual_mark),
            terms: Terms { time, tolerance: TOLERANCE, nodes: None, threads, clock },
            sitting: series.sitting().clone(),
            stand_in: computer.turn(Level::Hard, series, &preferred),
            log: log.signed(usual_mark),
        };
        let (stall, pause) = (stalls[usual_mark].clone(), pace.for_turn(series));
        *are_in_use = true;
        move |desk: Desk<_>| {
            desk.post_after(pause, || {
                Some(stall.lock().unwrap_or_else(PoisonError::into_inner).ask(order, &desk.stop))
            });
        }
    });
}

fn dismiss_bots(model: Res<Model>, mut bots: ResMut<Bots>) {
    let series = &model.own().series;
    if bots.are_in_use && (series.is_finished() || !series.agreed().has_bot()) {
        bots.are_in_use = false;
        let stalls = bots.stalls.clone();
        thread::spawn(move || empty(&stalls));
    }
}
