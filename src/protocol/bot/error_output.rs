//! The end of what an engine wrote to standard error, which usually says why it crashed.

use std::collections::VecDeque;
use std::path::Path;

use crate::protocol::lines::excerpt;

/// Enough for a traceback.
const MAX_LINES: usize = 24;

/// Its lines keep their indentation, and are safe to show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct ErrorOutput(VecDeque<String>);

/// A frame of a Python traceback.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Frame<'a> {
    pub file: &'a str,
    pub line: u32,
}

impl ErrorOutput {
    pub(super) fn push(&mut self, line: &str) {
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back(excerpt(line));
    }

    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }

    pub(super) fn last(&self) -> Option<&str> {
        self.lines().next_back().map(str::trim)
    }

    /// The innermost frame in the script's own folder, since the very last may be in a library.
    pub(super) fn python_frame(&self) -> Option<Frame<'_>> {
        let mut frames = self.lines().filter_map(Frame::parse);
        let folder = Path::new(frames.clone().next()?.file).parent()?;
        frames.rfind(|frame| Path::new(frame.file).starts_with(folder))
    }
}

impl<'a> Frame<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (file, rest) = text.trim().strip_prefix("File \"")?.rsplit_once("\", line ")?;
        Some(Self { file, line: rest.split(',').next()?.parse().ok()? })
    }

    pub(super) fn file_name(self) -> &'a str {
        self.file.rsplit(['/', '\\']).next().unwrap_or(self.file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_traceback_points_at_the_script_and_not_at_a_library() {
        let mut output = ErrorOutput::default();
        for line in [
            "Traceback (most recent call last):",
            "  File \"/class/ann/bot.py\", line 40, in <module>",
            "  File \"/class/ann/search.py\", line 7, in pick",
            "  File \"/usr/lib/python3.11/random.py\", line 373, in choice",
            "IndexError: Cannot choose from an empty sequence",
        ] {
            output.push(line);
        }
        let frame = output.python_frame().unwrap();
        assert_eq!((frame.file_name(), frame.line), ("search.py", 7));
    }
}
