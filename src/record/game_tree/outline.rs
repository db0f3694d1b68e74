//! The tree as indented rows of moves, with each variation beneath the move that it replaces.

use std::collections::HashSet;

use super::GameTree;
use crate::record::{NodeId, Tree};
use crate::rules::{Move, Player};

/// In a larger tree, a variation that the cursor is not in shows only its first row.
const MOST_NODES_IN_FULL: usize = 1_000;
/// Likewise for one that is nested deeper than this.
const MOST_DEPTH_IN_FULL: usize = 12;
/// No legal game is longer.
const LONGEST_LINE: usize = 2_100;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct OutlineRow {
    /// The main line has 0.
    pub depth: usize,
    pub moves: Vec<OutlineMove>,
    /// It is the first row of a variation.
    pub is_first: bool,
    /// The variation has more than is shown.
    pub is_cut: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct OutlineMove {
    pub node: NodeId,
    /// Counted from 1.
    pub number: usize,
    pub player: Player,
    pub made: Move,
    pub has_comment: bool,
    pub is_on_line: bool,
}

struct Outliner<'a> {
    tree: &'a Tree,
    black: Player,
    line: HashSet<NodeId>,
    rows: Vec<OutlineRow>,
    is_row_open: bool,
}

impl OutlineRow {
    pub(crate) const MOST_MOVES: usize = 4;
}

impl GameTree {
    pub(crate) fn outline(&self) -> Vec<OutlineRow> {
        let (tree, line) = (self.tree(), self.line.iter().copied().collect());
        let mut outliner =
            Outliner { tree, black: self.record.black, line, rows: Vec::new(), is_row_open: false };
        outliner.add_line(NodeId::ROOT, 1, 0);
        outliner.rows
    }

    /// Goes to the position after an [`OutlineMove`]. Says whether the tree still has it.
    pub(crate) fn visit(&mut self, node: NodeId) -> bool {
        if !self.tree().holds(node) {
            return false;
        } else if !self.line.contains(&node) {
            self.follow(self.tree().line_through(node));
        }
        let played = self.positions.iter().position(|&index| self.line[index] == node);
        self.go_to(played.unwrap_or(usize::MAX));
        true
    }
}

impl Outliner<'_> {
    /// What follows `from`, whose next move has `number`.
    fn add_line(&mut self, mut from: NodeId, number: usize, depth: usize) {
        for number in number..LONGEST_LINE {
            let next = self.tree.continuation(from);
            next.into_iter().for_each(|next| self.push(next, number, depth));
            for other in self.tree.next_moves(from).into_iter().filter(|&id| Some(id) != next) {
                self.add_variation(other, number, depth + 1);
            }
            let Some(next) = next else { return };
            from = next;
        }
    }

    fn add_variation(&mut self, first: NodeId, number: usize, depth: usize) {
        self.rows.push(OutlineRow { depth, is_first: true, ..OutlineRow::default() });
        self.is_row_open = true;
        self.push(first, number, depth);
        let is_small = self.tree.len() <= MOST_NODES_IN_FULL && depth <= MOST_DEPTH_IN_FULL;
        if is_small || self.line.contains(&first) {
            self.add_line(first, number + 1, depth);
        } else {
            let rest = std::iter::successors(self.tree.continuation(first), |&id| {
                self.tree.continuation(id)
            });
            let shown: Vec<NodeId> = rest.take(OutlineRow::MOST_MOVES - 1).collect();
            shown.iter().zip(number + 1..).for_each(|(&id, number)| self.push(id, number, depth));
            let following = shown.iter().chain([&first]).map(|&id| self.tree.next_moves(id).len());
            let is_cut = following.sum::<usize>() > shown.len();
            self.rows.last_mut().into_iter().for_each(|row| row.is_cut = is_cut);
        }
        self.is_row_open = false;
    }

    fn push(&mut self, node: NodeId, number: usize, depth: usize) {
        let Some((turn, made)) = self.tree[node].turn.zip(self.tree[node].made()) else { return };
        if !self.is_row_open
            || self.rows.last().is_some_and(|row| row.moves.len() == OutlineRow::MOST_MOVES)
        {
            self.rows.push(OutlineRow { depth, ..OutlineRow::default() });
            self.is_row_open = true;
        }
        let (has_comment, is_on_line) =
            (!self.tree[node].comment().is_empty(), self.line.contains(&node));
        let new = OutlineMove {
            node,
            number,
            player: turn.role.player(self.black),
            made,
            has_comment,
            is_on_line,
        };
        self.rows.last_mut().into_iter().for_each(|row| row.moves.push(new));
    }
}
