//! The entry points for reading bytes or typed text into records.

use super::limits::Limit;
use super::token_counts::TokenCounts;
use super::validate::validate;
use super::{Ending, ReadError, Record, Remark, VariantSpec, encoding, notation, text};
use crate::rules::{Game, Variant};

/// Where the text came from, which decides how strictly it is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Every move must be legal.
    Typed,
    /// Another program's file. The last move may be illegal, as may whole games in a collection.
    Foreign,
    /// Our own file. Anything that was once opened and saved must open again.
    Own,
}

/// The games in a file; never none. Among several, some may break the rules.
pub(crate) fn read(bytes: &[u8], asked: VariantSpec) -> Result<Vec<Record>, ReadError> {
    read_bytes(bytes, asked, Source::Foreign)
}

/// As [`read`], for a file that we keep ourselves. Any of its games may break the rules.
pub(crate) fn read_own(bytes: &[u8]) -> Result<Vec<Record>, ReadError> {
    read_bytes(bytes, VariantSpec::default(), Source::Own)
}

/// As [`read`], for the window, which has no options for this. A bare move list may take its rule
/// from `fallback`, and its board too if it needs it.
pub(crate) fn read_with_fallback(
    bytes: &[u8],
    fallback: Variant,
) -> Result<Vec<Record>, ReadError> {
    let plain = read(bytes, VariantSpec::default());
    let is_whole = |games: &Vec<Record>| games[0].remarks.is_empty();
    let needs_nothing = |games: &Vec<Record>| {
        is_whole(games)
            && (games[0].variant == fallback || games[0].variant.size() != fallback.size())
    };
    let is_bare_moves = || {
        let text = encoding::decode(bytes);
        let first = text::lines(&text).next();
        first.is_some_and(|line| TokenCounts::of(line.text).is_mostly_moves())
            && !notation::has_header(&text)
    };
    if plain.as_ref().is_ok_and(needs_nothing) || !is_bare_moves() {
        return plain;
    }
    let Some(mut games) = read(bytes, VariantSpec::of(fallback)).ok().filter(is_whole) else {
        return plain;
    };
    games[0].remarks.push(Remark::VariantAssumed(fallback));
    Ok(games)
}

/// As [`read`], for what a person has just typed. It may be empty.
pub(crate) fn read_typed(text: &str, asked: VariantSpec) -> Result<Vec<Record>, ReadError> {
    let text = encoding::decode(text.as_bytes());
    read_text(&text, &[], asked, Source::Typed).map_err(|error| match error {
        ReadError::Line { cause, .. } if !text.contains('\n') => ReadError::Text(cause),
        error => error,
    })
}

/// The first game in `text`.
pub(crate) fn typed_game(text: &str, variant: Variant) -> Result<Game, ReadError> {
    Ok(read_typed(text, VariantSpec::of(variant))?[0].game()?)
}

fn read_bytes(bytes: &[u8], asked: VariantSpec, source: Source) -> Result<Vec<Record>, ReadError> {
    Limit::Bytes.check(bytes.len())?;
    if bytes.starts_with(b"\xffRenLib") {
        return Err(ReadError::RenLib);
    }
    let text = encoding::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    read_text(&text, &encoding::other_decodings(bytes), asked, source)
}

fn read_text(
    text: &str,
    other_decodings: &[String],
    asked: VariantSpec,
    source: Source,
) -> Result<Vec<Record>, ReadError> {
    let (mut records, verdict) = notation::read(text, other_decodings, asked)?;
    let must_be_legal = records.len() == 1 && source != Source::Own;
    for record in &mut records {
        match validate(record, asked, source != Source::Typed) {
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
