//! The help overlay.

use bevy::prelude::*;

use super::action::Action;
use super::menu::Draft;
use super::model::Model;
use super::screen::{Layer, Page, Screen};
use super::stage::Stage;
use super::ui::{Emphasis, Region, Type, Ui, View, column, covering, row, slot, tall};
use super::words;
use crate::rules::{Rule, Variant};

const TURNS: &str = "Take turns to put your mark on an empty square, and make a line of your \
    own marks: across, down or slanting.";
const SIGNS: &str = "A no-entry sign marks each square where that would happen.";
const LOOKING_BACK: &str = "Click a move in the list to look back at it.";
const JARGON: &str = "For the coach, a four is one move from winning. An open three is about to \
    become a four with both ends free, and a fork makes two threats at once. Proven means that \
    every reply was checked; Estimated is the computer’s opinion.";

const KEYS: &[(&[&str], &str)] = &[
    (&["←", "↑", "↓", "→"], "Move around the board, or change a setting"),
    (&["Enter", "Space"], "Play the square, or press the button"),
    (&["Tab", "Shift+Tab"], "Go to the next or the previous control"),
    (&["Ctrl+Z", "Ctrl+Y"], "Undo or redo; so do U and R"),
    (&["PgUp", "PgDn"], "One move back or forward; Home and End go all the way"),
    (&["H", "S", "A"], "A hint, show threats, or analyse"),
    (&["Ctrl+R", "M"], "Review the game, and go to its next mistake"),
    (&["E", "V"], "Edit the position, or see an opened game’s next variation"),
    (&["Ctrl+N", "Ctrl+G"], "New game, or My games"),
    (&["Ctrl+O", "Ctrl+S"], "Open a file, or save as one; Ctrl+P saves a picture"),
    (&["Ctrl+C", "Ctrl+V"], "Copy the moves, or paste a game"),
    (&["Esc"], "Open the menu, or go back"),
    (&["T", "Ctrl+,", "F1"], "Light or dark theme, the settings, or this help"),
    #[cfg(feature = "dev")]
    (&["F3"], "Debug overlays"),
    (&["Ctrl+Q"], "Quit"),
];

#[derive(PartialEq)]
struct Help(Variant);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layer).add_systems(Update, show_help.in_set(Stage::Sync));
}

fn spawn_layer(mut commands: Commands) {
    commands.spawn((Layer::Help, GlobalZIndex(Layer::Help as i32), slot::<Help>(covering())));
}

fn show_help(
    (screen, model, draft): (Res<Screen>, Res<Model>, Res<Draft>),
    mut region: Region<Help>,
) {
    let setup = if screen.page == Page::Game { model.series().setup() } else { draft.setup() };
    region.show(screen.shows_help.then_some(Help(setup.variant)));
}

impl View for Help {
    fn build(&self, ui: &mut Ui) {
        ui.dialog("How to play", 660.0, |ui| {
            let (rule, signs) =
                (words::rule_summary(self.0), (self.0.rule() == Rule::Renju).then_some(SIGNS));
            let sentences: Vec<&str> =
                [TURNS, &rule].into_iter().chain(signs).chain([LOOKING_BACK]).collect();
            ui.paragraph(sentences.join(" "), Type::BODY, ui.theme.ink);
            ui.paragraph(JARGON, Type::NOTE, ui.theme.quiet_ink);
            ui.nest(column(3.0), |ui| {
                for &(keys, effect) in KEYS {
                    ui.nest(row(0.0), |ui| key_row(ui, keys, effect));
                }
            });
            ui.button("Close", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}

fn key_row(ui: &mut Ui, keys: &[&str], effect: &str) {
    let cap = Node {
        padding: UiRect::axes(px(9), px(3)),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    ui.nest(Node { width: px(180), ..row(6.0) }, |ui| {
        for &key in keys {
            ui.nest((cap.clone(), BackgroundColor(ui.theme.button)), |ui| {
                ui.text(key, Type::LABEL.sized(14.0), ui.theme.ink);
            });
        }
    });
    ui.text(effect, Type::BODY, ui.theme.ink);
}
