//! Says when a sound is due. The platform plays it.

use bevy::prelude::*;

use super::model::{GameView, Model};
use super::saving::Settings;
use crate::app::platform::{Sound, Stage};
use crate::coach::Phase;
use crate::rules::Player;

/// What there was when the model last changed.
struct Before {
    marks: usize,
    was_finished: bool,
    was_solved: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_sound.run_if(resource_changed::<Model>).in_set(Stage::Detect));
}

fn choose_sound(
    (model, view, settings): (Res<Model>, Res<GameView>, Res<Settings>),
    mut before: Local<Option<Before>>,
    mut sounds: MessageWriter<Sound>,
) {
    let (game, own) = (model.game(), model.own_series());
    let (marks, is_finished) = (game.board().marks().count(), own.is_finished());
    let is_solved =
        model.exercise().is_some_and(|it| *it.phase() == Phase::Solved && !it.was_helped());
    let before = before.replace(Before { marks, was_finished: is_finished, was_solved: is_solved });
    let Some(before) =
        before.filter(|_| settings.preferences.has_sound && *view == GameView::Active)
    else {
        return;
    };
    sounds.write(match (own.round().winner(), own.setup().lone_human()) {
        _ if is_solved && !before.was_solved => Sound::Win,
        _ if !is_finished || before.was_finished => match game.next_mover() {
            _ if marks != before.marks + 1 => return,
            Player::O => Sound::HighTap,
            Player::X => Sound::LowTap,
        },
        (None, _) => Sound::Draw,
        (Some(winner), Some(human)) if winner != human => Sound::Loss,
        (Some(_), _) => Sound::Win,
    });
}
