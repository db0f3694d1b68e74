//! A move to play, and the reason for it.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::game::{Model, Worker};
use crate::app::platform::{Reporter, Stage};
use crate::app::ui::{Chord, Paint, Ui};
use crate::coach::{self, Effort, Exercise, Hint};
use crate::text::{Note, tr};

/// On a slow computer the hint is weaker and not later.
const MAX_TIME: Duration = Duration::from_millis(750);

pub(super) const HINT_KEY: Chord = Chord::letter('h');

/// It has a key from when a hint is asked for until the position changes.
pub(crate) type Hinter = Worker<Hint>;

#[derive(Message, Clone, Copy)]
struct AskForHint;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinter>()
        .add_message::<AskForHint>()
        .add_systems(Update, schedule_hint.in_set(Stage::Schedule));
}

pub(crate) fn hint_button<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.button("hint").enabled(|v| can_hint(v.model())).key(HINT_KEY).sends(AskForHint)
}

pub(crate) fn hint_card(ui: &mut Ui) {
    ui.note_card(Paint::Card, |v| {
        let hint = v.res::<Hinter>().key().map(|_| v.res::<Hinter>().answer())?;
        let text = hint.map_or_else(|| tr!(v.l, "thinking"), |it| v.l.hint(it, v.game().variant()));
        Some(Note { title: tr!(v.l, "hint"), text, certainty: hint.map(|hint| hint.certainty) })
    });
}

pub(super) fn can_hint(model: &Model) -> bool {
    let is_playing = model.shows_game() || model.exercise().is_some_and(Exercise::is_playing_on);
    let round = model.series().round();
    let is_ordinary_move = round.to_act().is_some() && round.phase().is_none();
    is_playing && is_ordinary_move && model.opponent_to_move().is_none()
}

fn schedule_hint(mut asks: MessageReader<AskForHint>, model: Res<Model>, mut job: ResMut<Hinter>) {
    let (is_asked, now) = (asks.read().count() > 0 && can_hint(&model), Some(model.revision()));
    let is_wanted = is_asked || job.key() == now && !job.is_stopped();
    job.keep(now.filter(|_| is_wanted), || {
        let game = model.game().clone();
        move |reporter: &Reporter<Hint>| {
            let effort = Effort::full(reporter.stop.clone()).ending_in(MAX_TIME);
            coach::hint(&game, &effort).into_iter().for_each(|hint| reporter.post(hint));
        }
    });
    job.collect();
}
