//! Files and old games, which are opened on top of the player's own.

use super::intent::FileIntent;
use super::model::{Mode, Model, StackedTree};
use crate::record::GameTree;
use crate::storage::{GameId, Opened};

impl Model {
    pub(crate) fn open(&mut self, opened: Opened) {
        self.leave_online_for(|id| opened.holds(id));
        if self.id.is_some_and(|id| opened.holds(id)) {
            self.leave_own();
        }
        // The abandoned game may be the one that is opened, and changed.
        self.abandoned = None;
        self.layers.truncate(1);
        self.layers.push(StackedTree {
            tree: opened.tree(),
            mode: Mode::File { opened, is_playing_on: false },
        });
    }

    pub(super) fn change_file(&mut self, intent: FileIntent) -> bool {
        match intent {
            FileIntent::Open(opened) => self.open(opened),
            FileIntent::Choose(index) => {
                let StackedTree { tree, mode: Mode::File { opened, is_playing_on } } =
                    self.top_mut()
                else {
                    return false;
                };
                let Some(record) = opened.records.get(index) else { return false };
                (*tree, opened.chosen, *is_playing_on) =
                    (GameTree::new(record.clone()), index, false);
            }
            FileIntent::Close => self.layers.truncate(1),
            FileIntent::Forget(id) => self.forget(id),
            FileIntent::Refile { from, to } => {
                let parked = self.online.as_mut().and_then(|it| it.parked.id.as_mut());
                let own = [
                    self.id.as_mut(),
                    parked,
                    self.abandoned.as_mut().and_then(|it| it.id.as_mut()),
                ];
                let opened = self.layers.iter_mut().filter_map(|layer| match &mut layer.mode {
                    Mode::File { opened, .. } => Some(opened.ids.values_mut()),
                    _ => None,
                });
                let ids = own.into_iter().flatten().chain(opened.flatten());
                ids.filter(|id| **id == from).for_each(|id| *id = to);
            }
        }
        true
    }

    /// Brings the file's records and bookmark up to date, for saving.
    pub(super) fn note_file_position(&mut self) {
        if let StackedTree { tree, mode: Mode::File { opened, .. } } = self.top_mut() {
            opened.update(tree);
        }
    }

    /// Before the online game, or the one that waits for it, is opened or deleted.
    fn leave_online_for(&mut self, is_meant: impl Fn(GameId) -> bool) {
        if self.online().is_some_and(|it| self.id.into_iter().chain(it.parked.id).any(&is_meant)) {
            self.leave_online();
        }
    }

    /// A deleted game leaves the board too, or the next move would bring it back.
    fn forget(&mut self, id: GameId) {
        self.leave_online_for(|it| it == id);
        if self.holds(id) && self.puzzle().is_none() {
            self.close_studies();
        }
        if self.id == Some(id) {
            self.leave_own();
        }
        self.abandoned.take_if(|played| played.id == Some(id));
        self.layers
            .retain(|layer| !matches!(&layer.mode, Mode::File { opened, .. } if opened.holds(id)));
    }
}
