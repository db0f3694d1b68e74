//! Adds comments and variations to a record. Adding the same again changes nothing.

use super::{Node, NodeId, Record};
use crate::rules::{Point, Role};

impl Record {
    /// Appends to the comment after `played` moves of the main line.
    pub(crate) fn add_comment(&mut self, played: usize, text: &str) {
        if let Some(id) =
            self.node_after(played).filter(|&id| !self.tree[id].comment().contains(text))
        {
            self.tree[id].add_comment(text);
        }
    }

    /// Adds `line` after `played` moves of the main line, with `first` to move. `text` becomes the
    /// comment of the first new node.
    pub(crate) fn add_variation(&mut self, played: usize, first: Role, line: &[Point], text: &str) {
        let Some(mut last) = self.node_after(played) else { return };
        let (end, mut text) = (self.node_after(self.length()), Some(text));
        for (role, &point) in [first, first.opponent()].into_iter().cycle().zip(line) {
            let mut known = self.tree.next_moves(last).into_iter();
            last = match known.find(|&id| self.tree[id].point() == Some(point)) {
                Some(id) => id,
                // Adding here would extend the main line instead of making a variation.
                None if Some(last) == end => return,
                None => {
                    let mut node = Node::of_move(role, point.into());
                    if let Some(text) = text.take() {
                        text.clone_into(&mut node.notes_mut().comment);
                    }
                    self.tree.add(last, node)
                }
            };
        }
    }

    pub(super) fn node_after(&self, played: usize) -> Option<NodeId> {
        let is_stop = |&id: &NodeId| id == NodeId::ROOT || self.tree[id].turn.is_some();
        self.tree.line_from(NodeId::ROOT).filter(is_stop).nth(played)
    }
}
