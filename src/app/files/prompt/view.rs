//! How the path dialog looks.

use bevy::prelude::*;

use super::{MOST_ENTRIES_SHOWN, Prompt};
use crate::app::action::Action;
use crate::app::files::{FileAction, Purpose};
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Control, Emphasis, Look, RING_ROOM, Region, Stop, TextField, Type, Ui, View, column, row,
    sized, spawn_dialog,
};
use crate::app::words;

const ENTRY_HEIGHT: f32 = 30.0;

#[derive(PartialEq)]
struct PathDialog {
    purpose: Purpose,
    field: TextField,
    entries: Vec<String>,
    more_entries: usize,
    objection: Option<String>,
    would_replace: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<PathDialog>)
        .add_systems(Update, show_dialog.in_set(Stage::Sync));
}

fn show_dialog(screen: Res<Screen>, prompt: Res<Prompt>, mut region: Region<PathDialog>) {
    let Some(Dialog::Path(purpose)) = screen.dialog else { return region.show(None) };
    let mut entries = prompt.entries();
    region.show([PathDialog {
        purpose,
        field: prompt.field.clone(),
        entries: entries
            .by_ref()
            .take(MOST_ENTRIES_SHOWN)
            .map(|name| words::shortened(name, 60))
            .collect(),
        more_entries: entries.count(),
        objection: prompt.objection.clone(),
        would_replace: prompt.replacing.is_some(),
    }]);
}

impl View for PathDialog {
    fn build(&self, ui: &mut Ui) {
        let (title, hint, verb) = match self.purpose {
            Purpose::Open => (
                "Open a game",
                "Type the path of an SGF, a .psq, a .rec, a list of moves or a board.",
                "Open",
            ),
            Purpose::Save => (
                "Save as",
                "End the name in .sgf (keeps everything), .psq, .txt (the moves) or .board.",
                "Save",
            ),
            Purpose::Picture => (
                "Save a picture",
                "The board is saved as a PNG, as it looks in the window.",
                "Save",
            ),
        };
        let verb = if self.would_replace { "Replace" } else { verb };
        ui.dialog(title, 680.0, |ui| {
            ui.text(hint, Type::NOTE, ui.theme.quiet_ink);
            ui.field(&self.field);
            let highlight = ui.theme.highlight;
            let height = px(ENTRY_HEIGHT * (MOST_ENTRIES_SHOWN + 1) as f32);
            ui.nest(Node { height, ..column(RING_ROOM) }, |ui| match &self.objection {
                Some(text) => {
                    ui.card(Node { padding: UiRect::axes(px(16), px(12)), ..column(0.0) }, |ui| {
                        ui.paragraph(words::shortened(text, 400), Type::BODY, ui.theme.ink);
                    })
                    .insert(BackgroundColor(highlight));
                }
                None => self.entries(ui),
            });
            ui.nest(row(10.0), |ui| {
                ui.spacer();
                ui.button("Cancel", Action::Back, Emphasis::Plain, sized(130.0, 46.0));
                ui.button(
                    verb,
                    Action::File(FileAction::Submit),
                    Emphasis::Strong,
                    sized(150.0, 46.0),
                );
            });
        });
    }
}

impl PathDialog {
    fn entries(&self, ui: &mut Ui) {
        let node = Node {
            height: px(ENTRY_HEIGHT - RING_ROOM),
            padding: UiRect::horizontal(px(14)),
            border_radius: BorderRadius::all(px(7)),
            ..row(0.0)
        };
        for (index, name) in self.entries.iter().enumerate() {
            let (action, look) =
                (Action::File(FileAction::Complete(index)), Look::tinted(ui.theme.card, ui.theme));
            ui.nest(
                (
                    node.clone(),
                    look,
                    Name::new(name.clone()),
                    Control::Button(action),
                    Stop::Button(action),
                ),
                |ui| {
                    ui.text(name, Type::BODY, ui.theme.ink);
                },
            );
        }
        let note = match self.more_entries {
            0 if self.entries.is_empty() && self.purpose == Purpose::Open => {
                Some("Nothing in that folder has such a name.".to_owned())
            }
            0 => None,
            more => Some(format!("and {more} more: type the first letters")),
        };
        if let Some(note) = note {
            ui.nest(node, |ui| {
                ui.text(note, Type::NOTE, ui.theme.quiet_ink);
            });
        }
    }
}
