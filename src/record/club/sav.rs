//! Yixin-Board's `.sav`: the height, the width and the number of moves, then `row column` from 0.

use super::ClubError;
use crate::record::limits::Limit;
use crate::record::text::{self, Line, excerpt};
use crate::record::{OffBoard, PairError, ReadError, Record, VariantError, VariantSpec};
use crate::rules::{BoardSize, Move, Role, Rule};

pub(in crate::record) fn resembles(text: &str) -> bool {
    header(text).is_some()
}

fn header(text: &str) -> Option<[usize; 3]> {
    let mut numbers = text::lines(text).map(|line| line.text.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

pub(in crate::record) fn read(text: &str, asked: VariantSpec) -> Result<Record, ReadError> {
    let [rows, cols, stated] = header(text).unwrap_or_default();
    let size = Some(BoardSize::new(rows, cols).map_err(VariantError::from)?);
    let mut record = Record::assuming(
        asked.or(VariantSpec { size, ..VariantSpec::default() }),
        Rule::Freestyle,
    )?;
    let (size, lines) = (record.variant.size(), text::lines(text).skip(3));
    let found = lines.clone().count();
    Limit::Nodes.check(found)?;
    let made = |(line, number): (Line, usize)| {
        let numbers = line.text.split_once(char::is_whitespace);
        let numbers = numbers.and_then(|(row, col)| row.parse().ok().zip(col.trim().parse().ok()));
        let cause = || PairError::NotAMove { number, text: excerpt(line.text) };
        let (row, col) = numbers.ok_or_else(|| ReadError::on_line(line.number, cause()))?;
        Ok(size.point(row, col).map(Move::Place).ok_or_else(|| OffBoard(line.text.to_owned())))
    };
    let moves: Vec<_> = lines.zip(1..).map(made).collect::<Result<_, ReadError>>()?;
    if found != stated {
        return Err(ClubError::MoveCount { stated, found }.into());
    }
    record.add_moves(Role::Black, moves);
    Ok(record)
}
