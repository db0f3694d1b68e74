//! Moves as numbers, column first and from the top left: bare `x,y` lines, and Gomocup's old `.rec`.

use super::heading::Heading;
use super::limits::Limit;
use super::psq::Verdict;
use super::text::{Line, excerpt};
use super::{OffBoard, ReadError, Record, Remark, VariantSpec};
use crate::rules::{BoardSize, Move, Role};

const REC_SIDE: u8 = 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PairError {
    NotAMove { number: usize, text: String },
    Zero { number: usize },
    NumberedOrTimed,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Pair {
    x: u16,
    y: u16,
    time: Option<Time>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Time {
    Zero,
    Spent,
}

/// Gomocup gives the stones of its openings no time. 0 if no move has one.
pub(super) fn opening_stones(moves: &[Pair]) -> usize {
    moves.iter().position(|pair| pair.time == Some(Time::Spent)).unwrap_or_default()
}

impl Pair {
    /// `first` is the number of the top row and the left column.
    pub fn on(self, first: u16, size: BoardSize) -> Result<Move, OffBoard> {
        let index = |count: u16| count.checked_sub(first).map(usize::from);
        let point = index(self.y).zip(index(self.x)).and_then(|(row, col)| size.point(row, col));
        point.map(Move::Place).ok_or_else(|| OffBoard(format!("{},{}", self.x, self.y)))
    }
}

/// The moves on a line: `8,8`, `8,8,350` with a time, `8 8`, `1. (8, 8)`, or several of those.
///
/// `number` is the number of the line's first move, used to recognise move numbers.
pub(super) fn parse(line: &str, number: usize) -> Option<Vec<Pair>> {
    let bare = line.replace(['(', ';', '"'], " ").replace("),", " ").replace(')', ". ");
    let joined = bare.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let (mut pairs, mut loose) = (Vec::new(), Vec::new());
    for group in joined.split_whitespace() {
        let next = number + pairs.len() + loose.len() / 2;
        let is_move_number = |text: &str| text.parse() == Ok(next);
        let group = match group.split_once(['.', ':']) {
            Some((before, rest))
                if is_move_number(before) || before.parse() == Ok(next.div_ceil(2)) =>
            {
                rest
            }
            _ if is_move_number(group) && joined.contains(',') => "",
            _ => group.trim_end_matches('.'),
        };
        let fields: Vec<&str> = group.split_terminator(',').collect();
        match fields[..] {
            [single] => loose.push(single),
            [x, y, time] if let Ok(time) = time.parse::<i64>() => {
                pairs.push(pair([x, y], Some(if time == 0 { Time::Zero } else { Time::Spent }))?)
            }
            _ => pairs.extend(paired(&fields)?),
        }
    }
    match (pairs.is_empty(), loose.is_empty()) {
        (false, true) => Some(pairs),
        (true, false) => paired(&loose),
        _ => None,
    }
}

fn paired(fields: &[&str]) -> Option<Vec<Pair>> {
    let (pairs, []) = fields.as_chunks() else { return None };
    pairs.iter().map(|&fields| pair(fields, None)).collect()
}

fn pair([x, y]: [&str; 2], time: Option<Time>) -> Option<Pair> {
    Some(Pair { x: x.parse().ok()?, y: y.parse().ok()?, time })
}

/// Whether the line looks like number pairs, even invalid ones.
pub(super) fn resembles(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_pair = line.split_once(',').is_some_and(|(x, y)| {
        x.trim_end().ends_with(is_digit) && y.trim_start().starts_with(is_digit)
    });
    line.trim_start_matches(['(', '"', '-']).starts_with(is_digit)
        && (has_pair && !line.contains(char::is_alphabetic) || parse(line, 1).is_some())
}

/// How many lines lie above the moves, if it is a `.rec`: two names, and perhaps a title.
///
/// Only the names and the times distinguish it from bare lines. It counts from 0, and they count
/// from 1.
pub(super) fn lines_above_rec<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<usize> {
    let (above, first) = lines.take(4).enumerate().find(|(_, line)| resembles(line.text))?;
    (above >= 2 && parse(first.text, 1)?[0].time.is_some()).then_some(above)
}

pub(super) fn read_rec<'a>(
    above: impl Iterator<Item = Line<'a>>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    asked: VariantSpec,
) -> Result<(Record, Option<Verdict>), ReadError> {
    let status =
        lines.clone().last().and_then(|line| Some((line.number, Verdict::of_status(line.text)?)));
    let moves = lines.take_while(|line| status.is_none_or(|(number, _)| line.number < number));
    let (mut titles, pairs) = (above.collect::<Vec<_>>(), read_all(moves, 0)?);
    let mut name = || titles.pop().map_or("", |line| line.text).to_owned();
    let (white_name, black_name) = (name(), name());
    let own = VariantSpec {
        size: Some(BoardSize::nearest(REC_SIDE, REC_SIDE)),
        ..VariantSpec::default()
    };
    let record = with_moves(Heading::of_titles(titles.into_iter()), asked.or(own), &pairs, 0)?;
    Ok((Record { black_name, white_name, ..record }, status.and_then(|(_, verdict)| verdict)))
}

pub(super) fn read_bare<'a>(
    heading: Heading,
    lines: impl Iterator<Item = Line<'a>>,
    asked: VariantSpec,
) -> Result<Record, ReadError> {
    let (pairs, stated) = (read_all(lines, 1)?, asked.or(heading.spec));
    let reach = pairs.iter().map(|pair| pair.x.max(pair.y)).max().unwrap_or_default();
    let (sized, remark) = stated.with_size_for(|| reach.into());
    let mut record = with_moves(heading, sized, &pairs, 1)?;
    record.remarks.extend(remark);
    if pairs.len() >= 3
        && pairs
            .iter()
            .zip(1..=u16::MAX)
            .all(|(pair, number)| pair.time.is_some() && pair.x == number)
    {
        return Err(ReadError::Text(PairError::NumberedOrTimed.into()));
    }
    if pairs.iter().any(|pair| pair.time.is_some()) {
        record.remarks.push(Remark::CountedFromOne);
    }
    Ok(record)
}

pub(super) fn with_moves(
    heading: Heading,
    spec: VariantSpec,
    pairs: &[Pair],
    first: u16,
) -> Result<Record, ReadError> {
    let mut record = heading.record(spec)?;
    let size = record.variant.size();
    record.add_moves(Role::Black, pairs.iter().map(|pair| pair.on(first, size)));
    record
        .remarks
        .extend(spec.rule.is_none().then_some(Remark::RuleAssumed(record.variant.rule())));
    Ok(record)
}

fn read_all<'a>(lines: impl Iterator<Item = Line<'a>>, first: u16) -> Result<Vec<Pair>, ReadError> {
    let mut pairs = Vec::new();
    for line in lines {
        let number = pairs.len() + 1;
        let fail = |cause| ReadError::on_line(line.number, cause);
        let found = parse(line.text, number)
            .ok_or_else(|| fail(PairError::NotAMove { number, text: excerpt(line.text) }))?;
        if let Some(place) = found.iter().position(|pair| pair.x.min(pair.y) < first) {
            return Err(fail(PairError::Zero { number: number + place }));
        }
        pairs.extend(found);
        Limit::Nodes.check(pairs.len())?;
    }
    Ok(pairs)
}
