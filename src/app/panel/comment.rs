//! What an opened game says about the position: the start of it in the panel, and all in a dialog.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::alerts::Alerts;
use crate::app::job::Worker;
use crate::app::model::Model;
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::ui::{
    Control, Emphasis, Look, Passage, Reader, Region, Scroll, Stop, Type, Ui, View, column,
    spawn_dialog, tall, wrapped,
};
use crate::coach::Hint;

/// The dialog breaks lines itself, so that it can scroll by them.
const LINE_CHARS: usize = 66;

#[derive(PartialEq)]
pub(super) struct Preview(String);

#[derive(PartialEq)]
struct Whole(Passage);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<Whole>)
        .add_systems(Update, (show_preview, show_whole).in_set(Stage::Sync));
}

/// It gives way to an alert or a hint, or the two would leave the moves no room.
fn show_preview(
    around: Res<Surroundings>,
    (alerts, hint): (Res<Alerts>, Res<Worker<Hint>>),
    mut region: Region<Preview>,
) {
    region.show(
        (!around.comment.is_empty() && !alerts.is_showing() && hint.revision().is_none())
            .then(|| Preview(around.comment.clone())),
    );
}

fn show_whole(
    (model, screen): (Res<Model>, Res<Screen>),
    mut reader: Reader,
    mut reading: Local<Option<(Vec<String>, Scroll)>>,
    mut region: Region<Whole>,
) {
    let Some(study) = model.study().filter(|_| screen.dialog == Some(Dialog::Comment)) else {
        *reading = None;
        reader.skip();
        return region.show(None);
    };
    let lines = || study.comments().flat_map(|text| wrapped(text, LINE_CHARS)).collect();
    let (lines, scroll) = reading.get_or_insert_with(|| (lines(), default()));
    region.show([Whole(reader.read(lines, scroll))]);
}

impl View for Preview {
    fn build(&self, ui: &mut Ui) {
        let (action, look) = (Action::Show(Dialog::Comment), Look::tinted(ui.theme.card, ui.theme));
        ui.card(Node { padding: UiRect::axes(px(20), px(12)), ..column(0.0) }, |ui| {
            ui.paragraph(&self.0, Type::NOTE, ui.theme.ink);
            if self.0.ends_with('…') {
                ui.text("Read more", Type::LABEL.sized(14.5), ui.theme.accent());
            }
        })
        .insert((
            Name::new("Comment"),
            look,
            Control::Button(action),
            Stop::Button(action),
        ));
    }
}

impl View for Whole {
    fn build(&self, ui: &mut Ui) {
        ui.dialog("Comment", 660.0, |ui| {
            self.0.build(ui);
            ui.button("Close", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}
