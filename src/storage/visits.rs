//! The online games that were opened here, each with the secret of its seat.

use serde::{Deserialize, Serialize};

use super::error::{Damage, DecodeError};
use super::save_file::versioned_table;

const VERSION: i64 = 1;
/// Past this many, the oldest that is not being played is forgotten.
const MOST_VISITS: usize = 100;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    pub link: String,
    pub secret: String,
    /// This computer is its server.
    pub is_hosted: bool,
    pub has_seat: bool,
    /// The player has a seat, and has not seen the game end.
    pub is_unfinished: bool,
    /// The next start is to come back to it.
    pub is_on_board: bool,
    /// `None` until one has joined, and empty for one with no name.
    pub opponent: Option<String>,
    /// The id in the archive of its current game, and of the last that was put there.
    pub game: String,
    pub archived: String,
}

impl std::fmt::Debug for Visit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Visit").field("game", &self.game).finish_non_exhaustive()
    }
}

/// The latest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Visits(pub Vec<Visit>);

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    #[serde(default)]
    games: Vec<Visit>,
}

impl Visits {
    /// One with a seat, if there is any.
    pub(crate) fn find(&self, link: &str) -> Option<&Visit> {
        self.0.iter().filter(|visit| visit.link == link).min_by_key(|visit| !visit.has_seat)
    }

    /// It replaces any with the same link, except a seat that another window has taken.
    pub(crate) fn note(&mut self, visit: Visit) {
        self.0.retain(|old| old.link != visit.link || old.has_seat && old.secret != visit.secret);
        self.0.insert(0, visit);
        let spare = self.0.iter().rposition(|old| !old.is_unfinished).filter(|&index| index > 0);
        if let Some(index) = spare.filter(|_| self.0.len() > MOST_VISITS) {
            self.0.remove(index);
        }
    }
}

pub(super) fn encode(visits: Visits) -> String {
    toml::to_string(&File { version: VERSION, games: visits.0 }).expect("TOML holds any text")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Visits, DecodeError> {
    let file = versioned_table(bytes, VERSION)?.try_into::<File>();
    Ok(Visits(file.map_err(|_| Damage::Setting("games".to_owned()))?.games))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visit(link: usize, secret: &str, has_seat: bool) -> Visit {
        let (link, secret) = (link.to_string(), secret.to_owned());
        Visit { link, secret, has_seat, is_unfinished: has_seat, ..Visit::default() }
    }

    #[test]
    fn a_seat_outlasts_a_second_window_and_any_number_of_watched_games() {
        let mut visits = Visits::default();
        visits.note(visit(0, "player", true));
        (0..2 * MOST_VISITS).for_each(|link| visits.note(visit(link, "watcher", false)));
        visits.note(visit(0, "watcher", false));
        assert_eq!((&*visits.find("0").unwrap().secret, visits.0.len()), ("player", MOST_VISITS));
    }
}
