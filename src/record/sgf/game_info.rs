//! The properties that describe a whole game: its players, its title and its result.

use crate::record::{Ending, Part, Record};
use crate::rules::Role;

/// These describe the whole game, but SGF lets them stand in any node.
pub(super) const GAME_INFO: [&str; 7] = ["PB", "PW", "GN", "EV", "DT", "RE", "RU"];

/// Moves the tags that other formats have too into the record's own fields.
pub(super) fn take_common_tags(record: &mut Record) {
    let mut take = |name| {
        let text = record.tags.take(name).unwrap_or_default().concat();
        if text.trim().is_empty() { String::new() } else { text }
    };
    [record.black_name, record.white_name, record.title] = ["PB", "PW", "GN"].map(&mut take);
    let result = record.tags.first("RE").unwrap_or_default();
    record.ending = ending(&result);
    if record.ending.is_none()
        && !["", "?", "*", "void", "unknown"].contains(&&*result.trim().to_lowercase())
    {
        record.note_unread(Part::Result, &result);
    }
}

pub(in crate::record) fn ending(text: &str) -> Option<Ending> {
    match text.trim().to_lowercase().as_str() {
        "0" | "draw" | "jigo" | "1/2-1/2" | "½-½" | "0.5:0.5" | "0.5-0.5" => Some(Ending::Drawn),
        "1:0" | "1-0" => Some(Ending::Won(Role::Black)),
        "0:1" | "0-1" => Some(Ending::Won(Role::White)),
        text => role(text.split('+').next()?).map(Ending::Won),
    }
}

pub(super) fn role(text: &str) -> Option<Role> {
    match text {
        "B" | "b" => Some(Role::Black),
        "W" | "w" => Some(Role::White),
        _ => None,
    }
}
