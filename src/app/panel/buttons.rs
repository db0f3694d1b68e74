//! The top and the bottom of the panel.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::coaching::{self, ChosenAids, CoachAction};
use crate::app::model::{Intent, LessonIntent, Mode, Model};
use crate::app::screen::Dialog;
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column, row, sharing, sized, tall};
use crate::app::words;
use crate::rules::{Player, Rule, Variant};

#[derive(PartialEq)]
pub(super) struct Header {
    variant: Variant,
    /// The player who has forbidden moves.
    bound: Option<Player>,
}

#[derive(PartialEq)]
pub(super) struct Footer {
    can_hint: bool,
    can_review: bool,
    shows_threats: bool,
    can_undo: bool,
    can_undo_new_game: bool,
    can_redo: bool,
    is_browsing: bool,
    has_bot: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_header, show_footer).in_set(Stage::Sync));
}

fn show_header(model: Res<Model>, mut region: Region<Header>) {
    let (game, variant) = (model.game(), model.game().variant());
    let bound =
        Player::BOTH.into_iter().find(|&player| variant.rule().has_fouls_for(game.role(player)));
    region.show((model.mode() == Mode::Play).then_some(Header { variant, bound }));
}

fn show_footer(model: Res<Model>, aids: Res<ChosenAids>, mut region: Region<Footer>) {
    region.show((model.mode() == Mode::Play).then(|| Footer {
        can_hint: coaching::can_hint(&model),
        can_review: !model.game().all_moves().is_empty(),
        shows_threats: aids.0.threats,
        can_undo: model.undo_target().is_some(),
        can_undo_new_game: model.can_undo_new_game(),
        can_redo: model.redo_target().is_some(),
        is_browsing: model.is_browsing(),
        has_bot: model.series().agreed().has_bot(),
    }));
}

impl View for Header {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let Self { variant, bound } = *self;
        ui.nest(Node { padding: UiRect::axes(px(4), px(4)), ..sharing(column(2.0)) }, |ui| {
            ui.text(words::variant_name(variant), Type::TITLE, ui.theme.ink);
            ui.text(words::board_summary(variant), Type::NOTE, ui.theme.quiet_ink);
            if variant.rule() != Rule::Freestyle {
                let limits = bound.map_or_else(String::new, |player| format!(" · limits {player}"));
                ui.text(
                    format!("{} rule{limits}", variant.rule().name()),
                    Type::NOTE,
                    ui.theme.quiet_ink,
                );
            }
        });
        ui.button("?", Action::ShowHelp, Emphasis::Plain, sized(42.0, 42.0));
        ui.button("Menu", Action::OpenMenu, Emphasis::Plain, sized(78.0, 42.0));
    }
}

impl View for Footer {
    fn build(&self, ui: &mut Ui) {
        let (undo, redo) = match (self.is_browsing, self.can_undo_new_game) {
            (true, _) => ("Back", "Forward"),
            (false, true) => ("Undo new game", "Redo"),
            (false, false) => ("Undo", "Redo"),
        };
        let can_undo = self.can_undo || self.can_undo_new_game;
        let lesson = |intent| Action::Game(Intent::Lesson(intent));
        ui.buttons([
            ("Hint", Action::Coach(CoachAction::Hint), Emphasis::plain_if(self.can_hint)),
            (
                "Threats",
                Action::Coach(CoachAction::SwitchThreats),
                Emphasis::lit_if(self.shows_threats),
            ),
            ("Analyse", lesson(LessonIntent::Analyse), Emphasis::Plain),
            ("Review", lesson(LessonIntent::Review), Emphasis::plain_if(self.can_review)),
        ]);
        let travel = [
            (undo, Action::Game(Intent::Undo), Emphasis::plain_if(can_undo)),
            (redo, Action::Game(Intent::Redo), Emphasis::plain_if(self.can_redo)),
        ];
        let log =
            self.has_bot.then_some(("Bot log", Action::Show(Dialog::ProtocolLog), Emphasis::Plain));
        ui.buttons(travel.into_iter().chain(log));
        ui.nest(row(8.0), |ui| {
            ui.button("File", Action::Show(Dialog::FileMenu), Emphasis::Plain, sized(92.0, 46.0));
            ui.button(
                "New game",
                Action::Game(Intent::NewGame),
                Emphasis::Strong,
                sharing(tall(46.0)),
            );
        });
    }
}
