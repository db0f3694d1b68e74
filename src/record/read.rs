//! The ways in: from bytes or typed text to records.

use super::census::Census;
use super::limits::Excess;
use super::settle::settle;
use super::{Ending, ReadError, Record, Remark, Terms, encoding, notation, text};
use crate::rules::{Game, Variant};

/// Who wrote the text, which decides how much is forgiven.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    /// Every move must be legal.
    Typist,
    /// The last move may be illegal, and so may whole games among several.
    Stranger,
    /// Whatever was opened and played on has to open again.
    Ourselves,
}

/// The games in a file; never none. Among several, some may break the rules.
pub(crate) fn read(bytes: &[u8], asked: Terms) -> Result<Vec<Record>, ReadError> {
    read_bytes(bytes, asked, Author::Stranger)
}

/// As [`read`], for a file that we keep ourselves. Any of its games may break the rules.
pub(crate) fn read_own(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    read_bytes(bytes, Terms::default(), Author::Ourselves)
}

/// As [`read`], for a player who cannot give options: bare moves may borrow the rule of the game
/// beside them, and its board if they need it.
pub(crate) fn read_beside(bytes: &[u8], beside: Variant) -> Result<Vec<Record>, ReadError> {
    let plain = read(bytes, Terms::default());
    let is_whole = |games: &Vec<Record>| games[0].remarks.is_empty();
    let needs_nothing = |games: &Vec<Record>| {
        is_whole(games) && (games[0].variant == beside || games[0].variant.size() != beside.size())
    };
    let is_bare_moves = || {
        let text = encoding::decode(bytes);
        let first = text::lines(&text).next();
        first.is_some_and(|line| Census::of(line.text).is_mostly_moves())
            && !notation::has_header(&text)
    };
    if plain.as_ref().is_ok_and(needs_nothing) || !is_bare_moves() {
        return plain;
    }
    let Some(mut games) = read(bytes, Terms::of(beside)).ok().filter(is_whole) else {
        return plain;
    };
    games[0].remarks.push(Remark::Borrowed(beside));
    Ok(games)
}

/// As [`read`], for what a person has just typed. It may be empty.
pub(crate) fn read_typed(text: &str, asked: Terms) -> Result<Vec<Record>, ReadError> {
    let text = encoding::decode(text.as_bytes());
    read_text(&text, &[], asked, Author::Typist).map_err(|error| match error {
        ReadError::Line { cause, .. } if !text.contains('\n') => ReadError::Text(cause),
        error => error,
    })
}

/// The first game in `text`.
pub(crate) fn typed_game(text: &str, variant: Variant) -> Result<Game, ReadError> {
    Ok(read_typed(text, Terms::of(variant))?[0].game()?)
}

fn read_bytes(bytes: &[u8], asked: Terms, author: Author) -> Result<Vec<Record>, ReadError> {
    Excess::Bytes.check(bytes.len())?;
    if bytes.starts_with(b"\xffRenLib") {
        return Err(ReadError::RenLib);
    }
    let text = encoding::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    read_text(&text, &encoding::other_readings(bytes), asked, author)
}

fn read_text(
    text: &str,
    other_readings: &[String],
    asked: Terms,
    author: Author,
) -> Result<Vec<Record>, ReadError> {
    let (mut records, verdict) = notation::read(text, other_readings, asked)?;
    let must_be_legal = records.len() == 1 && author != Author::Ourselves;
    for record in &mut records {
        match settle(record, asked, author != Author::Typist) {
            Ok(game) => {
                let judged = verdict.and_then(|verdict| verdict.ending(&game));
                record.ending = record.ending.or(judged).or(Ending::of(&game));
            }
            Err(fault) if must_be_legal => return Err(fault.into()),
            Err(_) => {}
        }
    }
    Ok(records)
}
