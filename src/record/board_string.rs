//! A board drawn in text: `X`, `O` and `-`, a line for each row.

use super::heading::{self, Heading};
use super::text::Line;
use super::{ColumnName, Ending, NodeId, ReadError, Record, VariantSpec, replay};
use crate::rules::{Board, BoardSize, Game, Outcome, Player, Role, SizeError};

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
    let symbols =
        || without_rank(text).chars().filter(|&c| !c.is_whitespace() && !"/|+".contains(c));
    let is_empty_row = text.contains('|') && symbols().next().is_none();
    is_empty_row || 2 * symbols().filter_map(square).count() > symbols().count()
}

/// Also takes lower case, `.` or `_` for an empty square, spaces, a drawn grid, `/` between rows,
/// and the row numbers, column letters and closing lines that `inarow show` prints.
pub(super) fn read<'a>(
    heading: Heading,
    lines: impl Iterator<Item = Line<'a>>,
    asked: VariantSpec,
) -> Result<Record, ReadError> {
    let (mut own, mut rows, mut result) = (heading.spec, Vec::new(), None);
    for line in lines.map(|line| line.text) {
        match line.to_lowercase().as_str() {
            "x to move" => own.to_move = Some(Player::X),
            "o to move" => own.to_move = Some(Player::O),
            line if let Some(outcome) = outcome(line) => result = Some(outcome),
            line if line.starts_with("forbidden:") || is_column_letters(line) => {}
            _ => {
                rows.extend(line.split('/').map(without_rank).filter(|row| !row.trim().is_empty()))
            }
        }
    }
    let board = parse(&without_grid(&rows))?;
    let spec = asked.or(VariantSpec { size: own.size.or(Some(board.size())), ..own });
    if let Some(wanted) = spec.board().filter(|&wanted| wanted != board.size()) {
        return Err(BoardStringError::WrongSize { found: board.size(), wanted }.into());
    }
    let mut record = heading.record(spec)?;
    let role = |player| Role::of(player, spec.black.unwrap_or(Player::X));
    record.ending =
        result.map(|it| it.winner().map_or(Ending::Drawn, |winner| Ending::Won(role(winner))));
    let notes = record.tree[NodeId::ROOT].notes_mut();
    notes.stones = board.marks().map(|(point, mark)| (point, Some(role(mark)))).collect();
    notes.to_move = spec.to_move.map(role);
    Ok(record)
}

/// Takes out the lines of a drawn grid. A blank between two `|` is an empty square.
fn without_grid(rows: &[&str]) -> Vec<String> {
    if !rows.iter().any(|row| row.contains('|')) {
        return rows.iter().map(|&row| row.to_owned()).collect();
    }
    let is_rule = |row: &str| {
        row.chars().all(|c| "-+=_|: ".contains(c)) && (!row.contains('|') || row.contains("--"))
    };
    let rows: Vec<&str> = rows.iter().map(|row| row.trim()).filter(|row| !is_rule(row)).collect();
    // A board of three columns with both outer ones empty would look framed too.
    let is_framed =
        |row: &&str| row.starts_with('|') && row.ends_with('|') && row.matches('|').count() > 2;
    let frame = usize::from(rows.iter().all(is_framed));
    let squares = |row: &str| {
        let squares = row[frame..row.len() - frame].split('|');
        squares.map(|square| if square.trim().is_empty() { "-" } else { square }).collect()
    };
    rows.into_iter().map(squares).collect()
}

fn parse(rows: &[String]) -> Result<Board, BoardStringError> {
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
fn outcome(line: &str) -> Option<Outcome> {
    match line.strip_prefix("result in the file: ").unwrap_or(line) {
        "x wins" => Some(Outcome::XWins),
        "o wins" => Some(Outcome::OWins),
        "draw" => Some(Outcome::Draw),
        _ => None,
    }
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
        '-' | '.' | '_' => Some(None),
        _ => None,
    }
}
