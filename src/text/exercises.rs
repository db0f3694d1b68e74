//! How the player is doing in a lesson, a puzzle or a second try.

use super::{Localize, Localizer, Note, tr};
use crate::coach::{Difficulty, Exercise, Explanation, Finding, Lesson, Phase, PuzzleSet, Theme};
use crate::record::{GameTree, PointName};
use crate::rules::Point;

impl Localizer {
    pub(crate) fn exercise_note(self, exercise: &Exercise, tree: &GameTree) -> Note {
        let (l, task, game, answers) = (self, exercise.task(), tree.game(), exercise.answers(tree));
        let (opponent, is_win) = (exercise.player().opponent(), task.goal.win().is_some());
        let name = |point: Option<&Point>| {
            point.map_or_else(String::new, |&it| {
                PointName::of(it, game.variant().size()).to_string()
            })
        };
        let asking = |text| Note::new(l.exercise_question(exercise), text);
        let explained = |title, it: &Finding| Note {
            title,
            text: l.addressing(Some(exercise.player())).finding(it, game.variant()),
            certainty: Some(it.certainty),
        };
        let unscored = |title| Note::new(title, tr!(l, "exercise-unscored"));
        match exercise.phase() {
            Phase::Asking => match (exercise.answer(tree), &task.mistake) {
                (Some((_, finding)), _) => explained(l.exercise_question(exercise), &finding),
                _ if !answers.is_empty() => {
                    asking(tr!(l, "exercise-keep-going", opponent = opponent))
                }
                (_, Some(mistake)) => {
                    asking(tr!(l, "exercise-was", point = name(Some(&mistake.point))))
                }
                (_, None) if is_win => asking(tr!(l, "exercise-any-win")),
                (_, None) => asking(tr!(l, "exercise-defend-text", opponent = opponent)),
            },
            Phase::Judging => asking(tr!(l, "exercise-checking", point = name(answers.last()))),
            Phase::Failed(finding) => {
                let (proven, point) = (finding.certainty.is_proven(), name(answers.last()));
                let title = match finding.explanation {
                    Explanation::Stalls { .. } => tr!(l, "exercise-stalls", point = point),
                    _ if is_win => tr!(l, "exercise-no-win", proven = proven, point = point),
                    _ => tr!(l, "exercise-no-better", proven = proven, point = point),
                };
                explained(title, finding)
            }
            Phase::PlayingOn(_) if let Some(winner) = tree.series().round().winner() => {
                unscored(l.seat_wins(tree.series(), winner))
            }
            Phase::PlayingOn(_) if game.to_move().is_none() => unscored(tr!(l, "its-a-draw")),
            // The finding is about the first move, and may not be true after the next.
            Phase::PlayingOn(finding) if answers.len() == 1 => {
                let (proven, point) = (finding.certainty.is_proven(), name(answers.first()));
                let note =
                    explained(tr!(l, "exercise-works", proven = proven, point = point), finding);
                Note { text: tr!(l, "exercise-play-on", why = note.text), ..note }
            }
            Phase::PlayingOn(_) => unscored(tr!(l, "exercise-playing-on")),
            Phase::Solved if is_win => Note::new(
                tr!(l, "exercise-solved"),
                tr!(l, "exercise-won-in", count = answers.len()),
            ),
            Phase::Solved => Note::new(tr!(l, "exercise-solved"), tr!(l, "exercise-defended")),
        }
    }

    /// The note for the position at `index` of a lesson, which is gentler than a puzzle's.
    pub(crate) fn lesson_note(
        self,
        (lesson, index): (Lesson, usize),
        exercise: &Exercise,
        tree: &GameTree,
    ) -> Note {
        let usual = self.exercise_note(exercise, tree);
        let is_question = !exercise.has_begun(tree) && exercise.answer(tree).is_none();
        match exercise.phase() {
            Phase::Asking if is_question => Note::new(
                usual.title,
                self.message(&format!("lesson-{}-{}", lesson.key(), index + 1)),
            ),
            Phase::Failed(_) => Note::new(tr!(self, "lesson-not-yet"), usual.text),
            Phase::Solved => Note::new(tr!(self, "lesson-done"), usual.text),
            _ => Note::new(usual.title, usual.text),
        }
    }

    fn exercise_question(self, exercise: &Exercise) -> String {
        match (exercise.task().goal.win(), exercise.moves_left()) {
            (Some(_), Some(moves)) => tr!(self, "exercise-win-in", moves = moves),
            (Some(_), None) => tr!(self, "exercise-win"),
            (None, _) if exercise.task().mistake.is_none() => tr!(self, "exercise-defend"),
            (None, _) => tr!(self, "exercise-find-better"),
        }
    }
}

impl Localize for PuzzleSet {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Lesson(lesson) => l.message(&format!("lesson-{}", lesson.key())),
            Self::Path(theme, difficulty) => l.dotted([theme.localize(l), difficulty.localize(l)]),
            Self::Daily(_) => tr!(l, "daily-puzzle"),
            Self::Missed => tr!(l, "puzzles-missed"),
        }
    }
}

impl Localize for Theme {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::OpenFours => tr!(l, "theme-open-fours"),
            Self::Forks => tr!(l, "theme-forks"),
            Self::Defence => tr!(l, "theme-defence"),
            Self::Fours => tr!(l, "theme-fours"),
            Self::Threats => tr!(l, "theme-threats"),
        }
    }
}

impl Localize for Difficulty {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Easy => tr!(l, "difficulty-easy"),
            Self::Medium => tr!(l, "difficulty-medium"),
            Self::Hard => tr!(l, "difficulty-hard"),
        }
    }
}
