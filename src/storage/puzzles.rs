//! The player's progress, as TOML.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{Damage, DecodeError};
use super::save_file::versioned_table;
use crate::coach::{Day, Ladder, Progress, Puzzle, Rating};
use crate::engine::Ply;
use crate::record::{self, Record, sgf};
use crate::rules::Level;

/// Increase this when an older inarow would misread what we write, or drop some of it.
/// Version 1 has only `solved` and `missed`.
const VERSION: i64 = 2;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: i64,
    daily: Option<u32>,
    solved: Vec<String>,
    missed: Vec<Missed>,
    #[serde(default)]
    shown: BTreeMap<String, u32>,
    #[serde(default)]
    ladders: BTreeMap<String, StoredLadder>,
}

#[derive(Serialize, Deserialize)]
struct StoredLadder {
    rating: Option<u16>,
    games: u32,
    beaten: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Missed {
    win_in: Ply,
    /// The position, with a winning line as its moves.
    sgf: String,
}

pub(super) fn encode(progress: &Progress) -> String {
    let missed = |puzzle: &Puzzle| Missed {
        win_in: puzzle.moves(),
        sgf: sgf::write([&Record::of(&puzzle.played_out())]),
    };
    let ladder = |Ladder { rating, games, beaten }: &Ladder| StoredLadder {
        rating: rating.map(|it| it.0),
        games: *games,
        beaten: beaten.iter().map(|level| level.word().to_owned()).collect(),
    };
    let contents = Contents {
        shown: progress.shown.iter().map(|(id, day)| (id.to_string(), day.0)).collect(),
        ladders: progress.ladders.iter().map(|(kind, it)| (kind.clone(), ladder(it))).collect(),
        version: VERSION,
        daily: progress.daily.map(|day| day.0),
        solved: progress.solved.iter().map(ToString::to_string).collect(),
        missed: progress.missed.iter().map(missed).collect(),
    };
    toml::to_string_pretty(&contents).expect("TOML can hold numbers, strings and lists of them")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Progress, DecodeError> {
    let contents: Contents = (versioned_table(bytes, VERSION)?.try_into())
        .map_err(|error: toml::de::Error| Damage::Schema(error.message().to_owned()))?;
    let puzzle = |missed: &Missed| {
        let game = record::read_own(missed.sgf.as_bytes()).ok()?.first()?.game().ok()?;
        Puzzle::at_end_of(&game, game.all_moves().len(), missed.win_in)
    };
    let solved: Result<_, _> = contents.solved.iter().map(|id| id.parse()).collect();
    let missed: Option<_> = contents.missed.iter().map(puzzle).collect();
    let shown: Option<_> =
        contents.shown.iter().map(|(id, &day)| Some((id.parse().ok()?, Day(day)))).collect();
    let ladder = |(kind, StoredLadder { rating, games, beaten })| {
        let level = |word: String| Level::named(&word).ok_or(Damage::Setting(word));
        let beaten = beaten.into_iter().map(level).collect::<Result<_, _>>()?;
        Ok((kind, Ladder { rating: rating.map(Rating), games, beaten }))
    };
    Ok(Progress {
        daily: contents.daily.map(Day),
        shown: shown.ok_or(Damage::PuzzleId)?,
        ladders: contents.ladders.into_iter().map(ladder).collect::<Result<_, Damage>>()?,
        solved: solved.map_err(|_| Damage::PuzzleId)?,
        missed: missed.ok_or(Damage::MissedWin)?,
    })
}
