//! Detects a text's format from its content, and calls its reader.

use super::club::{bdt, link, renju_offline, rif, sav, xml};
use super::collection::Collection;
use super::heading::Heading;
use super::psq::Verdict;
use super::text::{self, Line};
use super::token_counts::without_label;
use super::{ReadError, VariantSpec, board_string, move_lists, pairs, psq, sgf};

/// How far down a `.psq`'s header is looked for.
const TOP_LINES: usize = 8;

/// A format that says what it is.
enum Notation<'a> {
    /// With the number of lines above the header.
    Psq(usize, Line<'a>),
    Rif,
    RenjuOffline,
    Bdt,
    Sgf,
    Sav,
    Links,
}

impl<'a> Notation<'a> {
    fn of(text: &'a str) -> Option<Self> {
        Some(match psq_header(text) {
            Some((above, header)) => Self::Psq(above, header),
            None if rif::resembles(text) => Self::Rif,
            None if xml::has_element(text, "game") => Self::RenjuOffline,
            None if bdt::resembles(text) => Self::Bdt,
            None if sgf::resembles(text) => Self::Sgf,
            None if sav::resembles(text) => Self::Sav,
            None if link::resembles(text) => Self::Links,
            None => return None,
        })
    }
}

/// Whether `text` says what format it is in, as SGF and `.psq` do.
pub(crate) fn has_header(text: &str) -> bool {
    Notation::of(text).is_some()
}

/// Adds the records, not yet checked against the rules. Returns what Piskvork's last line says.
pub(super) fn read(
    text: &str,
    other_decodings: &[String],
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<Option<Verdict>, ReadError> {
    let lines = text::lines(text);
    match Notation::of(text) {
        Some(Notation::Psq(above, header)) => {
            let heading = Heading::of_titles(lines.clone().take(above));
            let (record, verdict) = psq::read(heading, header, lines.skip(above + 1), asked)?;
            games.push(record)?;
            return Ok(verdict);
        }
        Some(Notation::Rif) => rif::read(text, asked, games)?,
        Some(Notation::RenjuOffline) => renju_offline::read(text, asked, games)?,
        Some(Notation::Bdt) => bdt::read(text, asked, games)?,
        Some(Notation::Sgf) => {
            // Any large binary file has a "(;" in it somewhere.
            let is_binary = || text.contains('\0') && !text.trim_start().starts_with('(');
            sgf::read(text, other_decodings, asked, games)
                .map_err(|error| if is_binary() { ReadError::NotText } else { error })?;
        }
        Some(Notation::Sav) => games.push(sav::read(text, asked)?)?,
        Some(Notation::Links) => link::read(text, asked, games)?,
        None if text.contains('\0') => return Err(ReadError::NotText),
        None => return read_headerless(text, asked, games),
    }
    Ok(None)
}

/// The header and the number of lines above it. One inside an SGF comment does not count.
fn psq_header(text: &str) -> Option<(usize, Line<'_>)> {
    let (above, header) = text::lines(text)
        .take(TOP_LINES)
        .enumerate()
        .find(|(_, line)| psq::is_header(line.text))?;
    let before: String = text::lines(text).take(above).map(|line| line.text).collect();
    (!sgf::resembles(&before)).then_some((above, header))
}

fn read_headerless(
    text: &str,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<Option<Verdict>, ReadError> {
    let text = text::to_half_width(text);
    let lines = text::lines(&text);
    if let Some(above) = pairs::lines_above_rec(lines.clone()) {
        let (record, verdict) =
            pairs::read_rec(lines.clone().take(above), lines.skip(above), asked)?;
        games.push(record)?;
        return Ok(verdict);
    }
    let heading = Heading::of(lines.clone())?;
    let mut body = lines.clone().skip(heading.length);
    let first = body.next().map(|line| Line { text: without_label(line.text), ..line });
    let body = first.into_iter().chain(body);
    match first.map(|line| line.text) {
        Some(first) if pairs::resembles(first) => {
            games.push(pairs::read_bare(heading, body, asked)?)?
        }
        Some(first) if board_string::resembles(first) => {
            games.push(board_string::read(heading, body, asked)?)?
        }
        _ => move_lists::read(lines, asked, games)?,
    }
    Ok(None)
}
