//! Game records: the game tree, and one file for each format that is read or written.

#![cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "some of it serves the window alone")
)]

mod annotate;
mod assessment;
pub(crate) mod board_string;
mod club;
mod collection;
mod encoding;
mod error;
mod explorer;
mod format;
mod game_notes;
mod game_tree;
mod heading;
mod label;
pub(crate) mod limits;
mod move_lists;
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
pub(crate) mod share;
mod text;
mod token_counts;
mod tree;
mod unsupported;
mod validate;
mod variant_spec;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use assessment::{Assessment, MoveSign, Value};
pub(crate) use club::ClubError;
pub(crate) use collection::ReadProgress;
pub(crate) use encoding::decode;
pub(crate) use error::{LineError, ReadError};
pub(crate) use explorer::{Explored, MoveResults, explore};
pub(crate) use format::for_clipboard;
pub(crate) use format::{Format, Loss, LostPart, WriteError};
pub(crate) use game_notes::{Details, GameNotes, Unrated};
pub(crate) use game_tree::{Bookmark, Branch, GameTree, OutlineRow};
pub(crate) use label::Label;
pub(crate) use move_text::MoveTextError;
pub(crate) use notation::has_header;
pub(crate) use pairs::PairError;
pub(crate) use point_name::{ColumnName, MoveName, PointName};
pub(crate) use psq::PsqError;
pub(crate) use read::{Reading, read, read_own, read_typed, typed_game};
pub(crate) use remark::{Part, Remark};
pub(crate) use replay::ReplayError;
pub(crate) use series::{step_named, step_word};
pub(crate) use text::{on_one_line, printable};
pub(crate) use tree::NodeId;
use tree::{Node, Notes, OffBoard, Tree, Turn};
pub(crate) use unsupported::Unsupported;
pub(crate) use variant_spec::{VariantError, VariantSpec, rule_name};

use crate::rules::{Game, Move, Outcome, PerPlayer, Player, Role, Rule, Seat, Variant};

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

    /// With no moves yet. If `spec` names no rule, `usual` is assumed and a remark says so.
    fn assuming(spec: VariantSpec, usual: Rule) -> Result<Self, VariantError> {
        let variant = VariantSpec { rule: spec.rule.or(Some(usual)), ..spec }.variant()?;
        let remarks = Vec::from_iter(spec.rule.is_none().then_some(Remark::RuleAssumed(usual)));
        Ok(Self { remarks, ..Self::new(variant, spec.black.unwrap_or(Player::X)) })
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
        record.add_moves(first, game.all_moves().iter().copied().map(Ok));
        record
    }

    fn add_moves(&mut self, first: Role, moves: impl IntoIterator<Item = Result<Move, OffBoard>>) {
        let roles = [first, first.opponent()].into_iter().cycle();
        let size = self.variant.size();
        // Text such as `ok` is kept in SGF as it is, where it would read as a square.
        let marked = |OffBoard(text)| {
            OffBoard(if sgf::made(&text, size).is_ok() { text + "?" } else { text })
        };
        roles.zip(moves).fold(NodeId::ROOT, |last, (role, made)| {
            let mut node = Node::default();
            node.set_move(role, made.map_err(marked));
            self.tree.add(last, node)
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

    /// In all its lines, and never 0.
    pub(crate) const fn node_count(&self) -> usize {
        self.tree.len()
    }

    /// The number of moves in the main line.
    pub(crate) fn length(&self) -> usize {
        self.tree.line_from(NodeId::ROOT).filter(|&id| self.tree[id].turn.is_some()).count()
    }
}
