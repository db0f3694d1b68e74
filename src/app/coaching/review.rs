//! Runs the review while one is open, and moves about in it.

use bevy::prelude::*;

use super::CoachAction;
use crate::app::action::{Action, Step};
use crate::app::job::{Desk, Worker};
use crate::app::model::{Handout, Intent, Mode, Model};
use crate::app::stage::Stage;
use crate::coach::{self, Effort, Mistake, Review};

pub(in crate::app) type Reviewer = Worker<Review>;

impl Reviewer {
    /// As far as it has got, while it is the lesson on top.
    pub(in crate::app) fn shown(&self, model: &Model) -> Option<&Review> {
        self.answer().filter(|_| model.mode() == Mode::Review)
    }

    /// The one that the board is about.
    pub(super) fn mistake(&self, model: &Model) -> Option<&Mistake> {
        let number = model.lessons().review()?.demonstrated.unwrap_or(model.game().played().len());
        self.shown(model)?.mistake_at(number)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>().add_systems(
        Update,
        (
            (carry_out_review_actions, collect_review).chain().in_set(Stage::Dispatch),
            schedule_review.in_set(Stage::Schedule),
        ),
    );
}

fn carry_out_review_actions(
    mut actions: MessageReader<Action>,
    (model, mut reviewer): (Res<Model>, ResMut<Reviewer>),
    (mut intents, mut handouts): (MessageWriter<Intent>, MessageWriter<Handout>),
) {
    let game = model.game();
    for &action in actions.read() {
        let (Action::Coach(action), Some(review)) = (action, reviewer.shown(&model)) else {
            continue;
        };
        match action {
            CoachAction::CancelReview => reviewer.cancel(),
            CoachAction::RestartReview => reviewer.forget(),
            CoachAction::Seek(share) => {
                intents
                    .write(Intent::GoTo((share * game.all_moves().len() as f32).round() as usize));
            }
            CoachAction::StepMistake(step) => {
                let now =
                    reviewer.mistake(&model).map_or(game.played().len(), |mistake| mistake.number);
                let mut numbers = review.mistakes.iter().map(|mistake| mistake.number);
                let next = match step {
                    Step::Forward => {
                        numbers.clone().find(|&number| number > now).or(numbers.next())
                    }
                    Step::Back => {
                        numbers.clone().rfind(|&number| number < now).or(numbers.next_back())
                    }
                };
                intents.write_batch(next.map(Intent::GoTo));
            }
            CoachAction::Retry(number) => {
                let task = review.mistake_at(number).and_then(|mistake| mistake.task(game));
                handouts.write_batch(task.map(|task| Handout::Exercise(task.into(), None)));
            }
            _ => {}
        }
    }
}

/// The board goes to the losing move once it is known, unless the player has gone elsewhere.
fn collect_review(
    model: Res<Model>,
    mut reviewer: ResMut<Reviewer>,
    mut intents: MessageWriter<Intent>,
) {
    let is_untouched = reviewer.revision() == Some(model.revision());
    let losing = reviewer.collect().and_then(Review::losing_move).filter(|_| is_untouched);
    intents.write_batch(losing.map(|mistake| Intent::GoTo(mistake.number)));
}

fn schedule_review(model: Res<Model>, mut reviewer: ResMut<Reviewer>) {
    let review = model.lessons().review();
    reviewer.keep(review.map(|review| review.began), || {
        let game = review.map_or(model.game(), |review| review.series.game()).clone();
        let opening_moves = model.opening_moves();
        move |desk: Desk<Review>| {
            coach::review(&game, &Effort::full(desk.stop.clone()), |review| {
                desk.post(review.clone().sparing(opening_moves))
            });
        }
    });
}
