//! A hint in two stages: the idea, and then the square.

use bevy::prelude::*;

use crate::app::game::{Model, Worker};
use crate::app::platform::Stage;
use crate::app::ui::{Chord, Paint, Ui, View};
use crate::coach::{Exercise, Hint};
use crate::jobs::FindHint;
use crate::text::{Note, tr};

pub(super) const HINT_KEY: Chord = Chord::letter('h');

/// It has a key from when a hint is asked for until the position changes.
pub(crate) type Hinter = Worker<Hint>;

/// Whether the hint has been asked for a second time.
#[derive(Resource, Default)]
pub(super) struct ShowsSquare(pub bool);

#[derive(Message, Clone, Copy)]
struct AskForHint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinter>()
        .init_resource::<ShowsSquare>()
        .add_message::<AskForHint>()
        .add_systems(Update, schedule_hint.in_set(Stage::Schedule));
}

pub(crate) fn hint_button<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.button("hint").enabled(|v| can_hint(v.model())).key(HINT_KEY).sends(AskForHint)
}

pub(crate) fn hint_card(ui: &mut Ui) {
    let shows_square = |v: View| v.res::<ShowsSquare>().0;
    let mut card = ui.note_card(Paint::Advice, move |v| {
        let (hint, variant) =
            (v.res::<Hinter>().key().map(|_| v.res::<Hinter>().answer())?, v.game().variant());
        let text = match hint {
            None => tr!(v.l, "thinking"),
            Some(hint) if shows_square(v) => v.l.hint(hint, variant),
            Some(hint) => v.l.hint_idea(hint, v.game().next_mover(), variant),
        };
        Some(Note {
            title: tr!(v.l, "hint"),
            text,
            certainty: hint.filter(|_| shows_square(v)).map(|hint| hint.certainty),
        })
    });
    card.button("show-square").paper().when(move |v| !shows_square(v)).sends(AskForHint);
}

pub(super) fn can_hint(model: &Model) -> bool {
    let is_playing = model.shows_game() || model.exercise().is_some_and(Exercise::is_playing_on);
    let round = model.series().round();
    let is_ordinary_move = round.to_act().is_some() && round.phase().is_none();
    is_playing && model.allows_help() && is_ordinary_move && model.opponent_to_move().is_none()
}

fn schedule_hint(
    mut asks: MessageReader<AskForHint>,
    model: Res<Model>,
    (mut job, mut shows_square): (ResMut<Hinter>, ResMut<ShowsSquare>),
) {
    let (is_asked, now) = (asks.read().count() > 0 && can_hint(&model), Some(model.revision()));
    shows_square.0 = job.key() == now && (is_asked || shows_square.0);
    let is_wanted = is_asked || job.key() == now && !job.is_stopped();
    job.keep_job(now.filter(|_| is_wanted), || FindHint(model.game().clone()));
    job.collect();
}
