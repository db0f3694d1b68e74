//! The one truth about the game, and the one system that changes it.

use bevy::prelude::*;

use super::stage::Stage;
use crate::rules::{Game, Outcome, Point, Seat, Series, Setup};

/// Rises with every change to the model. Unlike a move count or a hash, it never repeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Revision(pub u64);

#[derive(Resource, Debug)]
pub(super) struct Model {
    series: Series,
    revision: Revision,
    /// The unfinished game that a new one replaced. Undo brings it back until play has begun.
    abandoned: Option<Series>,
}

/// A wish to change the model. One that makes no sense by the time it is applied does nothing.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    /// A person's move.
    Play(Point),
    ComputerMove {
        revision: Revision,
        point: Point,
    },
    Undo,
    Redo,
    /// Shows the position after this many moves.
    GoTo(usize),
    /// Forgets the moves that were undone, so that the computer plays from here.
    PlayOn,
    NewGame,
    Start(Setup),
}

impl Model {
    pub(super) fn new(series: Series) -> Self {
        Self { series, revision: Revision::default(), abandoned: None }
    }

    pub(super) const fn series(&self) -> &Series {
        &self.series
    }

    pub(super) const fn game(&self) -> &Game {
        self.series.game()
    }

    pub(super) const fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn awaits_human(&self) -> bool {
        self.series.seat_to_move() == Some(Seat::Human)
    }

    pub(super) const fn can_undo_new_game(&self) -> bool {
        self.abandoned.is_some()
    }

    /// Says whether anything changed.
    fn apply(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Play(point) => self.awaits_human() && self.series.play(point).is_ok(),
            Intent::ComputerMove { revision, point } => {
                revision == self.revision && self.series.play(point).is_ok()
            }
            Intent::Undo => match self.abandoned.take() {
                Some(series) => {
                    self.series = series;
                    true
                }
                None => self.series.undo_target().is_some_and(|played| self.go_to(played)),
            },
            Intent::Redo => self.series.redo_target().is_some_and(|played| self.go_to(played)),
            Intent::GoTo(played) => self.go_to(played),
            Intent::PlayOn => {
                let had_later_moves = self.game().has_later_moves();
                self.series.drop_later_moves();
                had_later_moves
            }
            Intent::NewGame => {
                self.set_game_aside();
                self.series.start_next_game();
                true
            }
            Intent::Start(setup) => {
                self.set_game_aside();
                self.series.start_with(setup);
                true
            }
        }
    }

    /// Whether there is a move to undo or redo. The computer's opening move is neither.
    fn has_begun(&self) -> bool {
        self.series.undo_target().is_some() || self.game().has_later_moves()
    }

    fn set_game_aside(&mut self) {
        if self.has_begun() && self.game().final_outcome() == Outcome::Ongoing {
            self.abandoned = Some(self.series.clone());
        }
    }

    fn go_to(&mut self, played: usize) -> bool {
        let before = self.game().played().len();
        self.series.go_to(played);
        self.game().played().len() != before
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, apply_intents.in_set(Stage::Apply));
}

fn apply_intents(mut intents: MessageReader<Intent>, mut model: ResMut<Model>) {
    for &intent in intents.read() {
        if model.bypass_change_detection().apply(intent) {
            model.revision.0 += 1;
            if model.has_begun() {
                model.abandoned = None;
            }
        }
    }
}
