//! The file that `--log` names.

use std::fmt::{self, Display};
use std::fs::{File, OpenOptions};
use std::io::{self, LineWriter, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::failure::Failure;
use super::show;
use crate::arena::{Ending, MatchGame, Side};
use crate::rules::Player;

pub(super) fn summary(played_game: &MatchGame<impl Display>) -> impl Display {
    fmt::from_fn(|f| {
        write!(f, "= {:?} was X, ", Side::playing(Player::X, played_game.number))?;
        match &played_game.ending {
            Ending::Won(side) => write!(f, "{side:?} won"),
            Ending::Drawn => write!(f, "drawn"),
            Ending::Forfeited(side, fault) => write!(f, "{side:?} {fault}"),
        }?;
        write!(f, ": {}", show::move_names(&played_game.game).concat())
    })
}

/// A failed write does not end the match: it is reported after the results.
pub(super) struct Log<'a>(Option<(&'a Path, Mutex<io::Result<LineWriter<File>>>)>);

impl<'a> Log<'a> {
    pub(super) fn create(path: Option<&'a Path>) -> Result<Self, Failure> {
        Self::open(path, File::options().write(true).truncate(true))
    }

    pub(super) fn append(path: Option<&'a Path>) -> Result<Self, Failure> {
        Self::open(path, File::options().append(true))
    }

    fn open(path: Option<&'a Path>, options: &mut OpenOptions) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file = options
            .create(true)
            .open(path)
            .map_err(|cause| Failure::Write { path: path.to_owned(), cause })?;
        Ok(Self(Some((path, Mutex::new(Ok(LineWriter::new(file)))))))
    }

    pub(super) fn write(&self, line: impl Display) {
        let Some((_, file)) = &self.0 else { return };
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        let line = line.to_string().replace(char::is_control, " ");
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
