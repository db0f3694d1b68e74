//! The file that `--log` names.

use std::fs::File;
use std::io::{self, LineWriter, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::failure::Failure;
use super::show;
use crate::arena::{Ending, MatchGame};
use crate::rules::Player;

pub(super) fn summary(played_game: &MatchGame) -> String {
    let ending = match &played_game.ending {
        Ending::Won(side) => format!("{side:?} won"),
        Ending::Drawn => "drawn".to_owned(),
        Ending::Forfeited(side, fault) => format!("{side:?} {fault}"),
    };
    let (first, moves) =
        (MatchGame::side_of(played_game.number, Player::X), show::move_names(&played_game.game));
    format!("= {first:?} was X, {ending}: {}", moves.concat())
}

/// A failed write does not end the match: it is reported after the results.
pub(super) struct Log<'a>(Option<(&'a Path, Mutex<io::Result<LineWriter<File>>>)>);

impl<'a> Log<'a> {
    pub(super) fn create(path: Option<&'a Path>) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file =
            File::create(path).map_err(|cause| Failure::Write { path: path.to_owned(), cause })?;
        Ok(Self(Some((path, Mutex::new(Ok(LineWriter::new(file)))))))
    }

    pub(super) fn write(&self, line: &str) {
        let Some((_, file)) = &self.0 else { return };
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        let line = line.replace(char::is_control, " ");
        if let Ok(Err(cause)) = file.as_mut().map(|file| writeln!(file, "{line}")) {
            *file = Err(cause);
        }
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        let Some((path, file)) = self.0 else { return Ok(()) };
        let file = file.into_inner().unwrap_or_else(PoisonError::into_inner);
        file.map(drop).map_err(|cause| Failure::Write { path: path.to_owned(), cause })
    }
}
