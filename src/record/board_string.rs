//! A board drawn in text: `X`, `O` and `-`, a line for each row.

use super::heading::{self, Heading};
use super::text::Line;
use super::{ColumnName, NodeId, ReadError, Record, VariantSpec, replay};
use crate::rules::{Board, BoardSize, Game, Player, Role, SizeError};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardStringError {
    Symbol { row: usize, found: char },
    Ragged { row: usize, found: usize, expected: usize },
    WrongSize { found: BoardSize, wanted: BoardSize },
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

/// Writes the board, with a heading if the variant or the turn is not the default.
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

/// Whether `text` looks like a board, even an invalid one: most of it is marks and blanks.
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
    asked: VariantSpec,
) -> Result<Record, ReadError> {
    let (mut own, mut rows) = (heading.spec, Vec::new());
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
    let spec = asked.or(VariantSpec { size: own.size.or(Some(board.size())), ..own });
    if let Some(wanted) = spec.board().filter(|&wanted| wanted != board.size()) {
        return Err(BoardStringError::WrongSize { found: board.size(), wanted }.into());
    }
    let mut record = heading.record(spec)?;
    let role = |player| Role::of(player, spec.black.unwrap_or(Player::X));
    let notes = record.tree[NodeId::ROOT].notes_mut();
    notes.stones = board.marks().map(|(point, mark)| (point, Some(role(mark)))).collect();
    notes.to_move = spec.to_move.map(role);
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

/// Strips the row number that a diagram puts before a row. No row is numbered 0.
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

/// `line` must be in lower case.
fn is_column_letters(line: &str) -> bool {
    let names = (0..*BoardSize::SIDES.end()).map(|col| ColumnName::of(col).to_string());
    let count = line.split_whitespace().count();
    count >= 2 && line.split_whitespace().eq(names.take(count).collect::<Vec<_>>())
}

/// The contents of a square, or `None` if `symbol` is not a board symbol.
const fn square(symbol: char) -> Option<Option<Player>> {
    match symbol {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '-' | '.' => Some(None),
        _ => None,
    }
}
