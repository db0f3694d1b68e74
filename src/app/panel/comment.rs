//! What an opened game says about the position: the start of it in the panel, and all in a dialog.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::alerts::Alerts;
use crate::app::input::{KeyPress, Pointer};
use crate::app::job::Worker;
use crate::app::model::Model;
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::ui::{
    Control, Emphasis, Look, Region, Scroll, Scrollbar, Stop, Type, Ui, View, column, spawn_dialog,
    tall,
};
use crate::coach::Hint;
use crate::record::printable;

/// The dialog breaks lines itself, so that it can scroll by them.
const LINE_CHARS: usize = 66;
const LINES_IN_VIEW: usize = 18;
const LINE_HEIGHT: f32 = 22.0;

#[derive(PartialEq)]
pub(super) struct Preview(String);

#[derive(PartialEq)]
struct Whole {
    lines: Vec<String>,
    scrollbar: Option<Scrollbar>,
}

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
    (model, screen, pointer): (Res<Model>, Res<Screen>, Res<Pointer>),
    (mut keys, mut actions): (MessageReader<KeyPress>, MessageReader<Action>),
    mut reading: Local<Option<(Vec<String>, Scroll)>>,
    mut region: Region<Whole>,
) {
    let (keys, actions) = (keys.read(), actions.read());
    let Some(study) = model.study().filter(|_| screen.dialog == Some(Dialog::Comment)) else {
        *reading = None;
        return region.show(None);
    };
    let (lines, scroll) =
        reading.get_or_insert_with(|| (study.comments().flat_map(wrapped).collect(), default()));
    scroll.fit(lines.len(), LINES_IN_VIEW);
    scroll.turn_wheel(pointer.scroll);
    for press in keys {
        match press.key {
            Key::PageUp | Key::ArrowUp => scroll.turn_pages(-0.5),
            Key::PageDown | Key::ArrowDown => scroll.turn_pages(0.5),
            _ => {}
        }
    }
    for &action in actions {
        if let Action::Scroll(share) = action {
            scroll.drag_to(share);
        }
    }
    region.show([Whole { lines: lines[scroll.in_view()].to_vec(), scrollbar: scroll.bar() }]);
}

/// Broken at spaces where there are any. Chinese and Japanese characters are twice as wide.
fn wrapped(comment: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in printable(comment).trim().lines() {
        loop {
            let mut width = 0;
            let overflow = rest.find(|c: char| {
                width += if c.len_utf8() > 2 { 2 } else { 1 };
                width > LINE_CHARS
            });
            let Some(end) = overflow else { break };
            let (line, later) =
                rest.split_at(rest[..end].rfind(' ').map_or(end, |space| space + 1));
            lines.push(line.to_owned());
            rest = later;
        }
        lines.push(rest.to_owned());
    }
    lines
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
            ui.nest(Node { overflow: Overflow::clip_x(), ..column(0.0) }, |ui| {
                for line in &self.lines {
                    ui.nest(tall(LINE_HEIGHT), |ui| _ = ui.text(line, Type::BODY, ui.theme.ink));
                }
                if let Some(scrollbar) = &self.scrollbar {
                    let track = Node {
                        position_type: PositionType::Absolute,
                        right: px(0),
                        width: px(20),
                        height: percent(100),
                        ..default()
                    };
                    ui.nest(track, |ui| scrollbar.build(ui));
                }
            });
            ui.button("Close", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}
