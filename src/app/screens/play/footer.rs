//! The buttons at the foot of the panel, and the keys that move through the game.

use bevy::prelude::*;

use super::editor;
use super::moves::other_variation;
use super::variation_tree::edit_buttons;
use crate::app::coach::{
    GoToPuzzle, explorer_button, full_review_button, hint_button, next_mistake_button,
    threats_button,
};
use crate::app::game::{GameIntent, Mode, Navigate, StudyIntent};
use crate::app::screens::files::share_button;
use crate::app::screens::online::online_row;
use crate::app::screens::state::{Dialog, Purpose};
use crate::app::ui::{Chord, Step, Ui, View, picture};
use crate::rules::Action;

pub(super) fn game_keys(ui: &mut Ui) {
    for (key, step) in [
        (Chord::ctrl('z'), Navigate::Undo),
        (Chord::letter('u'), Navigate::Undo),
        (Chord::ctrl('y'), Navigate::Redo),
        (Chord::ctrl('z').shifted(), Navigate::Redo),
        (Chord::letter('r'), Navigate::Redo),
        (Chord::key(KeyCode::PageUp), Navigate::Back),
        (Chord::key(KeyCode::PageDown), Navigate::Forward),
        (Chord::key(KeyCode::Home), Navigate::GoTo(0)),
        (Chord::key(KeyCode::End), Navigate::GoTo(usize::MAX)),
    ] {
        ui.shortcut(key.repeating()).intends(step);
    }
    ui.shortcut(Chord::letter('a')).intends(StudyIntent::Analyse);
    ui.shortcut(Chord::ctrl('r')).when(|v| v.model().can_review()).intends(StudyIntent::Review);
    ui.shortcut(Chord::ctrl('n')).intends(GameIntent::Next);
    ui.shortcut(Chord::letter('v')).intends_if(|v| other_variation(v, Step::Forward));
    ui.shortcut(Chord::letter('v').shifted()).intends_if(|v| other_variation(v, Step::Back));
}

/// The buttons that a compact form lets scroll away.
pub(super) fn tools(ui: &mut Ui) {
    let is_opened = |v: View| v.model().shows_game() && !v.model().shows_own();
    let mut row = ui.row(8.0).when(is_opened);
    hint_button(&mut row);
    threats_button(&mut row);
    analyse_button(&mut row);
    review_button(&mut row);

    review_buttons(ui.row(8.0).when(has_review_steps));
    edit_buttons(ui);
    let mut row = ui.row(6.0).when(|v| v.model().is_analysing());
    threats_button(&mut row);
    explorer_button(&mut row);
    pass_button(&mut row);
    row.button("file").enters(Dialog::FileMenu);

    puzzle_buttons(ui.row(8.0));
    editor::tool_buttons(ui.row(8.0));
}

/// The last row, which is under the thumb. In play it has three buttons, and the rest is under More.
pub(super) fn main_row(ui: &mut Ui) {
    online_row(ui);
    let mut row = ui.row(8.0).when(|v| v.model().shows_own() && v.model().online().is_none());
    undo_button(&mut row).with_icon(picture!("icons/undo"));
    hint_button(&mut row).with_icon(picture!("icons/hint"));
    threats_button(&mut row).with_icon(picture!("icons/threats"));

    let mut row = ui.row(8.0).when(|v| v.model().shows_game() && !v.model().shows_own());
    undo_button(&mut row);
    let redo =
        row.button(|v: View| v.l.message(if v.model().is_browsing() { "forward" } else { "redo" }));
    redo.enabled(|v| v.model().can_redo()).intends(Navigate::Redo);
    row.button("file").enters(Dialog::FileMenu);

    review_buttons(
        ui.row(8.0).when(|v| matches!(v.mode(), Mode::Review { .. }) && !has_review_steps(v)),
    );
    step_buttons(ui.row(8.0).when(|v| has_review_steps(v) || v.model().is_analysing()));

    let mut row = ui.row(8.0).when(|v| v.model().exercise().is_some());
    undo_button(&mut row);
    row.button("start-again").enabled(|v| v.model().can_undo()).intends(StudyIntent::Restart);
    share_button(&mut row);

    editor::play_buttons(ui.row(8.0));
}

fn has_review_steps(v: View) -> bool {
    matches!(v.mode(), Mode::Review { is_full: true, demonstration: None, .. })
}

fn review_buttons(mut row: Ui) {
    next_mistake_button(&mut row);
    full_review_button(&mut row);
    analyse_button(&mut row).when(|v| !v.is_brief_review());
    row.button("save-review").enters(Dialog::Path(Purpose::Save));
}

fn step_buttons(mut row: Ui) {
    for (caption, step) in [("go-to-start", Navigate::GoTo(0)), ("back", Navigate::Back)] {
        row.button(caption).enabled(|v| !v.game().played().is_empty()).intends(step);
    }
    for (caption, step) in
        [("forward", Navigate::Forward), ("go-to-end", Navigate::GoTo(usize::MAX))]
    {
        row.button(caption).enabled(|v| v.game().has_later_moves()).intends(step);
    }
}

pub(super) fn pass_button<'a>(row: &'a mut Ui) -> Ui<'a> {
    let button = row.button("pass").when(|v| v.game().variant().rule().allows_passes());
    button
        .enabled(|v| v.model().awaits_human() && v.round().check_action(Action::Pass).is_ok())
        .intends(Action::Pass)
}

fn puzzle_buttons(row: Ui) {
    let (mut row, place) = row.showing(|v| v.model().puzzle());
    let is_lesson = move |v: View| place.get(v).lesson().is_some();
    let has_others =
        move |v: View| !is_lesson(v) && place.get(v).set.puzzles(v.progress()).len() > 1;
    row.button("puzzle-previous").when(has_others).sends(GoToPuzzle::Neighbour(Step::Back));
    row.button("all-lessons").when(is_lesson).enters(Dialog::Lessons);
    row.button("all-puzzles").when(move |v| !is_lesson(v)).enters(Dialog::Puzzles);
    row.button("puzzle-next").when(has_others).sends(GoToPuzzle::Neighbour(Step::Forward));
}

pub(super) fn undo_button<'a>(row: &'a mut Ui) -> Ui<'a> {
    let caption = |v: View| match v.model() {
        model if model.is_browsing() => v.l.message("back"),
        model if model.can_undo_new_game() => v.l.message("undo-new-game"),
        _ => v.l.message("undo"),
    };
    row.button(caption).enabled(|v| v.model().can_undo()).intends(Navigate::Undo)
}

pub(super) fn analyse_button<'a>(row: &'a mut Ui) -> Ui<'a> {
    row.button("analyse").enabled(|v| v.model().allows_help()).intends(StudyIntent::Analyse)
}

pub(super) fn review_button<'a>(row: &'a mut Ui) -> Ui<'a> {
    row.button("review").enabled(|v| v.model().can_review()).intends(StudyIntent::Review)
}
