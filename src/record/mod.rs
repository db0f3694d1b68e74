//! Games as text: one file for each notation, to and from a neutral [`Record`].

mod annotate;
pub(crate) mod board_string;
mod census;
mod club;
mod encoding;
mod error;
mod format;
mod heading;
pub(crate) mod limits;
mod move_text;
mod notation;
pub(crate) mod offsets;
mod pairs;
mod point_name;
mod psq;
mod read;
mod remark;
mod replay;
mod settle;
pub(crate) mod sgf;
mod study;
mod terms;
mod text;
mod tree;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use encoding::decode;
pub(crate) use error::ReadError;
#[cfg(any(feature = "gui", test))]
pub(crate) use format::for_clipboard;
pub(crate) use format::{Format, WriteError};
pub(crate) use notation::has_header;
pub(crate) use point_name::{ColumnName, PointName};
#[cfg(any(feature = "gui", test, fuzzing))]
pub(crate) use read::read_beside;
pub(crate) use read::{read, read_own, read_typed, typed_game};
pub(crate) use remark::Remark;
pub(crate) use replay::ReplayError;
#[cfg(feature = "gui")]
pub(crate) use study::Branch;
pub(crate) use study::{Bookmark, Study};
pub(crate) use terms::{Terms, TermsError, rule_name};
pub(crate) use text::{on_one_line, printable};
use tree::{Node, NodeId, Notes, Target, Tree, Turn};

use crate::rules::{Game, Outcome, PerPlayer, Player, Role, Seat, Variant};

/// What a file says about one game. Its moves may still break the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Record {
    pub variant: Variant,
    /// Whose mark Black has.
    pub black: Player,
    /// Known only for games that were played here.
    pub seats: Option<PerPlayer<Seat>>,
    /// Empty where unknown.
    pub black_name: String,
    pub white_name: String,
    pub title: String,
    /// As the file states it, so it covers games that were resigned, forfeited or agreed drawn.
    pub ending: Option<Ending>,
    /// The rest of what an SGF says about the game, kept so that it can be written back.
    pub tags: sgf::Tags,
    /// What had to be assumed or left out to read it.
    pub remarks: Vec<Remark>,
    tree: Tree,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won(Role),
    Drawn,
}

impl Ending {
    /// How the moves of `game` end it, if they do.
    fn of(game: &Game) -> Option<Self> {
        match game.final_outcome() {
            Outcome::Draw => Some(Self::Drawn),
            outcome => outcome.winner().map(|winner| Self::Won(game.role(winner))),
        }
    }
}

impl Record {
    fn new(variant: Variant, black: Player) -> Self {
        Self {
            variant,
            black,
            seats: None,
            black_name: String::new(),
            white_name: String::new(),
            title: String::new(),
            ending: None,
            tags: sgf::Tags::default(),
            remarks: Vec::new(),
            tree: Tree::default(),
        }
    }

    /// All the moves of `game`, those that were undone too.
    pub(crate) fn of(game: &Game) -> Self {
        let mut record =
            Self { ending: Ending::of(game), ..Self::new(game.variant(), game.black()) };
        let first = game.role(game.mover(0));
        let stones: Vec<_> =
            game.set_up_marks().map(|(point, mark)| (point, Some(game.role(mark)))).collect();
        if !stones.is_empty() || first != Role::Black {
            let notes = Notes { stones, to_move: Some(first), ..Notes::default() };
            record.tree[NodeId::ROOT].notes = Some(Arc::new(notes));
        }
        record.add_moves(first, game.all_moves().iter().copied().map(Target::Point));
        record
    }

    fn add_moves(&mut self, first: Role, targets: impl IntoIterator<Item = Target>) {
        let roles = [first, first.opponent()].into_iter().cycle();
        roles.zip(targets).fold(NodeId::ROOT, |last, (role, target)| {
            self.tree.add(last, Node::of_move(Turn { role, target }))
        });
    }

    pub(crate) fn name(&self, player: Player) -> &str {
        if player == self.black { &self.black_name } else { &self.white_name }
    }

    /// The stated ending, in terms of the marks.
    pub(crate) fn result(&self) -> Outcome {
        match self.ending {
            Some(Ending::Won(role)) => Outcome::won_by(role.player(self.black)),
            Some(Ending::Drawn) => Outcome::Draw,
            None => Outcome::Ongoing,
        }
    }

    /// Whether it has the moves of `game` and nothing more: no variation and no comment.
    pub(crate) fn is_just(&self, game: &Game) -> bool {
        self.tree == Self::of(game).tree
    }

    /// The number of moves in the main line.
    pub(crate) fn length(&self) -> usize {
        self.tree.onward(NodeId::ROOT).filter(|&id| self.tree[id].turn.is_some()).count()
    }
}
