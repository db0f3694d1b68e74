//! The player's progress with puzzles, as TOML.

use serde::{Deserialize, Serialize};

use super::error::{Damage, DecodeError};
use super::save_file::versioned_table;
use crate::coach::{Progress, Puzzle};
use crate::engine::Ply;
use crate::record::{self, Record, sgf};

/// Increase this when an older inarow would misread what we write, or drop some of it.
const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: i64,
    solved: Vec<String>,
    missed: Vec<Missed>,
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
    let contents = Contents {
        version: VERSION,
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
    Ok(Progress {
        solved: solved.map_err(|_| Damage::PuzzleId)?,
        missed: missed.ok_or(Damage::MissedWin)?,
    })
}
