//! Opening and saving files, saving a picture, copying and pasting, and dropped files.

mod jobs;
mod path_dialog;
mod prompt;

use bevy::prelude::*;
pub(super) use jobs::copy_moves;
#[cfg(test)]
pub(crate) use prompt::PathPrompt;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, path_dialog::plugin));
}
