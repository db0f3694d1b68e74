//! Depth-first proof-number search (df-pn): can the attacker force a win?
//!
//! A position's *proof number* estimates the work left to show that it can, and its *disproof
//! number* the work to show that it cannot. The search always expands the node that needs least.

use super::proof_graph::{EdgeId, NodeId, ProofGraph, ProofNumbers, UntriedMove};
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
    /// The memory is too small to go on in, even after forgetting most of the work.
    OutOfMemory,
}

/// An attempt at a proof that can be paused and resumed.
pub(super) trait ProofAttempt {
    /// Searches about `nodes` more nodes. After an interruption it must not be called again.
    fn advance(&mut self, budget: &mut Budget, nodes: u64) -> Result<Progress, Interrupted>;
}

/// The result of expanding one position.
pub(super) enum Expansion {
    /// The attacker wins, in about this many plies.
    Won(Ply),
    /// The attacker cannot win within the scope.
    NoWin,
    /// The moves to try. The defender loses by any other move.
    Moves(Vec<UntriedMove>),
}

/// A position that df-pn can search.
pub(super) trait ProofPosition {
    /// Equivalent positions may share a key.
    fn key(&self) -> ZobristKey;
    /// Where a move lies that [`Self::expand`] gave for any position with this key.
    fn on_board(&self, point: Point) -> Point {
        point
    }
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

pub(super) struct Dfpn<T> {
    position: T,
    first: Turn,
    scope: Scope,
    /// The node count at which it must pause for the next attempt.
    turn_ends: u64,
    graph: ProofGraph,
}

impl Side {
    pub(super) const fn other(self) -> Self {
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
        self.turn_ends = budget.nodes() + nodes;
        loop {
            let root = self.find_or_expand(self.first, scope, budget)?;
            self.deepen(root, self.first, ProofNumbers::UNLIMITED, budget)?;
            if self.graph[root].is_won() {
                return Ok(Progress::Proved(self.line(root)));
            }
            if self.graph[root].is_solved() {
                let holds = |&edge: &EdgeId| self.graph.numbers_after(edge).to_fail == 0;
                let defence = self.graph.edges_of(root).find(holds);
                return Ok(Progress::Disproved(defence.map(|edge| self.point_of(edge))));
            }
            if !self.graph.is_full() {
                return Ok(Progress::Open);
            }
            if !self.graph.collect_garbage() {
                return Ok(Progress::OutOfMemory);
            }
        }
    }
}

impl<T: ProofPosition> Dfpn<T> {
    /// `first` is the side to move.
    pub(super) fn new(position: T, first: Side, scope: Scope, memory: Bytes) -> Self {
        let first = Turn { side: first, plies_left: Ply::MAX };
        Self { position, first, scope, turn_ends: 0, graph: ProofGraph::new(memory) }
    }

    /// Counts only wins that take no more than `plies`.
    pub(super) fn within(self, plies: Ply) -> Self {
        Self { first: Turn { plies_left: plies, ..self.first }, ..self }
    }

    /// Searches below a node until one of its numbers reaches its threshold in `limits`.
    fn deepen(
        &mut self,
        node: NodeId,
        turn: Turn,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let nodes_before = budget.nodes();
        while let Some((edge, runner_up)) = self.graph.update(node) {
            let numbers = self.graph[node].numbers;
            let is_within =
                numbers.to_succeed < limits.to_succeed && numbers.to_fail < limits.to_fail;
            if !is_within || self.must_pause(budget) {
                break;
            }
            // The 1 + ε trick: the extra sixth avoids switching back and forth between similar
            // moves.
            let most = limits.to_succeed.min(runner_up + runner_up / 6 + 1);
            let below = ProofNumbers {
                to_succeed: limits.to_fail - numbers.to_fail
                    + self.graph.numbers_after(edge).to_succeed,
                to_fail: most.saturating_sub(self.graph[edge].untried.cost.into()).max(1),
            };
            let child = self.after(edge, turn, budget, |search, child, budget| {
                search.deepen(child, turn.next(), below, budget)
            })?;
            if turn.side == Side::Defender && self.graph[child].is_won() {
                for sibling in self.graph.edges_of(node) {
                    self.simulate_defence(sibling, turn, (node, child), budget)?;
                }
            }
        }
        let searched = u32::try_from(budget.nodes() - nodes_before).unwrap_or(u32::MAX);
        self.graph[node].searched = self.graph[node].searched.saturating_add(searched);
        Ok(())
    }

    fn must_pause(&self, budget: &Budget) -> bool {
        budget.nodes() >= self.turn_ends || self.graph.is_full()
    }

    /// Calls `search` in the position after `edge`, and returns that position's node.
    fn after(
        &mut self,
        edge: EdgeId,
        turn: Turn,
        budget: &mut Budget,
        search: impl FnOnce(&mut Self, NodeId, &mut Budget) -> Result<(), Interrupted>,
    ) -> Result<NodeId, Interrupted> {
        let point = self.point_of(edge);
        budget.spend_node()?;
        self.position.play(point);
        let child = match self.graph[edge].child() {
            Some(child) => child,
            None => self.find_or_expand(turn.next(), self.scope, budget)?,
        };
        self.graph[edge].lead_to(child);
        search(self, child, budget)?;
        self.position.take_back(point);
        Ok(child)
    }

    /// Kawano's simulation: answers a `defence` with the attack that has won in a similar position,
    /// the second of `model`, which came after a move in the first. Returns whether that wins.
    fn simulate_defence(
        &mut self,
        defence: EdgeId,
        turn: Turn,
        model: (NodeId, NodeId),
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let solved = self.graph[defence].child().filter(|&child| self.graph[child].is_solved());
        let child = match solved {
            Some(child) => child,
            None if self.must_pause(budget) => return Ok(false),
            None => self.after(defence, turn, budget, |search, child, budget| {
                search.simulate_attack(child, turn.next(), model, budget)
            })?,
        };
        Ok(self.graph[child].is_won())
    }

    fn simulate_attack(
        &mut self,
        node: NodeId,
        turn: Turn,
        (before_model, model): (NodeId, NodeId),
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let graph = &self.graph;
        let same = graph.best_move(model).and_then(|(attack, next)| {
            let is_same = |&edge: &EdgeId| graph[edge].untried.point == graph[attack].untried.point;
            Some((graph.edges_of(node).find(is_same)?, next))
        });
        // After a four and its block, the defender still faces the same threat.
        let only_move = graph.edges_of(node).next().filter(|_| graph.edges_of(node).count() == 1);
        let attack = same.or(only_move.map(|block| (block, before_model)));
        if let Some((attack, model)) = attack.filter(|_| !graph[node].is_solved()) {
            self.after(attack, turn, budget, |search, child, budget| {
                search.simulate_defences(child, turn.next(), model, budget)
            })?;
            self.graph.update(node);
        }
        Ok(())
    }

    fn simulate_defences(
        &mut self,
        node: NodeId,
        turn: Turn,
        model: NodeId,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        for defence in self.graph.edges_of(node) {
            let graph = &self.graph;
            let is_same = |&(edge, _): &(EdgeId, _)| {
                graph[edge].untried.point == graph[defence].untried.point
            };
            let similar = graph.won_moves(model).find(is_same).or_else(|| graph.best_move(model));
            let Some((_, similar)) = similar.filter(|_| !graph[node].is_solved()) else { break };
            if !self.simulate_defence(defence, turn, (model, similar), budget)? {
                break;
            }
        }
        self.graph.update(node);
        Ok(())
    }

    fn find_or_expand(
        &mut self,
        turn: Turn,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<NodeId, Interrupted> {
        let (key, graph) = (self.position.key(), &mut self.graph);
        if let Some(node) = graph.find(key) {
            return Ok(node);
        }
        Ok(match self.position.expand(turn, scope, budget)? {
            Expansion::Won(plies) if plies <= turn.plies_left => {
                graph.add_solved(key, turn.side, Side::Attacker, plies)
            }
            Expansion::Moves(moves) if turn.plies_left > 1 => graph.add(key, turn.side, moves),
            _ => graph.add_solved(key, turn.side, Side::Defender, 0),
        })
    }

    fn point_of(&self, edge: EdgeId) -> Point {
        self.position.on_board(self.graph[edge].untried.point)
    }

    fn line(&mut self, mut node: NodeId) -> Vec<Point> {
        let (mut line, mut turn) = (Vec::new(), self.first);
        while let Some((edge, child)) = self.graph.best_move(node) {
            let point = self.point_of(edge);
            self.position.play(point);
            line.push(point);
            (node, turn) = (child, turn.next());
        }
        line.extend(self.position.finish(turn));
        line
    }
}
