//! Lists of games that fill the window: My games, and the games of the opened file.
//!
//! Only the rows in view exist, so a long list costs no more than a short one.

mod deleting;
mod rows;
mod view;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::action::{Action, carry_out_actions};
use super::input::{KeyPress, Pointer};
use super::model::{Intent, Model};
use super::saving::Saver;
use super::screen::{Dialog, Layer, Screen};
use super::stage::Stage;
use super::ui::{Focus, Scroll, Stop};
use crate::rules::Level;
use crate::storage::{Errand, GameId, Listing, Tally};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    Archive,
    Contents,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ListAction {
    Show(List),
    Open(GameId),
    /// A game of the opened file.
    Choose(usize),
    Delete(GameId),
}

/// The archive as last listed. It is `None` while the clerk is at work.
#[derive(Resource, Default)]
pub(super) struct MyGames(Option<Shelf>);

struct Shelf {
    listing: Listing,
    tallies: Vec<(Level, Tally)>,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct ListScroll(Scroll);

impl MyGames {
    pub(super) fn fill(&mut self, listing: Listing) {
        let tallies = Level::ALL.into_iter().map(|level| (level, listing.tally(level)));
        let tallies = tallies
            .filter(|&(level, tally)| level != Level::Textbook || tally != Tally::default())
            .collect();
        self.0 = Some(Shelf { listing, tallies });
    }

    pub(super) fn remove(&mut self, id: GameId) {
        if let Some(Shelf { mut listing, .. }) = self.0.take() {
            listing.games.retain(|&(known, _)| known != id);
            self.fill(listing);
        }
    }
}

impl List {
    fn length(self, archive: &MyGames, model: &Model) -> usize {
        match self {
            Self::Archive => archive.0.as_ref().map_or(0, |shelf| shelf.listing.games.len()),
            Self::Contents => model.study().map_or(0, |study| study.records().len()),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MyGames>()
        .init_resource::<ListScroll>()
        .add_plugins((view::plugin, deleting::plugin))
        .add_systems(
            Update,
            (
                pick_with_keys.in_set(Stage::Pick),
                carry_out_list_actions.after(carry_out_actions).in_set(Stage::Dispatch),
            ),
        );
}

fn pick_with_keys(
    mut keys: MessageReader<KeyPress>,
    (screen, focus, pointer): (Res<Screen>, Res<Focus>, Res<Pointer>),
    mut scroll: ResMut<ListScroll>,
    mut actions: MessageWriter<Action>,
) {
    if screen.top_layer() != Layer::List {
        return keys.clear();
    }
    scroll.turn_wheel(pointer.scroll);
    for press in keys.read() {
        match (&press.key, focus.0) {
            (Key::PageUp, _) => scroll.turn_pages(-1.0),
            (Key::PageDown, _) => scroll.turn_pages(1.0),
            (Key::Home, _) => scroll.drag_to(0.0),
            (Key::End, _) => scroll.drag_to(1.0),
            (Key::Delete, Stop::Button(Action::List(ListAction::Open(id)))) => {
                _ = actions.write(Action::Show(Dialog::Delete(id)))
            }
            _ => {}
        }
    }
}

fn carry_out_list_actions(
    mut actions: MessageReader<Action>,
    (model, saver): (Res<Model>, Res<Saver>),
    (mut screen, mut archive, mut scroll): (ResMut<Screen>, ResMut<MyGames>, ResMut<ListScroll>),
    mut intents: MessageWriter<Intent>,
) {
    for &action in actions.read() {
        match action {
            Action::Scroll(share) if screen.list.is_some() => scroll.drag_to(share),
            Action::List(ListAction::Show(list)) => {
                (screen.list, screen.dialog) = (Some(list), None);
                let chosen =
                    model.study().filter(|_| list == List::Contents).map(|study| study.chosen());
                scroll.0 = Scroll::from_row(chosen.unwrap_or_default());
                if list == List::Archive {
                    archive.0 = None;
                    if !saver.send(Errand::List) {
                        archive.fill(Listing::default());
                    }
                }
            }
            Action::List(ListAction::Open(id))
                if model.own().id == Some(id) && !model.own().series.is_finished() =>
            {
                intents.write(Intent::Close);
                screen.show_game();
            }
            Action::List(ListAction::Open(id)) => _ = saver.send(Errand::Load(id)),
            Action::List(ListAction::Choose(index)) => {
                intents.write(Intent::ChooseGame(index));
                screen.show_game();
            }
            Action::List(ListAction::Delete(id)) => {
                saver.send(Errand::Delete(id));
                screen.dialog = None;
            }
            _ => {}
        }
    }
}
