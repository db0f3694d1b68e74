//! A puzzle or a second try: has the answers judged, and says how the player is doing.

use bevy::prelude::*;

use super::{CoachAction, can_hint, cards};
use crate::app::action::{Action, carry_out_actions};
use crate::app::computer::Pace;
use crate::app::job::{Desk, Worker};
use crate::app::model::{Handout, Intent, LessonIntent, Model};
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View};
use crate::app::words;
use crate::coach::{Certainty, Effort, Exercise, Goal, Phase, Ruling};
use crate::record::PointName;

const UNSCORED: &str = "A second try does not count in the score.";

#[derive(PartialEq)]
pub(in crate::app) struct Question {
    title: String,
    certainty: Option<Certainty>,
    text: String,
    buttons: Vec<(&'static str, Action, Emphasis)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worker<Ruling>>().add_systems(
        Update,
        (
            collect_ruling.after(carry_out_actions).in_set(Stage::Dispatch),
            schedule_ruling.in_set(Stage::Schedule),
            show_question.in_set(Stage::Sync),
        ),
    );
}

fn collect_ruling(mut worker: ResMut<Worker<Ruling>>, mut handouts: MessageWriter<Handout>) {
    let ruling = worker.revision().zip(worker.collect().cloned());
    handouts.write_batch(ruling.map(|(revision, ruling)| Handout::Ruling(revision, ruling)));
}

fn schedule_ruling(model: Res<Model>, pace: Res<Pace>, mut worker: ResMut<Worker<Ruling>>) {
    let attempt = model.lessons().exercise().and_then(Exercise::attempt);
    let (wanted, least) = (attempt.as_ref().map(|_| model.revision()), pace.reply);
    worker.keep(wanted, || {
        move |desk: Desk<Ruling>| {
            let effort = Effort::full(desk.stop.clone());
            desk.post_after(least, || attempt.map(|attempt| attempt.judge(&effort)));
        }
    });
}

fn show_question(model: Res<Model>, mut region: Region<Question>) {
    let is_puzzle = model.lessons().puzzle().is_some();
    region.show(
        model
            .lessons()
            .exercise()
            .map(|exercise| Question::of(exercise, is_puzzle, can_hint(&model))),
    );
}

const fn lesson(intent: LessonIntent) -> Action {
    Action::Offer(Intent::Lesson(intent))
}

impl Question {
    fn of(exercise: &Exercise, is_puzzle: bool, can_hint: bool) -> Self {
        let (game, start) = (exercise.series().game(), exercise.task().game.played().len());
        let name = |point: Option<&_>| {
            point.map_or_else(String::new, |&it| {
                PointName::of(it, game.variant().size()).to_string()
            })
        };
        let answer = ("Show answer", lesson(LessonIntent::ShowAnswer), Emphasis::Plain);
        let hint = ("Hint", Action::Coach(CoachAction::Hint), Emphasis::plain_if(can_hint));
        let onward = match is_puzzle {
            true => ("Next puzzle", Action::Coach(CoachAction::NextUnsolved), Emphasis::Strong),
            false => ("Back to the review", lesson(LessonIntent::Leave), Emphasis::Strong),
        };
        let (title, certainty, text, buttons) = match (exercise.phase(), exercise.answer()) {
            (Phase::Asking, Some((_, finding))) => {
                (demand(exercise), Some(finding.certainty), finding.text, vec![])
            }
            (Phase::Asking, None) => (demand(exercise), None, guidance(exercise), vec![answer]),
            (Phase::Judging, _) => (
                demand(exercise),
                None,
                format!("Checking {}…", name(game.played().last())),
                vec![answer],
            ),
            (Phase::Failed(finding), _) => {
                let effect = match (&exercise.task().goal, finding.certainty) {
                    (Goal::Win(_), Certainty::Proven) => "does not win",
                    (Goal::Win(_), Certainty::Estimated) => "does not seem to win",
                    (_, Certainty::Proven) => "does not work",
                    (_, Certainty::Estimated) => "seems no better",
                };
                let again = ("Try again", Action::Offer(Intent::Undo), Emphasis::Strong);
                (
                    format!("{} {effect}", name(game.played().last())),
                    Some(finding.certainty),
                    finding.text.clone(),
                    vec![answer, again],
                )
            }
            // The finding is about the first move, and may not be true after the next.
            (Phase::PlayingOn(finding), _)
                if game.to_move().is_some() && game.played().len() <= start + 2 =>
            {
                let text = format!("{} Play on against the computer.", finding.text);
                let effect =
                    if finding.certainty == Certainty::Proven { "works" } else { "is better" };
                (
                    format!("Yes, {} {effect}", name(game.played().get(start))),
                    Some(finding.certainty),
                    text,
                    vec![hint],
                )
            }
            (Phase::PlayingOn(_), _) if game.to_move().is_some() => {
                ("Playing on".to_owned(), None, UNSCORED.to_owned(), vec![hint])
            }
            (Phase::PlayingOn(_), _) => {
                let won = |winner| words::side_does(winner, "win", exercise.series().setup());
                let title = game.outcome().winner().map_or("It’s a draw".to_owned(), won);
                (title, None, UNSCORED.to_owned(), vec![onward])
            }
            (Phase::Solved, _) if is_puzzle && exercise.was_helped() => {
                let text = "Start again and find it unaided to tick it off.".to_owned();
                ("Solved, with help".to_owned(), None, text, vec![onward])
            }
            (Phase::Solved, _) => {
                let moves = words::counted((game.played().len() - start).div_ceil(2), "move");
                ("Solved!".to_owned(), None, format!("You won in {moves}."), vec![onward])
            }
        };
        Self { title, certainty, text, buttons }
    }
}

fn demand(exercise: &Exercise) -> String {
    let player = exercise.player();
    match (&exercise.task().goal, exercise.moves_left()) {
        (Goal::Win(_), Some(moves)) => format!("{player} to play and win in {moves}"),
        (Goal::Win(_), None) => format!("{player} to play and win"),
        _ => format!("Find a better move for {player}"),
    }
}

fn guidance(exercise: &Exercise) -> String {
    let (task, enemy) = (exercise.task(), exercise.player().opponent());
    match &task.mistake {
        _ if exercise.has_begun() => format!("Good, that wins. {enemy} has defended; keep going."),
        Some(mistake) => {
            let name = PointName::of(mistake.point, task.game.variant().size());
            format!("In the game it was {name}. Any move that works will do.")
        }
        None => "Any move that wins by force will do. The computer defends.".to_owned(),
    }
}

impl View for Question {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        cards::card(ui, |ui| {
            cards::heading(ui, &self.title, self.certainty);
            ui.paragraph(&self.text, Type::NOTE, ui.theme.ink);
            ui.buttons(self.buttons.iter().copied());
        });
    }
}
