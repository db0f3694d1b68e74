//! Which screen is showing.
//!
//! It is a resource and not a Bevy state: a state changes a frame late, and the next key would
//! go to the screen that the last one closed.

use bevy::prelude::*;

use super::files::Purpose;
use super::lists::List;
use crate::rules::Player;
use crate::storage::GameId;

/// Each field lies on top of those before it.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Screen {
    pub page: Page,
    pub list: Option<List>,
    pub dialog: Option<Dialog>,
    pub shows_help: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    /// The menu before any game has begun, with nothing to go back to.
    Welcome,
    Menu,
    Game,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    FileMenu,
    Path(Purpose),
    Delete(GameId),
    Comment,
    Settings,
    /// The menu's further options.
    Options,
    /// For the bot in the seat of this usual mark.
    Command(Player),
    ProtocolLog,
}

/// The root of one screen's controls, from back to front. Only the top one takes input, with the alerts.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Game,
    Menu,
    List,
    Dialog,
    Help,
    Alerts,
}

impl Screen {
    pub(super) const fn on(page: Page) -> Self {
        Self { page, list: None, dialog: None, shows_help: false }
    }

    pub(super) const fn show_game(&mut self) {
        *self = Self::on(Page::Game);
    }

    /// Closes whatever lies on top of the page.
    pub(super) const fn close_top(&mut self) {
        match self.top_layer() {
            Layer::Help => self.shows_help = false,
            Layer::Dialog => {
                self.dialog = match (self.dialog, self.page) {
                    (Some(Dialog::Command(_)), Page::Welcome | Page::Menu) => Some(Dialog::Options),
                    _ => None,
                }
            }
            _ => self.list = None,
        }
    }

    pub(super) const fn top_layer(self) -> Layer {
        match self.page {
            _ if self.shows_help => Layer::Help,
            _ if self.dialog.is_some() => Layer::Dialog,
            _ if self.list.is_some() => Layer::List,
            Page::Welcome | Page::Menu => Layer::Menu,
            Page::Game => Layer::Game,
        }
    }

    /// Whether the board is showing, with nothing on top of it.
    pub(super) fn is_playing(self) -> bool {
        self.top_layer() == Layer::Game
    }

    pub(super) fn shows_archive(self) -> bool {
        self.list == Some(List::Archive)
    }

    /// Whether a text field can take the keyboard.
    pub(super) const fn has_field(self) -> bool {
        matches!(self.dialog, Some(Dialog::Path(_) | Dialog::Command(_))) && !self.shows_help
    }

    /// What the path field is for, if it has the keyboard.
    pub(super) const fn typing(self) -> Option<Purpose> {
        match self.dialog {
            Some(Dialog::Path(purpose)) if !self.shows_help => Some(purpose),
            _ => None,
        }
    }
}
