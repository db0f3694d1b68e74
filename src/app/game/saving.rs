//! Hands every change to the saver's thread, and acts on what it reports.

use std::sync::Arc;

use bevy::prelude::*;

use super::intent::{FileIntent, Intent};
use super::model::{GameView, Model};
use crate::app::platform::{self, Mailbox, Stage};
use crate::app::ui::{Alerts, Locale};
use crate::record::Record;
use crate::rules::Series;
use crate::storage::{
    self, Change, GameId, Home, Imported, Listing, Notice, Played, Restored, Saver, Store,
    StoreEvent, StoreRequest, UnsavedGames,
};
use crate::text::Localize;

/// All that the player has chosen. Any change to it is saved.
#[derive(Resource, Debug, Clone, PartialEq, Eq, Deref, DerefMut)]
pub(crate) struct Settings(pub storage::Settings);

/// With no home there is no saver.
#[derive(Resource, Clone)]
pub(crate) struct Storage(Option<(Arc<Saver>, Home)>);

/// Dropping any copy finishes the saving. Cmd+Q drops the world, and then ends the process at once.
impl Drop for Storage {
    fn drop(&mut self) {
        self.0.iter().for_each(|(saver, _)| saver.finish());
    }
}

/// Asks for the window to close once everything is saved.
#[derive(Message, Clone, Copy)]
pub(crate) struct Quit;

/// The answer to a [`StoreRequest`] about the archive.
#[derive(Message)]
pub(crate) enum ArchiveEvent {
    Flushed(Option<UnsavedGames>),
    Listed(Listing),
    Loaded(GameId, Box<Record>),
    Deleted(GameId),
    Imported(Imported),
}

/// What the saver was last given.
#[derive(Resource)]
struct Saved {
    settings: storage::Settings,
    played: Played,
    /// `played` has a running clock, and has not been written.
    is_held: bool,
    has_opened: bool,
}

pub(super) fn plugin(app: &mut App) {
    // A running clock does not count as a change, so it is saved when it stops.
    let is_due = resource_changed::<Model>
        .or_eager(resource_changed::<GameView>)
        .or_eager(on_message::<AppExit>)
        .or_eager(on_message::<Quit>);
    app.add_message::<ArchiveEvent>()
        .add_message::<Quit>()
        .add_systems(PreUpdate, collect_store_events.before(Stage::Input))
        .add_systems(
            Update,
            (save_games.run_if(is_due), hold_clock, save_settings).chain().in_set(Stage::Schedule),
        );
}

impl Storage {
    /// Starts the saver. Returns the own game, saved or new, and the rest of what was saved.
    pub(crate) fn open(world: &mut World, home: Option<Home>) -> (Played, Restored) {
        let mailbox = world.get_resource_or_init::<Mailbox<StoreEvent>>().clone();
        let (store, restored) = home.clone().map(Store::open).unzip();
        if store.is_none() {
            mailbox.post(StoreEvent::Notice(Notice::NoHome));
        }
        let saver = store.map(|it| Arc::new(Saver::start(it, move |event| mailbox.post(event))));
        saver.iter().cloned().for_each(|saver| platform::on_hide(move || saver.write_now()));
        let mut restored: Restored = restored.unwrap_or_default();
        let fresh = || Played::new(Series::new(restored.settings.choices.setup()), None);
        let played = restored.played.take().unwrap_or_else(fresh);
        let (settings, has_opened) = (restored.settings.clone(), restored.opened.is_some());
        world.insert_resource(Saved {
            settings,
            played: played.clone(),
            is_held: false,
            has_opened,
        });
        world.insert_resource(Self(saver.zip(home)));
        (played, restored)
    }

    /// Returns whether there is a saver to run it.
    pub(crate) fn send(&self, request: StoreRequest) -> bool {
        self.0.as_ref().map(|(saver, _)| saver.send(request)).is_some()
    }

    pub(crate) fn home(&self) -> Option<&Home> {
        self.0.as_ref().map(|(_, home)| home)
    }

    pub(crate) fn save(&self, change: Change) {
        self.send(StoreRequest::Save(change.into()));
    }
}

fn save_games(model: Res<Model>, storage: Res<Storage>, mut saved: ResMut<Saved>) {
    if std::mem::take(&mut saved.is_held) || saved.played != model.local_played() {
        saved.played = model.local_played();
        storage.save(Change::Played(model.local_played()));
    }
    if model.is_changed() && (saved.has_opened || model.file().is_some()) {
        saved.has_opened = model.file().is_some();
        storage.save(Change::Opened(model.file().map(|(opened, _)| opened.clone())));
    }
}

/// For a window that ends with no last frame.
fn hold_clock(model: Res<Model>, storage: Res<Storage>, mut saved: ResMut<Saved>) {
    if model.local_series().is_on_the_clock() && saved.played.series != *model.local_series() {
        (saved.played, saved.is_held) = (model.local_played(), true);
        storage.send(StoreRequest::Hold(Change::Played(model.local_played()).into()));
    }
}

fn save_settings(settings: Res<Settings>, storage: Res<Storage>, mut saved: ResMut<Saved>) {
    if saved.settings != settings.0 {
        saved.settings = settings.0.clone();
        storage.save(Change::Settings(settings.0.clone()));
    }
}

fn collect_store_events(
    (mailbox, l): (Res<Mailbox<StoreEvent>>, Res<Locale>),
    (mut alerts, mut failures): (ResMut<Alerts>, Local<Vec<String>>),
    (mut intents, mut archive): (MessageWriter<Intent>, MessageWriter<ArchiveEvent>),
) {
    for event in mailbox.collect() {
        match event {
            StoreEvent::Notice(notice @ Notice::SavingAgain) => {
                failures.drain(..).for_each(|text| alerts.withdraw(&text));
                alerts.tell(notice.localize(l.0));
            }
            StoreEvent::Notice(notice) => {
                match notice {
                    Notice::Forked { from, to } => {
                        _ = intents.write(Intent::File(FileIntent::Refile { from, to }))
                    }
                    Notice::CannotSave { .. } => failures.push(notice.localize(l.0)),
                    _ => {}
                }
                alerts.warn(notice.localize(l.0));
            }
            StoreEvent::Flushed(unsaved) => _ = archive.write(ArchiveEvent::Flushed(unsaved)),
            StoreEvent::Listed(listing) => _ = archive.write(ArchiveEvent::Listed(listing)),
            StoreEvent::Loaded(id, record) => _ = archive.write(ArchiveEvent::Loaded(id, record)),
            StoreEvent::Deleted(id) => {
                archive.write(ArchiveEvent::Deleted(id));
                intents.write(Intent::File(FileIntent::Forget(id)));
            }
            StoreEvent::Imported(counts) => _ = archive.write(ArchiveEvent::Imported(counts)),
            StoreEvent::Failed(error) => alerts.tell(error.localize(l.0)),
        }
    }
}
