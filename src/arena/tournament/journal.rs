//! The finished games of a tournament that is under way, so that it can go on after a crash.
//!
//! The file has one JSON object a line. Its name is a hash of all that decides the games.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Entrant, Fixture, Tournament};
use crate::arena::{Conditions, Contestant, Ending, MatchGame};
use crate::rules::{Game, Player, Point};

pub(crate) struct Journal {
    path: PathBuf,
    /// Locked, since two runs of one tournament would write over each other.
    file: File,
    /// By entrant.
    versions: Vec<Version>,
}

/// A hash that changes when a bot's file does.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Version(u64);

#[derive(Serialize, Deserialize)]
struct Entry {
    /// In the schedule.
    place: usize,
    versions: [Version; 2],
    moves: Vec<Point>,
    ending: Ending<String>,
}

impl Journal {
    pub(crate) fn open(folder: &Path, tournament: &Tournament) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{:016x}.jsonl", hash(terms(tournament))));
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("the same tournament is already running"));
        }
        Ok(Self { path, file, versions: tournament.contestants.iter().map(version).collect() })
    }

    /// Fills in the games that were played before. One is left to be played again if its line is
    /// damaged, or if one of its bots has changed.
    pub(crate) fn restore(
        &mut self,
        tournament: &Tournament,
        schedule: &mut [Fixture],
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.file.read_to_end(&mut bytes)?;
        let empty = Game::new(tournament.conditions.openings.variant(), Player::X);
        let lines = bytes.split(|&byte| byte == b'\n');
        for entry in lines.filter_map(|line| serde_json::from_slice::<Entry>(line).ok()) {
            let mut game = empty.clone();
            if let Some(fixture) = schedule.get_mut(entry.place)
                && entry.versions == self.versions_in(fixture)
                && entry.moves.iter().all(|&point| game.play(point).is_ok())
            {
                let (number, ending) = (fixture.number, entry.ending);
                fixture.played = Some(MatchGame { number, game, ending, time: Default::default() });
            }
        }
        // A crash may have cut the last line short.
        self.file.write_all(if bytes.ends_with(b"\n") { b"" } else { b"\n" })
    }

    pub(crate) fn clear(&mut self) -> io::Result<()> {
        // Windows cannot truncate a file that was opened for appending.
        File::create(&self.path).map(drop)
    }

    pub(crate) fn add(&mut self, place: usize, fixture: &Fixture) -> io::Result<()> {
        let Some(MatchGame { game, ending, .. }) = &fixture.played else { return Ok(()) };
        let (versions, moves) = (self.versions_in(fixture), game.points());
        let line =
            serde_json::to_string(&Entry { place, versions, moves, ending: ending.clone() })?;
        self.file.write_all((line + "\n").as_bytes())
    }

    /// Once the results are safely written.
    pub(crate) fn remove(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }

    fn versions_in(&self, fixture: &Fixture) -> [Version; 2] {
        fixture.entrants.map(|Entrant(index)| self.versions[index])
    }
}

/// The working folder is among them, because it decides which file a command names.
fn terms(tournament: &Tournament) -> String {
    let Tournament { contestants, conditions, games_per_pairing } = tournament;
    let Conditions { openings, limits, max_moves, seed, stop: _ } = conditions;
    let opening = |fixture: &Fixture| openings.nth(fixture.number / 2).points();
    let openings = hash(Vec::from_iter(tournament.schedule().iter().map(opening)));
    let (release, folder) = (env!("CARGO_PKG_VERSION"), std::env::current_dir().ok());
    let game = (conditions.openings.variant(), openings, limits, max_moves, seed);
    format!("{:?}", (release, folder, contestants, games_per_pairing, game))
}

fn version(contestant: &Contestant) -> Version {
    let Contestant::Outside(command) = contestant else { return Version(0) };
    let stamp = |file: &Path| -> Option<(u64, SystemTime)> {
        let metadata = fs::metadata(file).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    };
    Version(hash(Vec::from_iter(command.files().map(stamp))))
}

fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
