//! Game records: the game tree, and one file for each format that is read or written.

mod annotate;
pub(crate) mod board_string;
mod encoding;
mod error;
mod format;
mod game_tree;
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
mod series;
pub(crate) mod sgf;
mod text;
mod token_counts;
mod tree;
mod validate;
mod variant_spec;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use encoding::decode;
pub(crate) use error::{LineError, ReadError};
#[cfg(any(feature = "gui", test))]
pub(crate) use format::for_clipboard;
pub(crate) use format::{Format, Loss, LostPart, WriteError};
#[cfg(feature = "gui")]
pub(crate) use game_tree::Branch;
pub(crate) use game_tree::{Bookmark, GameTree};
pub(crate) use move_text::MoveTextError;
pub(crate) use notation::has_header;
pub(crate) use pairs::PairError;
pub(crate) use point_name::{ColumnName, PointName};
pub(crate) use psq::PsqError;
#[cfg(any(feature = "gui", test, fuzzing))]
pub(crate) use read::read_with_fallback;
pub(crate) use read::{read, read_own, read_typed, typed_game};
pub(crate) use remark::Remark;
pub(crate) use replay::ReplayError;
pub(crate) use text::{on_one_line, printable};
use tree::{Node, NodeId, Notes, Target, Tree, Turn};
pub(crate) use variant_spec::{VariantError, VariantSpec, rule_name};

use crate::rules::{Game, Outcome, PerPlayer, Player, Role, Seat, Variant};

/// What a file says about one game. Its moves may still break the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Record {
    pub variant: Variant,
    /// The mark that Black plays.
    pub black: Player,
    /// Known only for games that were played here.
    pub seats: Option<PerPlayer<Seat>>,
    /// Empty where unknown.
    pub black_name: String,
    pub white_name: String,
    pub title: String,
    /// As the file states it, so it covers games that were resigned, forfeited or agreed drawn.
    pub ending: Option<Ending>,
    /// The other SGF root properties, kept so that they can be written back.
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
    pub(crate) fn has_only_moves_of(&self, game: &Game) -> bool {
        self.tree == Self::of(game).tree
    }

    /// The number of moves in the main line.
    pub(crate) fn length(&self) -> usize {
        self.tree.line_from(NodeId::ROOT).filter(|&id| self.tree[id].turn.is_some()).count()
    }
}
