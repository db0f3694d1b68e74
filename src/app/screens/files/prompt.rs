//! What the path dialog knows and decides, apart from how it looks.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::{env, fs};

use bevy::prelude::*;

use crate::app::platform::Ticket;
use crate::app::screens::state::Purpose;
use crate::diagram::PictureFormat;
use crate::record::Format;
use crate::text::{Localizer, file_name, tr};

/// Keeps a huge folder from holding up a frame.
const MAX_ENTRIES_READ: usize = 5_000;

#[derive(Resource, Debug, Default)]
pub(crate) struct PathPrompt {
    /// `None` while the dialog is closed.
    pub(super) purpose: Option<Purpose>,
    pub ticket: Ticket,
    /// What the field holds, or is about to.
    text: String,
    /// The text is still the suggested path, so its name does not narrow the entries.
    is_suggestion: bool,
    /// The names in the field's folder. A folder's name ends in a separator.
    names: Vec<String>,
    /// Where the last file was.
    last_folder: Option<PathBuf>,
    pub(super) error: Option<String>,
    /// The player has been told that this file exists.
    pub(super) replacing: Option<PathBuf>,
}

impl PathPrompt {
    /// Returns the folder and the name that it suggests.
    pub(super) fn open(&mut self, purpose: Purpose) -> (PathBuf, &'static str) {
        let folder = self.last_folder.clone().or_else(env::home_dir).unwrap_or_default();
        let name = match purpose {
            Purpose::Open | Purpose::Import => "",
            Purpose::Export => "my-games.sgf",
            Purpose::Save | Purpose::Rescue => "game.sgf",
            Purpose::Picture(_) => "board.png",
        };
        let text = folder.join(name).to_string_lossy().into_owned();
        let (ticket, last_folder) = (Ticket(self.ticket.0 + 1), self.last_folder.take());
        *self = Self {
            purpose: Some(purpose),
            ticket,
            text,
            is_suggestion: true,
            names: names_in(&folder),
            last_folder,
            ..default()
        };
        (folder, name)
    }

    /// The name at the end of the text, while that is still the suggestion.
    pub(super) fn suggested_name(&self) -> &str {
        if self.is_suggestion { split(&self.text).1 } else { "" }
    }

    /// `None` if the dialog that had this ticket has been closed.
    pub(super) fn purpose_of(&self, ticket: Ticket) -> Option<Purpose> {
        self.purpose.filter(|_| ticket == self.ticket)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn set_text(&mut self, text: String) {
        if text == self.text {
            return;
        }
        if split(&text).0 != split(&self.text).0 {
            self.names = names_in(&expanded(split(&text).0));
        }
        (self.text, self.is_suggestion, self.error, self.replacing) = (text, false, None, None);
    }

    /// The names in the folder that begin as the field ends.
    pub(super) fn entries(&self) -> impl Iterator<Item = &str> {
        let start =
            if self.is_suggestion { String::new() } else { split(&self.text).1.to_lowercase() };
        let names = self.names.iter().map(String::as_str);
        names.filter(move |name| {
            name.to_lowercase().starts_with(&start)
                && name.starts_with('.') == start.starts_with('.')
        })
    }

    /// Puts an entry into the field, and returns whether it is a file.
    pub(super) fn complete(&mut self, index: usize) -> bool {
        let Some(name) = self.entries().nth(index).map(str::to_owned) else { return false };
        self.set_text(split(&self.text).0.to_owned() + &name);
        !name.ends_with(is_separator)
    }

    /// The file to go ahead with, unless the player has to think again first.
    ///
    /// `chosen` comes from the desktop's dialog, which has already asked about replacing it.
    pub(super) fn accept(&mut self, chosen: Option<PathBuf>, l: Localizer) -> Option<PathBuf> {
        let purpose = self.purpose?;
        let is_short_for_one = self.entries().count() == 1 && !expanded(&self.text).exists();
        if purpose.reads() && chosen.is_none() && is_short_for_one && !self.complete(0) {
            return None;
        }
        let mut path = chosen.clone().unwrap_or_else(|| expanded(&self.text));
        let agreed = chosen.or(self.replacing.take());
        if path.is_dir() || path.as_os_str().is_empty() {
            self.set_text(path.join("").to_string_lossy().into_owned());
            return self.refuse(tr!(l, "path-is-folder"));
        }

        match purpose {
            Purpose::Save if path.extension().is_none() => _ = path.add_extension("sgf"),
            Purpose::Rescue | Purpose::Export if Format::of_path(&path) != Ok(Format::Sgf) => {
                _ = path.add_extension("sgf")
            }
            Purpose::Picture(_) if PictureFormat::of_path(&path).is_none() => {
                _ = path.add_extension("png")
            }
            _ => {}
        }
        self.set_text(path.to_string_lossy().into_owned());
        if !purpose.reads() && path.exists() && agreed.as_ref() != Some(&path) {
            self.replacing = Some(path.clone());
            return self.refuse(tr!(l, "path-exists", name = file_name(&path)));
        }
        match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            Some(folder) if !folder.is_dir() => {
                return self.refuse(tr!(
                    l,
                    "path-no-folder",
                    folder = folder.display().to_string()
                ));
            }
            Some(folder) => self.last_folder = Some(folder.to_owned()),
            None => {}
        }
        Some(path)
    }

    fn refuse(&mut self, error: String) -> Option<PathBuf> {
        self.error = Some(error);
        None
    }
}

/// A whole path that is typed or pasted after the suggested folder takes its place. It may be in
/// quotes or a `file://` address, as file managers copy it.
fn intended_path(text: &str) -> &str {
    fn unquoted(text: &str) -> &str {
        ['"', '\'']
            .into_iter()
            .find_map(|quote| text.trim().strip_prefix(quote)?.strip_suffix(quote))
            .unwrap_or(text)
    }
    let mut endings = text.rmatch_indices(is_separator).map(|(at, _)| unquoted(&text[at + 1..]));
    endings
        .find(|ending| Path::new(ending).is_absolute() || ending.starts_with("~/"))
        .unwrap_or(unquoted(text))
}

/// The folder with its separator, and the name.
fn split(text: &str) -> (&str, &str) {
    let path = intended_path(text);
    path.split_at(path.rfind(is_separator).map_or(0, |end| end + 1))
}

/// With `~` for the home folder.
fn expanded(text: &str) -> PathBuf {
    let path = Path::new(intended_path(text));
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let name = |entry: fs::DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        name.extend(entry.file_type().is_ok_and(|kind| kind.is_dir()).then_some(MAIN_SEPARATOR));
        Some(name)
    };
    let mut names: Vec<_> = entries.take(MAX_ENTRIES_READ).filter_map(name).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn a_whole_path_after_the_suggested_folder_replaces_it() {
        for pasted in
            ["/games/a b.sgf", "'/games/a b.sgf'", "\"/games/a b.sgf\" ", "file:///games/a b.sgf"]
        {
            for before in ["", "/home/ann/"] {
                assert_eq!(super::intended_path(&format!("{before}{pasted}")), "/games/a b.sgf");
            }
        }
        assert_eq!(super::intended_path("/home/ann/~/a.sgf"), "~/a.sgf");
        assert_eq!(super::intended_path("/home/ann/'a'"), "/home/ann/'a'");
    }
}
