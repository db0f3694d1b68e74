//! Opening and saving files, saving a picture, copying and pasting, links, and dropped files.

mod jobs;
mod links;
mod path_dialog;
mod prompt;

use bevy::prelude::*;
pub(super) use jobs::copy_moves;
pub(super) use links::share_button;
#[cfg(test)]
pub(crate) use prompt::PathPrompt;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, path_dialog::plugin));
}
