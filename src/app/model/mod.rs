//! The one truth about the game.

mod apply;
mod editor;
mod intent;
mod lessons;

use bevy::prelude::*;

pub(super) use editor::{Brush, Editor, EditorIntent};
pub(super) use intent::{Intent, OpenRequest};
pub(super) use lessons::{Handout, LessonIntent, Lessons, Mode, Place};

use super::stage::Stage;
use crate::coach::Exercise;
use crate::engine::Seed;
use crate::record::Study;
use crate::rules::{Game, Player, Point, Seat, Series};
use crate::storage::{GameId, Opened, Played};

/// Rises with every change to the model. Unlike a move count or a hash, it never repeats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Revision(pub u64);

#[derive(Resource, Debug)]
pub(super) struct Model {
    own: Played,
    /// It is on the board in place of the player's own game, which waits with its score.
    opened: Option<Opened>,
    /// The computer keeps out of an opened game until the player plays on in it.
    is_playing_on: bool,
    /// They lie on top of both.
    lessons: Lessons,
    revision: Revision,
    /// The unfinished game that a new one replaced. Undo brings it back until play has begun.
    abandoned: Option<Played>,
    /// Chooses the balanced openings.
    seed: Seed,
    /// The own game starts from one, and not from the editor.
    is_dealt: bool,
}

impl Model {
    pub(super) fn new(own: Played, opened: Option<Opened>, seed: Seed) -> Self {
        let mut model = Self {
            own,
            opened,
            is_playing_on: false,
            lessons: default(),
            revision: default(),
            abandoned: None,
            seed,
            is_dealt: false,
        };
        model.deal();
        model
    }

    /// The series on the board.
    pub(super) fn series(&self) -> &Series {
        self.lessons.series().or(self.study().map(Study::series)).unwrap_or(&self.own.series)
    }

    pub(super) fn game(&self) -> &Game {
        self.series().game()
    }

    pub(super) const fn own(&self) -> &Played {
        &self.own
    }

    pub(super) const fn opened(&self) -> Option<&Opened> {
        self.opened.as_ref()
    }

    /// The opened games, while they are on the board.
    pub(super) fn study(&self) -> Option<&Study> {
        self.opened().filter(|_| self.mode() == Mode::Play).map(|opened| &opened.study)
    }

    pub(super) const fn lessons(&self) -> &Lessons {
        &self.lessons
    }

    pub(super) const fn mode(&self) -> Mode {
        self.lessons.mode()
    }

    pub(super) const fn revision(&self) -> Revision {
        self.revision
    }

    pub(super) fn holds(&self, id: GameId) -> bool {
        self.own.id == Some(id) || self.opened().is_some_and(|opened| opened.holds(id))
    }

    pub(super) fn awaits_human(&self) -> bool {
        let takes_moves = !matches!(self.mode(), Mode::Review | Mode::Editor)
            && self.lessons.exercise().is_none_or(Exercise::takes_moves);
        takes_moves && self.series().seat_to_move() == Some(Seat::Human)
    }

    /// The mark that a click would put on `point`.
    pub(super) fn mark_for(&self, point: Point) -> Option<Player> {
        match self.lessons.editor().filter(|_| self.mode() == Mode::Editor) {
            Some(editor) => editor.mark_for(point),
            None => self.series().sitting().check(point).ok().filter(|_| self.awaits_human()),
        }
    }

    /// Whether the board has the player's own game, with nothing on top of it.
    pub(super) fn shows_own(&self) -> bool {
        self.mode() == Mode::Play && self.opened.is_none()
    }

    /// Whether a game is open only to be looked at.
    pub(super) const fn is_browsing(&self) -> bool {
        match self.mode() {
            Mode::Play => self.opened.is_some() && !self.is_playing_on,
            Mode::Review | Mode::Editor => true,
            Mode::Analysis | Mode::Exercise => false,
        }
    }

    pub(super) fn program_to_move(&self) -> Option<Seat> {
        let has_seat =
            !self.is_browsing() && self.lessons.exercise().is_none_or(Exercise::is_playing_on);
        let is_own = |seat: &Seat| !seat.is_bot() || self.shows_own();
        self.series().program_to_move().filter(|seat| has_seat && is_own(seat))
    }

    /// Of the game beneath the lessons: how many moves an opening rule had a say in.
    pub(super) fn opening_moves(&self) -> usize {
        match self.opened() {
            Some(opened) => {
                opened.study.record().series().map_or(0, |it| it.sitting().opening_moves())
            }
            None => self.own.series.sitting().opening_moves(),
        }
    }

    pub(super) const fn is_dealt(&self) -> bool {
        self.is_dealt
    }

    pub(super) const fn can_undo_new_game(&self) -> bool {
        self.abandoned.is_some()
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        let one_back = self.game().played().len().checked_sub(1);
        let target = if self.is_browsing() { one_back } else { self.series().undo_target() };
        target.filter(|_| self.lessons.exercise().is_none_or(Exercise::has_begun))
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let one_on = self.game().has_later_moves().then(|| self.game().played().len() + 1);
        if self.is_browsing() { one_on } else { self.series().redo_target() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<OpenRequest>()
        .add_message::<Handout>()
        .add_systems(Update, apply::apply_intents.in_set(Stage::Apply));
}
