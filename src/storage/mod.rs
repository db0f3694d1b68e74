//! What outlasts the program: settings, the game in progress, every game played, and the puzzles solved.

#![cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "most of it serves the window alone")
)]

mod archive;
mod autosave;
mod choices;
mod clerk;
pub(crate) mod disk;
mod export;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod game_id;
mod home;
mod listing;
mod news;
mod puzzles;
mod settings;
mod slot;
mod store;

#[cfg(test)]
mod tests;

pub(crate) use autosave::{Opened, Played};
pub(crate) use choices::{
    Aids, BotCommands, Choices, Opponent, Preferences, Rival, Settings, Shade,
};
pub(crate) use clerk::{Clerk, Errand, Report};
pub(crate) use export::{ExportError, export, holds_newer_game};
pub(crate) use game_id::GameId;
pub(crate) use home::Home;
pub(crate) use listing::{Listing, Summary, Tally};
pub(crate) use news::News;
pub(crate) use store::{Change, Restored, Start, Store};
