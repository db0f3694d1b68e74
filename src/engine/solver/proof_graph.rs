//! The positions that df-pn has expanded, with their proof and disproof numbers.
//!
//! Marks are never removed, so there are no cycles, and transpositions share one node.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use super::dfpn::Side;
use crate::engine::limits::Bytes;
use crate::engine::score::Ply;
use crate::engine::zobrist::ZobristKey;
use crate::rules::Point;

pub(super) type Work = u32;

pub(super) const INFINITE: Work = Work::MAX / 2;
/// Far enough below `INFINITE` that every threshold derived from it leaves room for progress.
const MAX_WORK: Work = INFINITE / 4;

/// A position's proof and disproof numbers for the side to move: φ and δ in the literature.
#[derive(Debug, Clone, Copy)]
pub(super) struct ProofNumbers {
    pub to_succeed: Work,
    pub to_fail: Work,
}

impl ProofNumbers {
    pub(super) const SUCCEEDED: Self = Self { to_succeed: 0, to_fail: INFINITE };
    pub(super) const FAILED: Self = Self { to_succeed: INFINITE, to_fail: 0 };
    pub(super) const UNLIMITED: Self = Self { to_succeed: INFINITE, to_fail: INFINITE };
}

/// A move, with the work that is expected before it has been tried.
#[derive(Debug, Clone, Copy)]
pub(super) struct UntriedMove {
    pub point: Point,
    /// To show that it works. At least 1.
    pub to_confirm: u16,
    /// To show that it does not. At least 1.
    pub to_refute: u16,
    /// The edge cost of df-pn+: it stays with the move once it is tried, so that an unlikely one
    /// is not followed just because it has few replies.
    pub cost: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub untried: UntriedMove,
    /// Non-zero, since no move leads to the root. Edges take most of the memory, so they are kept
    /// small.
    child: Option<NonZeroU32>,
}

#[derive(Clone)]
pub(super) struct Node {
    /// To move.
    pub side: Side,
    pub numbers: ProofNumbers,
    /// To the end of the game, once the attacker is known to win.
    pub plies: Ply,
    /// The nodes searched below it, which is what forgetting it would cost.
    pub searched: u32,
    edges: Range<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct EdgeId(u32);

pub(super) struct ProofGraph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: FxHashMap<ZobristKey, NodeId>,
    /// The bytes that may be in use.
    room: usize,
    /// The last collection kept the nodes with two to this power searched below them.
    threshold_bits: u32,
}

impl Node {
    pub(super) const fn is_solved(&self) -> bool {
        self.numbers.to_succeed == 0 || self.numbers.to_fail == 0
    }

    /// Whether the attacker is known to win.
    pub(super) const fn is_won(&self) -> bool {
        match self.side {
            Side::Attacker => self.numbers.to_succeed == 0,
            Side::Defender => self.numbers.to_fail == 0,
        }
    }
}

impl Edge {
    pub(super) fn child(self) -> Option<NodeId> {
        self.child.map(|child| NodeId(child.get()))
    }

    pub(super) const fn lead_to(&mut self, child: NodeId) {
        self.child = NonZeroU32::new(child.0);
    }
}

impl ProofGraph {
    /// The collections may be about to double in size, so they get half of the `memory`.
    pub(super) fn new(memory: Bytes) -> Self {
        let room = (memory.0.min(u32::MAX.into()) / 2) as usize;
        Self {
            nodes: Vec::new(),
            edges: Vec::new(),
            by_key: FxHashMap::default(),
            room,
            threshold_bits: 1,
        }
    }

    pub(super) fn find(&self, key: ZobristKey) -> Option<NodeId> {
        self.by_key.get(&key).copied()
    }

    /// Adds a position whose `winner` is known.
    pub(super) fn add_solved(
        &mut self,
        key: ZobristKey,
        side: Side,
        winner: Side,
        plies: Ply,
    ) -> NodeId {
        let numbers = if side == winner { ProofNumbers::SUCCEEDED } else { ProofNumbers::FAILED };
        let (node, end) = (NodeId(self.nodes.len() as u32), self.edges.len() as u32);
        self.by_key.insert(key, node);
        self.nodes.push(Node { side, numbers, plies, searched: 0, edges: end..end });
        node
    }

    /// Adds a position in which `side` loses by any move but `moves`.
    pub(super) fn add(&mut self, key: ZobristKey, side: Side, moves: Vec<UntriedMove>) -> NodeId {
        let node = self.add_solved(key, side, side.other(), 0);
        self.edges.extend(moves.into_iter().map(|untried| Edge { untried, child: None }));
        self[node].edges.end = self.edges.len() as u32;
        self.recompute(node);
        node
    }

    pub(super) fn edges_of(&self, node: NodeId) -> impl Iterator<Item = EdgeId> + use<> {
        self[node].edges.clone().map(EdgeId)
    }

    /// For the opponent, who is to move after `edge`.
    pub(super) fn numbers_after(&self, edge: EdgeId) -> ProofNumbers {
        let UntriedMove { to_confirm, to_refute, cost, .. } = self[edge].untried;
        let untried = ProofNumbers { to_succeed: to_refute.into(), to_fail: to_confirm.into() };
        let Some(child) = self[edge].child().map(|child| &self[child]) else { return untried };
        let cost = if child.is_solved() { 0 } else { cost.into() };
        ProofNumbers { to_fail: child.numbers.to_fail + cost, ..child.numbers }
    }

    /// Brings a node's numbers up to date with its children. Unless it is solved, returns the most
    /// promising move and the work that the second best needs.
    pub(super) fn update(&mut self, node: NodeId) -> Option<(EdgeId, Work)> {
        if self[node].is_solved() { None } else { self.recompute(node) }
    }

    fn recompute(&mut self, node: NodeId) -> Option<(EdgeId, Work)> {
        let mut easiest = (self.edges_of(node).next()?, INFINITE);
        let (mut runner_up, mut hardest, mut unsettled) = (INFINITE, 0, 0);
        let mut sum: Work = 0;
        for edge in self.edges_of(node) {
            let ProofNumbers { to_succeed, to_fail } = self.numbers_after(edge);
            runner_up = runner_up.min(to_fail.max(easiest.1));
            if to_fail < easiest.1 {
                easiest = (edge, to_fail);
            }
            (hardest, sum) = (hardest.max(to_succeed), sum.saturating_add(to_succeed));
            unsettled += Work::from(to_succeed > 0);
        }
        // Moves transpose so often that a plain sum would count positions many times. So the
        // hardest counts whole, and the others for a quarter (defences) or for one each (attacks).
        let to_fail = match self[node].side {
            _ if hardest == INFINITE => INFINITE,
            Side::Defender => (hardest + (sum - hardest) / 4).max(unsettled).min(MAX_WORK),
            Side::Attacker => (hardest + unsettled.saturating_sub(1)).min(MAX_WORK),
        };
        self[node].numbers = ProofNumbers { to_succeed: easiest.1, to_fail };
        if self[node].is_won() {
            self[node].plies = 1 + self[self.best_move(node)?.1].plies;
        }
        (!self[node].is_solved()).then_some((easiest.0, runner_up))
    }

    /// The moves after which the attacker is known to win, and where they lead.
    pub(super) fn won_moves(&self, node: NodeId) -> impl Iterator<Item = (EdgeId, NodeId)> {
        (self.edges_of(node).filter_map(|edge| Some((edge, self[edge].child()?))))
            .filter(|&(_, child)| self[child].is_won())
    }

    /// Of those, the quickest attack or the longest defence.
    pub(super) fn best_move(&self, node: NodeId) -> Option<(EdgeId, NodeId)> {
        let sign = if self[node].side == Side::Attacker { 1 } else { -1 };
        self.won_moves(node).min_by_key(|&(_, child)| sign * i32::from(self[child].plies))
    }

    pub(super) fn is_full(&self) -> bool {
        Self::bytes(self.nodes.len(), self.edges.len()) > self.room
    }

    const fn bytes(nodes: usize, edges: usize) -> usize {
        nodes * (size_of::<Node>() + size_of::<(ZobristKey, NodeId)>()) + edges * size_of::<Edge>()
    }

    /// Frees half of the room, by forgetting the nodes that took least work (Nagai's SmallTreeGC).
    /// Returns whether it could. All ids change, and the root's must be the first.
    #[must_use]
    pub(super) fn collect_garbage(&mut self) -> bool {
        let fits = |kept: &Vec<bool>| {
            let nodes = (0..).map(NodeId).zip(kept).filter(|&(_, &is_kept)| is_kept);
            let bytes = nodes.map(|(node, _)| Self::bytes(1, self.edges_needed(node).len()));
            bytes.sum::<usize>() <= self.room / 2
        };
        let mut tries = ((self.threshold_bits - 1).max(1)..u32::BITS)
            .map(|bits| (bits, self.worth_keeping(1 << bits)));
        let Some((bits, kept)) = tries.find(|(_, kept)| fits(kept)) else { return false };
        self.threshold_bits = bits;
        self.keep_only(&kept);
        true
    }

    /// By node: the root, those with at least `least` nodes searched below them, and the solved
    /// nodes that these need.
    fn worth_keeping(&self, least: u32) -> Vec<bool> {
        let mut kept = vec![false; self.nodes.len()];
        let all = (0..self.nodes.len() as u32).map(NodeId);
        let mut to_visit = Vec::new();
        for node in all.filter(|&node| node.0 == 0 || self[node].searched >= least) {
            to_visit.push(node);
            while let Some(node) = to_visit.pop() {
                if !std::mem::replace(&mut kept[node.0 as usize], true) {
                    let children =
                        self.edges_needed(node).filter_map(|it| self[EdgeId(it)].child());
                    to_visit.extend(children.filter(|&child| self[child].is_solved()));
                }
            }
        }
        kept
    }

    /// A solved node needs no moves, except one to continue the line of a win.
    fn edges_needed(&self, node: NodeId) -> Range<u32> {
        if !self[node].is_solved() {
            return self[node].edges.clone();
        }
        let best = self[node].is_won().then(|| self.best_move(node)).flatten();
        best.map_or(0..0, |(EdgeId(edge), _)| edge..edge + 1)
    }

    fn keep_only(&mut self, kept: &[bool]) {
        let mut count = 0;
        let new_ids = Vec::from_iter(kept.iter().map(|&is_kept| {
            count += u32::from(is_kept);
            is_kept.then(|| NodeId(count - 1))
        }));
        let new_id = |old: NodeId| new_ids[old.0 as usize];
        // Edges are in the order of their nodes, so none is overwritten before it has moved.
        let mut end = 0;
        for node in (0..kept.len() as u32).map(NodeId).filter(|&node| new_id(node).is_some()) {
            let start = end;
            for edge in self.edges_needed(node).map(EdgeId) {
                // A forgotten child leaves its numbers behind as the move's estimates.
                let ProofNumbers { to_succeed, to_fail } = self.numbers_after(edge);
                let [to_refute, to_confirm] =
                    [to_succeed, to_fail].map(|work| work.clamp(1, u16::MAX.into()) as u16);
                let untried = UntriedMove { to_confirm, to_refute, ..self[edge].untried };
                let child =
                    self[edge].child().and_then(new_id).and_then(|it| NonZeroU32::new(it.0));
                self[EdgeId(end)] = Edge { untried, child };
                end += 1;
            }
            self[node].edges = start..end;
        }
        self.edges.truncate(end as usize);
        let mut is_kept = kept.iter();
        self.nodes.retain(|_| is_kept.next() == Some(&true));
        // Removing keys one by one would leave markers behind, which make the map grow.
        let entries = self.by_key.drain().filter_map(|(key, node)| Some((key, new_id(node)?)));
        let entries = Vec::from_iter(entries);
        self.by_key.extend(entries);
    }
}

impl Index<NodeId> for ProofGraph {
    type Output = Node;

    fn index(&self, NodeId(node): NodeId) -> &Node {
        &self.nodes[node as usize]
    }
}

impl IndexMut<NodeId> for ProofGraph {
    fn index_mut(&mut self, NodeId(node): NodeId) -> &mut Node {
        &mut self.nodes[node as usize]
    }
}

impl Index<EdgeId> for ProofGraph {
    type Output = Edge;

    fn index(&self, EdgeId(edge): EdgeId) -> &Edge {
        &self.edges[edge as usize]
    }
}

impl IndexMut<EdgeId> for ProofGraph {
    fn index_mut(&mut self, EdgeId(edge): EdgeId) -> &mut Edge {
        &mut self.edges[edge as usize]
    }
}
