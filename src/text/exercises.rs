//! How the player is doing in a puzzle or a second try.

use super::{Localizer, Note, tr};
use crate::coach::{Exercise, Finding, Goal, Phase};
use crate::record::{GameTree, PointName};
use crate::rules::Point;

impl Localizer {
    pub(crate) fn exercise_note(self, exercise: &Exercise, tree: &GameTree) -> Note {
        let (l, task, game) = (self, exercise.task(), tree.game());
        let answers = Vec::from_iter(game.points().into_iter().skip(task.game.stones().count()));
        let name = |point: Option<&Point>| {
            point.map_or_else(String::new, |&it| {
                PointName::of(it, game.variant().size()).to_string()
            })
        };
        let asking = |text| Note::new(l.exercise_question(exercise), text);
        let explained = |title, it: &Finding| Note {
            title,
            text: l.finding(it, game.variant()),
            certainty: Some(it.certainty),
        };
        let unscored = |title| Note::new(title, tr!(l, "exercise-unscored"));
        match exercise.phase() {
            Phase::Asking => match (exercise.answer(tree), &task.mistake) {
                (Some((_, finding)), _) => explained(l.exercise_question(exercise), &finding),
                _ if !answers.is_empty() => {
                    asking(tr!(l, "exercise-keep-going", opponent = exercise.player().opponent()))
                }
                (_, Some(mistake)) => {
                    asking(tr!(l, "exercise-was", point = name(Some(&mistake.point))))
                }
                (_, None) => asking(tr!(l, "exercise-any-win")),
            },
            Phase::Judging => asking(tr!(l, "exercise-checking", point = name(answers.last()))),
            Phase::Failed(finding) => {
                let (proven, point) = (finding.certainty.is_proven(), name(answers.last()));
                let title = match task.goal {
                    Goal::Win(_) => tr!(l, "exercise-no-win", proven = proven, point = point),
                    _ => tr!(l, "exercise-no-better", proven = proven, point = point),
                };
                explained(title, finding)
            }
            Phase::PlayingOn(_) if let Some(winner) = tree.series().round().winner() => {
                unscored(l.seat_wins(tree.series(), winner))
            }
            Phase::PlayingOn(_) if game.to_move().is_none() => unscored(tr!(l, "its-a-draw")),
            // The finding is about the first move, and may not be true after the next.
            Phase::PlayingOn(finding) if answers.len() <= 2 => {
                let (proven, point) = (finding.certainty.is_proven(), name(answers.first()));
                let note =
                    explained(tr!(l, "exercise-works", proven = proven, point = point), finding);
                Note { text: tr!(l, "exercise-play-on", why = note.text), ..note }
            }
            Phase::PlayingOn(_) => unscored(tr!(l, "exercise-playing-on")),
            Phase::Solved if task.mistake.is_none() && exercise.was_helped() => {
                Note::new(tr!(l, "exercise-helped"), tr!(l, "exercise-unaided"))
            }
            Phase::Solved => Note::new(
                tr!(l, "exercise-solved"),
                tr!(l, "exercise-won-in", count = answers.len().div_ceil(2)),
            ),
        }
    }

    fn exercise_question(self, exercise: &Exercise) -> String {
        let player = exercise.player();
        match (&exercise.task().goal, exercise.moves_left()) {
            (Goal::Win(_), Some(moves)) => {
                tr!(self, "exercise-win-in", player = player, moves = moves)
            }
            (Goal::Win(_), None) => tr!(self, "exercise-win", player = player),
            _ => tr!(self, "exercise-find-better", player = player),
        }
    }
}
