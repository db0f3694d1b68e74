//! Edits of the tree at the cursor: promoting, deleting, commenting and labelling.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::GameTree;
use crate::record::{Details, Ending, Label, Node, NodeId, Notes};
use crate::rules::Point;

impl GameTree {
    /// What is said about the position at the cursor.
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        self.nodes_here().map(Node::comment).filter(|text| !text.trim().is_empty())
    }

    /// Those of the position at the cursor, one at most on each point.
    pub(crate) fn labels(&self) -> BTreeMap<Point, Label> {
        self.nodes_here().flat_map(Node::labels).cloned().collect()
    }

    /// These methods return whether anything changed.
    pub(crate) fn set_comment(&mut self, text: &str) -> bool {
        let is_new = Vec::from_iter(self.comments()).join("\n\n").trim() != text.trim();
        if is_new {
            self.edit_here(|node| node.comment.clear()).comment = text.trim().to_owned();
        }
        is_new
    }

    /// `None` takes the label off.
    pub(crate) fn set_label(&mut self, point: Point, label: Option<Label>) -> bool {
        let is_new = self.game().variant().size().contains(point)
            && self.labels().get(&point) != label.as_ref();
        if is_new {
            let notes = self.edit_here(|notes| notes.labels.retain(|&(at, _)| at != point));
            notes.labels.extend(label.map(|label| (point, label)));
        }
        is_new
    }

    pub(crate) fn set_details(&mut self, details: &Details) -> bool {
        let is_new = self.record.details() != *details;
        if is_new {
            Arc::make_mut(&mut self.record).set_details(details);
        }
        is_new
    }

    /// Whether the cursor is in a variation.
    pub(crate) fn can_promote(&self) -> bool {
        self.last_fork().is_some()
    }

    /// Puts the innermost variation that the cursor is in before the others at its fork.
    pub(crate) fn promote(&mut self) -> bool {
        let Some(fork) = self.last_fork() else { return false };
        let old_main_line = self.record.main_line();
        Arc::make_mut(&mut self.record).tree.promote(&fork);
        self.update_ending(&old_main_line);
        true
    }

    /// Removes the last move on the board, and all that follows it.
    pub(crate) fn delete(&mut self) -> bool {
        let Some(before) = self.played().checked_sub(1) else { return false };
        let (index, old_main_line) = (self.positions[self.played()], self.record.main_line());
        let (parent, node) = (self.line[index - 1], self.line[index]);
        Arc::make_mut(&mut self.record).tree.remove(node);
        self.update_ending(&old_main_line);
        self.follow(self.tree().line_through(parent));
        self.go_to(before);
        true
    }

    /// The stated result belongs to the main line that it was stated for.
    fn update_ending(&mut self, old_main_line: &[NodeId]) {
        if self.record.main_line() != old_main_line {
            let ending = self.record.game().ok().as_ref().and_then(Ending::of);
            Arc::make_mut(&mut self.record).ending = ending;
        }
    }

    /// A parent and its child, where the line last left the first child before the cursor.
    fn last_fork(&self) -> Option<[NodeId; 2]> {
        let steps = self.line[..=self.positions[self.played()]].array_windows();
        steps.copied().rfind(|&[parent, child]| self.tree().children(parent).next() != Some(child))
    }

    fn ids_here(&self) -> &[NodeId] {
        &self.line[self.positions[self.played()]..self.end_of_position()]
    }

    fn nodes_here(&self) -> impl Iterator<Item = &Node> {
        self.ids_here().iter().map(|&id| &self.tree()[id])
    }

    /// Applies `clear` to every node of the position, and returns the notes of its first.
    fn edit_here(&mut self, clear: impl Fn(&mut Notes)) -> &mut Notes {
        let ids = self.ids_here().to_vec();
        let tree = &mut Arc::make_mut(&mut self.record).tree;
        for &id in &ids {
            tree[id].notes.iter_mut().for_each(|notes| clear(Arc::make_mut(notes)));
        }
        tree[ids[0]].notes_mut()
    }
}
