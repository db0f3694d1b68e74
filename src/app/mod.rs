//! The window. This is the only module that knows Bevy.

mod action;
mod alerts;
mod board;
mod bots;
mod clock;
mod coaching;
mod computer;
mod cues;
#[cfg(feature = "dev")]
mod dev;
mod files;
mod help;
mod input;
mod job;
mod layout;
mod lists;
mod mail;
mod menu;
mod model;
mod panel;
mod preferences;
mod probe;
mod saving;
mod screen;
mod shell;
mod shortcuts;
mod stage;
mod surroundings;
mod theme;
mod ui;
mod verdict;
mod words;

#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

pub(crate) use shell::WindowError;

use crate::engine::Seed;
use crate::record::Study;
use crate::rules::{Player, Series};
use crate::storage::{Home, Opened, Played, Restored, Start};
use saving::{Saved, Saver};
use screen::{Page, Screen};

pub(crate) struct Launch {
    pub start: Start,
    /// With one, the computer answers the same moves in the same way.
    pub seed: Option<Seed>,
    /// In place of the time for a move that is in the settings.
    pub expert_time: Option<Duration>,
}

/// Opens the window, and returns when it is closed and everything is saved.
pub(crate) fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = shell::open()?;
    add_game(&mut app, launch, Home::find());
    let _saver = app.world().resource::<Saver>().clone();
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Lost),
    }
}

/// Everything that needs no real window, so that tests run the same systems as players do.
fn add_game(app: &mut App, Launch { start, seed, expert_time }: Launch, home: Option<Home>) {
    let (saver, restored) = Saver::start(app.world_mut(), home);
    let computer = computer::Computer::new(seed, expert_time);
    let seed = computer.seed;
    app.insert_resource(saver)
        .insert_resource(computer)
        .add_plugins((stage::plugin, input::plugin, shortcuts::plugin, action::plugin))
        .add_plugins((model::plugin, verdict::plugin, computer::plugin, saving::plugin))
        .add_plugins((theme::plugin, layout::plugin, ui::plugin, board::plugin))
        .add_plugins((panel::plugin, menu::plugin, help::plugin, probe::plugin))
        .add_plugins((bots::plugin, clock::plugin, cues::plugin, preferences::plugin))
        .add_plugins((
            alerts::plugin,
            files::plugin,
            lists::plugin,
            surroundings::plugin,
            coaching::plugin,
        ));
    #[cfg(feature = "dev")]
    app.add_plugins(dev::plugin);
    set_table(app, restored, start, seed);
}

fn set_table(
    app: &mut App,
    Restored { settings, played, opened, progress }: Restored,
    start: Start,
    seed: Seed,
) {
    let (mut draft, preferred) =
        (menu::Draft(settings.choices.clone()), preferences::Preferred(settings.preferences));
    let own = played.unwrap_or_else(|| Played { series: Series::new(draft.setup()), id: None });
    let page = match start {
        Start::Menu
            if own.series.has_begun()
                || own.series.game().set_up_marks().next().is_some()
                || opened.is_some() =>
        {
            Page::Menu
        }
        Start::Menu => Page::Welcome,
        Start::Game(..) | Start::File(_) => Page::Game,
    };
    app.insert_resource(coaching::ChosenAids(settings.aids))
        .insert_resource(coaching::Puzzles(progress));
    let saved = Saved { settings, own: own.clone(), has_opened: opened.is_some() };
    let mut model = model::Model::new(own, opened, seed);
    match start {
        Start::Menu => {}
        Start::Game(series, commands) => {
            for mark in
                Player::BOTH.into_iter().filter(|&mark| series.agreed().seats[mark].is_bot())
            {
                draft.bots[mark].clone_from(&commands[mark]);
            }
            model.begin(*series);
        }
        Start::File(records) => {
            files::announce(&records[0], &mut app.world_mut().resource_mut());
            model.open(Opened { study: Study::new(records), ids: default() });
        }
    }
    app.insert_resource(Screen::on(page)).insert_resource(model).insert_resource(saved);
    app.insert_resource(draft).insert_resource(preferred);
}
