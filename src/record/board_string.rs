//! A board drawn in text: `X`, `O` and `-`, a line for each row.

use super::heading::{self, Heading};
use super::text::Line;
use super::{ColumnName, NodeId, ReadError, Record, Terms, replay};
use crate::rules::{Board, BoardSize, Game, Player, Role, SizeError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardStringError {
    #[error("row {row} of the board holds {found:?}, which is not X, O or -")]
    Symbol { row: usize, found: char },
    #[error("row {row} of the board has {found} squares, but row 1 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("the board given is {found}, but {wanted} is asked for")]
    WrongSize { found: BoardSize, wanted: BoardSize },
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

/// With a line above the board if a reader would otherwise get the game or the turn wrong.
pub(super) fn write_position(record: &Record, game: &Game) -> String {
    let usual_turn = replay::usual_turn(game.board(), record.black);
    let turn = game.to_move().filter(|&player| player != usual_turn);
    let board = write(game.board());
    match turn {
        None if heading::is_usual(record) => board,
        None => format!("{}\n{board}", heading::write_terms(record)),
        Some(player) => format!("{}, {player} to move\n{board}", heading::write_terms(record)),
    }
}

/// Whether `text` is meant as a board, even a faulty one: most of it is marks and blanks.
///
/// Move text never is, since each `x` or `o` in it is a column with a row number beside it.
pub(crate) fn resembles(text: &str) -> bool {
    let symbols = || without_rank(text).chars().filter(|&c| !c.is_whitespace() && c != '/');
    2 * symbols().filter_map(square).count() > symbols().count()
}

/// Also takes lower case, `.` for an empty square, spaces, `/` between rows, and the row numbers,
/// column letters and closing lines that `inarow show` prints.
pub(super) fn read<'a>(
    heading: Heading,
    lines: impl Iterator<Item = Line<'a>>,
    asked: Terms,
) -> Result<Record, ReadError> {
    let (mut own, mut rows) = (heading.terms, Vec::new());
    for line in lines.map(|line| line.text) {
        match line.to_lowercase().as_str() {
            "x to move" => own.to_move = Some(Player::X),
            "o to move" => own.to_move = Some(Player::O),
            "x wins" | "o wins" | "draw" => {}
            line if is_caption(line) || is_column_letters(line) => {}
            _ => {
                rows.extend(line.split('/').map(without_rank).filter(|row| !row.trim().is_empty()))
            }
        }
    }
    let board = parse(&rows)?;
    let terms = asked.or(Terms { size: own.size.or(Some(board.size())), ..own });
    if let Some(wanted) = terms.board().filter(|&wanted| wanted != board.size()) {
        return Err(BoardStringError::WrongSize { found: board.size(), wanted }.into());
    }
    let mut record = heading.record(terms)?;
    let role = |player| Role::of(player, terms.black.unwrap_or(Player::X));
    let notes = record.tree[NodeId::ROOT].notes_mut();
    notes.stones = board.marks().map(|(point, mark)| (point, Some(role(mark)))).collect();
    notes.to_move = terms.to_move.map(role);
    Ok(record)
}

fn parse(rows: &[&str]) -> Result<Board, BoardStringError> {
    let symbols = |row: usize| rows[row].chars().filter(|c| !c.is_whitespace());
    let cols = if rows.is_empty() { 0 } else { symbols(0).count() };
    for (index, row) in (0..rows.len()).zip(1..) {
        if let Some(found) = symbols(index).find(|&symbol| square(symbol).is_none()) {
            return Err(BoardStringError::Symbol { row, found });
        }
        let found = symbols(index).count();
        if found != cols {
            return Err(BoardStringError::Ragged { row, found, expected: cols });
        }
    }
    let size = BoardSize::new(rows.len(), cols)?;
    let mut marks = (0..rows.len()).flat_map(symbols).filter_map(square);
    Ok(Board::from_fn(size, |_| marks.next().flatten()))
}

/// Without the number that a diagram puts before a row. No row is numbered 0.
fn without_rank(row: &str) -> &str {
    match row.trim_start().split_once(char::is_whitespace) {
        Some((rank, rest)) if rank.parse::<u8>().is_ok_and(|rank| rank > 0) => rest,
        _ => row,
    }
}

/// `line` must be in lower case.
fn is_caption(line: &str) -> bool {
    line.starts_with("forbidden:") || line.starts_with("result in the file:")
}

/// Likewise.
fn is_column_letters(line: &str) -> bool {
    let names = (0..*BoardSize::SIDES.end()).map(|col| ColumnName::of(col).to_string());
    let count = line.split_whitespace().count();
    count >= 2 && line.split_whitespace().eq(names.take(count).collect::<Vec<_>>())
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
