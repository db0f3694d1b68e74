//! What the coach and the editor lay on top of the game. Each has a board of its own, so the game,
//! the score and the saved files stay as they were.

use bevy::prelude::*;

use super::{Editor, EditorIntent, Revision};
use crate::coach::{Exercise, Ruling, Shelf, Task};
use crate::rules::{Level, PerPlayer, Point, Seat, Series, Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Mode {
    Play,
    Review,
    Analysis,
    Exercise,
    Editor,
}

#[derive(Debug, Default)]
pub(in crate::app) struct Lessons {
    review: Option<Reviewing>,
    /// There is never a review as well.
    editor: Option<Editor>,
    /// It lies on top of the review or the editor, if there is one.
    sideline: Option<Sideline>,
}

#[derive(Debug)]
pub(in crate::app) struct Reviewing {
    pub series: Series,
    /// The first revision that had it.
    pub began: Revision,
    /// The number of the mistake whose line is being played out.
    pub demonstrated: Option<usize>,
}

#[derive(Debug)]
enum Sideline {
    Analysis(Box<Series>),
    Exercise(Box<Exercise>, Option<Place>),
}

/// Where a puzzle is found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) struct Place {
    pub shelf: Shelf,
    pub index: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum LessonIntent {
    Review,
    Analyse,
    /// For a game under `setup`, from an empty board or from the marks that are showing.
    Edit {
        setup: Setup,
        is_blank: bool,
    },
    /// Closes the one on top.
    Leave,
    /// Plays out the line of a mistake, which starts after `played` moves, or hides it again.
    Demonstrate {
        number: usize,
        played: usize,
    },
    ShowAnswer,
    Restart,
}

/// What is too large for an intent.
#[derive(Message, Debug, Clone)]
pub(in crate::app) enum Handout {
    Exercise(Box<Task>, Option<Place>),
    Ruling(Revision, Ruling),
}

impl Lessons {
    pub(in crate::app) const fn mode(&self) -> Mode {
        match (&self.sideline, &self.review) {
            (Some(Sideline::Analysis(_)), _) => Mode::Analysis,
            (Some(Sideline::Exercise(..)), _) => Mode::Exercise,
            (None, Some(_)) => Mode::Review,
            (None, None) if self.editor.is_some() => Mode::Editor,
            (None, None) => Mode::Play,
        }
    }

    /// Also while something lies on top of it.
    pub(in crate::app) const fn review(&self) -> Option<&Reviewing> {
        self.review.as_ref()
    }

    /// Likewise.
    pub(in crate::app) const fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub(in crate::app) fn exercise(&self) -> Option<&Exercise> {
        let Some(Sideline::Exercise(exercise, _)) = &self.sideline else { return None };
        Some(exercise)
    }

    pub(in crate::app) const fn puzzle(&self) -> Option<Place> {
        let Some(Sideline::Exercise(_, place)) = self.sideline else { return None };
        place
    }

    pub(super) fn series(&self) -> Option<&Series> {
        match &self.sideline {
            Some(Sideline::Analysis(series)) => Some(series),
            Some(Sideline::Exercise(exercise, _)) => Some(exercise.series()),
            None => {
                self.review().map(|review| &review.series).or(self.editor().map(Editor::series))
            }
        }
    }

    /// `shown` is the series on the board. Like the others, it says whether anything changed.
    pub(super) fn apply(&mut self, intent: LessonIntent, shown: &Series, next: Revision) -> bool {
        let (mode, moves) = (self.mode(), shown.game().all_moves().len());
        match (intent, &mut self.sideline, &mut self.review) {
            (LessonIntent::Review, ..) if mode == Mode::Play && moves > 0 => {
                let mut series = shown.plain();
                series.go_to(moves);
                self.review = Some(Reviewing { series, began: next, demonstrated: None });
            }
            (LessonIntent::Analyse, None, _) => {
                let setup =
                    Setup::usual(shown.game().variant(), PerPlayer::from_fn(|_| Seat::Human));
                self.sideline =
                    Some(Sideline::Analysis(Series::from_game(setup, shown.game().clone()).into()));
            }
            (LessonIntent::Edit { setup, is_blank }, ..) if is_blank || mode != Mode::Editor => {
                let editor = Editor::new(setup, (!is_blank).then(|| shown.game()));
                *self = Self { editor: Some(editor), ..default() };
            }
            (LessonIntent::Leave, None, None) => return self.editor.take().is_some(),
            (LessonIntent::Leave, Some(_), _) => self.sideline = None,
            (LessonIntent::Leave, None, Some(_)) => self.review = None,
            (LessonIntent::Demonstrate { number, played }, None, Some(review)) => {
                review.demonstrated = (review.demonstrated != Some(number)).then_some(number);
                review.series.go_to(review.demonstrated.map_or(number, |_| played));
            }
            (LessonIntent::ShowAnswer, Some(Sideline::Exercise(exercise, _)), _) => {
                exercise.reveal()
            }
            (LessonIntent::Restart, Some(Sideline::Exercise(exercise, _)), _) => exercise.restart(),
            _ => return false,
        }
        true
    }

    pub(super) fn receive(&mut self, handout: Handout, now: Revision) -> bool {
        match (handout, &mut self.sideline) {
            (Handout::Exercise(task, place), _) => {
                self.review.take_if(|_| place.is_some());
                self.editor = None;
                let enemy = task.game.next_mover().opponent();
                let level =
                    self.review.as_ref().and_then(|it| it.series.setup().seats[enemy].level());
                let level = level.unwrap_or(Level::usual_for(task.game.variant()));
                self.sideline = Some(Sideline::Exercise(Exercise::new(*task, level).into(), place));
            }
            (Handout::Ruling(revision, ruling), Some(Sideline::Exercise(exercise, _)))
                if revision == now =>
            {
                exercise.rule(ruling);
            }
            (Handout::Ruling(..), _) => return false,
        }
        true
    }

    pub(super) fn play(&mut self, point: Point) -> bool {
        match &mut self.sideline {
            Some(Sideline::Analysis(series)) => series.play(point).is_ok(),
            Some(Sideline::Exercise(exercise, _)) => exercise.play(point),
            None => self.editor.as_mut().is_some_and(|editor| editor.touch(point)),
        }
    }

    pub(super) fn edit(&mut self, intent: EditorIntent) -> bool {
        self.sideline.is_none() && self.editor.as_mut().is_some_and(|editor| editor.apply(intent))
    }

    /// An exercise only goes back.
    pub(super) fn go_to(&mut self, played: usize) -> bool {
        let place = |lessons: &Self| {
            let demonstrated = lessons.review.as_ref().map(|review| review.demonstrated);
            (lessons.series().map(|series| series.game().played().len()), demonstrated)
        };
        let before = place(self);
        match (&mut self.sideline, &mut self.review) {
            (Some(Sideline::Analysis(series)), _) => series.go_to(played),
            (Some(Sideline::Exercise(exercise, _)), _) => exercise.go_back_to(played),
            (None, Some(review)) => {
                review.series.go_to(played);
                review.demonstrated = None;
            }
            (None, None) => {}
        }
        place(self) != before
    }
}
