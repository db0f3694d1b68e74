//! The rows beneath the cards.

use bevy::prelude::*;

use super::draft::Field;
use super::{Choosing, labels};
use crate::app::ui::{Type, Ui, column};
use crate::app::words;
use crate::rules::Player;
use crate::storage::{Opponent, Rival};

pub(super) const GAP: f32 = 10.0;

pub(super) fn build(ui: &mut Ui, menu: &Choosing) {
    let padding = UiRect::new(px(24), px(22), px(20), px(14));
    ui.card(Node { padding, ..column(GAP) }, |ui| {
        if menu.draft.preset.is_none() {
            board(ui, menu);
        }
        ui.titled("Opponent", |ui| ui.segments(&menu.reading(Field::Opponent)));
        ui.titled("Level", |ui| levels(ui, menu));
        ui.titled("Rule", |ui| ui.segments(&menu.reading(Field::Rule)));
        let setup = menu.draft.setup();
        ui.nest(column(2.0), |ui| {
            ui.footnote(&words::rule_summary(setup.variant));
            ui.footnote(labels::opponent_hint(setup));
        });
    });
}

pub(super) fn board(ui: &mut Ui, menu: &Choosing) {
    ui.titled("Board", |ui| {
        for field in [Field::Rows, Field::Cols, Field::LineLength] {
            ui.slider(&menu.reading(field));
        }
    });
}

fn levels(ui: &mut Ui, menu: &Choosing) {
    let [x, o] = Player::BOTH.map(|mark| menu.draft.bot_name(mark));
    let none = match menu.draft.opponent {
        Opponent::Computer => return ui.segments(&menu.reading(Field::Level(Player::O))),
        Opponent::Bot(Rival::Computer) => {
            return ui.segments(&menu.reading(Field::Level(Player::X)));
        }
        Opponent::TwoComputers => {
            return Player::BOTH
                .into_iter()
                .for_each(|mark| ui.slider(&menu.reading(Field::Level(mark))));
        }
        Opponent::Friend => "None: you and your friend take turns at this screen.".to_owned(),
        Opponent::Bot(Rival::Person) => format!("None: you play {o}."),
        Opponent::Bot(Rival::Bot) => format!("None: {x} plays {o}."),
    };
    ui.text(none, Type::BODY, ui.theme.quiet_ink);
}
