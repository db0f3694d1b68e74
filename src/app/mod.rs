//! The window. This is the only module that knows Bevy.

mod action;
mod board;
mod computer;
#[cfg(feature = "dev")]
mod dev;
mod help;
mod input;
mod layout;
mod menu;
mod model;
mod panel;
mod probe;
mod screen;
mod shell;
mod shortcuts;
mod stage;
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
use crate::rules::Series;

/// What the window opens on.
pub(crate) struct Launch {
    /// `None` opens the menu.
    pub series: Option<Series>,
    /// With one, the computer answers the same moves in the same way.
    pub seed: Option<Seed>,
    /// In place of expert's usual time for a move.
    pub expert_time: Option<Duration>,
}

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = shell::open()?;
    add_game(&mut app, launch);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Lost),
    }
}

/// Everything that needs no real window, so that tests run the same systems as players do.
fn add_game(app: &mut App, Launch { series, seed, expert_time }: Launch) {
    let screen = screen::Screen::at_launch(series.is_some());
    let series = series.unwrap_or_else(|| Series::new(menu::Draft::default().setup()));
    app.insert_resource(screen)
        .insert_resource(model::Model::new(series))
        .insert_resource(computer::Computer::new(seed, expert_time))
        .add_plugins((stage::plugin, input::plugin, shortcuts::plugin, action::plugin))
        .add_plugins((model::plugin, verdict::plugin, computer::plugin))
        .add_plugins((theme::plugin, layout::plugin, ui::plugin, board::plugin))
        .add_plugins((panel::plugin, menu::plugin, help::plugin, probe::plugin));
    #[cfg(feature = "dev")]
    app.add_plugins(dev::plugin);
}
