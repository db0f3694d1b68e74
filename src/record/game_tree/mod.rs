//! A game tree with a cursor. It serves play, opened files, analysis, exercises and the editor.
//!
//! The cursor is a line of the tree and a place on that line. A new move adds a variation, and
//! only [`GameTree::delete`] erases anything.

mod edit;
mod outline;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use outline::OutlineRow;

use super::replay::Replay;
use super::{Assessment, Ending, Node, NodeId, Record, ReplayError, Tree, Turn};
use crate::rules::{
    Action, Board, Concession, Game, IllegalMove, ImpossiblePosition, Move, PerPlayer, Player,
    Role, Seat, SeatId, SeatName, Series,
};

#[derive(Debug, Clone)]
pub(crate) struct GameTree {
    /// Shared, so that a copy is cheap.
    record: Arc<Record>,
    /// The current line, from the root.
    line: Vec<NodeId>,
    /// The index in `line` of each position: the root, then every move.
    positions: Vec<usize>,
    /// Why the line stops where it does, if the record goes on against the rules.
    fault: Option<ReplayError>,
    /// The current line played out, with its seats, opening rule and clocks.
    series: Series,
    /// In analysis, a move after the end of the game starts a variation.
    keeps_main_line: bool,
}

/// A cursor in terms that outlast writing and reading the tree.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    /// The branch taken at each fork, from 0.
    pub branches: Vec<usize>,
    pub played: usize,
}

/// One of the moves that the tree has for a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Branch {
    pub made: Move,
    /// Whether it is on the current line.
    pub is_followed: bool,
    node: NodeId,
}

const TWO_PEOPLE: PerPlayer<Seat> = PerPlayer::new(Seat::Human, Seat::Human);

impl GameTree {
    /// At the end of the main line. People take the seats of bots, since no file may start one,
    /// and both seats of another program's game.
    pub(crate) fn new(record: impl Into<Arc<Record>>) -> Self {
        let record: Arc<Record> = record.into();
        let (line, seats) = (record.main_line(), record.named_seats().unwrap_or(TWO_PEOPLE));
        let series = Series::casual(Game::new(record.variant, record.black), seats);
        let mut tree = Self {
            record,
            line: vec![],
            positions: vec![],
            fault: None,
            series,
            keeps_main_line: false,
        };
        tree.follow(line);
        tree
    }

    /// As [`Self::new`], but on the line of `game` and at its cursor, as far as `record` has them.
    pub(crate) fn along(record: impl Into<Arc<Record>>, game: &Game) -> Self {
        let mut new = Self::new(record);
        let (tree, mut moves) = (new.tree(), game.all_moves().iter());
        let next = |&id: &NodeId| {
            let made = Some(*moves.next()?);
            tree.next_moves(id).into_iter().find(|&id| tree[id].made() == made)
        };
        let last = std::iter::successors(Some(NodeId::ROOT), next).last();
        new.follow(tree.line_through(last.unwrap_or(NodeId::ROOT)));
        new.go_to(game.played().len());
        new
    }

    /// A tree whose only line is the current game of `series`.
    pub(crate) fn of_series(series: Series) -> Self {
        let record = Record::of(series.game());
        let line = record.main_line();
        let positions = (0..line.len()).collect();
        Self { record: record.into(), line, positions, fault: None, series, keeps_main_line: false }
    }

    /// The same tree and cursor for other players, with no opening rule, clocks or score.
    pub(crate) fn with_seats(&self, seats: PerPlayer<Seat>) -> Self {
        Self { series: Series::casual(self.game().clone(), seats), ..self.clone() }
    }

    /// The same tree and cursor, with a person moving for both sides.
    pub(crate) fn for_analysis(&self) -> Self {
        Self { keeps_main_line: self.record.length() > 0, ..self.with_seats(TWO_PEOPLE) }
    }

    pub(crate) const fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    pub(crate) const fn game(&self) -> &Game {
        self.series.game()
    }

    pub(crate) const fn fault(&self) -> Option<&ReplayError> {
        self.fault.as_ref()
    }

    /// For the position after each move of the line, from none.
    pub(crate) fn assessments(&self) -> Vec<Assessment> {
        self.positions.iter().map(|&index| self.record().assessment(self.line[index])).collect()
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.tree().line_from(NodeId::ROOT).eq(self.line.iter().copied())
    }

    /// The record with the current line as its main one, for a format that holds only one.
    pub(crate) fn with_this_line_first(&self) -> Record {
        let mut record = Record::clone(&self.record);
        if !self.is_on_main_line() {
            record.tree.promote(&self.line);
            record.ending = Ending::of(self.game());
        }
        record
    }

    /// The moves that the tree has after `played` moves of this line.
    pub(crate) fn branches(&self, played: usize) -> Vec<Branch> {
        let node_at = |played: usize| self.positions.get(played).map(|&index| self.line[index]);
        let branch = |node| {
            let made = self.tree()[node].made()?;
            Some(Branch { made, is_followed: node_at(played + 1) == Some(node), node })
        };
        let nodes = node_at(played).map(|from| self.tree().next_moves(from));
        nodes.into_iter().flatten().filter_map(branch).collect()
    }

    pub(crate) fn go_to(&mut self, played: usize) {
        self.series.go_to(played);
    }

    /// A step is a move, or a choice in the opening.
    pub(crate) fn go_to_step(&mut self, step: usize) {
        self.series.go_to_step(step);
    }

    /// Goes to the position after one of the [`Self::branches`], with the rest of its line ahead.
    /// Another line has no opening rule or clocks.
    pub(crate) fn take_branch(&mut self, played: usize, index: usize) {
        let Some(&branch) = self.branches(played).get(index) else { return };
        if !branch.is_followed {
            self.follow(self.tree().line_through(branch.node));
        }
        self.go_to(played + 1);
    }

    /// Ends the current line at the cursor. The tree keeps the rest.
    pub(crate) fn end_line_here(&mut self) {
        self.line.truncate(self.end_of_position());
        self.positions.truncate(self.played() + 1);
        self.series.drop_later_moves();
        self.fault = None;
    }

    /// Acts at the cursor, and the line ends there. Says whether the tree gained a move.
    pub(crate) fn act(&mut self, action: Action) -> Result<bool, IllegalMove> {
        let (role, here) = (self.role_to_move(), self.line[self.end_of_position() - 1]);
        let known = action.as_move().and_then(|made| self.branch_of(made)).map(|(_, it)| it.node);
        self.series.act(action)?;
        let new = action.as_move().filter(|_| known.is_none());
        let added = new.map(|made| self.add(here, Node::of_move(role, made)));
        self.set_line(self.tree().line_to(known.or(added).unwrap_or(here)));
        self.fault = None;
        self.note_ending();
        Ok(added.is_some())
    }

    /// As [`Self::act`], but a move that the tree has already is followed with its continuation.
    pub(crate) fn explore(&mut self, made: impl Into<Move>) -> Result<bool, IllegalMove> {
        let made = made.into();
        self.series.round().check_action(made.into())?;
        let Some((index, _)) = self.branch_of(made) else { return self.act(made.into()) };
        self.take_branch(self.played(), index);
        Ok(false)
    }

    /// Adds a node that changes the starting position. The line must have no moves.
    pub(crate) fn set_up(
        &mut self,
        board: Board,
        to_move: Player,
    ) -> Result<(), ImpossiblePosition> {
        let old = self.game();
        let new = Game::set_up_with_black(old.variant(), board, to_move, old.black())?;
        let changed = old.board().size().points().filter(|&at| old.board()[at] != new.board()[at]);
        let mut node = Node::default();
        let notes = node.notes_mut();
        notes.stones = changed.map(|at| (at, new.board()[at].map(|it| new.role(it)))).collect();
        notes.to_move = Some(new.role(to_move));
        if !notes.stones.is_empty() || to_move != old.next_mover() {
            let parent = self.line[self.line.len() - 1];
            let node = Arc::make_mut(&mut self.record).tree.add(parent, node);
            self.follow(self.tree().line_to(node));
        }
        Ok(())
    }

    pub(crate) fn can_undo_set_up(&self) -> bool {
        self.end_of_position() > 1
    }

    /// Goes back before the last [`Self::set_up`].
    pub(crate) fn undo_set_up(&mut self) {
        self.follow(self.line[..(self.line.len() - 1).max(1)].to_vec());
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        self.series.spend(time);
    }

    pub(crate) fn spend_short_of_losing(&mut self, time: Duration) {
        self.series.spend_short_of_losing(time);
    }

    pub(crate) fn charge_only(&mut self, time: Duration) {
        self.series.charge_only(time);
    }

    pub(crate) fn concede(&mut self, concession: Option<Concession>) {
        self.series.concede(concession);
    }

    pub(crate) fn rename_bot(&mut self, seat: SeatId, name: SeatName) -> bool {
        self.series.rename_bot(seat, name)
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let forks = self.line.array_windows().filter(|&&[parent, _]| self.tree().is_fork(parent));
        let branches = forks
            .filter_map(|&[parent, child]| self.tree().children(parent).position(|id| id == child));
        Bookmark { branches: branches.collect(), played: self.played() }
    }

    /// Goes as near to `bookmark` as the tree allows.
    pub(crate) fn return_to(&mut self, bookmark: &Bookmark) {
        let (tree, mut branches) = (self.tree(), bookmark.branches.iter().copied());
        let next = |&id: &NodeId| {
            let branch = if tree.is_fork(id) { branches.next().unwrap_or_default() } else { 0 };
            tree.children(id).nth(branch)
        };
        self.follow(std::iter::successors(Some(NodeId::ROOT), next).collect());
        self.go_to(bookmark.played);
    }

    /// An unfinished game of our own takes the result of its first line to finish.
    fn note_ending(&mut self) {
        let ending = Ending::of(self.game());
        if ending.is_some()
            && !self.keeps_main_line
            && self.record.ending.is_none()
            && (self.record.seats.is_some() || self.is_on_main_line())
        {
            let record = Arc::make_mut(&mut self.record);
            record.tree.promote(&self.line);
            record.ending = ending;
        }
    }

    /// Adds a move after `here`, the last node of the position at the cursor.
    fn add(&mut self, mut here: NodeId, node: Node) -> NodeId {
        let would_lengthen = self.keeps_main_line && self.record.main_line().last() == Some(&here);
        let tree = &mut Arc::make_mut(&mut self.record).tree;
        if would_lengthen && tree.is_end(here) {
            here = self.line[self.line.len() - 2];
        } else if would_lengthen {
            tree.end_line_at(here);
        }
        tree.add(here, node)
    }

    /// The branch that makes this move from the cursor, with its index.
    fn branch_of(&self, made: Move) -> Option<(usize, Branch)> {
        let turn = Some(Turn { role: self.role_to_move(), made: Some(made) });
        let mut branches = self.branches(self.played()).into_iter().enumerate();
        branches.find(|(_, branch)| self.tree()[branch.node].turn == turn)
    }

    fn role_to_move(&self) -> Role {
        self.game().role(self.game().next_mover())
    }

    fn follow(&mut self, mut line: Vec<NodeId>) {
        let Replay { game, reach, fault, .. } = self.record.replay(&line);
        line.truncate(reach);
        self.set_line(line);
        (self.series, self.fault) = (Series::casual(game, self.series.final_seats()), fault);
    }

    fn set_line(&mut self, line: Vec<NodeId>) {
        let is_position = |&index: &usize| index == 0 || self.tree()[line[index]].turn.is_some();
        self.positions = (0..line.len()).filter(is_position).collect();
        self.line = line;
    }

    /// The index in `line` of the next move. A node with no move belongs to the position before it.
    fn end_of_position(&self) -> usize {
        self.positions.get(self.played() + 1).copied().unwrap_or(self.line.len())
    }

    fn played(&self) -> usize {
        self.game().played().len()
    }

    fn tree(&self) -> &Tree {
        &self.record.tree
    }
}
