//! What storage needs of the place that keeps its files: a desktop's disk, or a browser's store.

use std::fmt::Debug;
use std::io;
use std::path::Path;

/// It is held until it is dropped.
pub(crate) type Lock = Box<dyn Send>;

/// Changes whenever its file does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stamp(pub String);

pub(crate) trait Backend: Debug + Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;

    /// It writes all of the text or none, and makes the folder.
    fn replace(&self, path: &Path, text: &str) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails with `AlreadyExists` if `to` does.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// The names of its files. A folder that is not there has none.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Keeps other windows from writing.
    fn lock_for_writing(&self, folder: &Path) -> io::Result<Lock>;

    /// Makes this window known to later ones, and returns whether there is another.
    fn register_window(&self, folder: &Path) -> io::Result<(Lock, bool)>;

    /// In bytes. A larger file that the player opens is not kept for the next start.
    fn room_for_opened_file(&self) -> usize {
        usize::MAX
    }

    /// Whether a call may keep its caller waiting, so that saving needs a thread.
    fn may_block(&self) -> bool;
}
