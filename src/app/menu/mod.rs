//! The menu: choosing a game and an opponent.

mod cards;
mod draft;
mod labels;
mod options;
mod rows;

use bevy::prelude::*;

pub(super) use draft::{Draft, Field};

use super::action::Action;
use super::coaching::CoachAction;
use super::lists::{List, ListAction};
use super::preferences::Preferred;
use super::screen::{Dialog, Layer, Page, Screen};
use super::stage::Stage;
use super::ui::{
    Emphasis, ROW_HEIGHT, Reading, Region, Type, Ui, View, centred, column, covering, row, sharing,
    sized, slot, tall,
};

/// What both the first screen and More options show.
#[derive(PartialEq)]
struct Choosing {
    draft: Draft,
    has_stones: bool,
}

#[derive(PartialEq)]
struct Menu {
    choosing: Choosing,
    can_continue: bool,
}

impl Choosing {
    fn of(draft: &Draft, preferred: &Preferred) -> Self {
        Self { draft: draft.clone(), has_stones: preferred.has_stones }
    }

    fn reading(&self, field: Field) -> Reading {
        labels::reading(&self.draft, field, self.has_stones)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(options::plugin)
        .add_systems(Startup, spawn_layer)
        .add_systems(Update, show_menu.in_set(Stage::Sync));
}

fn spawn_layer(mut commands: Commands) {
    let page = Node { padding: UiRect::horizontal(px(24)), ..centred(covering()) };
    commands.spawn((Layer::Menu, slot::<Menu>(page)));
}

fn show_menu(
    (screen, draft, preferred): (Res<Screen>, Res<Draft>, Res<Preferred>),
    mut region: Region<Menu>,
) {
    let menu = || Menu {
        choosing: Choosing::of(&draft, &preferred),
        can_continue: screen.page == Page::Menu,
    };
    region.show((screen.page != Page::Game).then(menu));
}

impl View for Menu {
    fn build(&self, ui: &mut Ui) {
        let draft = &self.choosing.draft;
        // The custom game has one more row. Keeping room for it keeps the cards still.
        let spare = if draft.preset.is_some() { ROW_HEIGHT + rows::GAP } else { 0.0 };
        let page = Node {
            width: percent(100),
            max_width: px(980),
            padding: UiRect::bottom(px(spare)),
            ..column(16.0)
        };
        ui.nest(page, |ui| {
            ui.nest(row(8.0), header);
            cards::build(ui, draft);
            rows::build(ui, &self.choosing);
            ui.nest(row(12.0), |ui| self.footer(ui));
        });
    }
}

impl Menu {
    fn footer(&self, ui: &mut Ui) {
        ui.button("Quit", Action::Quit, Emphasis::Plain, sized(84.0, 52.0));
        ui.button(
            "More options",
            Action::Show(Dialog::Options),
            Emphasis::Plain,
            sized(160.0, 52.0),
        );
        let club = labels::club_hint(self.choosing.draft.setup()).unwrap_or_default();
        ui.nest(sharing(column(0.0)), |ui| ui.paragraph(club, Type::NOTE, ui.theme.ink));
        if self.can_continue {
            ui.button("Continue game", Action::Continue, Emphasis::Plain, sized(176.0, 52.0));
        }
        ui.button("Play", Action::PlayDraft, Emphasis::Strong, sized(220.0, 52.0));
    }
}

fn header(ui: &mut Ui) {
    ui.nest(Node { padding: UiRect::bottom(px(4)), ..column(3.0) }, |ui| {
        ui.text("inarow", Type::LOGO, ui.theme.ink);
        ui.text("Choose a game", Type::BODY, ui.theme.quiet_ink);
    });
    ui.spacer();
    for (label, action) in [
        ("Puzzles", Action::Coach(CoachAction::OpenPuzzles(None))),
        ("My games", Action::List(ListAction::Show(List::Archive))),
        ("Settings", Action::Show(Dialog::Settings)),
        ("Help", Action::ShowHelp),
    ] {
        ui.button(
            label,
            action,
            Emphasis::Plain,
            Node { padding: UiRect::horizontal(px(20)), ..tall(42.0) },
        );
    }
}
