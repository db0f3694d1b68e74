//! Says when a sound is due. The shell plays it.

use bevy::prelude::*;

use super::model::Model;
use super::preferences::Preferred;
use super::screen::Screen;
use super::stage::Stage;
use crate::coach::Phase;
use crate::rules::{Outcome, Player};

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    Move(Player),
    Win,
    /// Only for a person who has lost to a program.
    Loss,
    Draw,
}

/// What there was when the model last changed.
struct Heard {
    marks: usize,
    was_finished: bool,
    was_solved: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_systems(Update, detect_cue.run_if(resource_changed::<Model>).in_set(Stage::Detect));
}

fn detect_cue(
    (model, screen, preferred): (Res<Model>, Res<Screen>, Res<Preferred>),
    mut last: Local<Option<Heard>>,
    mut cues: MessageWriter<Cue>,
) {
    let (game, own) = (model.game(), &model.own().series);
    let (marks, is_finished) = (game.board().marks().count(), own.is_finished());
    let is_solved = model.lessons().exercise().is_some_and(|it| *it.phase() == Phase::Solved);
    let last = last.replace(Heard { marks, was_finished: is_finished, was_solved: is_solved });
    let Some(last) = last.filter(|_| preferred.has_sound && screen.is_playing()) else { return };
    cues.write_batch(match own.sitting().final_outcome() {
        _ if is_solved && !last.was_solved => Some(Cue::Win),
        Outcome::Draw if !last.was_finished => Some(Cue::Draw),
        outcome if is_finished && !last.was_finished => {
            let is_lost =
                own.setup().lone_human().is_some_and(|human| outcome.winner() != Some(human));
            Some(if is_lost { Cue::Loss } else { Cue::Win })
        }
        _ => (marks == last.marks + 1).then(|| Cue::Move(game.next_mover().opponent())),
    });
}
