//! A puzzle or a second try: has each answer judged, and says how the player is doing.

use bevy::prelude::*;

use super::hint::{HINT_KEY, hint_button};
use super::puzzles::{GoToPuzzle, was_given_away};
use crate::app::game::{Intent, Model, Navigate, StudyIntent, Worker};
use crate::app::opponents::Pace;
use crate::app::platform::{Reporter, Stage, Timing};
use crate::app::ui::{BackgroundPaint, Chord, Paint, Type, Ui, View};
use crate::coach::{Phase, PuzzleSet, Ruling};
use crate::text::{Note, tr};

type Judge = Worker<Ruling>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Judge>()
        .add_systems(PreUpdate, collect_ruling.in_set(Stage::Input))
        .add_systems(Update, schedule_ruling.in_set(Stage::Schedule));
}

fn schedule_ruling(model: Res<Model>, pace: Res<Pace>, mut judge: ResMut<Judge>) {
    let attempt = model.exercise().and_then(|it| it.attempt(model.tree()));
    let Some(attempt) = attempt else { return judge.forget() };
    let timing = Timing { least: pace.reply, ..default() };
    judge.keep(Some(model.revision()), || {
        move |it: &Reporter<_>| it.timed(timing).run(attempt, |ruling| ruling)
    });
}

/// After a panic the answer is taken back, since no ruling will come.
fn collect_ruling(mut judge: ResMut<Judge>, mut intents: MessageWriter<Intent>) {
    let ruling = judge.key().zip(judge.collect().cloned());
    intents
        .write_batch(ruling.map(|(revision, it)| StudyIntent::Judged(revision, it.into()).into()));
    intents.write_batch(judge.is_stopped().then_some(Navigate::Undo.into()));
}

pub(crate) fn exercise_card(ui: &mut Ui) {
    let mut card = ui
        .note_card_in(Type::BODY, Paint::Card, |v| {
            let (exercise, tree) = (v.model().exercise()?, v.model().tree());
            Some(match v.model().puzzle().and_then(|place| Some((place.lesson()?, place.index))) {
                Some(place) => v.l.lesson_note(place, exercise, tree),
                None if was_given_away(v) => {
                    let text = match v.model().puzzle()?.set {
                        PuzzleSet::Daily(_) => tr!(v.l, "exercise-unaided-daily"),
                        _ => tr!(v.l, "exercise-unaided"),
                    };
                    Note::new(tr!(v.l, "exercise-helped"), text)
                }
                None => v.l.exercise_note(exercise, tree),
            })
        })
        .bind(|v| {
            BackgroundPaint(if phase(v) == Some(&Phase::Solved) && !was_given_away(v) {
                Paint::Advice
            } else {
                Paint::Card
            })
        });
    let has_answer =
        |v: View| v.model().exercise().and_then(|it| it.answer(v.model().tree())).is_some();
    let is_done =
        |v: View| phase(v) == Some(&Phase::Solved) || plays_on(v) && v.game().to_move().is_none();
    let is_puzzle = |v: View| v.model().puzzle().is_some();

    let mut row = card.row(8.0).when(move |v| !has_answer(v));
    let answer = row.button("show-answer").when(move |v| !plays_on(v) && !is_done(v));
    answer.key(HINT_KEY).intends(StudyIntent::ShowAnswer);
    hint_button(&mut row).when(move |v| plays_on(v) && !is_done(v));
    let again = row.button("try-again").when(|v| matches!(phase(v), Some(Phase::Failed(_))));
    again.strong().intends(Navigate::Undo);
    let is_lesson = |v: View| v.model().puzzle().is_some_and(|place| place.lesson().is_some());
    let next = row.button(move |v: View| {
        v.l.message(if is_lesson(v) { "lesson-next" } else { "next-puzzle" })
    });
    next.when(move |v| is_done(v) && is_puzzle(v))
        .strong()
        .key(Chord::letter('n'))
        .sends(GoToPuzzle::Onward);
    let back = row.button("back-to-review").when(move |v| is_done(v) && !is_puzzle(v));
    back.strong().intends(StudyIntent::Leave);
}

fn phase(v: View<'_>) -> Option<&Phase> {
    v.model().exercise().map(|exercise| exercise.phase())
}

fn plays_on(v: View) -> bool {
    matches!(phase(v), Some(Phase::PlayingOn(_)))
}
