//! A game's moves with their variations.
//!
//! The nodes are in one `Vec` and nothing here recurses, so a deep tree cannot overflow the stack.

use std::iter;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::rules::{Point, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

/// Never empty. A node's first child goes on with its line, and the others are variations.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tree(Vec<(Node, Links)>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub turn: Option<Turn>,
    /// Shared, so that a copy of a large tree is cheap.
    pub notes: Option<Arc<Notes>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Turn {
    pub role: Role,
    pub target: Target,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Target {
    Point(Point),
    Pass,
    /// Off the board, kept as the file wrote it.
    Outside(Arc<str>),
}

/// What a node holds besides its move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// Set-up stones that are placed or removed before the move.
    pub stones: Vec<(Point, Option<Role>)>,
    pub to_move: Option<Role>,
    pub comment: String,
    /// Labels, times and the like, as SGF.
    pub other: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Links {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl NodeId {
    pub const ROOT: Self = Self(0);
}

impl Node {
    pub const fn of_move(turn: Turn) -> Self {
        Self { turn: Some(turn), notes: None }
    }

    pub fn point(&self) -> Option<Point> {
        match self.turn.as_ref()?.target {
            Target::Point(point) => Some(point),
            Target::Pass | Target::Outside(_) => None,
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
        Self(vec![Default::default()])
    }
}

impl Tree {
    /// Adds `node` after the other children of `parent`.
    pub fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.0.len().try_into().expect("files are limited to far fewer nodes"));
        self.0.push((node, Links { parent: Some(parent), ..Links::default() }));
        self.append(parent, id);
        id
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.0.iter().map(|(node, _)| node)
    }

    pub fn has_variations(&self) -> bool {
        self.0.iter().any(|(_, links)| links.next_sibling.is_some())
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

    /// Makes `line`, which begins at the root, the main one.
    pub fn promote(&mut self, line: &[NodeId]) {
        for &[parent, chosen] in line.array_windows() {
            let others: Vec<_> = self.children(parent).filter(|&id| id != chosen).collect();
            self.links_mut(parent).last_child = None;
            for id in iter::once(chosen).chain(others) {
                self.append(parent, id);
            }
        }
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        self.links_mut(child).next_sibling = None;
        match self.links_mut(parent).last_child.replace(child) {
            Some(previous) => self.links_mut(previous).next_sibling = Some(child),
            None => self.links_mut(parent).first_child = Some(child),
        }
    }

    fn links(&self, id: NodeId) -> Links {
        self.0[id.0 as usize].1
    }

    fn links_mut(&mut self, id: NodeId) -> &mut Links {
        &mut self.0[id.0 as usize].1
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id.0 as usize].0
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0 as usize].0
    }
}
