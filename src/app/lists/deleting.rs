//! Asks before a game is deleted.

use bevy::prelude::*;

use super::rows::Row;
use super::{ListAction, MyGames};
use crate::app::action::Action;
use crate::app::model::Model;
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, row, sharing, spawn_dialog, tall};
use crate::storage::GameId;

#[derive(PartialEq)]
struct Question(GameId, Row);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<Question>)
        .add_systems(Update, show_question.in_set(Stage::Sync));
}

fn show_question(
    (screen, model): (Res<Screen>, Res<Model>),
    archive: Res<MyGames>,
    mut region: Region<Question>,
) {
    let Some(Dialog::Delete(id)) = screen.dialog else { return region.show(None) };
    let mut games = archive.0.iter().flat_map(|shelf| &shelf.listing.games);
    region.show(
        games
            .find(|&&(known, _)| known == id)
            .map(|(_, game)| Question(id, Row::archived(id, game, &model))),
    );
}

impl View for Question {
    fn build(&self, ui: &mut Ui) {
        let Self(id, Row { label, game, players, length, result, is_showing, .. }) = self;
        ui.dialog("Delete this game?", 460.0, |ui| {
            ui.paragraph(
                format!("{game} · {players}\n{label} · {length} · {result}"),
                Type::BODY,
                ui.theme.ink,
            );
            let warning = if *is_showing {
                "It is taken off the board too, and cannot be brought back."
            } else {
                "It cannot be brought back."
            };
            ui.paragraph(warning, Type::NOTE, ui.theme.quiet_ink);
            ui.nest(row(10.0), |ui| {
                ui.button("Keep it", Action::Back, Emphasis::Plain, sharing(tall(46.0)));
                ui.button(
                    "Delete",
                    Action::List(ListAction::Delete(*id)),
                    Emphasis::Strong,
                    sharing(tall(46.0)),
                );
            });
        });
    }
}
