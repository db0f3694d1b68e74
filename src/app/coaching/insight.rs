//! What the review has to say about the move on the board.

use bevy::prelude::*;

use super::{CoachAction, Reviewer, cards};
use crate::app::action::Action;
use crate::app::model::{Intent, LessonIntent, Mode, Model};
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View};
use crate::coach::{Certainty, Mistake, Review};
use crate::record::PointName;
use crate::rules::{Game, Player};

#[derive(PartialEq)]
pub(in crate::app) struct Insight {
    title: String,
    certainty: Option<Certainty>,
    reason: String,
    advice: Option<String>,
    buttons: Vec<(&'static str, Action, Emphasis)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_insight.in_set(Stage::Sync));
}

fn show_insight(model: Res<Model>, reviewer: Res<Reviewer>, mut region: Region<Insight>) {
    let reviewing = model.lessons().review().filter(|_| model.mode() == Mode::Review);
    region.show(reviewing.map(|reviewing| match reviewer.mistake(&model) {
        Some(mistake) => {
            Insight::of_mistake(mistake, model.game(), reviewing.demonstrated.is_some())
        }
        None => Insight::of_position(reviewer.answer(), model.game(), reviewer.is_cancelled()),
    }));
}

impl Insight {
    fn of_mistake(mistake: &Mistake, game: &Game, is_demonstrated: bool) -> Self {
        let (number, played) = (mistake.number, mistake.line_starts_after());
        let label = match (mistake.why.certainty, game.mover(played)) {
            _ if is_demonstrated => "Hide the moves",
            (Certainty::Proven, Player::X) => "Show X’s win",
            (Certainty::Proven, Player::O) => "Show O’s win",
            (Certainty::Estimated, _) => "Show why",
        };
        let intent = Intent::Lesson(LessonIntent::Demonstrate { number, played });
        let show = (label, Action::Offer(intent), Emphasis::plain_if(!mistake.why.line.is_empty()));
        let retry = ("Try again", Action::Coach(CoachAction::Retry(number)), Emphasis::Strong);
        Self {
            title: mistake.title(game),
            certainty: Some(mistake.why.certainty),
            reason: mistake.why.text.clone(),
            advice: Some(mistake.advice.text.clone()),
            buttons: [show]
                .into_iter()
                .chain((!mistake.better.is_empty()).then_some(retry))
                .collect(),
        }
    }

    fn of_position(review: Option<&Review>, game: &Game, is_cancelled: bool) -> Self {
        let played = game.played().len();
        let standing = review.and_then(|review| *review.standings.get(played)?);
        let losing = review.and_then(Review::losing_move);
        let advice = match review {
            _ if losing.is_some() || is_cancelled => None,
            Some(review) if review.is_finished() && review.mistakes.is_empty() => {
                Some("No mistake was found.")
            }
            Some(review) if review.is_finished() => {
                Some("No single move lost the game, but there were mistakes.")
            }
            _ => Some("Looking for the move that lost the game…"),
        };
        let to_losing = |mistake: &Mistake| {
            ("Go to the losing move", Action::Offer(Intent::GoTo(mistake.number)), Emphasis::Plain)
        };
        Self {
            title: match game.played().last() {
                Some(&point) => {
                    format!("Move {played}, {}", PointName::of(point, game.variant().size()))
                }
                None => "The start".to_owned(),
            },
            certainty: standing
                .filter(|_| game.to_move().is_some())
                .map(|standing| standing.certainty()),
            reason: match (game.to_move(), game.outcome().winner(), standing) {
                (None, Some(winner), _) => format!("{winner} has won."),
                (None, None, _) => "The game is drawn.".to_owned(),
                (.., Some(standing)) => format!("{standing}."),
                (.., None) => "Not reviewed yet.".to_owned(),
            },
            advice: advice.map(str::to_owned),
            buttons: losing.map(to_losing).into_iter().collect(),
        }
    }
}

impl View for Insight {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        cards::card(ui, |ui| {
            cards::heading(ui, &self.title, self.certainty);
            ui.paragraph(&self.reason, Type::NOTE, ui.theme.quiet_ink);
            if let Some(advice) = &self.advice {
                ui.paragraph(advice, Type::NOTE, ui.theme.ink);
            }
            ui.buttons(self.buttons.iter().copied());
        });
    }
}
