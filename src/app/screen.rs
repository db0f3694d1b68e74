//! Which screen is showing.
//!
//! It is a resource and not a Bevy state: a state changes a frame late, and the next key would
//! go to the screen that the last one closed.

use bevy::prelude::*;

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Screen {
    pub page: Page,
    pub shows_help: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    /// The menu before any game has begun, with nothing to go back to.
    Welcome,
    Menu,
    Game,
}

/// The root of one screen's controls. Only the top layer takes input.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Game,
    Menu,
    Help,
}

impl Screen {
    pub(super) const fn at_launch(has_game: bool) -> Self {
        Self { page: if has_game { Page::Game } else { Page::Welcome }, shows_help: false }
    }

    pub(super) const fn top_layer(self) -> Layer {
        match self.page {
            _ if self.shows_help => Layer::Help,
            Page::Welcome | Page::Menu => Layer::Menu,
            Page::Game => Layer::Game,
        }
    }

    /// Whether the board is showing, with nothing on top of it.
    pub(super) fn is_playing(self) -> bool {
        self.top_layer() == Layer::Game
    }
}
