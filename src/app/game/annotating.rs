//! Edits of a game's tree and details, and keeping them with the game.

use std::sync::Arc;

use super::history::History;
use super::intent::{AnnotateIntent, LabelTool};
use super::model::{Mode, Model, StackedTree};
use crate::record::{GameTree, Label, Record};
use crate::rules::{Move, Point};

impl Model {
    /// The opened game or else the own one, with all that has been added to it.
    pub(crate) fn record(&self) -> Arc<Record> {
        self.file().map_or_else(|| self.played().record().into(), |(_, tree)| tree.record().clone())
    }

    /// The record that has the names of the position on the board.
    pub(crate) fn named_record(&self) -> Arc<Record> {
        if self.is_apart_from_game() { self.tree().record().clone() } else { self.record() }
    }

    pub(crate) fn label_tool(&self) -> Option<&LabelTool> {
        self.label_tool.as_ref().filter(|_| self.is_analysing())
    }

    pub(crate) fn is_analysing(&self) -> bool {
        matches!(self.mode(), Mode::Analysis)
    }

    pub(crate) fn history(&self) -> Option<&History> {
        self.is_analysing().then_some(&self.history)
    }

    pub(super) fn annotate(&mut self, intent: AnnotateIntent) -> bool {
        match intent {
            AnnotateIntent::Details(details) if self.is_analysing() => {
                self.edit_tree(|it| it.set_details(&details))
            }
            AnnotateIntent::Details(details) if self.is_apart_from_game() => {
                self.top_mut().tree.set_details(&details)
            }
            AnnotateIntent::Details(details) => {
                let mut tree = GameTree::new(self.record());
                tree.set_details(&details) && self.keep(tree.record())
            }
            _ if !self.is_analysing() => false,
            AnnotateIntent::UseLabel(tool) => {
                std::mem::replace(&mut self.label_tool, tool) != self.label_tool
            }
            AnnotateIntent::Comment(text) => self.edit_tree(|tree| tree.set_comment(&text)),
            AnnotateIntent::Promote => self.edit_tree(GameTree::promote),
            AnnotateIntent::Delete => self.edit_tree(GameTree::delete),
            AnnotateIntent::AddLine(line) => self.edit_tree(|tree| {
                let played = tree.game().played().len();
                let moves = line.into_iter().map_while(|point| tree.explore(point).ok()).count();
                tree.go_to(played);
                moves > 0
            }),
        }
    }

    pub(super) fn analyse_move(&mut self, made: Move) -> bool {
        self.edit_tree(|tree| tree.explore(made).is_ok())
    }

    /// Undoes or redoes an edit.
    pub(super) fn travel(&mut self, step: fn(&mut History, &mut GameTree) -> bool) -> bool {
        let top = self.layers.len() - 1;
        step(&mut self.history, &mut self.layers[top].tree) && self.keep_analysis()
    }

    /// A click on a label takes it off.
    pub(super) fn toggle_label(&mut self, point: Point) -> bool {
        let labels = self.tree().labels();
        let is_free = |label: &Label| labels.values().all(|used| used != label);
        let label = match self.label_tool().filter(|_| !labels.contains_key(&point)) {
            Some(LabelTool::Letter) => ('A'..='Z').map(|it| Label::Text(it.into())).find(is_free),
            Some(LabelTool::Number) => {
                (1..1_000).map(|it| Label::Text(it.to_string())).find(is_free)
            }
            Some(LabelTool::Mark(mark)) => Some(mark.clone()),
            None => None,
        };
        self.edit_tree(|tree| tree.set_label(point, label))
    }

    /// `edit` says whether it did anything, which may be only to move the cursor.
    fn edit_tree(&mut self, edit: impl FnOnce(&mut GameTree) -> bool) -> bool {
        let before = self.tree().clone();
        let has_changed = edit(&mut self.top_mut().tree);
        if !Arc::ptr_eq(before.record(), self.tree().record()) {
            self.history.note(before);
            self.keep_analysis();
        }
        has_changed
    }

    /// A position from the editor, or a puzzle, belongs to no game.
    pub(crate) fn is_apart_from_game(&self) -> bool {
        self.layers
            .iter()
            .any(|it| matches!(it.mode, Mode::Editor { .. } | Mode::Exercise(_, Some(_))))
    }

    fn keep_analysis(&mut self) -> bool {
        self.is_apart_from_game() || self.keep(&self.tree().record().clone())
    }

    /// Gives the opened game, or else the own one, what `studied` has. It is always a change.
    fn keep(&mut self, studied: &Record) -> bool {
        match self.layers.get_mut(1) {
            Some(StackedTree { tree, mode: Mode::File { opened, .. } }) => {
                *tree = GameTree::along(tree.record().after_analysis(studied), tree.game());
                opened.note_change();
                opened.update(tree);
            }
            _ => self.notes = self.played().with_notes_of(studied).notes,
        }
        true
    }
}
