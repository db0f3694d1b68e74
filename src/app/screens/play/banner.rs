//! The result of the game, or why the computer is waiting. It never covers the board.

use bevy::prelude::*;

use crate::app::board::paint_of;
use crate::app::game::{GameIntent, Intent, Navigate, StudyIntent, Variations, Verdict};
use crate::app::ui::{BackgroundPaint, Chord, Paint, Type, Ui, View, focus_on};
use crate::rules::Outcome;
use crate::text::{Note, tr};

struct Banner {
    note: Note,
    /// Of the card, and of its text.
    paints: (Paint, Paint),
    button: (&'static str, Intent),
}

pub(super) fn banner(ui: &mut Ui) {
    let (card, banner) = ui.column(10.0).pad(16.0, 14.0).round(14.0).showing(choose_banner);
    let mut card = card.bind(move |v| BackgroundPaint(banner.get(v).paints.0));
    let (mut row, ink) = (card.row(8.0), move |v: View| banner.get(v).paints.1);
    let mut words = row.column(2.0).grow();
    words
        .paragraph(Type::TITLE.sized(22.0), move |v: View| banner.get(v).note.title.clone())
        .ink(ink);
    words.paragraph(Type::NOTE, move |v: View| banner.get(v).note.text.clone()).ink(ink);
    let button = row.button(move |v: View| v.l.message(banner.get(v).button.0)).paper();
    let button =
        button.size(108.0, 46.0).intends_if(move |v| Some(banner.get(v).button.1.clone())).id;

    let review = card.button(|v: View| v.l.review_question(v.model().series())).paper();
    let is_result = |v: View| v.model().shows_own() && v.round().outcome() != Outcome::Ongoing;
    review.when(move |v| is_result(v) && v.model().can_review()).intends(StudyIntent::Review);
    // It takes two presses, so that a key meant as a move leaves the result showing.
    let keys = card.shortcut(Chord::ENTER).key(Chord::key(KeyCode::Space));
    keys.on_press(move |_, commands| focus_on(button, commands));
}

fn choose_banner(v: View) -> Option<Banner> {
    let (l, model, outcome) = (v.l, v.model(), v.res::<Verdict>().outcome);
    match outcome {
        _ if !model.shows_game() => None,
        _ if v.res::<Variations>().can_resume => Some(Banner {
            note: Note::new(tr!(l, "unfinished"), tr!(l, "resume-note")),
            paints: (Paint::Highlight, Paint::Ink),
            button: ("resume", GameIntent::Resume.into()),
        }),
        Outcome::Ongoing if model.awaits_human() || model.opponent_to_move().is_some() => None,
        // The computer's move would replace the ones that follow, or add to an old game.
        Outcome::Ongoing => Some(Banner {
            note: Note::new(
                tr!(l, "paused"),
                tr!(l, "paused-why", is_earlier = v.round().has_later_steps()),
            ),
            paints: (Paint::Button, Paint::Ink),
            button: ("play-on", Navigate::PlayOn.into()),
        }),
        // An opened game's result is on the players' cards, and there is no next game.
        _ => model.shows_own().then(|| Banner {
            note: l.result_note(model.series()),
            paints: outcome
                .winner()
                .map_or((Paint::Highlight, Paint::Ink), |it| (paint_of(it), Paint::Card)),
            button: ("play-again", GameIntent::Next.into()),
        }),
    }
}
