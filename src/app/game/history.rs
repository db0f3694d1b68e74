//! Undo and redo for the edits of an analysis, by keeping the tree as it was.

use crate::record::GameTree;

const MOST_EDITS: usize = 100;
/// Fewer are kept of a large library, at 32 bytes a node.
const MOST_NODES: usize = 3_000_000;

#[derive(Debug, Default)]
pub(crate) struct History {
    /// Oldest first.
    earlier: Vec<GameTree>,
    later: Vec<GameTree>,
}

impl History {
    pub(crate) const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) const fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub(super) fn note(&mut self, before: GameTree) {
        let most = (MOST_NODES / before.record().node_count()).clamp(1, MOST_EDITS);
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(most));
        self.later.clear();
    }

    /// These two say whether there was anything to go to.
    pub(super) fn undo(&mut self, tree: &mut GameTree) -> bool {
        self.earlier.pop().map(|it| self.later.push(std::mem::replace(tree, it))).is_some()
    }

    pub(super) fn redo(&mut self, tree: &mut GameTree) -> bool {
        self.later.pop().map(|it| self.earlier.push(std::mem::replace(tree, it))).is_some()
    }
}
