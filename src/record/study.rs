//! Opened games, and a place in one of them. A new move adds a variation, and replaces nothing.

use std::sync::Arc;

use super::replay::Replay;
use super::{Ending, Node, NodeId, Record, ReplayError, Target, Tree, Turn};
use crate::rules::{Game, IllegalMove, PerPlayer, Point, Seat, Series, Setup};

#[derive(Debug, Clone)]
pub(crate) struct Study {
    /// Never empty. Shared, so that handing a copy to another thread is cheap.
    records: Vec<Arc<Record>>,
    chosen: usize,
    /// The nodes of the series' game, from the root.
    line: Vec<NodeId>,
    /// Where in `line` each position is: the root, then every move.
    stops: Vec<usize>,
    /// What the record has after `line`, where that breaks the rules.
    fault: Option<ReplayError>,
    series: Series,
}

/// A place in a study, in terms that outlast writing and reading it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub game: usize,
    /// The branch taken at each fork, from 0.
    pub branches: Vec<usize>,
    pub played: usize,
}

/// One of the moves that a record has for a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Branch {
    pub point: Point,
    /// Whether it is in the line that is being shown.
    pub is_followed: bool,
    node: NodeId,
}

impl Study {
    /// At the end of the first game's main line. `records` must not be empty.
    pub(crate) fn new(records: Vec<Record>) -> Self {
        let (line, records): (_, Vec<_>) =
            (records[0].main_line(), records.into_iter().map(Arc::new).collect());
        let series = series_of(&records[0], Game::new(records[0].variant, records[0].black));
        let mut study =
            Self { records, chosen: 0, line: Vec::new(), stops: Vec::new(), fault: None, series };
        study.follow(line);
        study
    }

    pub(crate) fn records(&self) -> &[Arc<Record>] {
        &self.records
    }

    pub(crate) const fn chosen(&self) -> usize {
        self.chosen
    }

    pub(crate) fn record(&self) -> &Arc<Record> {
        &self.records[self.chosen]
    }

    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    /// Why the line ends where it does, if the record has more.
    pub(crate) const fn fault(&self) -> Option<&ReplayError> {
        self.fault.as_ref()
    }

    /// The chosen game, if it is one of our own that was left unfinished with what a study lacks:
    /// clocks, or an opening that is not over.
    pub(crate) fn resumable(&self) -> Option<Series> {
        let record = self.record();
        let has_more = |it: &Series| it.sitting().ends_in_opening() || it.agreed().clock.is_some();
        record.series().filter(|it| has_more(it) && !it.is_finished() && record.is_just(it.game()))
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.tree().onward(NodeId::ROOT).eq(self.line.iter().copied())
    }

    /// The record as a format with room for one line should have it.
    pub(crate) fn with_this_line_first(&self) -> Record {
        let mut record = Record::clone(self.record());
        if !self.is_on_main_line() {
            record.tree.promote(&self.line);
            record.ending = Ending::of(self.series.game());
        }
        record
    }

    pub(crate) fn choose_game(&mut self, index: usize) {
        self.chosen = index.min(self.records.len() - 1);
        self.follow(self.record().main_line());
    }

    pub(crate) fn go_to(&mut self, played: usize) {
        self.series.go_to(played);
    }

    /// The moves that the record has after `played` moves of this line.
    pub(crate) fn branches(&self, played: usize) -> Vec<Branch> {
        let node_at = |played: usize| self.stops.get(played).map(|&stop| self.line[stop]);
        let branch = |node| {
            let point = self.tree()[node].point()?;
            Some(Branch { point, is_followed: node_at(played + 1) == Some(node), node })
        };
        let nodes = node_at(played).map(|from| self.tree().next_moves(from));
        nodes.into_iter().flatten().filter_map(branch).collect()
    }

    /// Shows the position after one of the [`Self::branches`], with the rest of its line to come.
    pub(crate) fn take_branch(&mut self, played: usize, index: usize) {
        let Some(&branch) = self.branches(played).get(index) else { return };
        if !branch.is_followed {
            self.follow(self.tree().line_through(branch.node));
        }
        self.go_to(played + 1);
    }

    /// What is said about the position on the board.
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        let nodes = &self.line[self.stops[self.played()]..self.end_of_position()];
        nodes.iter().map(|&id| self.tree()[id].comment()).filter(|text| !text.trim().is_empty())
    }

    /// Leaves the rest of the line, so that the computer plays from here. The record keeps it.
    pub(crate) fn leave_later_moves(&mut self) {
        self.follow(self.line[..self.end_of_position()].to_vec());
    }

    /// Says whether the record gained a move, as it does unless it has this one already.
    pub(crate) fn play(&mut self, point: Point) -> Result<bool, IllegalMove> {
        let (played, game) = (self.played(), self.series.game());
        let role = game.role(game.check(point)?);
        let turn = Turn { role, target: Target::Point(point) };
        let is_same = |branch: &Branch| self.tree()[branch.node].turn.as_ref() == Some(&turn);
        if let Some(index) = self.branches(played).iter().position(is_same) {
            self.take_branch(played, index);
            if self.series.setup().seats != PerPlayer::from_fn(|_| Seat::Human) {
                self.leave_later_moves();
            }
            return Ok(false);
        }
        let parent = self.line[self.end_of_position() - 1];
        let node =
            Arc::make_mut(&mut self.records[self.chosen]).tree.add(parent, Node::of_move(turn));
        self.follow(self.tree().line_to(node));
        self.note_ending();
        Ok(true)
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let forks = self.line.array_windows().filter(|&&[parent, _]| self.tree().is_fork(parent));
        let branches = forks
            .filter_map(|&[parent, child]| self.tree().children(parent).position(|id| id == child));
        Bookmark { game: self.chosen, branches: branches.collect(), played: self.played() }
    }

    /// Goes as near to `bookmark` as the records allow.
    pub(crate) fn return_to(&mut self, bookmark: &Bookmark) {
        self.chosen = bookmark.game.min(self.records.len() - 1);
        let (tree, mut branches) = (self.tree(), bookmark.branches.iter().copied());
        let next = |&id: &NodeId| {
            let branch = if tree.is_fork(id) { branches.next().unwrap_or_default() } else { 0 };
            tree.children(id).nth(branch)
        };
        self.follow(std::iter::successors(Some(NodeId::ROOT), next).collect());
        self.go_to(bookmark.played);
    }

    /// A game of our own that was left unfinished ends as its first finished line does.
    fn note_ending(&mut self) {
        let ending = Ending::of(self.series.game());
        if ending.is_some()
            && self.record().ending.is_none()
            && (self.record().seats.is_some() || self.is_on_main_line())
        {
            let record = Arc::make_mut(&mut self.records[self.chosen]);
            record.tree.promote(&self.line);
            record.ending = ending;
        }
    }

    fn follow(&mut self, mut line: Vec<NodeId>) {
        let Replay { game, reach, fault, .. } = self.record().replay(&line);
        line.truncate(reach);
        let is_stop = |&place: &usize| place == 0 || self.tree()[line[place]].turn.is_some();
        self.stops = (0..line.len()).filter(is_stop).collect();
        (self.series, self.line, self.fault) = (series_of(self.record(), game), line, fault);
    }

    /// Where in `line` the next move is. Nodes with no move belong to the position before it.
    fn end_of_position(&self) -> usize {
        self.stops.get(self.played() + 1).copied().unwrap_or(self.line.len())
    }

    fn played(&self) -> usize {
        self.series.game().played().len()
    }

    fn tree(&self) -> &Tree {
        &self.record().tree
    }
}

/// Another program's game is for two people, so that the player can move for both sides. They move
/// for a bot too: no file may start one.
fn series_of(record: &Record, game: Game) -> Series {
    let seats = record.seats.unwrap_or(PerPlayer::from_fn(|_| Seat::Human));
    Series::from_game(Setup::usual(record.variant, seats).without_bots(), game)
}
