//! Hands every change to the clerk, whose thread saves it, and acts on what the clerk reports.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::alerts::Alerts;
use super::coaching::ChosenAids;
use super::lists::MyGames;
use super::mail::Mailbox;
use super::menu::Draft;
use super::model::{Intent, Model, OpenRequest};
use super::preferences::Preferred;
use super::screen::Screen;
use super::stage::Stage;
use crate::record::Study;
use crate::storage::{
    Change, Clerk, Errand, Home, News, Opened, Played, Report, Restored, Settings, Store,
};

/// Saving is over once the last copy has been dropped. With no home there is no clerk.
#[derive(Resource, Clone)]
pub(super) struct Saver(Option<Arc<Clerk>>);

/// What the clerk was last given.
#[derive(Resource)]
pub(super) struct Saved {
    pub settings: Settings,
    pub own: Played,
    pub has_opened: bool,
}

impl Saver {
    pub(super) fn start(world: &mut World, home: Option<Home>) -> (Self, Restored) {
        let mailbox = world.get_resource_or_init::<Mailbox<Report>>().clone();
        let Some((store, restored)) = home.map(Store::open) else {
            mailbox.post(Report::News(News::NoHome));
            return (Self(None), Restored::default());
        };
        (Self(Some(Clerk::start(store, move |report| mailbox.post(report)).into())), restored)
    }

    /// Says whether there is anyone to run it.
    pub(super) fn send(&self, errand: Errand) -> bool {
        self.0.as_ref().map(|clerk| clerk.send(errand)).is_some()
    }

    pub(super) fn save(&self, change: Change) {
        self.send(Errand::Save(change.into()));
    }
}

pub(super) fn plugin(app: &mut App) {
    // A running clock does not count as a change, so it is saved when it stops.
    let is_due = resource_changed::<Model>
        .or_eager(resource_changed::<Screen>)
        .or_eager(on_message::<AppExit>)
        .or_eager(on_message::<WindowCloseRequested>);
    app.add_systems(
        Update,
        (
            collect_reports.in_set(Stage::Dispatch),
            (save_games.run_if(is_due), save_settings).in_set(Stage::Schedule),
        ),
    );
}

fn save_games(model: Res<Model>, saver: Res<Saver>, mut saved: ResMut<Saved>) {
    if saved.own != *model.own() {
        saved.own = model.own().clone();
        saver.save(Change::Played(saved.own.clone()));
    }
    if model.is_changed() && (saved.has_opened || model.opened().is_some()) {
        saved.has_opened = model.opened().is_some();
        saver.save(Change::Opened(model.opened().cloned()));
    }
}

fn save_settings(
    (draft, preferred, aids): (Res<Draft>, Res<Preferred>, Res<ChosenAids>),
    saver: Res<Saver>,
    mut saved: ResMut<Saved>,
) {
    let settings = Settings { preferences: preferred.0, choices: draft.0.clone(), aids: aids.0 };
    if saved.settings != settings {
        saved.settings = settings.clone();
        saver.save(Change::Settings(settings));
    }
}

fn collect_reports(
    mailbox: Res<Mailbox<Report>>,
    (mut alerts, mut archive, mut screen): (ResMut<Alerts>, ResMut<MyGames>, ResMut<Screen>),
    mut intents: MessageWriter<Intent>,
    mut requests: MessageWriter<OpenRequest>,
) {
    for report in mailbox.collect() {
        match report {
            Report::News(news) => {
                if let News::Forked { from, to } = news {
                    intents.write(Intent::Refile { from, to });
                }
                alerts.report(news);
            }
            Report::Listed(listing) => archive.fill(listing),
            Report::Loaded(id, record) if screen.shows_archive() => {
                requests.write(OpenRequest(Opened {
                    study: Study::new(vec![*record]),
                    ids: [(0, id)].into(),
                }));
                screen.show_game();
            }
            Report::Loaded(..) => {}
            Report::Deleted(id) => {
                archive.remove(id);
                intents.write(Intent::Forget(id));
            }
            Report::Failed(text) => alerts.tell(text),
        }
    }
}
