//! A game's moves with their variations.
//!
//! The nodes are in one `Vec` and nothing here recurses, so a deep tree cannot overflow the stack.

use std::iter;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::Label;
use super::sgf::Tags;
use crate::rules::{Move, Point, Role};

/// Counted from 1, so that an `Option` of it takes no more room. A database has millions of nodes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(NonZeroU32);

/// Never empty. A node's first child goes on with its line, and the others are variations.
#[derive(Debug, Clone, Eq)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    /// Empty while each node follows the one before, which halves the size of a database.
    links: Vec<Links>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub turn: Option<Turn>,
    /// Shared, so that a copy of a large tree is cheap.
    pub notes: Option<Arc<Notes>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Turn {
    pub role: Role,
    /// `None` if it is not on the board.
    pub made: Option<Move>,
}

/// A move that is not on the board, as the file wrote it.
#[derive(Debug)]
pub(super) struct OffBoard(pub String);

/// What a node holds besides its move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// Set-up stones that are placed or removed before the move.
    pub stones: Vec<(Point, Option<Role>)>,
    pub to_move: Option<Role>,
    pub comment: String,
    pub labels: Vec<(Point, Label)>,
    /// The node's move as the file wrote it, if that is not on the board.
    pub off_board: String,
    /// Times and the like.
    pub other: Tags,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Links {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl NodeId {
    pub(super) const ROOT: Self = Self(NonZeroU32::MIN);

    fn at(index: usize) -> Self {
        let index = index.try_into().expect("files are limited to far fewer nodes");
        Self(NonZeroU32::MIN.saturating_add(index))
    }

    const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl Node {
    pub const fn of_move(role: Role, made: Move) -> Self {
        Self { turn: Some(Turn { role, made: Some(made) }), notes: None }
    }

    pub fn set_move(&mut self, role: Role, made: Result<Move, OffBoard>) {
        let made = made.map_err(|OffBoard(text)| self.notes_mut().off_board = text).ok();
        self.turn = Some(Turn { role, made });
    }

    pub fn made(&self) -> Option<Move> {
        self.turn?.made
    }

    pub fn point(&self) -> Option<Point> {
        self.made()?.point()
    }

    pub fn labels(&self) -> &[(Point, Label)] {
        self.notes.as_ref().map_or(&[], |notes| &notes.labels)
    }

    pub fn off_board(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.off_board)
    }

    /// Adds a paragraph, unless that is all the comment says already.
    pub fn add_comment(&mut self, text: &str) {
        if !text.is_empty() && self.comment() != text {
            let comment = &mut self.notes_mut().comment;
            comment.extend([if comment.is_empty() { "" } else { "\n\n" }, text]);
        }
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        Arc::make_mut(self.notes.get_or_insert_default())
    }

    pub fn stones(&self) -> &[(Point, Option<Role>)] {
        self.notes.as_ref().map_or(&[], |notes| &notes.stones)
    }

    pub fn comment(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment)
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], links: Vec::new() }
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes && self.all_links().eq(other.all_links())
    }
}

impl Tree {
    /// Adds `node` after the other children of `parent`.
    pub fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId::at(self.len());
        if !self.links.is_empty() || parent.index() + 1 != id.index() {
            self.stored_links().push(Links { parent: Some(parent), ..Links::default() });
            self.append(parent, id);
        }
        self.nodes.push(node);
        id
    }

    /// Takes out `id`, which is not the root, and all that follows it. Other ids stay valid.
    pub fn remove(&mut self, id: NodeId) {
        let Some(parent) = self.links(id).parent else { return };
        self.set_children(parent, self.children(parent).filter(|&child| child != id).collect());
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            waiting.extend(self.children(id));
            (self[id], *self.links_mut(id)) = Default::default();
        }
    }

    pub fn holds(&self, id: NodeId) -> bool {
        id == NodeId::ROOT || id.index() < self.len() && self.links(id).parent.is_some()
    }

    /// Removed nodes count too.
    pub const fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.links.shrink_to_fit();
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter()
    }

    pub fn has_variations(&self) -> bool {
        self.links.iter().any(|links| links.next_sibling.is_some())
    }

    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.links(parent).first_child, |&id| self.links(id).next_sibling)
    }

    pub fn is_fork(&self, id: NodeId) -> bool {
        self.links(id).first_child != self.links(id).last_child
    }

    /// `from`, its first child, and so on to the end of the line.
    pub fn line_from(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(from), |&id| self.links(id).first_child)
    }

    /// From the root to `last`.
    pub fn line_to(&self, last: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = iter::successors(Some(last), |&id| self.links(id).parent).collect();
        line.reverse();
        line
    }

    /// From the root to the end of the line that `id` is in.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.line_to(id);
        line.extend(self.line_from(id).skip(1));
        line
    }

    /// The next move of the line that `from` is in.
    pub fn continuation(&self, from: NodeId) -> Option<NodeId> {
        self.line_from(from).skip(1).find(|&id| self[id].turn.is_some())
    }

    /// The moves that can follow `from`, in order. Nodes without a move are skipped.
    pub fn next_moves(&self, from: NodeId) -> Vec<NodeId> {
        let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(self.links(from).first_child));
        while let Some(id) = waiting.pop() {
            waiting.extend(self.links(id).next_sibling);
            match self[id].turn {
                Some(_) => found.push(id),
                None => waiting.extend(self.links(id).first_child),
            }
        }
        found
    }

    /// Makes each node of `line` the first child of the one before.
    pub fn promote(&mut self, line: &[NodeId]) {
        for &[parent, chosen] in line.array_windows() {
            let others = self.children(parent).filter(|&id| id != chosen);
            self.set_children(parent, iter::once(chosen).chain(others).collect());
        }
    }

    /// Makes the main line exactly `turns`, adding those that are missing.
    pub fn make_main(&mut self, turns: impl Iterator<Item = Turn>) {
        let last = turns.fold(NodeId::ROOT, |last, turn| {
            let known = self.next_moves(last).into_iter().find(|&id| self[id].turn == Some(turn));
            known.unwrap_or_else(|| self.add(last, Node { turn: Some(turn), notes: None }))
        });
        let line = self.line_to(last);
        let old_ends = line.iter().flat_map(|&id| self.children(id)).filter(|&id| self.is_end(id));
        Vec::from_iter(old_ends).into_iter().for_each(|id| self.remove(id));
        self.promote(&line);
        if self.continuation(last).is_some() {
            self.end_line_at(last);
        }
    }

    /// Gives `last` an empty first child, so that the moves after it are variations. SGF has no
    /// other way to tell a game's moves from an analysis of its final position.
    pub fn end_line_at(&mut self, last: NodeId) {
        let end = self.add(last, Node::default());
        self.promote(&[last, end]);
    }

    /// Whether it is such an empty child.
    pub fn is_end(&self, id: NodeId) -> bool {
        id != NodeId::ROOT && self[id] == Node::default() && self.links(id).first_child.is_none()
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        (self.links_mut(parent).first_child, self.links_mut(parent).last_child) = (None, None);
        children.into_iter().for_each(|id| self.append(parent, id));
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        self.links_mut(child).next_sibling = None;
        match self.links_mut(parent).last_child.replace(child) {
            Some(previous) => self.links_mut(previous).next_sibling = Some(child),
            None => self.links_mut(parent).first_child = Some(child),
        }
    }

    fn links(&self, id: NodeId) -> Links {
        self.links.get(id.index()).copied().unwrap_or_else(|| {
            let next = Some(id.index() + 1).filter(|&next| next < self.len()).map(NodeId::at);
            let parent = id.index().checked_sub(1).map(NodeId::at);
            Links { parent, first_child: next, last_child: next, next_sibling: None }
        })
    }

    fn all_links(&self) -> impl Iterator<Item = Links> {
        (0..self.len()).map(|index| self.links(NodeId::at(index)))
    }

    fn stored_links(&mut self) -> &mut Vec<Links> {
        if self.links.is_empty() {
            self.links = self.all_links().collect();
        }
        &mut self.links
    }

    fn links_mut(&mut self, id: NodeId) -> &mut Links {
        &mut self.stored_links()[id.index()]
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }
}
