//! The XML of renjuoffline: each `<game>` has its players, moves and result as children.

use jiff::Timestamp;

use super::xml::{self, Element};
use super::{ClubError, blank_under};
use crate::record::collection::Collection;
use crate::record::limits::Limit;
use crate::record::{Ending, Part, ReadError, Record, VariantSpec};
use crate::rules::Role;

pub(in crate::record) fn read(
    text: &str,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.expect(xml::start_tags(text, "game").count())?;
    xml::for_each(text, &["game"], |it| Ok(games.push(game(&it, asked)?)?))
}

fn game(element: &Element, asked: VariantSpec) -> Result<Record, ReadError> {
    let moves = element.find("board").ok_or(ClubError::XmlUnknown)?;
    let mut record = blank_under(asked, element.get("rule"))?;
    [record.black_name, record.white_name] =
        ["black", "white"].map(|it| element.get(it).to_owned());
    let created =
        element.get("creation_time").parse().ok().and_then(|it| Timestamp::from_second(it).ok());
    record.tags.set("DT", created.map(|time| time.strftime("%F")));
    Limit::Nodes.check(moves.len() / 2)?;
    record.add_move_text(moves);
    record.label_offers_in(element.get("alt5"));
    let how = match element.get("winby") {
        "resign" => "R",
        "time" | "timeout" => "T",
        _ => "",
    };
    match (element.get("winner"), element.get("status")) {
        ("black", _) => record.set_forfeit(Role::Black, how),
        ("white", _) => record.set_forfeit(Role::White, how),
        ("draw", _) | ("" | "none", "finished") => record.ending = Some(Ending::Drawn),
        ("" | "none", _) => {}
        (other, _) => record.note_unread(Part::Result, other),
    }
    Ok(record)
}
