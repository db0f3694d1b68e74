//! Labels and marks on the board, as SGF and RenLib have them.

use std::fmt;

use super::on_one_line;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Label {
    Text(String),
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Label {
    /// Every mark, with its SGF property.
    pub(super) const MARKS: [(Self, &str); 4] =
        [(Self::Triangle, "TR"), (Self::Square, "SQ"), (Self::Circle, "CR"), (Self::Cross, "MA")];

    /// As many characters as a square has room for.
    const CHARS_SHOWN: usize = 4;
}

/// As it is drawn.
impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => write!(f, "{:.*}", Self::CHARS_SHOWN, on_one_line(text)),
            Self::Triangle => f.write_str("△"),
            Self::Square => f.write_str("□"),
            Self::Circle => f.write_str("○"),
            Self::Cross => f.write_str("×"),
        }
    }
}
