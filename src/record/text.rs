//! Cleans up text from files, so that it is safe to show.

/// How much of faulty text an error quotes.
const QUOTED_CHARS: usize = 16;

/// Removes control characters and bidirectional overrides. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    spaced.filter(|&c| c == '\n' || !(c.is_control() || reorders(c))).collect()
}

/// Printable, with single spaces for all white space.
pub(crate) fn on_one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Converts the full-width characters of Chinese and Japanese keyboards to ASCII.
pub(super) fn to_half_width(text: &str) -> String {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| char::from_u32(c as u32 - DISTANCE).unwrap_or(c);
    text.chars().map(|c| if ('！'..='～').contains(&c) { narrow(c) } else { c }).collect()
}

pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(QUOTED_CHARS).collect()
}

/// A line that is not blank, trimmed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// `text` must have `\n` for its line breaks, as decoded text does.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.split('\n').zip(1..).map(|(text, number)| Line { number, text: text.trim() });
    // A spreadsheet's empty row and a chat's code fence are blank too.
    lines.filter(|line| !line.text.trim_matches([',', '`']).is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_would_steer_a_terminal_is_dropped() {
        let hostile = "\u{1b}[2JAnn\u{7}\u{9b}1m\u{202e}\tLee\r\n李";
        assert_eq!(printable(hostile), "[2JAnn1m Lee\n李");
        assert_eq!(on_one_line(hostile), "[2JAnn1m Lee 李");
    }
}
