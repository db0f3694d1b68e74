//! Depth-first proof-number search: can the attacker force a win?
//!
//! A position's *proof* number estimates the work left to show that it can, and its *disproof*
//! number the work to show that it cannot. The search always goes where least is left. Marks are
//! never removed, so no position recurs, and each has one node however it was reached.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;

use crate::engine::key::Key;
use crate::engine::limits::{Budget, Bytes, Interrupted};
use crate::engine::score::Ply;
use crate::rules::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Party {
    Attacker,
    Defender,
}

/// Which moves the attacker may try. Every defence counts in both.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Failing shows nothing, since a quiet move might win.
    Threats,
    AllMoves,
}

pub(super) enum Progress {
    /// With the moves up to the end of the game.
    Proved(Vec<Point>),
    /// With the move that holds, if a defender was to move and had to find one.
    Disproved(Option<Point>),
    Open,
    OutOfMemory,
}

/// An attempt at a proof that can be put down and taken up again.
pub(super) trait Inquiry {
    /// Works for about `nodes` more. After an interruption it is of no further use.
    fn pursue(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted>;
}

type Work = u32;
/// The work that a move is expected to need before it has been tried. At least 1.
pub(super) type Guess = u16;

/// What a look at one position shows.
pub(super) enum Outlook {
    /// The attacker wins, in about this many plies.
    Won(Ply),
    Held,
    /// The moves that matter, each with a guess at its work. The defender loses by any other.
    Moves(Vec<(Point, Guess)>),
}

/// A game that the prover can play.
pub(super) trait Terrain {
    fn key(&self) -> Key;
    fn play(&mut self, point: Point);
    fn take_back(&mut self, point: Point);
    fn look(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Outlook, Interrupted>;
    /// Plays out a position that is [`Outlook::Won`].
    fn finish(&mut self, turn: Turn) -> Vec<Point>;
}

/// Who is to move, and in how many plies the attacker has to have won. A position is always the
/// same number of plies from the root, so the limit does not upset the table.
#[derive(Debug, Clone, Copy)]
pub(super) struct Turn {
    pub side: Party,
    pub plies_left: Ply,
}

const ENDLESS: Work = Work::MAX / 2;
/// Well short of endless, so that every limit derived from it leaves room for progress.
const MOST_WORK: Work = ENDLESS / 4;

/// A position's proof and disproof numbers, from the view of the side to move.
#[derive(Debug, Clone, Copy)]
struct Numbers {
    to_succeed: Work,
    to_fail: Work,
}

impl Numbers {
    const SUCCEEDED: Self = Self { to_succeed: 0, to_fail: ENDLESS };
    const FAILED: Self = Self { to_succeed: ENDLESS, to_fail: 0 };
    const UNLIMITED: Self = Self { to_succeed: ENDLESS, to_fail: ENDLESS };
}

#[derive(Clone, Copy)]
struct Edge {
    point: Point,
    /// Until the move is first tried.
    guess: Guess,
    /// No move leads to the root. Edges are most of the memory, so they are kept small.
    node: Option<NonZeroU32>,
}

struct Node {
    numbers: Numbers,
    /// To the end of the game, once the attacker is known to win.
    plies: Ply,
    edges: Range<u32>,
}

pub(super) struct Prover<T> {
    terrain: T,
    first: Turn,
    scope: Scope,
    memory: Bytes,
    /// The count of nodes at which it must let the next inquiry work.
    turn_ends: u64,
    /// The root is the first.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<Key, u32>,
}

impl Party {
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

impl<T: Terrain> Inquiry for Prover<T> {
    fn pursue(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted> {
        // A defender who is under no threat yet may still lose to one, whatever they play.
        let side = self.first.side;
        let scope = if side == Party::Defender { Scope::AllMoves } else { self.scope };
        let root = self.find_or_expand(self.first, scope, budget)?;
        self.turn_ends = budget.nodes() + nodes;
        self.deepen(root, self.first, Numbers::UNLIMITED, budget)?;
        let numbers = self.nodes[root].numbers;
        Ok(if self.is_won(root, side) {
            Progress::Proved(self.line(root))
        } else if numbers.to_succeed.min(numbers.to_fail) == 0 {
            let holds =
                |&edge: &usize| side == Party::Defender && self.numbers_after(edge).to_fail == 0;
            Progress::Disproved(self.edges_of(root).find(holds).map(|edge| self.edges[edge].point))
        } else if self.is_full() {
            Progress::OutOfMemory
        } else {
            Progress::Open
        })
    }
}

impl<T: Terrain> Prover<T> {
    /// `first` is the side to move.
    pub(super) fn new(terrain: T, first: Party, scope: Scope, memory: Bytes) -> Self {
        Self {
            terrain,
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

    /// Works below a node until one of its numbers reaches its limit.
    fn deepen(
        &mut self,
        node: usize,
        turn: Turn,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        while let Some((edge, runner_up)) = self.update(node, turn.side) {
            let numbers = self.nodes[node].numbers;
            let is_within =
                numbers.to_succeed < limits.to_succeed && numbers.to_fail < limits.to_fail;
            if !is_within || budget.nodes() >= self.turn_ends || self.is_full() {
                break;
            }
            // The extra sixth saves swinging to and fro between two moves that look alike.
            let below = Numbers {
                to_succeed: limits.to_fail - numbers.to_fail + self.numbers_after(edge).to_succeed,
                to_fail: limits.to_succeed.min(runner_up + runner_up / 6 + 1),
            };
            let Edge { point, node: known, .. } = self.edges[edge];
            budget.spend_node()?;
            self.terrain.play(point);
            let child = match known {
                Some(child) => child.get() as usize,
                None => self.find_or_expand(turn.next(), self.scope, budget)?,
            };
            self.edges[edge].node = NonZeroU32::new(child as u32);
            self.deepen(child, turn.next(), below, budget)?;
            self.terrain.take_back(point);
        }
        Ok(())
    }

    /// Works out a node's numbers from its moves. Unless that settles it, returns the easiest
    /// move and the work that the next easiest needs.
    fn update(&mut self, node: usize, side: Party) -> Option<(usize, Work)> {
        let edges = self.edges_of(node);
        let mut easiest = (edges.clone().next()?, ENDLESS);
        let (mut runner_up, mut hardest, mut unsettled) = (ENDLESS, 0, 0);
        let mut sum: Work = 0;
        for edge in edges {
            let Numbers { to_succeed, to_fail } = self.numbers_after(edge);
            runner_up = runner_up.min(to_fail.max(easiest.1));
            if to_fail < easiest.1 {
                easiest = (edge, to_fail);
            }
            (hardest, sum) = (hardest.max(to_succeed), sum.saturating_add(to_succeed));
            unsettled += Work::from(to_succeed > 0);
        }
        let to_fail = match side {
            _ if hardest == ENDLESS => ENDLESS,
            Party::Defender => sum.min(MOST_WORK),
            // Attacks transpose so often that a sum would count most positions many times over.
            Party::Attacker => (hardest + unsettled.saturating_sub(1)).min(MOST_WORK),
        };
        self.nodes[node].numbers = Numbers { to_succeed: easiest.1, to_fail };
        if self.is_won(node, side) {
            self.nodes[node].plies = 1 + self.nodes[self.best_move(node, side)?.1].plies;
        }
        (easiest.1 > 0 && to_fail > 0).then_some((easiest.0, runner_up))
    }

    fn numbers_after(&self, edge: usize) -> Numbers {
        let Edge { node, guess, .. } = self.edges[edge];
        node.map_or(Numbers { to_succeed: 1, to_fail: guess.into() }, |node| {
            self.nodes[node.get() as usize].numbers
        })
    }

    fn find_or_expand(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<usize, Interrupted> {
        let key = self.terrain.key();
        if let Some(&node) = self.by_key.get(&key) {
            return Ok(node as usize);
        }
        let start = self.edges.len() as u32;
        let for_side =
            |winner| if turn.side == winner { Numbers::SUCCEEDED } else { Numbers::FAILED };
        let (numbers, plies) = match self.terrain.look(turn, scope, budget)? {
            Outlook::Won(plies) if plies <= turn.plies_left => (for_side(Party::Attacker), plies),
            // With moves to come, `update` replaces this at once.
            Outlook::Moves(moves) if turn.plies_left > 1 => {
                let edge = |(point, guess)| Edge { point, guess, node: None };
                self.edges.extend(moves.into_iter().map(edge));
                (Numbers::FAILED, 0)
            }
            _ => (for_side(Party::Defender), 0),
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
    fn is_won(&self, node: usize, side: Party) -> bool {
        let numbers = self.nodes[node].numbers;
        0 == if side == Party::Attacker { numbers.to_succeed } else { numbers.to_fail }
    }

    /// At a won node, the quickest attack or the longest defence, and where it leads.
    fn best_move(&self, node: usize, side: Party) -> Option<(Point, usize)> {
        let moves = (self.edges[self.edges_of(node)].iter())
            .filter_map(|edge| Some((edge.point, edge.node?.get() as usize)))
            .filter(|&(_, child)| self.is_won(child, side.other()));
        let sign = if side == Party::Attacker { 1 } else { -1 };
        moves.min_by_key(|&(_, child)| sign * i32::from(self.nodes[child].plies))
    }

    fn line(&mut self, mut node: usize) -> Vec<Point> {
        let (mut line, mut turn) = (Vec::new(), self.first);
        while let Some((point, child)) = self.best_move(node, turn.side) {
            self.terrain.play(point);
            line.push(point);
            (node, turn) = (child, turn.next());
        }
        line.extend(self.terrain.finish(turn));
        line
    }

    /// The collections may be about to double, so half of the memory counts as all of it.
    fn is_full(&self) -> bool {
        let per_node = size_of::<Node>() + size_of::<(Key, u32)>();
        let used = self.nodes.len() * per_node + self.edges.len() * size_of::<Edge>();
        used as u64 > self.memory.0.min(u32::MAX.into()) / 2
    }
}
