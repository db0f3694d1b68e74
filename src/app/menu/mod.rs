//! The menu: choosing a game, an opponent and who starts.

mod cards;
mod draft;
mod settings;

use bevy::prelude::*;

pub(super) use draft::{Draft, Edit, Field};

use super::action::Action;
use super::coaching::CoachAction;
use super::files::{FileAction, Purpose};
use super::lists::{List, ListAction};
use super::screen::{Layer, Page, Screen};
use super::stage::Stage;
use super::ui::{Emphasis, Region, Type, Ui, View, centred, column, covering, row, sized, slot};
use crate::storage::Shade;

#[derive(PartialEq)]
struct Menu {
    draft: Draft,
    can_continue: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layer).add_systems(Update, show_menu.in_set(Stage::Sync));
}

fn spawn_layer(mut commands: Commands) {
    let page = Node { padding: UiRect::horizontal(px(24)), ..centred(covering()) };
    commands.spawn((Layer::Menu, slot::<Menu>(page)));
}

fn show_menu(screen: Res<Screen>, draft: Res<Draft>, mut region: Region<Menu>) {
    let menu = || Menu { draft: draft.clone(), can_continue: screen.page == Page::Menu };
    region.show((screen.page != Page::Game).then(menu));
}

impl View for Menu {
    fn build(&self, ui: &mut Ui) {
        ui.nest(Node { width: percent(100), max_width: px(980), ..column(16.0) }, |ui| {
            ui.nest(row(8.0), header);
            cards::build(ui, &self.draft);
            settings::build(ui, &self.draft);
            ui.nest(row(12.0), |ui| {
                ui.button("Quit", Action::Quit, Emphasis::Plain, sized(84.0, 52.0));
                let games = Action::List(ListAction::Show(List::Archive));
                ui.button("My games", games, Emphasis::Plain, sized(124.0, 52.0));
                let puzzles = Action::Coach(CoachAction::OpenPuzzles(None));
                ui.button("Puzzles", puzzles, Emphasis::Plain, sized(110.0, 52.0));
                let open = Action::File(FileAction::Ask(Purpose::Open));
                ui.button("Open…", open, Emphasis::Plain, sized(100.0, 52.0));
                ui.spacer();
                if self.can_continue {
                    ui.button(
                        "Continue game",
                        Action::Continue,
                        Emphasis::Plain,
                        sized(176.0, 52.0),
                    );
                }
                ui.button("Play", Action::PlayDraft, Emphasis::Strong, sized(220.0, 52.0));
            });
        });
    }
}

fn header(ui: &mut Ui) {
    ui.nest(Node { padding: UiRect::bottom(px(4)), ..column(3.0) }, |ui| {
        ui.text("inarow", Type::LOGO, ui.theme.ink);
        ui.text("Choose a game", Type::BODY, ui.theme.quiet_ink);
    });
    ui.spacer();
    let other_theme = match ui.theme.shade.other() {
        Shade::Light => "Light theme",
        Shade::Dark => "Dark theme",
    };
    ui.button(other_theme, Action::SwitchTheme, Emphasis::Plain, sized(128.0, 42.0));
    ui.button("Help", Action::ShowHelp, Emphasis::Plain, sized(88.0, 42.0));
}
