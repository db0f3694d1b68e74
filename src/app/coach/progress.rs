//! The player's progress, which is saved as it changes.

use bevy::prelude::*;

use crate::app::game::Storage;
use crate::app::ui::View;
use crate::coach::{Progress, ProgressEvent};
use crate::storage::Change;

#[derive(Resource, Deref)]
pub(crate) struct PlayerProgress(pub Progress);

impl PlayerProgress {
    pub(super) fn add(&mut self, event: ProgressEvent, storage: &Storage) {
        if self.0.add(event.clone()) {
            storage.save(Change::Progress(event));
        }
    }
}

impl<'w> View<'w> {
    pub(crate) fn progress(self) -> &'w Progress {
        self.res::<PlayerProgress>()
    }
}
