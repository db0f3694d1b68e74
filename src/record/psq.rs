//! Piskvork's `.psq`: a header, `x,y,ms` lines from 1, then names, a status and Gomocup's result.

use std::fmt::Write;

use super::heading::{self, Heading};
use super::limits::Limit;
use super::pairs::{self, PairError};
use super::text::{self, Line, excerpt, on_one_line};
use super::variant_spec::{rule_name, rule_named};
use super::{Ending, Part, ReadError, Record, Remark, VariantError, VariantSpec};
use crate::rules::{BoardSize, Game, Role, Seat};

const MAGIC: &str = "Piskvorky";
/// Gomocup's referee writes it after the names.
const STATUS: &str = "-1";
const NO_NAME: &str = "?";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PsqError {
    NoSize,
}

/// The result in the last line. It numbers the winner in an order that the file does not record, so
/// only "decided" can be read from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Drawn,
    Decided,
}

#[derive(Default)]
struct Footer<'a> {
    names: Vec<&'a str>,
    verdict: Option<Verdict>,
    spec: VariantSpec,
    /// Whether it has the result line of Gomocup's referee.
    has_result: bool,
    remarks: Vec<Remark>,
}

pub(super) fn is_header(line: &str) -> bool {
    line.split_at_checked(MAGIC.len()).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case(MAGIC)
            && (rest.is_empty() || size(rest).is_some() || rest.contains(':'))
    })
}

/// Parses `WIDTHxHEIGHT` into rows and columns.
fn size(text: &str) -> Option<(usize, usize)> {
    let (cols, rows) = text.split(',').next()?.split_once(['x', 'X'])?;
    Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?))
}

/// `lines` are those beneath `header`.
pub(super) fn read<'a>(
    heading: Heading,
    header: Line,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    asked: VariantSpec,
) -> Result<(Record, Option<Verdict>), ReadError> {
    let (rows, cols) = size(&header.text[MAGIC.len()..])
        .ok_or_else(|| ReadError::on_line(header.number, PsqError::NoSize))?;
    let size = BoardSize::new(rows, cols).map_err(VariantError::from)?;
    let (mut moves, mut lines) = (Vec::new(), lines.peekable());
    while let Some(found) = lines.peek().and_then(|line| pairs::parse(line.text, moves.len() + 1)) {
        moves.extend(found);
        Limit::Nodes.check(moves.len())?;
        lines.next();
    }
    let (first, footer) = (lines.peek().copied(), Footer::of(lines.map(|line| line.text)));
    let footer = footer.ok_or_else(|| {
        let line = first.unwrap_or(header);
        let cause = PairError::NotAMove { number: moves.len() + 1, text: excerpt(line.text) };
        ReadError::on_line(line.number, cause)
    })?;
    let spec = asked.or(VariantSpec { size: Some(size), ..footer.spec });
    let mut record = pairs::with_moves(heading, spec, &moves, 1)?;
    let name =
        |place| footer.names.get(place).copied().filter(|&name| name != NO_NAME).map(unquoted);
    // Piskvork's own files list its two players in a fixed order, and the header says who began.
    let black = usize::from(
        !footer.has_result && header.text.split(',').nth(2).map(str::trim) == Some("1"),
    );
    name(black).unwrap_or_default().clone_into(&mut record.black_name);
    name(1 - black).unwrap_or_default().clone_into(&mut record.white_name);
    record.set_opening_stones(pairs::opening_stones(&moves));
    record.remarks.splice(..0, footer.remarks);
    Ok((record, footer.verdict))
}

impl<'a> Footer<'a> {
    /// `None` if there may be a move among the lines, whole or damaged.
    fn of(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut footer, mut is_past_names) = (Self::default(), false);
        for (place, line) in lines.enumerate() {
            let (number, league) = match line.split_once(',') {
                Some((number, league)) if number.trim().parse::<i32>().is_ok() => (number, league),
                _ => ("", line),
            };
            let is_league = league.trim_start().starts_with(char::is_alphabetic);
            if !number.is_empty() && (!is_league || place == 0 && rule_named(league).is_none())
                || pairs::parse(line, 1).is_some()
                || is_corrupt_move(line)
            {
                return None;
            } else if line.parse::<i32>().is_ok() {
                // Any other number straight after the moves is a truncated move.
                match Verdict::of_status(line) {
                    Some(verdict) => footer.verdict = verdict.or(footer.verdict),
                    None if place == 0 => return None,
                    None => footer.remarks.push(Remark::unread(Part::Result, line)),
                }
                is_past_names = true;
            } else if !number.is_empty() || is_past_names {
                footer.take_result(number.trim(), league);
            } else {
                footer.names.push(line);
            }
        }
        (footer.names.len() <= 2).then_some(footer)
    }

    fn take_result(&mut self, number: &str, league: &str) {
        self.has_result |= !number.is_empty();
        match number {
            "0" => self.verdict = Some(Verdict::Drawn),
            "1" | "2" => self.verdict = Some(Verdict::Decided),
            "" => {}
            _ => self.remarks.push(Remark::unread(Part::Result, number)),
        }
        for phrase in league.split(',').map(str::trim).filter(|phrase| !phrase.is_empty()) {
            match heading::with_phrase(self.spec, &phrase.to_lowercase()) {
                Some(spec) => self.spec = spec,
                None => self
                    .remarks
                    .push(Remark::unread(heading::mention(phrase).unwrap_or(Part::Rule), phrase)),
            }
        }
    }
}

/// Such as `1O,10,0` or `10.10.0`. Quotes make anything a name.
fn is_corrupt_move(line: &str) -> bool {
    let count = |is_kind: fn(char) -> bool| line.chars().filter(|&c| is_kind(c)).count();
    !line.starts_with('\'')
        && line.contains([',', '.', ';'])
        && count(|c| c.is_ascii_digit()) >= 2
        && count(char::is_alphabetic) <= 1
}

impl Verdict {
    /// The number that ends a file of Piskvork's. The inner `None` is a game with nothing unusual.
    pub fn of_status(line: &str) -> Option<Option<Self>> {
        match line {
            "0" | STATUS => Some(None),
            // The side to move ran out of time, or its engine failed.
            "15" | "-2" => Some(Some(Self::Decided)),
            _ => None,
        }
    }

    /// With no line on the board, the side that failed to move has lost: on time, or by a foul.
    pub fn ending(self, game: &Game) -> Option<Ending> {
        Ending::of(game).or(match self {
            Self::Drawn => Some(Ending::Drawn),
            Self::Decided => game.to_move().map(|loser| Ending::Won(game.role(loser).opponent())),
        })
    }
}

/// The ending that a `.psq` can store. It cannot say that the side to move has won.
pub(super) fn ending_kept(record: &Record, game: &Game) -> Option<Ending> {
    let is_sayable =
        |&ending: &Ending| ending == Ending::Drawn || Some(ending) == Verdict::Decided.ending(game);
    Ending::of(game).or(record.ending).filter(is_sayable)
}

/// The rule and any other non-default settings go in Gomocup's league field.
pub(super) fn write(record: &Record, game: &Game) -> String {
    let size = record.variant.size();
    // Piskvork starts an engine for any level but 0.
    let [first, second] = Role::BOTH.map(|role| {
        let seat = record.seats.map_or(Seat::Human, |seats| seats[role.player(record.black)]);
        if seat.is_program() { 11 } else { 0 }
    });
    let mut text = format!("{MAGIC} {}x{}, {first}:{second}, 0\r\n", size.cols(), size.rows());
    for point in game.points() {
        let _ = write!(text, "{},{},0\r\n", point.col + 1, point.row + 1);
    }
    let result = match ending_kept(record, game) {
        Some(Ending::Drawn) => "0,",
        Some(Ending::Won(Role::Black)) => "1,",
        Some(Ending::Won(Role::White)) => "2,",
        None => "",
    };
    let [black, white] = [&record.black_name, &record.white_name].map(|name| name_line(name));
    let (rule, unusual) = (rule_name(record.variant.rule()), heading::unusual(record));
    text + &format!("{black}\r\n{white}\r\n{STATUS}\r\n{result}{rule}{unusual}\r\n")
}

fn name_line(name: &str) -> String {
    match on_one_line(name) {
        name if name.is_empty() => NO_NAME.to_owned(),
        name if needs_quotes(&name) => format!("'{name}'"),
        name => name,
    }
}

/// Other programs' quotes are part of the name.
fn unquoted(line: &str) -> &str {
    in_quotes(line).filter(|name| needs_quotes(name)).unwrap_or(line)
}

/// Whether it would be read as a move, a status, a result, a blank line or another name.
fn needs_quotes(name: &str) -> bool {
    let bare = std::iter::successors(Some(name), |name| in_quotes(name)).last().unwrap_or(name);
    let footer = Footer::of(text::lines(bare).map(|line| line.text));
    bare == NO_NAME || footer.is_none_or(|footer| footer.names != [bare])
}

fn in_quotes(text: &str) -> Option<&str> {
    text.strip_prefix('\'')?.strip_suffix('\'').filter(|inner| !inner.is_empty())
}
