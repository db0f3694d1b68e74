//! The tools of the position editor, and the ways out of it.

use bevy::prelude::*;

use super::footer::{analyse_button, undo_button};
use crate::app::game::{Brush, EditIntent, GameIntent, Intent, Mode};
use crate::app::screens::state::Dialog;
use crate::app::ui::{ButtonStyle, Paint, Type, Ui, View};
use crate::rules::{Outcome, Role};
use crate::text::tr;

/// Opens the editor on the position that is showing, for the players of the own game.
pub(in crate::app::screens) fn edit_position(v: View, commands: &mut Commands) {
    let (own, variant) = (v.model().local_series().setup(), v.game().variant());
    let setup = v.settings().choices.carried_over(own, variant).setup();
    commands.write_message(Intent::Edit(EditIntent::Open { setup, is_blank: false }));
}

pub(super) fn tools_card(ui: &mut Ui) {
    let (mut card, brush) = ui.panel_card(Paint::Card).showing(|v| match *v.mode() {
        Mode::Editor { brush, .. } => Some(brush),
        _ => None,
    });
    card.paragraph(Type::BODY, "editor-help");
    card.line(Type::LABEL, "editor-place").quiet();
    card.button("editor-in-turn")
        .styled_if(ButtonStyle::Strong, move |v| *brush.get(v) == Brush::InTurn)
        .intends(EditIntent::Use(Brush::InTurn));
    let mut row = card.row(8.0);
    for role in Role::BOTH {
        row.button(move |v: View| tr!(v.l, "editor-only", side = v.side(role)))
            .styled_if(ButtonStyle::Strong, move |v| *brush.get(v) == Brush::Only(v.side(role)))
            .intends_if(move |v| Some(EditIntent::Use(Brush::Only(v.side(role)))));
    }
    card.line(Type::LABEL, "editor-whose-turn").quiet();
    let mut row = card.row(8.0);
    for role in Role::BOTH {
        row.button(move |v: View| tr!(v.l, "editor-to-move", side = v.side(role)))
            .styled_if(ButtonStyle::Strong, move |v| v.game().next_mover() == v.side(role))
            .intends_if(move |v| Some(EditIntent::GiveMove(v.side(role))));
    }
    card.paragraph(Type::NOTE, remark);
}

fn remark(v: View) -> String {
    let [first, second] = Role::BOTH.map(|role| v.side(role));
    let [ones, others] = [first, second].map(|side| v.game().board().count(side));
    match v.game().outcome().winner() {
        _ if matches!(v.mode(), Mode::Editor { has_refused: true, .. }) => {
            tr!(v.l, "editor-refused")
        }
        Some(winner) => tr!(v.l, "editor-won", winner = winner),
        None if v.game().outcome() == Outcome::Draw => tr!(v.l, "editor-full"),
        None => tr!(
            v.l,
            "editor-counts",
            first = first,
            first_count = ones,
            second = second,
            second_count = others
        ),
    }
}

fn can_play(v: View) -> bool {
    v.game().to_move().is_some()
}

pub(super) fn tool_buttons(row: Ui) {
    let mut row = row.when(|v| matches!(v.mode(), Mode::Editor { .. }));
    undo_button(&mut row);
    let clear = row.button("editor-clear").enabled(|v| v.game().board().marks().next().is_some());
    clear.intends(EditIntent::Clear);
    row.button("file").enters(Dialog::FileMenu);
    analyse_button(&mut row).enabled(can_play);
}

pub(super) fn play_buttons(row: Ui) {
    let (mut row, setup) = row.showing(|v| match *v.mode() {
        Mode::Editor { setup, .. } => Some(setup),
        _ => None,
    });
    for role in Role::BOTH {
        let caption = move |v: View| match setup.get(v).lone_human() {
            Some(_) => tr!(v.l, "play-as", side = v.side(role)),
            None => tr!(v.l, "play-from-here"),
        };
        let play = row.button(caption).strong().enabled(can_play);
        play.when(move |v| role == Role::Black || setup.get(v).lone_human().is_some()).intends_if(
            move |v| Some(GameIntent::StartHere { setup: *setup.get(v), mark: v.side(role) }),
        );
    }
}
