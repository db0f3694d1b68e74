//! Says why a bot was stopped. The game waits as it is.

use bevy::prelude::*;

use super::{BotAction, Bots};
use crate::app::action::Action;
use crate::app::model::Model;
use crate::app::screen::Dialog;
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column};
use crate::app::words;
use crate::rules::{Player, Seat};

#[derive(PartialEq)]
pub(in crate::app) struct Trouble {
    reason: String,
    usual_mark: Player,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_trouble.in_set(Stage::Sync));
}

fn show_trouble(model: Res<Model>, bots: Res<Bots>, mut region: Region<Trouble>) {
    let sitting = model.series().sitting();
    region.show(match (bots.fault(), model.program_to_move(), sitting.to_act()) {
        (Some(fault), Some(Seat::Bot(name)), Some(mark)) => Some(Trouble {
            reason: words::shortened(&format!("{name} {fault}."), 190),
            usual_mark: sitting.usual_mark(mark),
        }),
        _ => None,
    });
}

impl View for Trouble {
    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        ui.card(Node { padding: UiRect::axes(px(18), px(14)), ..column(8.0) }, |ui| {
            ui.text("The bot was stopped", Type::HEADING, theme.ink);
            ui.paragraph(&self.reason, Type::NOTE, theme.ink);
            ui.buttons([
                ("Try again", Action::Bot(BotAction::Retry), Emphasis::Paper),
                ("Edit command", Action::Show(Dialog::Command(self.usual_mark)), Emphasis::Paper),
            ]);
        })
        .insert(BackgroundColor(theme.highlight));
    }
}
