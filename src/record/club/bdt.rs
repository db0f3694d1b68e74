//! RenLib's `.bdt`, a game on each line: `event=[black,white,result,moves,other fifth,swap,comment]`.

use super::{ClubError, blank, hex_digits};
use crate::record::collection::Collection;
use crate::record::limits::Limit;
use crate::record::text::{self, Line, excerpt};
use crate::record::{
    ColumnName, Ending, MoveName, OffBoard, Part, PointName, ReadError, Record, VariantSpec,
};
use crate::rules::{BoardSize, Move, Role};

pub(in crate::record) fn resembles(text: &str) -> bool {
    let first = text::lines(text).next();
    first.is_some_and(|line| !line.text.starts_with('(') && fields(line.text).is_some())
}

pub(in crate::record) fn read(
    text: &str,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.expect(text::lines(text).count())?;
    text::lines(text).try_for_each(|line| Ok(games.push(game(line, asked)?)?))
}

/// The event, and what is between the brackets.
fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (event, rest) = line.strip_suffix(']')?.split_once("=[")?;
    let fields: Vec<&str> = rest.splitn(7, ',').map(str::trim).collect();
    Some((event.trim_matches([',', ' ']), fields.try_into().ok()?))
}

fn game(line: Line, asked: VariantSpec) -> Result<Record, ReadError> {
    // A comma in a name would push the result into the place of the moves.
    let is_in_order = |(_, fields): &(&str, [&str; 7])| !["+", "-", "="].contains(&fields[3]);
    let (event, [black, white, result, moves, offers, swaps, comment]) = (fields(line.text)
        .filter(is_in_order))
    .ok_or_else(|| ReadError::on_line(line.number, ClubError::BdtLine(excerpt(line.text))))?;
    Limit::Nodes.check(moves.len() / 2)?;
    let mut record = Record {
        black_name: black.to_owned(),
        white_name: white.to_owned(),
        ..blank(asked, None)?
    };
    let size = record.variant.size();
    record.tags.set_text("EV", event);
    record.add_moves(Role::Black, hex_moves(moves, size));
    match result {
        "+" => record.ending = Some(Ending::Won(Role::Black)),
        "-" => record.ending = Some(Ending::Won(Role::White)),
        "=" => record.ending = Some(Ending::Drawn),
        "" | "?" => {}
        _ => record.note_unread(Part::Result, result),
    }
    match hex_moves(offers, size).map(|it| it.ok()?.point()).collect::<Option<Vec<_>>>() {
        Some(points) => record.label_offers(points),
        None if ["00", "--", "??"].contains(&offers) => {}
        None => record.label_offers_in(offers),
    }
    record.note_swaps(swaps);
    record.add_comment(0, comment);
    Ok(record)
}

/// Two digits a move: the column, then the row from the bottom, both from 1.
fn hex_moves(text: &str, size: BoardSize) -> impl Iterator<Item = Result<Move, OffBoard>> {
    text.as_bytes().chunks(2).map(move |pair| match hex_digits(pair)? {
        [0, 0] => Ok(Move::Pass),
        [0, _] => Err(OffBoard(String::from_utf8_lossy(pair).into_owned())),
        [col, rank] => {
            MoveName::Point(PointName { column: ColumnName::of(col - 1), rank: rank.into() })
                .on(size)
        }
    })
}
