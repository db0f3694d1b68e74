//! The window. This is the only module that knows Bevy.
//!
//! The folders are listed in order below, and each imports only from those before it.

mod platform;

mod ui;

mod game;

mod board;

mod opponents;

mod coach;

mod screens;

#[cfg(feature = "dev")]
mod dev;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub(crate) use platform::WindowError;
pub(crate) use screens::Launch;

use crate::storage::Home;

/// Opens the window, and returns when it is closed and everything is saved.
pub(crate) fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = platform::open_window()?;
    add_game(&mut app, launch, Home::find());
    // Dropping the last copy waits for the saves, and Bevy may leak the world that holds its own.
    let _storage = app.world().resource::<game::Storage>().clone();
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(WindowError::Lost),
    }
}

/// Everything that needs no real window, so that tests run the same systems as players do.
fn add_game(app: &mut App, launch: Launch, home: Option<Home>) {
    app.add_plugins((
        platform::plugin,
        ui::plugin,
        game::plugin,
        board::plugin,
        opponents::plugin,
        coach::plugin,
        screens::plugin,
        #[cfg(feature = "dev")]
        dev::plugin,
    ));
    launch.restore(app, home);
}
