//! The formats of club players' programs and sites, one in each file.

pub(super) mod bdt;
pub(super) mod link;
pub(super) mod playok;
mod pos;
pub(super) mod renju_offline;
pub(super) mod renlib;
pub(super) mod rif;
pub(super) mod sav;
pub(super) mod xml;

use super::move_text::{Token, pieces, words};
use super::variant_spec::rule_named;
use super::{
    Label, MoveName, OffBoard, Part, PointName, ReadError, Record, VariantError, VariantSpec,
};
use crate::rules::{BoardSize, Move, Point, Role, Rule};

/// The side of RenLib's board, and of the sites'.
const SIDE: u8 = 15;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClubError {
    LibHeader,
    /// The byte at this offset should be a point.
    LibPoint(usize),
    /// The file announces `stated` moves.
    MoveCount {
        stated: usize,
        found: usize,
    },
    BdtLine(String),
    /// The XML parser's own words.
    Xml(String),
    XmlCutOff,
    /// It has games, but not in a form that we know.
    XmlUnknown,
    /// A link that names a game on a server.
    LinkWithoutMoves,
    LinkDamaged,
    LinkUnknown,
}

/// A format that is not text.
#[derive(Debug, Clone, Copy)]
pub(super) enum Binary {
    Lib,
    Pos,
}

impl Binary {
    pub fn of(bytes: &[u8], extension: &str) -> Option<Self> {
        let lib = renlib::resembles(bytes, extension == "lib").then_some(Self::Lib);
        lib.or(pos::resembles(bytes, extension == "pos").then_some(Self::Pos))
    }

    pub fn read(self, bytes: &[u8], asked: VariantSpec) -> Result<Record, ReadError> {
        let mut record = blank(asked, None)?;
        match self {
            Self::Lib => renlib::read(bytes, &mut record)?,
            Self::Pos => pos::read(bytes, &mut record),
        }
        Ok(record)
    }

    /// What is wrong with a file that has such a name, but reads as nothing.
    pub fn damage(bytes: &[u8], extension: &str) -> Option<ClubError> {
        match extension {
            "lib" => Some(ClubError::LibHeader),
            "pos" => pos::damage(bytes),
            _ => None,
        }
    }
}

/// A game on 15x15 with no moves yet. If no `rule` is stated, Renju is assumed.
fn blank(asked: VariantSpec, rule: Option<Rule>) -> Result<Record, VariantError> {
    let stated =
        VariantSpec { size: Some(BoardSize::nearest(SIDE, SIDE)), rule, ..VariantSpec::default() };
    Record::assuming(asked.or(stated), Rule::Renju)
}

/// As [`blank`], under a rule as the Renju sites name it. Their Gomoku needs exactly five.
fn blank_under(asked: VariantSpec, name: &str) -> Result<Record, VariantError> {
    let lower = name.to_lowercase();
    let rule = match rule_named(name) {
        _ if lower == "classic" => Some(Rule::Renju),
        None | Some(Rule::Renju) if lower.contains("gomoku") => Some(Rule::Standard),
        rule => rule,
    };
    let mut record = blank(asked, rule)?;
    if rule.is_none() && !name.is_empty() {
        record.note_unread(Part::Rule, name);
    }
    Ok(record)
}

/// Text such as `h8 i9` or `H8I9`, in which `--` is a pass.
fn moves_in(text: &str, size: BoardSize) -> impl Iterator<Item = Result<Move, OffBoard>> {
    words(text).flat_map(pieces).map(move |piece| match PointName::parse(piece) {
        Some(name) => MoveName::Point(name).on(size),
        None if matches!(Token::named(piece), Some(Token::Pass | Token::Dashes)) => Ok(Move::Pass),
        None => Err(OffBoard(piece.to_owned())),
    })
}

/// A move that is written as two hexadecimal digits.
fn hex_digits(pair: &[u8]) -> Result<[u8; 2], OffBoard> {
    let digit = |place: usize| Some(char::from(*pair.get(place)?).to_digit(16)? as u8);
    digit(0)
        .zip(digit(1))
        .map(Into::into)
        .ok_or_else(|| OffBoard(String::from_utf8_lossy(pair).into_owned()))
}

impl Record {
    fn add_move_text(&mut self, text: &str) {
        self.add_moves(Role::Black, moves_in(text, self.variant.size()));
    }

    /// Labels the fifth moves that were offered and not kept, as `5a`, `5b` and so on.
    pub(super) fn label_offers(&mut self, points: impl IntoIterator<Item = Point>) {
        let Some(id) = self.node_after(self.length().min(5)) else { return };
        for (point, letter) in points.into_iter().zip('a'..='z') {
            self.tree[id].notes_mut().labels.push((point, Label::Text(format!("5{letter}"))));
        }
    }

    /// As [`Self::label_offers`], from loose text.
    fn label_offers_in(&mut self, text: &str) {
        let text = text.trim_matches(|c: char| c == '-' || c.is_whitespace());
        let points = moves_in(text, self.variant.size()).map(|it| it.ok()?.point());
        match points.collect::<Option<Vec<_>>>() {
            Some(points) if points.is_empty() => {}
            Some(points) => self.label_offers(points),
            None => self.note_unread(Part::Move, text),
        }
    }

    /// The names in these formats are those after the swaps, so the swaps are only a note.
    fn note_swaps(&mut self, text: &str) {
        self.tags.set("SWAPS", Some(text).filter(|text| text.contains(|c| c != '-')));
    }
}
