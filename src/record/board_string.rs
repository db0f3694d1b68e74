//! A board drawn in text: `X`, `O` and `-`, a line for each row.

use crate::rules::{Board, BoardSize, Player, SizeError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardStringError {
    #[error("row {row} of the board holds {found:?}, which is not X, O or -")]
    Symbol { row: usize, found: char },
    #[error("row {row} of the board has {found} squares, but row 1 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

pub(crate) const fn symbol(mark: Option<Player>) -> char {
    match mark {
        Some(Player::X) => 'X',
        Some(Player::O) => 'O',
        None => '-',
    }
}

pub(crate) fn write(board: &Board) -> String {
    let size = board.size();
    let mut text = String::new();
    for point in size.points() {
        text.push(symbol(board[point]));
        if point.col + 1 == size.cols() {
            text.push('\n');
        }
    }
    text
}

/// Whether `text` is meant as a board, even a faulty one: most of it is marks and blanks.
///
/// Move text never is, since each `x` or `o` in it is a column with a row number beside it.
pub(crate) fn resembles(text: &str) -> bool {
    let symbols = || text.chars().filter(|&c| !c.is_whitespace() && c != '/');
    2 * symbols().filter_map(square).count() > symbols().count()
}

/// Also takes lower case, `.` for an empty square, spaces, and `/` between rows.
pub(super) fn parse(text: &str) -> Result<Board, BoardStringError> {
    let lines = text.split(['\n', '\r', '/']).filter(|line| !line.trim().is_empty());
    let mut rows: Vec<Vec<Option<Player>>> = Vec::new();
    for (row, line) in (1..).zip(lines) {
        let marks = line
            .chars()
            .filter(|c| !c.is_whitespace())
            .map(|found| square(found).ok_or(BoardStringError::Symbol { row, found }))
            .collect::<Result<Vec<_>, _>>()?;
        if let Some(first) = rows.first()
            && first.len() != marks.len()
        {
            return Err(BoardStringError::Ragged {
                row,
                found: marks.len(),
                expected: first.len(),
            });
        }
        rows.push(marks);
    }
    let size = BoardSize::new(rows.len(), rows.first().map_or(0, Vec::len))?;
    Ok(Board::from_fn(size, |point| rows[usize::from(point.row)][usize::from(point.col)]))
}

/// What a symbol puts on its square, if it is a symbol.
const fn square(symbol: char) -> Option<Option<Player>> {
    match symbol {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_typing_a_board_gives_the_same_one() {
        for text in ["X--\n-OX\n", "x../.ox", "\r\nX - -\r\n- O X\r\n\r\n"] {
            assert!(resembles(text));
            assert_eq!(write(&parse(text).unwrap()), "X--\n-OX\n");
        }
    }

    #[test]
    fn moves_in_columns_x_and_o_are_not_a_board() {
        for text in ["", " ", "x1o2", "o1\nx2\n"] {
            assert!(!resembles(text), "{text:?}");
        }
    }

    #[test]
    fn a_faulty_board_names_the_row() {
        assert!(resembles("X--\n-0-"));
        assert_eq!(parse("X--\n-0-"), Err(BoardStringError::Symbol { row: 2, found: '0' }));
        assert_eq!(
            parse("X--\n---\n--"),
            Err(BoardStringError::Ragged { row: 3, found: 2, expected: 3 })
        );
    }
}
