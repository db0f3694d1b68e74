//! Runs the review while one is open, and says what it found about the move on the board.

use bevy::prelude::*;

use crate::app::game::{Intent, Mode, Model, Navigate, StudyIntent, Worker};
use crate::app::platform::{Reporter, Stage};
use crate::app::ui::{Chord, Paint, Step, Type, Ui, View};
use crate::coach::{self, Effort, Mistake, Review};
use crate::text::tr;

/// Its key is when the review began, so it goes on beneath analysis or a second try.
pub(super) type Reviewer = Worker<Review>;

impl<'w> View<'w> {
    /// As far as it has got, while it is on the board.
    pub(crate) fn review(self) -> Option<&'w Review> {
        self.res::<Reviewer>().answer().filter(|_| matches!(self.mode(), Mode::Review { .. }))
    }

    /// The one that the board is about.
    pub(super) fn mistake(self) -> Option<&'w Mistake> {
        self.review()?.mistake_at(self.demonstrated().unwrap_or(self.game().played().len()))
    }

    pub(super) fn demonstrated(self) -> Option<usize> {
        let &Mode::Review { demonstrated, .. } = self.mode() else { return None };
        demonstrated
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_systems(PreUpdate, collect_review.in_set(Stage::Input))
        .add_systems(Update, schedule_review.in_set(Stage::Schedule));
}

fn schedule_review(model: Res<Model>, mut reviewer: ResMut<Reviewer>) {
    let Some((began, series)) = model.review() else { return reviewer.forget() };
    reviewer.keep(Some(began), || {
        let (game, opening_moves) = (series.game().clone(), model.opening_moves());
        move |reporter: &Reporter<Review>| {
            let report = |it: &Review| reporter.post(it.clone().excusing_opening(opening_moves));
            coach::review(&game, &Effort::full(reporter.stop.clone()), report);
        }
    });
}

/// The board goes to the losing move once it is known, unless the player has gone elsewhere.
fn collect_review(
    model: Res<Model>,
    mut job: ResMut<Reviewer>,
    mut intents: MessageWriter<Intent>,
) {
    let is_untouched = job.key() == Some(model.revision());
    let losing = job.collect().and_then(Review::losing_move).filter(|_| is_untouched);
    intents.write_batch(losing.map(|mistake| Navigate::GoTo(mistake.number).into()));
}

pub(crate) fn review_card(ui: &mut Ui) {
    let mut card = ui.note_card(Paint::Card, |v| match v.mistake() {
        Some(mistake) => Some(v.l.mistake_note(mistake, v.game().variant())),
        None => {
            matches!(v.mode(), Mode::Review { .. }).then(|| v.l.position_note(v.review(), v.game()))
        }
    });
    card.paragraph(Type::NOTE, |v: View| match v.mistake() {
        Some(mistake) => Some(v.l.advice(&mistake.advice, v.game().variant())),
        None => v.l.review_summary(v.review()).filter(|_| !v.res::<Reviewer>().is_stopped()),
    });

    let mut row = card.row(8.0).when(|v| v.mistake().is_some());
    let has_line = |v: View| v.mistake().is_some_and(|mistake| !mistake.why.line.is_empty());
    row.button(demonstration_caption).enabled(has_line).intends_if(|v| {
        let (number, played) = (v.mistake()?.number, v.mistake()?.line_starts_after());
        Some(StudyIntent::Demonstrate { number, played })
    });
    let retry = |v: View| Some(StudyIntent::Exercise(v.mistake()?.task(v.game())?.into(), None));
    row.button("try-again").strong().when(move |v| retry(v).is_some()).intends_if(retry);

    let losing = |v: View| Some(Navigate::GoTo(v.review()?.losing_move()?.number));
    let is_elsewhere = move |v: View| v.mistake().is_none() && losing(v).is_some();
    card.button("go-to-losing-move").when(is_elsewhere).intends_if(losing);
}

fn demonstration_caption(v: View) -> String {
    match v.mistake().filter(|mistake| mistake.why.certainty.is_proven()) {
        _ if v.demonstrated().is_some() => tr!(v.l, "hide-moves"),
        Some(it) => tr!(v.l, "show-win", winner = v.game().mover(it.line_starts_after())),
        None => tr!(v.l, "show-why"),
    }
}

pub(crate) fn next_mistake_button(ui: &mut Ui) {
    let (key, next) = (Chord::letter('m'), |v: View| go_to_mistake(v, Step::Forward));
    ui.button("next-mistake").enabled(move |v| next(v).is_some()).key(key).intends_if(next);
    ui.shortcut(key.shifted()).intends_if(|v| go_to_mistake(v, Step::Back));
}

fn go_to_mistake(v: View, step: Step) -> Option<Navigate> {
    let now = v.mistake().map_or(v.game().played().len(), |mistake| mistake.number);
    let mut numbers = v.review()?.mistakes.iter().map(|mistake| mistake.number);
    Some(Navigate::GoTo(match step {
        Step::Forward => numbers.clone().find(|&number| number > now).or(numbers.next())?,
        Step::Back => numbers.clone().rfind(|&number| number < now).or(numbers.next_back())?,
    }))
}
