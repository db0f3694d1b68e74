//! Saving and restoring, in folders of their own.

mod browser;
mod faults;
mod importing;
mod keeping;
#[cfg(target_os = "linux")]
mod processes;
mod puzzles;
mod restoring;
mod series;

use std::path::Path;

use super::{Change, ColourScheme, GameId, Home, Played, Preferences, Restored, Settings, Store};
use crate::record::{MoveName, typed_game};
use crate::rules::{Game, Level, Preset, Seat, Series, Setup};
use crate::text::{Localize, Localizer};

fn open(folder: impl AsRef<Path>) -> (Store, Restored) {
    Store::open(Home::at(folder.as_ref()))
}

fn in_theme(scheme: ColourScheme) -> Settings {
    let preferences = Preferences { theme: Some(scheme), ..Preferences::default() };
    Settings { preferences, ..Settings::default() }
}

/// A new game of Gomoku against Easy, after `moves`.
fn played(moves: &str) -> Played {
    played_on(Some(GameId::now()), moves)
}

fn played_on(id: Option<GameId>, moves: &str) -> Played {
    let setup = Setup::against(Seat::Computer(Level::EASY), Preset::Gomoku.variant());
    Played::new(Series::from_game(setup, typed_game(moves, setup.variant).unwrap()), id)
}

/// Gives what the player is told.
fn save(store: &mut Store, change: Change) -> String {
    store.queue(change);
    store.flush();
    notices(store)
}

fn notices(store: &mut Store) -> String {
    store.take_notices().iter().map(|notice| notice.localize(Localizer::english())).collect()
}

fn names(game: &Game) -> String {
    game.all_moves()
        .iter()
        .map(|&point| MoveName::of(point, game.variant().size()).to_string())
        .collect()
}

/// The moves of every game in the archive, in alphabetical order.
fn archived(folder: impl AsRef<Path>) -> Vec<String> {
    let (mut store, _) = open(folder);
    let ids = store.list().unwrap().games.into_iter().map(|(id, _)| id);
    let mut games: Vec<_> = ids.map(|id| names(&store.load(id).unwrap().game().unwrap())).collect();
    games.sort();
    games
}
