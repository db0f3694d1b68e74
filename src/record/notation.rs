//! Detects the format from the content, and calls its reader.

use super::heading::Heading;
use super::text::{self, Line};
use super::token_counts::without_label;
use super::{ReadError, Record, VariantSpec, board_string, move_text, pairs, psq, sgf};

/// How far down a `.psq`'s header is looked for.
const TOP_LINES: usize = 8;

/// Whether `text` says what format it is in, as SGF and `.psq` do.
pub(crate) fn has_header(text: &str) -> bool {
    sgf::resembles(text) || psq_header(text).is_some()
}

/// The records, not yet checked against the rules, and the result line of a `.psq` if it has one.
pub(super) fn read(
    text: &str,
    other_decodings: &[String],
    asked: VariantSpec,
) -> Result<(Vec<Record>, Option<psq::Verdict>), ReadError> {
    let lines = text::lines(text);
    if let Some((above, header)) = psq_header(text) {
        let heading = Heading::of_titles(lines.clone().take(above));
        let (record, verdict) = psq::read(heading, header, lines.skip(above + 1), asked)?;
        Ok((vec![record], verdict))
    } else if sgf::resembles(text) {
        // Any large binary file has a "(;" in it somewhere.
        let is_binary = || text.contains('\0') && !text.trim_start().starts_with('(');
        let records = sgf::read(text, other_decodings, asked)
            .map_err(|error| if is_binary() { ReadError::NotText } else { error });
        Ok((records?, None))
    } else if text.contains('\0') {
        Err(ReadError::NotText)
    } else {
        Ok((vec![read_headerless(text::lines(&text::to_half_width(text)), asked)?], None))
    }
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

fn read_headerless<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    asked: VariantSpec,
) -> Result<Record, ReadError> {
    if let Some(above) = pairs::lines_above_rec(lines.clone()) {
        return pairs::read_rec(lines.clone().take(above), lines.skip(above), asked);
    }
    let heading = Heading::of(lines.clone())?;
    let mut body = lines.skip(heading.length);
    let first = body.next().map(|line| Line { text: without_label(line.text), ..line });
    let body = first.into_iter().chain(body);
    match first.map(|line| line.text) {
        Some(first) if pairs::resembles(first) => pairs::read_bare(heading, body, asked),
        Some(first) if board_string::resembles(first) => board_string::read(heading, body, asked),
        _ => move_text::read(heading, body, asked),
    }
}
