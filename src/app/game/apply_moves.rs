//! Applies moves, and every other intent, to the model. No other system changes it.

use bevy::prelude::*;

use super::intent::Intent;
use super::model::{Mode, Model, StackedTree};
use crate::app::platform::Stage;
use crate::rules::{Action, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, apply_moves.in_set(Stage::Apply));
}

/// An intent that changes nothing leaves the revision as it is, so work in progress goes on.
fn apply_moves(mut intents: MessageReader<Intent>, mut model: ResMut<Model>) {
    for intent in intents.read() {
        if model.bypass_change_detection().apply(intent.clone()) {
            model.revision.0 += 1;
            model.note_beginning();
            model.note_file_position();
        }
    }
}

/// These methods, and those that they call, return whether anything changed.
impl Model {
    fn apply(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Act(Action::Place(point)) if matches!(self.mode(), Mode::Editor { .. }) => {
                self.toggle_mark(point)
            }
            Intent::Act(Action::Place(point)) if self.label_tool().is_some() => {
                self.toggle_label(point)
            }
            Intent::Act(Action::Place(point)) => {
                self.awaits_human() && self.act(self.series().round().action_at(point))
            }
            Intent::Act(action) => self.awaits_human() && self.act(action),
            // The position may be the same after an undo and a redo, but the revision is not.
            Intent::OpponentActs { revision, .. } if revision != self.revision => false,
            Intent::OpponentActs { action, time, .. } => {
                time.into_iter().for_each(|time| self.top_mut().tree.charge_only(time));
                self.opponent_to_move().is_some() && self.act(action)
            }
            // A tick is not a change, or it would restart the search. Running out of time is.
            Intent::Spend(time) if self.online.is_some() => {
                self.layers[0].tree.spend_short_of_losing(time);
                false
            }
            Intent::Spend(time) => {
                let was_running = self.own_series().is_on_the_clock();
                self.layers[0].tree.spend(time);
                was_running && self.own_series().is_finished()
            }
            Intent::Navigate(step) => self.navigate(step),
            Intent::Game(intent) => self.change_own_game(intent),
            Intent::File(intent) => self.change_file(intent),
            Intent::Study(intent) => self.change_study(intent),
            Intent::Annotate(intent) => self.annotate(intent),
            Intent::Edit(intent) => self.edit(intent),
            Intent::Online(intent) => self.change_online(intent),
        }
    }

    /// The rules decide whether the move is legal. The mode decides what becomes of it.
    fn act(&mut self, action: Action) -> bool {
        if self.shown_online().is_some() {
            return self.act_online(action);
        }
        let rewrites_finished_game = self.looks_back_at_finished_game();
        let StackedTree { tree, mode } = self.top_mut();
        match (mode, action.as_move()) {
            (Mode::Play, _) => {
                let is_legal = tree.act(action).is_ok();
                if is_legal && rewrites_finished_game {
                    self.begin_replay();
                }
                is_legal
            }
            (Mode::File { opened, is_playing_on }, Some(made)) => {
                let Ok(is_new) = tree.explore(made) else { return false };
                if is_new {
                    opened.note_change();
                }
                *is_playing_on |= tree.record().seats.is_some();
                true
            }
            (Mode::Analysis, Some(made)) => self.analyse_move(made),
            (Mode::Exercise(exercise, _), Some(Move::Place(point))) => exercise.play(tree, point),
            _ => false,
        }
    }
}
