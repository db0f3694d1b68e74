//! The path dialog. It waits behind the desktop's own, and stands in where there is none.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};
use std::{env, fs};

use bevy::prelude::*;

use super::{DesktopRequest, FileAction, Purpose, Ticket};
use crate::app::action::Action;
use crate::app::input::KeyPress;
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::ui::{Focus, FocusKeys, Stop, TextField};
use crate::app::words;

mod view;

const MOST_ENTRIES_SHOWN: usize = 9;
/// Keeps a huge folder from holding up a frame.
const MOST_ENTRIES_READ: usize = 5_000;

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(in crate::app) struct Prompt {
    field: TextField,
    /// Where the last file was.
    folder: Option<PathBuf>,
    /// The folder in the field, and the names in it. A folder's name ends in a separator.
    listed: Option<(String, Vec<String>)>,
    objection: Option<String>,
    /// The player has been told that this file exists.
    replacing: Option<PathBuf>,
    ticket: Ticket,
    has_no_dialog: bool,
}

impl Prompt {
    pub(in crate::app) const fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(super) fn ask(&mut self, purpose: Purpose) -> Option<DesktopRequest> {
        let folder = self.folder.clone().or_else(env::home_dir).unwrap_or_default();
        let name = match purpose {
            Purpose::Open => "",
            Purpose::Save => "game.sgf",
            Purpose::Picture => "board.png",
        };
        let (suggestion, shown) =
            (folder.join(name), TextField::holding(folder.join("").to_string_lossy()));
        (self.ticket.0, self.listed) = (self.ticket.0 + 1, None);
        self.edit(|field| *field = TextField { selected: name.to_owned(), ..shown });
        (!self.has_no_dialog).then_some(DesktopRequest::Dialog {
            purpose,
            suggestion,
            ticket: self.ticket,
        })
    }

    pub(super) const fn do_without_dialog(&mut self) {
        self.has_no_dialog = true;
    }

    pub(super) fn object(&mut self, text: String) {
        self.objection = Some(text);
    }

    /// A whole path replaces what is there.
    pub(super) fn paste(&mut self, text: &str) {
        let text = text.trim().trim_matches(['"', '\'']);
        let text = text.strip_prefix("file://").unwrap_or(text);
        self.edit(|field| {
            if Path::new(text).is_absolute() {
                field.select_all();
            }
            field.insert(text);
        });
    }

    /// Says whether the entry was a file.
    pub(super) fn complete(&mut self, index: usize) -> bool {
        let Some(name) = self.entries().nth(index).map(str::to_owned) else { return false };
        let path = split(&self.field.text()).0.to_owned() + &name;
        self.edit(|field| *field = TextField::holding(path));
        !name.ends_with(is_separator)
    }

    /// The file to go ahead with, unless the player has to think again first.
    ///
    /// `chosen` comes from the desktop's dialog, which has already asked about replacing it.
    pub(super) fn accept(&mut self, purpose: Purpose, chosen: Option<PathBuf>) -> Option<PathBuf> {
        let is_short_for_one =
            || self.entries().count() == 1 && !expanded(&self.field.text()).exists();
        if purpose == Purpose::Open && chosen.is_none() && is_short_for_one() && !self.complete(0) {
            return None;
        }
        let mut path = chosen.clone().unwrap_or_else(|| expanded(&self.field.text()));
        let agreed = chosen.or(self.replacing.take());
        if path.is_dir() || path.as_os_str().is_empty() {
            self.edit(|field| *field = TextField::holding(path.join("").to_string_lossy()));
            self.object("That is a folder. Add the name of a file.".to_owned());
            return None;
        }
        let is_png =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        match purpose {
            Purpose::Save if path.extension().is_none() => _ = path.add_extension("sgf"),
            Purpose::Picture if !is_png => _ = path.add_extension("png"),
            _ => {}
        }
        self.edit(|field| *field = TextField::holding(path.to_string_lossy()));
        if purpose != Purpose::Open && path.exists() && agreed.as_ref() != Some(&path) {
            self.object(format!("There is already a file called {}.", words::file_name(&path)));
            self.replacing = Some(path);
            return None;
        }
        if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            if !folder.is_dir() {
                self.object(format!("There is no folder {}", folder.display()));
                return None;
            }
            self.folder = Some(folder.to_owned());
        }
        Some(path)
    }

    fn edit(&mut self, change: impl FnOnce(&mut TextField)) {
        let old = self.field.text();
        change(&mut self.field);
        // A whole path typed after the suggested folder takes its place.
        let typed = &mut self.field.before;
        if let Some(start) =
            ["//", "/~/"].into_iter().find_map(|sign| typed.rfind(sign)).filter(|&start| start > 0)
        {
            typed.drain(..=start);
        }
        let text = self.field.text();
        if text != old || self.listed.is_none() {
            (self.objection, self.replacing) = (None, None);
        }
        let (folder, _) = split(&text);
        if self.listed.as_ref().is_none_or(|(listed, _)| listed != folder) {
            self.listed = Some((folder.to_owned(), names_in(&expanded(folder))));
        }
    }

    /// The names in the folder that begin as the field ends.
    fn entries(&self) -> impl Iterator<Item = &str> {
        let typed = format!("{}{}", self.field.before, self.field.after);
        let start = split(&typed).1.to_lowercase();
        let names = self.listed.iter().flat_map(|(_, names)| names).map(String::as_str);
        names.filter(move |name| {
            name.to_lowercase().starts_with(&start)
                && name.starts_with('.') == start.starts_with('.')
        })
    }
}

/// The folder with its separator, and the name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(is_separator).map_or(0, |end| end + 1))
}

/// With `~` for the home folder.
fn expanded(text: &str) -> PathBuf {
    let path = Path::new(text);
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
    let mut names: Vec<_> = entries.take(MOST_ENTRIES_READ).filter_map(name).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Prompt>()
        .add_plugins(view::plugin)
        .add_systems(Update, type_path.before(FocusKeys).in_set(Stage::Pick));
}

fn type_path(
    mut keys: MessageReader<KeyPress>,
    (screen, focus): (Res<Screen>, Res<Focus>),
    mut prompt: ResMut<Prompt>,
    mut actions: MessageWriter<Action>,
) {
    for press in keys.read().filter(|_| screen.typing().is_some() && focus.0 == Stop::Field) {
        if press.is_paste() {
            actions.write(Action::File(FileAction::Paste));
        } else {
            prompt.edit(|field| field.press(press));
        }
    }
}
