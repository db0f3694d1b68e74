//! Depth-first proof-number search (df-pn): can the attacker force a win?
//!
//! A position's *proof number* estimates the work left to show that it can, and its *disproof
//! number* the work to show that it cannot. The search always expands the node that needs least.
//! Marks are never removed, so there are no cycles, and transpositions share one node.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;

use crate::engine::limits::{Budget, Bytes, Interrupted};
use crate::engine::score::Ply;
use crate::engine::zobrist::ZobristKey;
use crate::rules::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

/// Which moves the attacker may try. The defender may always try every move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Only threats. A failure proves nothing, since a quiet move might win.
    Vct,
    AllMoves,
}

pub(super) enum Progress {
    /// With the moves up to the end of the game.
    Proved(Vec<Point>),
    /// If the defender was to move, with a move that avoids the loss.
    Disproved(Option<Point>),
    Open,
    OutOfMemory,
}

/// An attempt at a proof that can be paused and resumed.
pub(super) trait ProofAttempt {
    /// Searches about `nodes` more nodes. After an interruption it must not be called again.
    fn advance(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted>;
}

type Work = u32;
/// The initial proof number of a move that has not been tried. At least 1.
pub(super) type WorkEstimate = u16;

/// The result of expanding one position.
pub(super) enum Expansion {
    /// The attacker wins, in about this many plies.
    Won(Ply),
    /// The attacker cannot win within the scope.
    NoWin,
    /// The moves to try, each with an estimate of its work. The defender loses by any other move.
    Moves(Vec<(Point, WorkEstimate)>),
}

/// A position that df-pn can search.
pub(super) trait ProofPosition {
    fn key(&self) -> ZobristKey;
    fn play(&mut self, point: Point);
    fn take_back(&mut self, point: Point);
    fn expand(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Expansion, Interrupted>;
    /// Plays out a position that is [`Expansion::Won`].
    fn finish(&mut self, turn: Turn) -> Vec<Point>;
}

/// Who is to move, and how many plies the attacker has left to win. A position is always at the
/// same depth, so a cached result is valid for the limit too.
#[derive(Debug, Clone, Copy)]
pub(super) struct Turn {
    pub side: Side,
    pub plies_left: Ply,
}

const INFINITE: Work = Work::MAX / 2;
/// Far enough below `INFINITE` that every threshold derived from it leaves room for progress.
const MAX_WORK: Work = INFINITE / 4;

/// A position's proof and disproof numbers for the side to move: φ and δ in the literature.
#[derive(Debug, Clone, Copy)]
struct ProofNumbers {
    to_succeed: Work,
    to_fail: Work,
}

impl ProofNumbers {
    const SUCCEEDED: Self = Self { to_succeed: 0, to_fail: INFINITE };
    const FAILED: Self = Self { to_succeed: INFINITE, to_fail: 0 };
    const UNLIMITED: Self = Self { to_succeed: INFINITE, to_fail: INFINITE };
}

#[derive(Clone, Copy)]
struct Edge {
    point: Point,
    /// Used until the move is first tried.
    estimate: WorkEstimate,
    /// Non-zero, since no move leads to the root. Edges take most of the memory, so they are kept
    /// small.
    node: Option<NonZeroU32>,
}

struct Node {
    numbers: ProofNumbers,
    /// To the end of the game, once the attacker is known to win.
    plies: Ply,
    edges: Range<u32>,
}

pub(super) struct Dfpn<T> {
    position: T,
    first: Turn,
    scope: Scope,
    memory: Bytes,
    /// The node count at which it must pause for the next attempt.
    turn_ends: u64,
    /// The root is the first.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<ZobristKey, u32>,
}

impl Side {
    const fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

impl Turn {
    pub(super) const fn next(self) -> Self {
        Self { side: self.side.other(), plies_left: self.plies_left.saturating_sub(1) }
    }
}

impl<T: ProofPosition> ProofAttempt for Dfpn<T> {
    fn advance(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        // A defender at the root need not be under threat yet, so all its moves are tried.
        let side = self.first.side;
        let scope = if side == Side::Defender { Scope::AllMoves } else { self.scope };
        let root = self.find_or_expand(self.first, scope, budget)?;
        self.turn_ends = budget.nodes() + nodes;
        self.deepen(root, self.first, ProofNumbers::UNLIMITED, budget)?;
        let numbers = self.nodes[root].numbers;
        Ok(if self.is_won(root, side) {
            Progress::Proved(self.line(root))
        } else if numbers.to_succeed.min(numbers.to_fail) == 0 {
            let holds =
                |&edge: &usize| side == Side::Defender && self.numbers_after(edge).to_fail == 0;
            Progress::Disproved(self.edges_of(root).find(holds).map(|edge| self.edges[edge].point))
        } else if self.is_full() {
            Progress::OutOfMemory
        } else {
            Progress::Open
        })
    }
}

impl<T: ProofPosition> Dfpn<T> {
    /// `first` is the side to move.
    pub(super) fn new(position: T, first: Side, scope: Scope, memory: Bytes) -> Self {
        Self {
            position,
            first: Turn { side: first, plies_left: Ply::MAX },
            scope,
            memory,
            turn_ends: 0,
            nodes: Vec::new(),
            edges: Vec::new(),
            by_key: HashMap::new(),
        }
    }

    /// Counts only wins that take no more than `plies`.
    pub(super) fn within(self, plies: Ply) -> Self {
        Self { first: Turn { plies_left: plies, ..self.first }, ..self }
    }

    /// Searches below a node until one of its numbers reaches its threshold in `limits`.
    fn deepen(
        &mut self,
        node: usize,
        turn: Turn,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        while let Some((edge, runner_up)) = self.update(node, turn.side) {
            let numbers = self.nodes[node].numbers;
            let is_within =
                numbers.to_succeed < limits.to_succeed && numbers.to_fail < limits.to_fail;
            if !is_within || budget.nodes() >= self.turn_ends || self.is_full() {
                break;
            }
            // The 1 + ε trick: the extra sixth avoids switching back and forth between similar
            // moves.
            let below = ProofNumbers {
                to_succeed: limits.to_fail - numbers.to_fail + self.numbers_after(edge).to_succeed,
                to_fail: limits.to_succeed.min(runner_up + runner_up / 6 + 1),
            };
            let Edge { point, node: known, .. } = self.edges[edge];
            budget.spend_node()?;
            self.position.play(point);
            let child = match known {
                Some(child) => child.get() as usize,
                None => self.find_or_expand(turn.next(), self.scope, budget)?,
            };
            self.edges[edge].node = NonZeroU32::new(child as u32);
            self.deepen(child, turn.next(), below, budget)?;
            self.position.take_back(point);
        }
        Ok(())
    }

    /// Recomputes a node's numbers from its children. Unless that solves it, returns the most
    /// promising move and the work that the second best needs.
    fn update(&mut self, node: usize, side: Side) -> Option<(usize, Work)> {
        let edges = self.edges_of(node);
        let mut easiest = (edges.clone().next()?, INFINITE);
        let (mut runner_up, mut hardest, mut unsettled) = (INFINITE, 0, 0);
        let mut sum: Work = 0;
        for edge in edges {
            let ProofNumbers { to_succeed, to_fail } = self.numbers_after(edge);
            runner_up = runner_up.min(to_fail.max(easiest.1));
            if to_fail < easiest.1 {
                easiest = (edge, to_fail);
            }
            (hardest, sum) = (hardest.max(to_succeed), sum.saturating_add(to_succeed));
            unsettled += Work::from(to_succeed > 0);
        }
        let to_fail = match side {
            _ if hardest == INFINITE => INFINITE,
            Side::Defender => sum.min(MAX_WORK),
            // Weak proof numbers: attacks transpose so often that a sum would count positions many
            // times.
            Side::Attacker => (hardest + unsettled.saturating_sub(1)).min(MAX_WORK),
        };
        self.nodes[node].numbers = ProofNumbers { to_succeed: easiest.1, to_fail };
        if self.is_won(node, side) {
            self.nodes[node].plies = 1 + self.nodes[self.best_move(node, side)?.1].plies;
        }
        (easiest.1 > 0 && to_fail > 0).then_some((easiest.0, runner_up))
    }

    fn numbers_after(&self, edge: usize) -> ProofNumbers {
        let Edge { node, estimate, .. } = self.edges[edge];
        node.map_or(ProofNumbers { to_succeed: 1, to_fail: estimate.into() }, |node| {
            self.nodes[node.get() as usize].numbers
        })
    }

    fn find_or_expand(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<usize, Interrupted> {
        let key = self.position.key();
        if let Some(&node) = self.by_key.get(&key) {
            return Ok(node as usize);
        }
        let start = self.edges.len() as u32;
        let for_side = |winner| {
            if turn.side == winner { ProofNumbers::SUCCEEDED } else { ProofNumbers::FAILED }
        };
        let (numbers, plies) = match self.position.expand(turn, scope, budget)? {
            Expansion::Won(plies) if plies <= turn.plies_left => (for_side(Side::Attacker), plies),
            // With moves to come, `update` replaces this at once.
            Expansion::Moves(moves) if turn.plies_left > 1 => {
                let edge = |(point, estimate)| Edge { point, estimate, node: None };
                self.edges.extend(moves.into_iter().map(edge));
                (ProofNumbers::FAILED, 0)
            }
            _ => (for_side(Side::Defender), 0),
        };
        self.by_key.insert(key, self.nodes.len() as u32);
        self.nodes.push(Node { numbers, plies, edges: start..self.edges.len() as u32 });
        Ok(self.nodes.len() - 1)
    }

    fn edges_of(&self, node: usize) -> Range<usize> {
        let Range { start, end } = self.nodes[node].edges;
        start as usize..end as usize
    }

    /// Whether the attacker is known to win, at a node where `side` is to move.
    fn is_won(&self, node: usize, side: Side) -> bool {
        let numbers = self.nodes[node].numbers;
        0 == if side == Side::Attacker { numbers.to_succeed } else { numbers.to_fail }
    }

    /// At a won node, the quickest attack or the longest defence, and where it leads.
    fn best_move(&self, node: usize, side: Side) -> Option<(Point, usize)> {
        let moves = (self.edges[self.edges_of(node)].iter())
            .filter_map(|edge| Some((edge.point, edge.node?.get() as usize)))
            .filter(|&(_, child)| self.is_won(child, side.other()));
        let sign = if side == Side::Attacker { 1 } else { -1 };
        moves.min_by_key(|&(_, child)| sign * i32::from(self.nodes[child].plies))
    }

    fn line(&mut self, mut node: usize) -> Vec<Point> {
        let (mut line, mut turn) = (Vec::new(), self.first);
        while let Some((point, child)) = self.best_move(node, turn.side) {
            self.position.play(point);
            line.push(point);
            (node, turn) = (child, turn.next());
        }
        line.extend(self.position.finish(turn));
        line
    }

    /// The collections may be about to double in size, so it stops at half of the memory.
    fn is_full(&self) -> bool {
        let per_node = size_of::<Node>() + size_of::<(ZobristKey, u32)>();
        let used = self.nodes.len() * per_node + self.edges.len() * size_of::<Edge>();
        used as u64 > self.memory.0.min(u32::MAX.into()) / 2
    }
}
