//! The dialog that starts a game against the computer, on either side, from the board as it is.

use bevy::prelude::*;

use crate::app::game::{GameIntent, Model, Settings};
use crate::app::screens::state::show_game;
use crate::app::ui::{DefaultFocus, Layer, Options, Type, Ui, View};
use crate::rules::{Level, Role, SeatId};
use crate::storage::{Choices, Opponent};
use crate::text::{Localize, tr};

/// The menu's choices, for this board. The menu keeps its own until the game has started.
#[derive(Resource)]
struct Draft(Choices);

pub(super) fn begin_draft((model, settings): (Res<Model>, Res<Settings>), mut commands: Commands) {
    let choices =
        settings.choices.carried_over(model.local_series().setup(), model.game().variant());
    commands.insert_resource(Draft(Choices { opponent: Opponent::Computer, ..choices }));
}

pub(super) fn from_here_dialog(ui: &mut Ui) {
    let mut dialog = ui.dialog(Layer::Dialog, "play-from-here", 720.0);
    dialog.paragraph(Type::BODY, |v: View| match v.game().to_move() {
        Some(side) => tr!(v.l, "from-here-note", side = side),
        None => tr!(v.l, "from-here-over"),
    });
    dialog.ladder(
        |v| v.game().variant(),
        |v| {
            let Draft(choices) = v.res();
            let levels = (Level::all_for(choices.variant()), choices.levels()[SeatId::Second]);
            let set = |it: &mut World, level| {
                it.resource_mut::<Draft>().0.set_level(SeatId::Second, level)
            };
            Options::new(tr!(v.l, "level"), levels, |level| level.localize(v.l), set)
        },
    );
    let mut row = dialog.row(10.0);
    row.cancel_button().insert(DefaultFocus);
    for role in Role::BOTH {
        let start = move |v: View| GameIntent::StartHere {
            setup: v.res::<Draft>().0.setup(),
            mark: v.side(role),
        };
        let play = row.button(move |v: View| tr!(v.l, "play-as", side = v.side(role))).strong();
        let play = play.size(150.0, 46.0).enabled(|v| v.game().to_move().is_some());
        play.intends_if(move |v| Some(start(v))).on_press(|_, commands| show_game(commands));
    }
}
