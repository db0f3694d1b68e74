//! RenjuNet's `.rif` database: XML, whose games refer to rules, players and tournaments by id.

use std::collections::HashMap;

use super::xml::{self, Element};
use super::{ClubError, blank_under};
use crate::record::collection::Collection;
use crate::record::limits::Limit;
use crate::record::{Ending, Part, ReadError, Record, VariantSpec};
use crate::rules::Role;

/// By the element's name, then by its id.
type Lists = HashMap<&'static str, HashMap<String, Listed>>;

struct Listed {
    name: String,
    date: String,
}

pub(in crate::record) fn resembles(text: &str) -> bool {
    let has = |name| xml::has_element(text, name);
    (has("database") && has("games") || has("move")) && !has("board")
}

pub(in crate::record) fn read(
    text: &str,
    asked: VariantSpec,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.expect(xml::start_tags(text, "game").count())?;
    // The lists may come after the games.
    let mut lists = Lists::new();
    xml::for_each(text, &["rule", "player", "tournament"], |it| {
        let name = format!("{} {}", it.get("name"), it.get("surname")).trim().to_owned();
        let date = it.find("start").unwrap_or(it.get("year")).to_owned();
        lists.entry(it.name).or_default().insert(it.get("id").to_owned(), Listed { name, date });
        Ok(())
    })?;
    xml::for_each(text, &["game"], |it| Ok(games.push(game(&it, &lists, asked)?)?))
}

fn game(element: &Element, lists: &Lists, asked: VariantSpec) -> Result<Record, ReadError> {
    let listed = |list, field| lists.get(list)?.get(element.get(field));
    let name = |list, field| listed(list, field).map_or("", |it| &it.name);
    let mut record = blank_under(asked, name("rule", "rule"))?;
    let moves = Vec::from_iter(element.all("move").chain(element.all("moves")));
    if moves.is_empty() && element.find("bresult").is_none() {
        return Err(ClubError::XmlUnknown.into());
    }
    let moves = moves.join(" ");
    [record.black_name, record.white_name] =
        ["black", "white"].map(|it| name("player", it).to_owned());
    record.tags.set_text("RU", name("rule", "rule"));
    record.tags.set_text("EV", name("tournament", "tournament"));
    record.tags.set_text("DT", listed("tournament", "tournament").map_or("", |it| &it.date));
    record.tags.set_text("RO", element.get("round"));
    Limit::Nodes.check(moves.len() / 2)?;
    record.add_move_text(&moves);
    match element.get("bresult") {
        "1" | "1.0" => record.ending = Some(Ending::Won(Role::Black)),
        "0" | "0.0" => record.ending = Some(Ending::Won(Role::White)),
        "0.5" => record.ending = Some(Ending::Drawn),
        "" => {}
        other => record.note_unread(Part::Result, other),
    }
    record.label_offers_in(element.get("alt"));
    record.note_swaps(element.get("swap"));
    record.add_comment(0, element.get("info"));
    Ok(record)
}
