//! `--games`: the games of `tune` and `gate` can be trained on like those of `self-play`.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf, absolute};

use super::files;
use crate::cli::failure::Failure;
use crate::lab::PlayedGame;

#[derive(Debug, clap::Args)]
pub(super) struct KeptGames {
    /// Add the games to this file of games, for `train`
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
}

pub(super) struct GamesFile<'a>(Option<(&'a Path, File)>);

impl KeptGames {
    /// `out` is the command's other file.
    pub(super) fn open(&self, out: Option<&Path>) -> Result<GamesFile<'_>, Failure> {
        let Some(path) = &self.games else { return Ok(GamesFile(None)) };
        if out.is_some_and(|out| absolute(out).ok() == absolute(path).ok()) {
            return Err(Failure::Usage("--games and --out must be different files".into()));
        }
        // Adding to a file of another kind, or to half a line, would spoil it.
        if path.is_file() {
            files::games(std::slice::from_ref(path))?;
            let is_whole = |bytes: &[u8]| bytes.last().is_none_or(|&it| it == b'\n').then_some(());
            files::read(path, "a file of games that ends with a whole line", is_whole)?;
        }
        let file = (File::options().append(true).create(true).open(path))
            .map_err(|cause| Failure::Write { path: path.clone(), cause })?;
        Ok(GamesFile(Some((path, file))))
    }
}

impl GamesFile<'_> {
    pub(super) fn add(&mut self, games: &[PlayedGame]) -> Result<(), Failure> {
        let Some((path, file)) = &mut self.0 else { return Ok(()) };
        let lines = String::from_iter(games.iter().map(|game| files::json_line(game) + "\n"));
        file.write_all(lines.as_bytes())
            .map_err(|cause| Failure::Write { path: path.to_owned(), cause })
    }
}
