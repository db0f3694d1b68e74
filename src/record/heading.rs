//! The lines above the moves or the board: titles, tags, and our own line that names the variant.

use std::fmt::Write;

use super::club::playok::{self, Tag};
use super::move_text::words;
use super::text::Line;
use super::token_counts::{TokenCounts, is_size, without_label};
use super::variant_spec::{rule_name, rule_named};
use super::{Part, Record, Remark, VariantError, VariantSpec, board_string, sgf};
use crate::rules::{BoardSize, Player, Preset, Rule, SizeError, Variant};

const MAX_LINES: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Heading<'a> {
    /// The number of non-blank lines in the heading.
    pub length: usize,
    titles: Vec<&'a str>,
    tags: Vec<Tag<'a>>,
    pub is_playok: bool,
    pub spec: VariantSpec,
    remarks: Vec<Remark>,
}

impl<'a> Heading<'a> {
    /// A title needs a line beneath it, so that prose never passes for a game with no moves.
    pub fn of(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, VariantError> {
        let (mut heading, mut lines) = (Self::default(), lines.take(MAX_LINES).peekable());
        while let Some(line) = lines.next() {
            if let Some(spec) = parse_terms(line.text) {
                heading.spec = spec?.or(heading.spec);
            } else if let Some(spec) = lone_term(line.text).filter(|_| lines.peek().is_some()) {
                heading.spec = spec.or(heading.spec);
            } else if let Some(tags) = playok::tags(line.text) {
                // A tag that comes again begins the next game.
                if tags.iter().any(|tag| heading.tags.iter().any(|known| known.name == tag.name)) {
                    break;
                }
                tags.into_iter().for_each(|tag| heading.add_tag(tag));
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

    fn add_tag(&mut self, tag: Tag<'a>) {
        self.spec = tag.terms().unwrap_or_default().or(self.spec);
        self.is_playok |= tag.is_playoks();
        self.tags.push(tag);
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
        self.titles.first().copied().unwrap_or_default().clone_into(&mut record.title);
        // A title with a move in it has its remark already.
        for title in self.titles.into_iter().filter(|title| TokenCounts::of(title).moves == 0) {
            let (size, rule) = (record.variant.size().to_string(), record.variant.rule());
            let is_true =
                |word: &&str| word.eq_ignore_ascii_case(&size) || rule_named(word) == Some(rule);
            let part =
                mention(&Vec::from_iter(words(title).filter(|word| !is_true(word))).join(" "));
            record.remarks.extend(part.map(|part| Remark::unread(part, title)));
        }
        self.tags.into_iter().for_each(|tag| tag.apply(&mut record));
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
    ['=', '*'].into_iter().any(is_all)
        || is_all('_') && !board_string::resembles(next)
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

/// A line such as `Renju`, `Rule: Soosyrv-8` or `O to move`.
fn lone_term(line: &str) -> Option<VariantSpec> {
    let line = line.to_lowercase();
    let named = ["rule:", "rules:"].into_iter().find_map(|label| line.strip_prefix(label));
    let is_term = line.ends_with(" to move") && line.len() == "x to move".len()
        || Rule::ALL.into_iter().any(|rule| rule_name(rule).eq_ignore_ascii_case(&line));
    with_phrase(VariantSpec::default(), named.or(is_term.then_some(&line))?.trim())
}

/// The part of a game that some prose may be about.
pub(super) fn mention(text: &str) -> Option<Part> {
    let text = text.to_lowercase();
    let has = |known: &[&str]| {
        text.split(|c: char| !c.is_alphanumeric()).any(|word| known.contains(&word))
    };
    let is_score =
        |word: &str| word.len() > 1 && sgf::ending(word.trim_matches(['(', ')'])).is_some();
    let has_score = words(&text).any(is_score);
    let is_about_turn = text.contains("to move") || text.contains("to play");
    if has_score
        || has(&["result", "winner", "wins", "won", "draw", "drawn", "resigns", "resigned"])
    {
        Some(Part::Result)
    } else if has(&["swap", "swapped"]) {
        Some(Part::Swap)
    } else if has(&["rule", "rules", "size"])
        || words(&text).any(is_size)
        || text.contains(char::is_alphabetic) && rule_named(&text).is_some()
    {
        Some(Part::Rule)
    } else {
        (TokenCounts::of(&text).moves > 0 || is_about_turn || has(&["pass", "passed"]))
            .then_some(Part::Move)
    }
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
