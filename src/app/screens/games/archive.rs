//! Lists, opens, imports and deletes the games of the archive, by way of the saver's thread.

use bevy::prelude::*;

use super::row::Row;
use crate::app::game::{ArchiveEvent, FileIntent, Intent, Storage};
use crate::app::platform::Stage;
use crate::app::screens::state::{Dialog, GameList, show_game};
use crate::app::ui::{Alerts, DefaultFocus, Dismiss, Layer, Locale, Type, Ui, View, show_during};
use crate::storage::{GameId, Imported, Listing, Opened, StoreRequest};
use crate::text::tr;

/// It is `None` unless My games is showing and has been listed.
#[derive(Resource, Default)]
pub(super) struct Archive(pub Option<Listing>);

/// The game that the dialog asks about.
#[derive(Resource, Clone)]
struct ToDelete(GameId, Row);

pub(super) fn plugin(app: &mut App) {
    show_during(app, Dialog::Delete, delete_dialog);
    app.init_resource::<Archive>()
        .add_systems(OnEnter(GameList::Archive), request_listing)
        .add_systems(OnExit(GameList::Archive), |mut archive: ResMut<Archive>| archive.0 = None)
        .add_systems(PreUpdate, follow_archive.in_set(Stage::Input));
}

fn request_listing(storage: Res<Storage>, mut archive: ResMut<Archive>) {
    archive.0 = (!storage.send(StoreRequest::List)).then(Listing::default);
}

fn id_at(index: usize, v: View) -> Option<GameId> {
    Some(v.res::<Archive>().0.as_ref()?.games.get(index)?.0)
}

/// Of the archive, or else of the opened file.
pub(super) fn open_game(index: usize, v: View, commands: &mut Commands) {
    let is_going_on = |id| v.model().own_id() == Some(id) && !v.model().own_series().is_finished();
    match id_at(index, v) {
        Some(id) if is_going_on(id) => {
            show_game(commands.write_message(Intent::File(FileIntent::Close)))
        }
        Some(id) => _ = v.res::<Storage>().send(StoreRequest::Load(id)),
        None => show_game(commands.write_message(Intent::File(FileIntent::Choose(index)))),
    }
}

pub(super) fn ask_to_delete(index: usize, v: View, commands: &mut Commands) {
    if let Some((id, row)) = id_at(index, v).zip(Row::at(index, v)) {
        commands.insert_resource(ToDelete(id, row));
        commands.set_state(Dialog::Delete);
    }
}

fn delete_dialog(ui: &mut Ui) {
    let ToDelete(id, Row { cells, is_showing }) = ui.view().res::<ToDelete>().clone();
    let mut dialog = ui.dialog(Layer::Dialog, "delete-title", 460.0);
    dialog.paragraph(Type::BODY, move |v: View| {
        let [date, game, players, length, result] = cells.clone();
        [v.l.dotted([game, players]), v.l.dotted([date, length, result])].join("\n")
    });
    let warning = if is_showing { "delete-warning-showing" } else { "delete-warning" };
    dialog.paragraph(Type::NOTE, warning).quiet();
    let mut row = dialog.row(10.0);
    row.button("delete-keep").height(46.0).insert(DefaultFocus).sends(Dismiss);
    let delete = row.button("delete").strong().height(46.0).sends(Dismiss);
    delete.on_press(move |v, _| _ = v.res::<Storage>().send(StoreRequest::Delete(id)));
}

fn follow_archive(
    mut events: MessageReader<ArchiveEvent>,
    (list, mut archive): (Res<State<GameList>>, ResMut<Archive>),
    (storage, l, mut alerts): (Res<Storage>, Res<Locale>, ResMut<Alerts>),
    mut commands: Commands,
) {
    for event in events.read().filter(|_| *list == GameList::Archive) {
        match (event, &mut archive.0) {
            (ArchiveEvent::Listed(new), listing) => *listing = Some(new.clone()),
            (ArchiveEvent::Deleted(id), Some(listing)) => listing.games.retain(|it| it.0 != *id),
            (ArchiveEvent::Deleted(_) | ArchiveEvent::Flushed(_), _) => {}
            (ArchiveEvent::Imported(Imported { added, known, failure }), _) => {
                let failure = failure.as_ref().map(|cause| tr!(l, "import-stopped", cause = cause));
                let counts = tr!(l, "imported", added = added, known = known);
                alerts.tell(l.sentences([counts].into_iter().chain(failure)));
                storage.send(StoreRequest::List);
            }
            (ArchiveEvent::Loaded(id, record), _) => {
                let opened =
                    Opened { ids: [(0, *id)].into(), ..Opened::new(vec![*record.clone()]) };
                show_game(commands.write_message(Intent::File(FileIntent::Open(opened))));
            }
        }
    }
}
