//! More options: what a club player or the author of a bot wants, and a child does not.

use bevy::prelude::*;

use super::draft::{Draft, Field};
use super::{Choosing, labels, rows};
use crate::app::action::Action;
use crate::app::files::{FileAction, Purpose};
use crate::app::preferences::Preferred;
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Emphasis, ROW_HEIGHT, Region, Type, Ui, View, column, row, sharing, sized, spawn_dialog, tall,
};
use crate::app::words::{self, People};
use crate::rules::Player;

/// As many characters of a command as a whole row has room for.
const COMMAND_CHARS: usize = 64;

#[derive(PartialEq)]
struct Options(Choosing);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<Options>)
        .add_systems(Update, show_options.in_set(Stage::Sync));
}

fn show_options(
    (screen, draft, preferred): (Res<Screen>, Res<Draft>, Res<Preferred>),
    mut region: Region<Options>,
) {
    region.show(
        (screen.dialog == Some(Dialog::Options)).then(|| Options(Choosing::of(&draft, &preferred))),
    );
}

impl View for Options {
    fn build(&self, ui: &mut Ui) {
        let Self(menu) = self;
        ui.dialog("More options", 900.0, |ui| {
            ui.nest(column(rows::GAP), |ui| {
                rows::board(ui, menu);
                ui.titled("Who starts", |ui| ui.segments(&menu.reading(Field::Starter)));
                ui.titled("Opening", |ui| ui.segments(&menu.reading(Field::Opening)));
                ui.footnote(labels::opening_hint(menu.draft.setup()));
                ui.titled("Clock", |ui| {
                    ui.slider(&menu.reading(Field::Clock));
                    match menu.draft.setup().clock {
                        Some(_) => ui.slider(&menu.reading(Field::Increment)),
                        None => {
                            _ = ui.add(Node { padding: UiRect::all(px(3)), ..sharing(default()) })
                        }
                    }
                });
                ui.titled("Bot", |ui| ui.segments(&menu.reading(Field::Bot)));
                commands(ui, &menu.draft, People::of(menu.draft.setup(), menu.has_stones));
            });
            ui.nest(Node { margin: UiRect::top(px(6)), ..row(10.0) }, |ui| {
                ui.button(
                    "Set up a position",
                    Action::SetUpDraft,
                    Emphasis::Plain,
                    sized(170.0, 46.0),
                );
                let open = Action::File(FileAction::Ask(Purpose::Open));
                ui.button("Open a file…", open, Emphasis::Plain, sized(140.0, 46.0));
                ui.spacer();
                ui.button("Done", Action::Back, Emphasis::Plain, sized(120.0, 46.0));
                ui.button("Play", Action::PlayDraft, Emphasis::Strong, sized(170.0, 46.0));
            });
        });
    }
}

fn commands(ui: &mut Ui, draft: &Draft, people: People) {
    let seated: Vec<Player> =
        Player::BOTH.into_iter().filter(|&mark| draft.setup().seats[mark].is_bot()).collect();
    ui.titled(if seated.is_empty() { "" } else { "Command" }, |ui| {
        for &mark in &seated {
            let label = match draft.bots[mark].trim() {
                "" => "Type its command…".to_owned(),
                command => words::shortened(command, COMMAND_CHARS / seated.len()),
            };
            let label =
                if seated.len() > 1 { format!("{}: {label}", people.tag(mark)) } else { label };
            let node = Node { overflow: Overflow::clip_x(), ..sharing(tall(ROW_HEIGHT)) };
            ui.button(&label, Action::Show(Dialog::Command(mark)), Emphasis::Plain, node)
                .insert(Name::new(format!("Command of {mark}")));
        }
        if seated.is_empty() {
            let text = "Any program that speaks the Gomocup protocol can take a seat.";
            ui.text(text, Type::NOTE, ui.theme.quiet_ink)
                .insert(Node { align_self: AlignSelf::Start, ..default() });
        }
    });
}
