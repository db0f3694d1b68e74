//! The lines above the moves or the board: titles, and our own line that names the variant.

use std::fmt::Write;

use super::text::Line;
use super::token_counts::{TokenCounts, without_label};
use super::variant_spec::{rule_name, rule_named};
use super::{Record, Remark, VariantError, VariantSpec, board_string};
use crate::rules::{BoardSize, Player, Preset, SizeError, Variant};

const MAX_LINES: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Heading<'a> {
    /// The number of non-blank lines in the heading.
    pub length: usize,
    titles: Vec<&'a str>,
    pub spec: VariantSpec,
    remarks: Vec<Remark>,
}

impl<'a> Heading<'a> {
    /// A title needs a line beneath it, so that prose never passes for a game with no moves.
    pub fn of(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, VariantError> {
        let (mut heading, mut lines) = (Self::default(), lines.take(MAX_LINES).peekable());
        while let Some(line) = lines.next() {
            if let Some(spec) = parse_terms(line.text) {
                heading.spec = spec?;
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
        if TokenCounts::of(line.text).moves > 0 {
            self.remarks.push(Remark::TakenAsTitle(line.number));
        }
    }

    /// A record with no moves yet.
    pub fn record(self, spec: VariantSpec) -> Result<Record, VariantError> {
        let mut record = Record::new(spec.variant()?, spec.black.unwrap_or(Player::X));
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

/// A move list with a typo must not be taken for a title, or its moves would be lost.
fn is_title(line: &str) -> bool {
    let counts = TokenCounts::of(without_label(line));
    let has_words = line.chars().filter(|c| c.is_alphabetic()).count() >= 3
        || line.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    let is_date = line.len() >= 8 && line.chars().all(|c| c.is_ascii_digit() || "-./".contains(c));
    let is_count = |field: &str| field.trim().parse::<u8>().is_ok();
    let is_half_a_pair = line.contains(',') && line.split(',').take(2).any(is_count);
    let names_columns = line.to_lowercase().replace([' ', '"'], "") == "x,y";
    (has_words || is_date || names_columns || line.starts_with('#'))
        && !is_half_a_pair
        && !board_string::resembles(line)
        && !counts.is_mostly_moves()
}

/// Dashes above a row of a board are another row.
fn is_underline(line: &str, next: &str) -> bool {
    let is_all = |sign: char| line.len() >= 3 && line.chars().all(|c| c == sign);
    ['=', '*', '_'].into_iter().any(is_all)
        || is_all('-')
            && (TokenCounts::of(next).is_mostly_moves() && !board_string::resembles(next))
}

/// Such as `7x19, 4 in a row, Standard, O starts`. Nothing else may be on the line.
pub(super) fn parse_terms(line: &str) -> Option<Result<VariantSpec, SizeError>> {
    let line = line.to_lowercase();
    let mut phrases = line.split(',').map(str::trim);
    let (rows, cols) = phrases.next()?.split_once('x')?;
    let size = BoardSize::new(rows.parse().ok()?, cols.parse().ok()?);
    let spec = phrases.try_fold(VariantSpec::default(), with_phrase)?;
    Some(size.map(|size| VariantSpec { size: Some(size), ..spec }))
}

/// `phrase` must be in lower case.
pub(super) fn with_phrase(spec: VariantSpec, phrase: &str) -> Option<VariantSpec> {
    Some(match phrase {
        "x starts" => VariantSpec { black: Some(Player::X), ..spec },
        "o starts" => VariantSpec { black: Some(Player::O), ..spec },
        "x to move" => VariantSpec { to_move: Some(Player::X), ..spec },
        "o to move" => VariantSpec { to_move: Some(Player::O), ..spec },
        _ => match phrase.strip_suffix(" in a row") {
            Some(length) => VariantSpec { line_length: Some(length.parse().ok()?), ..spec },
            None => VariantSpec { rule: Some(rule_named(phrase)?), ..spec },
        },
    })
}

/// The line length and the starter, each after a comma, if they are not the defaults.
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

/// Whether the board size alone implies the variant, so that no heading is needed.
pub(super) fn is_usual(record: &Record) -> bool {
    record.variant.rule() == Preset::Gomoku.variant().rule() && unusual(record).is_empty()
}
