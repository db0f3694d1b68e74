//! Reads lines from a peer that may send anything.

use std::io::{BufReader, Read};

use crate::record::printable;

/// Far longer than any command. The rest of a longer line is dropped, so it cannot fill memory.
const MAX_BYTES: usize = 4_096;

/// The lines of `source` that are not blank, with their indentation. CR, LF and CR LF all end one,
/// and a failed read counts as the end of the input.
pub(super) fn lines(source: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(source).bytes().map_while(Result::ok).peekable();
    let next_line = move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).fuse();
        let kept: Vec<u8> = line.by_ref().take(MAX_BYTES).collect();
        line.for_each(drop);
        Some(String::from_utf8_lossy(&kept).replace('\u{feff}', "").trim_end().to_owned())
    };
    std::iter::from_fn(next_line).filter(|line| !line.is_empty())
}

/// The start of a peer's text, safe to show in a message.
pub(super) fn excerpt(text: &str) -> String {
    printable(text).chars().take(240).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_ending_ends_a_line_and_an_endless_one_is_cut() {
        let long = "x".repeat(3 * MAX_BYTES);
        let text = [b"\xef\xbb\xbfa\r\n  b \rc\n\n  \n\xff\n", long.as_bytes(), b"\nd"].concat();
        let read: Vec<String> = lines(&text[..]).collect();
        assert_eq!(read, ["a", "  b", "c", "\u{fffd}", &long[..MAX_BYTES], "d"]);
    }
}
