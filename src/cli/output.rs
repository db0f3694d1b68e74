//! Writes answers to standard output or a file, and errors and warnings to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;

use super::failure::Failure;
use crate::engine::StopFlag;
use crate::storage::disk;

/// As a file's name.
pub(super) const STANDARD_OUTPUT: &str = "-";

static IS_UNREAD: LazyLock<StopFlag> = LazyLock::new(StopFlag::default);

/// Writes `kind: message` to standard error.
pub(super) fn tell(kind: &str, message: impl Display) {
    note(format_args!("{kind}: {message}"));
}

/// Writes a line to standard error. If that fails there is nowhere left to report it.
pub(super) fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    print_bytes(format!("{text}\n").as_bytes())
}

pub(super) fn print_bytes(bytes: &[u8]) -> Result<(), Failure> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => IS_UNREAD.raise(),
        written => written.map_err(Failure::Output)?,
    }
    Ok(())
}

/// A flag that is raised when the reader of standard output has gone. Unix says so at once, and
/// other systems at the next write.
pub(super) fn stop_when_unread() -> StopFlag {
    #[cfg(unix)]
    let _ = std::thread::Builder::new().spawn(|| {
        use rustix::event::{PollFd, PollFlags, poll};
        let output = io::stdout();
        let mut watched = [PollFd::new(&output, PollFlags::empty())];
        if poll(&mut watched, None).is_ok()
            && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        {
            IS_UNREAD.raise();
        }
    });
    IS_UNREAD.clone()
}

/// Fails now if a file could not be saved after the work, or if two are the same.
pub(super) fn check_savable(paths: &[Option<&Path>], prints_json: bool) -> Result<(), Failure> {
    let json = prints_json.then_some(Path::new(STANDARD_OUTPUT));
    let paths = Vec::from_iter(paths.iter().chain([&json]).flatten());
    for (index, &&path) in paths.iter().enumerate() {
        let place = |path: &Path| std::path::absolute(path).ok();
        if paths[..index].iter().any(|other| place(other) == place(path)) {
            return Err(Failure::Usage(format!("{path:?} is named for two kinds of output")));
        } else if path != STANDARD_OUTPUT {
            disk::check_replaceable(path)
                .map_err(|cause| Failure::Write { path: path.to_owned(), cause })?;
        }
    }
    Ok(())
}

pub(super) fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if path == STANDARD_OUTPUT {
        return print_bytes(bytes);
    }
    disk::replace(path, bytes).map_err(|cause| Failure::Write { path: path.to_owned(), cause })
}
