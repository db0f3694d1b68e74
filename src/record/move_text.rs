//! Moves written one after another: `h8i9`, `H8 I9` or `h8, i9`.

use super::PointName;

/// How much of a faulty move an error quotes.
const QUOTED_CHARS: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {text:?}, is not a column and a row such as h8")]
pub(crate) struct MoveTextError {
    number: usize,
    text: String,
}

pub(super) fn parse(text: &str) -> Result<Vec<PointName>, MoveTextError> {
    let mut moves = Vec::new();
    for mut word in text.split(|c: char| c.is_whitespace() || c == ',') {
        while !word.is_empty() {
            let (name, rest) = split_after_first_number(word);
            moves.push(PointName::parse(name).ok_or_else(|| MoveTextError {
                number: moves.len() + 1,
                text: name.chars().take(QUOTED_CHARS).collect(),
            })?);
            word = rest;
        }
    }
    Ok(moves)
}

fn split_after_first_number(word: &str) -> (&str, &str) {
    let rest = word
        .trim_start_matches(|c: char| !c.is_ascii_digit())
        .trim_start_matches(|c: char| c.is_ascii_digit());
    word.split_at(word.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_separators_make_no_difference() {
        for text in ["h8i10aa3", "H8 I10 AA3", " h8,i10,\r\n\taa3\n"] {
            let names: Vec<_> = parse(text).unwrap().iter().map(ToString::to_string).collect();
            assert_eq!(names, ["h8", "i10", "aa3"]);
        }
    }

    #[test]
    fn what_is_not_a_move_is_named_and_never_skipped() {
        for (text, number, quoted) in [
            ("h8i", 2, "i"),
            ("h8 9 j10", 2, "9"),
            ("h8;i9", 2, ";i9"),
            ("abc1", 1, "abc1"),
            ("h8i9é1", 3, "é1"),
            ("h99999999999999999999", 1, "h999999999999999"),
        ] {
            assert_eq!(parse(text), Err(MoveTextError { number, text: quoted.to_owned() }));
        }
    }
}
