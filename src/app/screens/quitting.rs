//! Quits once everything is saved. If a game cannot be, it says so and offers to save it elsewhere.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::state::{Dialog, Help, Purpose};
use crate::app::game::{ArchiveEvent, Model, Quit, Storage};
use crate::app::platform::Stage;
use crate::app::ui::{DefaultFocus, Dismiss, Layer, Type, Ui, View, show_during};
use crate::storage::{DiskError, StoreRequest, UnsavedGames};
use crate::text::tr;

#[derive(Resource)]
pub(super) struct Unsaved(pub UnsavedGames);

pub(super) fn plugin(app: &mut App) {
    show_during(app, Dialog::Unsaved, unsaved_dialog);
    let quit = |mut quit: MessageWriter<Quit>| _ = quit.write(Quit);
    app.add_systems(
        PreUpdate,
        (quit.run_if(on_message::<WindowCloseRequested>), quit_or_ask).in_set(Stage::Input),
    )
    // After the last changes have been handed to the saver.
    .add_systems(Update, flush.run_if(on_message::<Quit>).in_set(Stage::Draw));
}

fn flush(storage: Res<Storage>, model: Res<Model>, mut commands: Commands) {
    if !storage.send(StoreRequest::Flush) {
        let own = model.own_id().map(|_| model.played().record().into());
        let opened = model
            .file()
            .into_iter()
            .flat_map(|(it, _)| it.ids.keys().map(|&index| it.records[index].clone()));
        let games: Vec<_> = own.into_iter().chain(opened).collect();
        let unsaved =
            (!games.is_empty()).then_some(UnsavedGames { games, cause: DiskError::NoHome });
        commands
            .write_message(ArchiveEvent::Flushed(unsaved))
            .write_message(bevy::window::RequestRedraw);
    }
}

fn quit_or_ask(mut events: MessageReader<ArchiveEvent>, mut commands: Commands) {
    for event in events.read() {
        match event {
            ArchiveEvent::Flushed(None) => _ = commands.write_message(AppExit::Success),
            ArchiveEvent::Flushed(Some(unsaved)) => {
                commands.insert_resource(Unsaved(unsaved.clone()));
                commands.set_state_if_neq(Help::Closed);
                commands.set_state_if_neq(Dialog::Unsaved);
            }
            _ => {}
        }
    }
}

fn unsaved_dialog(ui: &mut Ui) {
    let mut dialog = ui.dialog(Layer::Dialog, "unsaved-title", 640.0);
    dialog.paragraph(Type::BODY, |v: View| {
        let Unsaved(UnsavedGames { games, cause }) = v.res();
        tr!(v.l, "unsaved-text", count = games.len(), cause = cause)
    });
    let mut row = dialog.row(10.0);
    row.button("quit-anyway").height(46.0).sends(AppExit::Success);
    row.button("cancel").height(46.0).sends(Dismiss);
    row.button("try-again").height(46.0).sends(Quit);
    row.button("command-save")
        .strong()
        .height(46.0)
        .insert(DefaultFocus)
        .enters(Dialog::Path(Purpose::Rescue));
}
