//! A summary of each game in the archive.
//!
//! An index file avoids reading every game. It is only a cache: an entry is valid while its file's
//! stamp is unchanged, and the index can be deleted.

use std::collections::HashMap;
use std::io;

use super::{GameId, Home, Stamp};
use crate::record::{Record, on_one_line, rule_name};
use crate::rules::{BoardSize, Level, Outcome, PerPlayer, Player, Rule, Seat, Variant};

const INDEX_HEADER: &str = "inarow index 3\n";
const RESULTS: [(Outcome, &str); 4] =
    [(Outcome::XWins, "x"), (Outcome::OWins, "o"), (Outcome::Draw, "="), (Outcome::Ongoing, "*")];
/// More than a row has room to show.
const MAX_NAME_CHARS: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    /// Newest first.
    pub games: Vec<(GameId, Summary)>,
    /// Damaged, or from a newer inarow.
    pub unreadable: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Summary {
    pub variant: Variant,
    pub black: Player,
    pub seats: Option<PerPlayer<Seat>>,
    pub names: PerPlayer<String>,
    /// The first seat's mark, if the opening rule lets the players exchange sides.
    pub first_seat: Option<Player>,
    pub result: Outcome,
    pub moves: usize,
}

/// A person's finished games against one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Listing {
    pub(super) fn read(home: &Home) -> io::Result<Self> {
        let index = home.backend.read(&home.index()).ok().flatten().unwrap_or_default();
        let index = String::from_utf8(index).unwrap_or_default();
        let lines = index.strip_prefix(INDEX_HEADER).unwrap_or_default().lines();
        let known: HashMap<&str, &str> = lines.filter_map(|line| line.split_once('\t')).collect();
        let (mut listing, mut fresh, mut has_changed) =
            (Self::default(), INDEX_HEADER.to_owned(), false);
        for id in home.game_ids()? {
            let Some(Stamp(stamp)) = home.backend.stamp(&home.game(id)) else { continue };
            let stamp = format!("{id}.sgf {stamp}");
            let indexed = known
                .get(stamp.as_str())
                .and_then(|&line| Some((Summary::parse(line)?, line.to_owned())));
            let found = indexed.or_else(|| {
                let summary = Summary::of(&home.read_game(id).ok()?.0);
                has_changed = true;
                Some((summary.clone(), summary.line()))
            });
            match found {
                Some((summary, line)) => {
                    fresh.extend([&stamp, "\t", &line, "\n"]);
                    listing.games.push((id, summary));
                }
                None => listing.unreadable += 1,
            }
        }
        if has_changed || known.len() != listing.games.len() {
            // A failure only makes the next listing slower.
            let _ = home.backend.replace(&home.index(), &fresh);
        }
        listing.games.sort_unstable_by_key(|&(id, _)| std::cmp::Reverse(id));
        Ok(listing)
    }

    pub(crate) fn tally(&self, level: Level) -> Tally {
        let mut tally = Tally::default();
        for (_, game) in &self.games {
            let Some((human, _)) = game.human_and_level().filter(|&(_, found)| found == level)
            else {
                continue;
            };
            match game.result {
                Outcome::Ongoing => {}
                Outcome::Draw => tally.draws += 1,
                won if won.winner() == Some(human) => tally.wins += 1,
                _ => tally.losses += 1,
            }
        }
        tally
    }
}

impl Summary {
    pub(crate) fn of(record: &Record) -> Self {
        let name = |player| {
            on_one_line(&record.name(player).chars().take(MAX_NAME_CHARS).collect::<String>())
        };
        let Record { variant, black, seats, .. } = *record;
        Self {
            variant,
            black,
            seats,
            names: PerPlayer::from_fn(name),
            first_seat: record.first_seat_after_swaps(),
            result: record.result(),
            moves: record.length(),
        }
    }

    /// The person's mark and the computer's level, in a game between the two.
    pub(crate) fn human_and_level(&self) -> Option<(Player, Level)> {
        let human = self.seats?.lone_human()?;
        Some((human, self.seats?[human.opponent()].level()?))
    }

    fn line(&self) -> String {
        let (size, length, rule) =
            (self.variant.size(), self.variant.line_length(), rule_name(self.variant.rule()));
        let [x, o] = Player::BOTH.map(|player| self.seats.map_or("", |seats| seats[player].word()));
        let result = RESULTS
            .into_iter()
            .find(|&(result, _)| result == self.result)
            .map_or("", |(_, sign)| sign);
        let [x_name, o_name] = Player::BOTH.map(|player| &self.names[player]);
        format!(
            "{}\t{}\t{length}\t{rule}\t{x}\t{o}\t{result}\t{}\t{x_name}\t{o_name}\t{}\t{}",
            size.rows(),
            size.cols(),
            self.moves,
            self.black,
            self.first_seat.map(|mark| mark.to_string()).unwrap_or_default()
        )
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let [rows, cols, length, rule, x, o, result, moves, x_name, o_name, black, first_seat] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let mark = |text| Player::BOTH.into_iter().find(|player| player.to_string() == text);
        let size = BoardSize::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
        Some(Self {
            variant: Variant::new(size, length.parse().ok()?)
                .ok()?
                .under(Rule::ALL.into_iter().find(|&known| rule_name(known) == rule)?)
                .ok()?,
            black: mark(black)?,
            first_seat: mark(first_seat),
            seats: Seat::named(x).zip(Seat::named(o)).map(|(x, o)| PerPlayer::new(x, o)),
            names: PerPlayer::new(x_name.to_owned(), o_name.to_owned()),
            result: RESULTS.into_iter().find(|&(_, sign)| sign == result)?.0,
            moves: moves.parse().ok()?,
        })
    }
}
