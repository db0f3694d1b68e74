//! The screens and dialogs, which put the other folders together.
//!
//! A new one is a value in `state.rs`, and a file that passes a function to `show_during`.

mod bots;
mod commands;
mod faces;
mod files;
mod games;
mod help;
mod launch;
mod learning;
mod menu;
mod online;
mod play;
mod probe;
mod quitting;
mod settings;
mod state;

use bevy::prelude::*;

pub(crate) use self::launch::Launch;
#[cfg(test)]
pub(crate) use self::{files::PathPrompt, probe::*, state::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, commands::plugin, menu::plugin, play::plugin, games::plugin))
        .add_plugins((files::plugin, settings::plugin, bots::plugin, help::plugin, probe::plugin))
        .add_plugins((learning::plugin, online::plugin, quitting::plugin));
}
