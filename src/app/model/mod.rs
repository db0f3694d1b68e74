//! The one truth about the game, and the one system that changes it.

mod lessons;

use bevy::prelude::*;

pub(super) use lessons::{Handout, LessonIntent, Lessons, Mode, Place};

use super::stage::Stage;
use crate::coach::Exercise;
use crate::record::Study;
use crate::rules::{Game, Level, Outcome, Point, Seat, Series, Setup};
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
    /// Leaves the moves that were undone, so that the computer plays from here.
    PlayOn,
    NewGame,
    Lesson(LessonIntent),
    Start(Setup),
    /// One of the moves that the opened game has after `played` moves.
    TakeBranch {
        played: usize,
        index: usize,
    },
    /// Another game of the opened file.
    ChooseGame(usize),
    /// Goes back from the opened game to the player's own.
    Close,
    /// The game was deleted from the archive.
    Forget(GameId),
    /// The game is now saved in another file.
    Refile {
        from: GameId,
        to: GameId,
    },
}

/// The wish to open games. It is no [`Intent`], since buttons hold those and copy them freely.
#[derive(Message, Debug)]
pub(super) struct Opening(pub Opened);

impl Model {
    pub(super) fn new(own: Played, opened: Option<Opened>) -> Self {
        Self {
            own,
            opened,
            is_playing_on: false,
            lessons: default(),
            revision: default(),
            abandoned: None,
        }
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
        let takes_moves = self.mode() != Mode::Review
            && self.lessons.exercise().is_none_or(Exercise::takes_moves);
        takes_moves && self.series().seat_to_move() == Some(Seat::Human)
    }

    /// Whether a game is open only to be looked at.
    pub(super) const fn is_browsing(&self) -> bool {
        match self.mode() {
            Mode::Play => self.opened.is_some() && !self.is_playing_on,
            Mode::Review => true,
            Mode::Analysis | Mode::Exercise => false,
        }
    }

    pub(super) fn computer_to_move(&self) -> Option<Level> {
        let has_seat =
            !self.is_browsing() && self.lessons.exercise().is_none_or(Exercise::is_playing_on);
        self.series().computer_to_move().filter(|_| has_seat)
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

    /// Starts on a game from the command line. The score goes on if the board and opponent are the same.
    pub(super) fn begin(&mut self, series: Series) {
        let is_same = self.own.series.setup().shares_score_with(series.setup());
        let score = if is_same { self.own.series.score() } else { default() };
        self.replace_own(|own| *own = series.after(0, score));
        self.note_beginning();
    }

    pub(super) fn open(&mut self, opened: Opened) {
        if self.own.id.is_some_and(|id| opened.holds(id)) {
            self.leave_own();
        }
        // The abandoned game may be the one that is opened, and changed.
        (self.opened, self.is_playing_on, self.abandoned) = (Some(opened), false, None);
        self.lessons = default();
    }

    /// Says whether anything changed.
    fn apply(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Play(point) => return self.awaits_human() && self.play(point),
            Intent::ComputerMove { revision, point } => {
                return revision == self.revision && self.play(point);
            }
            Intent::Lesson(intent) => {
                return self.lessons.apply(
                    intent,
                    self.series().clone(),
                    Revision(self.revision.0 + 1),
                );
            }
            Intent::Undo => match self.abandoned.take_if(|_| self.lessons.mode() == Mode::Play) {
                Some(played) => self.own = played,
                None => return self.undo_target().is_some_and(|played| self.go_to(played)),
            },
            Intent::Redo => return self.redo_target().is_some_and(|played| self.go_to(played)),
            Intent::GoTo(played) => return self.go_to(played),
            Intent::PlayOn | Intent::TakeBranch { .. } | Intent::ChooseGame(_)
                if self.mode() != Mode::Play =>
            {
                return false;
            }
            Intent::PlayOn => {
                self.is_playing_on = true;
                match &mut self.opened {
                    Some(opened) => opened.study.leave_later_moves(),
                    None => self.rewrite_own(),
                }
            }
            Intent::NewGame => self.replace_own(Series::start_next_game),
            Intent::Start(setup) => self.replace_own(|series| series.start_with(setup)),
            Intent::TakeBranch { played, index } => {
                return self.browse(|study| study.take_branch(played, index));
            }
            Intent::ChooseGame(index) => return self.browse(|study| study.choose_game(index)),
            Intent::Close => (self.opened, self.lessons) = (None, default()),
            Intent::Forget(id) => self.forget(id),
            Intent::Refile { from, to } => {
                let own = [Some(&mut self.own), self.abandoned.as_mut()].into_iter().flatten();
                let opened = self.opened.iter_mut().flat_map(|opened| opened.ids.values_mut());
                let ids = own.filter_map(|played| played.id.as_mut()).chain(opened);
                ids.filter(|id| **id == from).for_each(|id| *id = to);
            }
        }
        true
    }

    fn play(&mut self, point: Point) -> bool {
        if self.mode() != Mode::Play {
            return self.lessons.play(point);
        }
        let Some(Opened { study, ids }) = &mut self.opened else {
            if self.game().check(point).is_ok() {
                self.rewrite_own();
            }
            return self.own.series.play(point).is_ok();
        };
        let Ok(is_new) = study.play(point) else { return false };
        if is_new {
            ids.entry(study.chosen()).or_insert_with(GameId::now);
        }
        self.is_playing_on |= study.record().seats.is_some();
        true
    }

    fn go_to(&mut self, played: usize) -> bool {
        if self.mode() != Mode::Play {
            return self.lessons.go_to(played);
        }
        let before = self.game().played().len();
        match &mut self.opened {
            Some(opened) => opened.study.go_to(played),
            None => self.own.series.go_to(played),
        }
        self.game().played().len() != before
    }

    fn browse(&mut self, turn: impl FnOnce(&mut Study)) -> bool {
        self.is_playing_on = false;
        self.opened.as_mut().map(|opened| turn(&mut opened.study)).is_some()
    }

    fn replace_own(&mut self, start: impl FnOnce(&mut Series)) {
        let series = &self.own.series;
        if series.has_begun() && series.game().final_outcome() == Outcome::Ongoing {
            self.abandoned = Some(self.own.clone());
        }
        start(&mut self.own.series);
        (self.own.id, self.opened, self.lessons) = (None, None, default());
    }

    fn leave_own(&mut self) {
        self.own.series.start_next_game();
        self.own.id = None;
    }

    /// A finished game stays in the archive, and what is played in its place becomes another.
    fn rewrite_own(&mut self) {
        let game = self.own.series.game();
        if game.has_later_moves() && game.final_outcome() != Outcome::Ongoing {
            self.own.id = None;
        }
        self.own.series.drop_later_moves();
    }

    /// A deleted game leaves the board too, or the next move would bring it back.
    fn forget(&mut self, id: GameId) {
        if self.holds(id) && self.lessons.puzzle().is_none() {
            self.lessons = default();
        }
        if self.own.id == Some(id) {
            self.leave_own();
        }
        self.abandoned.take_if(|played| played.id == Some(id));
        self.opened.take_if(|opened| opened.holds(id));
    }

    /// Once play has begun, the game has its place in the archive and the last one is given up.
    fn note_beginning(&mut self) {
        if self.own.series.has_begun() {
            self.own.id.get_or_insert_with(GameId::now);
            self.abandoned = None;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_message::<Opening>()
        .add_message::<Handout>()
        .add_systems(Update, apply_intents.in_set(Stage::Apply));
}

fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut openings: MessageReader<Opening>,
    mut handouts: MessageReader<Handout>,
    mut model: ResMut<Model>,
) {
    for &intent in intents.read() {
        if model.bypass_change_detection().apply(intent) {
            model.revision.0 += 1;
            model.note_beginning();
        }
    }
    for handout in handouts.read() {
        let now = model.revision;
        if model.bypass_change_detection().lessons.receive(handout.clone(), now) {
            model.revision.0 += 1;
        }
    }
    if let Some(Opening(opened)) = openings.read().last() {
        model.open(opened.clone());
        model.revision.0 += 1;
    }
}
