//! The File menu.

use bevy::prelude::*;

use super::{FileAction, Purpose};
use crate::app::action::Action;
use crate::app::lists::{List, ListAction};
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Control, Emphasis, Region, Stop, Type, Ui, View, column, row, spawn_dialog, tall,
};

const ITEMS: [(&str, &str, Action); 8] = [
    ("Open…", "Ctrl+O", Action::File(FileAction::Ask(Purpose::Open))),
    ("Save as…", "Ctrl+S", Action::File(FileAction::Ask(Purpose::Save))),
    ("Save a picture…", "Ctrl+P", Action::File(FileAction::Ask(Purpose::Picture))),
    ("Copy the moves", "Ctrl+C", Action::File(FileAction::Copy)),
    ("Paste a game", "Ctrl+V", Action::File(FileAction::Paste)),
    ("Edit the position", "E", Action::EditPosition),
    ("Settings", "Ctrl+,", Action::Show(Dialog::Settings)),
    ("My games", "Ctrl+G", Action::List(ListAction::Show(List::Archive))),
];

#[derive(PartialEq)]
struct FileMenu;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<FileMenu>)
        .add_systems(Update, show_menu.in_set(Stage::Sync));
}

fn show_menu(screen: Res<Screen>, mut region: Region<FileMenu>) {
    region.show((screen.dialog == Some(Dialog::FileMenu)).then_some(FileMenu));
}

impl View for FileMenu {
    fn build(&self, ui: &mut Ui) {
        ui.dialog("File", 400.0, |ui| {
            ui.paragraph(
                "Every game that you play is kept in My games.",
                Type::NOTE,
                ui.theme.quiet_ink,
            );
            ui.nest(column(8.0), |ui| {
                for (label, keys, action) in ITEMS {
                    let node = Node {
                        height: px(46),
                        padding: UiRect::horizontal(px(16)),
                        border_radius: BorderRadius::all(px(9)),
                        ..row(0.0)
                    };
                    let look = Emphasis::Plain.look(ui.theme);
                    ui.nest(
                        (
                            node,
                            look,
                            Name::new(label),
                            Control::Button(action),
                            Stop::Button(action),
                        ),
                        |ui| {
                            ui.text(label, Type::LABEL, ui.theme.ink);
                            ui.spacer();
                            ui.text(keys, Type::NOTE, ui.theme.quiet_ink);
                        },
                    );
                }
            });
            ui.button("Close", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}
