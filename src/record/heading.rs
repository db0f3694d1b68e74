//! The lines above the moves or the board: titles, and our own line that says which game it is.

use std::fmt::Write;

use super::census::{Census, without_label};
use super::terms::{rule_name, rule_named};
use super::text::Line;
use super::{Record, Remark, Terms, TermsError, board_string};
use crate::rules::{BoardSize, Player, Preset, SizeError, Variant};

const MOST_LINES: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Heading<'a> {
    /// How many lines that are not blank it takes up.
    pub length: usize,
    titles: Vec<&'a str>,
    pub terms: Terms,
    remarks: Vec<Remark>,
}

impl<'a> Heading<'a> {
    /// A title needs a line beneath it, so that prose never passes for a game with no moves.
    pub fn of(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, TermsError> {
        let (mut heading, mut lines) = (Self::default(), lines.take(MOST_LINES).peekable());
        while let Some(line) = lines.next() {
            if let Some(terms) = parse_terms(line.text) {
                heading.terms = terms?;
            } else if lines
                .peek()
                .is_some_and(|next| is_title(line.text) || is_underline(line.text, next.text))
            {
                heading.add_title(line);
            } else {
                break;
            }
            heading.length += 1;
        }
        Ok(heading)
    }

    /// For lines that lie above a format's own header.
    pub fn of_titles(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let mut heading = Self::default();
        lines.for_each(|line| heading.add_title(line));
        heading
    }

    fn add_title(&mut self, line: Line<'a>) {
        self.titles.push(line.text);
        if Census::of(line.text).moves > 0 {
            self.remarks.push(Remark::TakenAsTitle(line.number));
        }
    }

    /// A record with no moves yet.
    pub fn record(self, terms: Terms) -> Result<Record, TermsError> {
        let mut record = Record::new(terms.variant()?, terms.black.unwrap_or(Player::X));
        record.remarks = self.remarks;
        for title in self.titles {
            // PlayOK's tags, such as `[Black "Ann"]`.
            let tag = title.strip_prefix('[').and_then(|tag| tag.strip_suffix("\"]"));
            match tag.and_then(|tag| tag.split_once(" \"")) {
                Some(("Black", name)) => name.clone_into(&mut record.black_name),
                Some(("White", name)) => name.clone_into(&mut record.white_name),
                None if record.title.is_empty() => title.clone_into(&mut record.title),
                _ => {}
            }
        }
        Ok(record)
    }
}

/// A line with a slip in it must not pass for a title, or its moves would be lost.
fn is_title(line: &str) -> bool {
    let census = Census::of(without_label(line));
    let has_words = line.chars().filter(|c| c.is_alphabetic()).count() >= 3
        || line.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    let is_date = line.len() >= 8 && line.chars().all(|c| c.is_ascii_digit() || "-./".contains(c));
    let is_count = |field: &str| field.trim().parse::<u8>().is_ok();
    let is_half_a_pair = line.contains(',') && line.split(',').take(2).any(is_count);
    let names_columns = line.to_lowercase().replace([' ', '"'], "") == "x,y";
    (has_words || is_date || names_columns || line.starts_with('#'))
        && !is_half_a_pair
        && !board_string::resembles(line)
        && !census.is_mostly_moves()
}

/// Dashes above a row of a board are another row.
fn is_underline(line: &str, next: &str) -> bool {
    let is_all = |sign: char| line.len() >= 3 && line.chars().all(|c| c == sign);
    ['=', '*', '_'].into_iter().any(is_all)
        || is_all('-') && (Census::of(next).is_mostly_moves() && !board_string::resembles(next))
}

/// Such as `7x19, 4 in a row, Standard, O starts`. Nothing else may be on the line.
pub(super) fn parse_terms(line: &str) -> Option<Result<Terms, SizeError>> {
    let line = line.to_lowercase();
    let mut phrases = line.split(',').map(str::trim);
    let (rows, cols) = phrases.next()?.split_once('x')?;
    let size = BoardSize::new(rows.parse().ok()?, cols.parse().ok()?);
    let terms = phrases.try_fold(Terms::default(), with_phrase)?;
    Some(size.map(|size| Terms { size: Some(size), ..terms }))
}

/// `phrase` must be in lower case.
pub(super) fn with_phrase(terms: Terms, phrase: &str) -> Option<Terms> {
    Some(match phrase {
        "x starts" => Terms { black: Some(Player::X), ..terms },
        "o starts" => Terms { black: Some(Player::O), ..terms },
        "x to move" => Terms { to_move: Some(Player::X), ..terms },
        "o to move" => Terms { to_move: Some(Player::O), ..terms },
        _ => match phrase.strip_suffix(" in a row") {
            Some(length) => Terms { line_length: Some(length.parse().ok()?), ..terms },
            None => Terms { rule: Some(rule_named(phrase)?), ..terms },
        },
    })
}

/// The phrases for all that is not as usual on the record's board, each after a comma.
pub(super) fn unusual(record: &Record) -> String {
    let (variant, mut text) = (record.variant, String::new());
    let usual = Variant::nearest(variant.size(), Variant::USUAL_LINE);
    if variant.line_length() != usual.line_length() {
        let _ = write!(text, ", {} in a row", variant.line_length());
    }
    if record.black != Player::X {
        let _ = write!(text, ", {} starts", record.black);
    }
    text
}

/// The line that [`parse_terms`] reads.
pub(super) fn write_terms(record: &Record) -> String {
    format!("{}, {}{}", record.variant.size(), rule_name(record.variant.rule()), unusual(record))
}

/// Whether a reader would get the game right with no such line, once it has the size.
pub(super) fn is_usual(record: &Record) -> bool {
    record.variant.rule() == Preset::Gomoku.variant().rule() && unusual(record).is_empty()
}
