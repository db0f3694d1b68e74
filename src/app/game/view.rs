//! The model as widgets read it, and the intents that their presses send.

use super::intent::Intent;
use super::model::{Mode, Model};
use super::saving::Settings;
use crate::app::ui::{Source, Ui, View};
use crate::record::MoveName;
use crate::rules::{Game, Move, Player, Role, Round};
use crate::text::Localize;

impl<'w> View<'w> {
    pub(crate) fn model(self) -> &'w Model {
        self.res()
    }

    pub(crate) fn mode(self) -> &'w Mode {
        self.model().mode()
    }

    pub(crate) fn round(self) -> &'w Round {
        self.model().series().round()
    }

    pub(crate) fn game(self) -> &'w Game {
        self.model().game()
    }

    pub(crate) fn settings(self) -> &'w Settings {
        self.res()
    }

    pub(crate) fn side(self, role: Role) -> Player {
        role.player(self.game().black())
    }

    /// Such as "h8".
    pub(crate) fn name_of(self, made: impl Into<Move>) -> String {
        MoveName::of(made.into(), self.game().variant().size()).localize(self.l)
    }
}

impl Ui<'_> {
    pub(crate) fn intends(self, intent: impl Into<Intent>) -> Self {
        self.sends(intent.into())
    }

    /// For an intent that depends on how things stand at the press.
    pub(crate) fn intends_if<I: Into<Intent>>(self, intent: impl Source<Option<I>>) -> Self {
        self.on_press(move |v, commands| _ = intent(v).map(|it| commands.write_message(it.into())))
    }
}
