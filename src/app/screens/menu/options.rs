//! More options: what a club player or the author of a bot wants, and a child does not.

use bevy::prelude::*;

use super::{ROW_GAP, board_row, offers, play, setup};
use crate::app::game::EditIntent;
use crate::app::platform::Host;
use crate::app::screens::state::{Dialog, Purpose, show_game};
use crate::app::ui::{DefaultFocus, Dismiss, Layer, Ui, View};
use crate::rules::{Opening, SeatId};
use crate::text::{shortened, tr};

/// As many characters of a command as a whole row has room for.
const COMMAND_CHARS: usize = 64;

pub(super) fn options_dialog(ui: &mut Ui) {
    let mut dialog = ui.dialog(Layer::Dialog, "more-options", 900.0);
    let mut rows = dialog.column(ROW_GAP);
    board_row(&mut rows);
    rows.titled("starter").segments(offers::starter);
    let mut openings = rows.column(ROW_GAP).when(|v| !setup(v).variant.is_tic_tac_toe());
    openings.titled("opening").segments(|v| offers::opening(v, false));
    openings.titled("opening-renju").segments(|v| offers::opening(v, true));
    openings.footnote(|v: View| {
        v.l.about_opening(setup(v).opening, Opening::Swap2.suits(setup(v).variant))
    });
    let mut clock = rows.titled("clock");
    let is_compact = clock.is_compact();
    clock.slider(offers::clock);
    clock.slider(offers::increment).when(|v| setup(v).clock.is_some());
    clock.row(0.0).grow().when(move |v| !is_compact && setup(v).clock.is_none());
    let mut rows = rows.column(ROW_GAP).when(|v| !v.res::<Host>().is_browser());
    rows.titled("bot").segments(offers::bot);
    rows.footnote("bot-note").style(|it| it.min_height = px(42)).when(|v| !setup(v).has_bot());
    let mut commands = rows.titled("bot-command").when(|v| setup(v).has_bot());
    for seat in SeatId::BOTH {
        let button = commands.button(move |v: View| command_caption(v, seat)).clipped();
        let button = button
            .named(move |v: View| tr!(v.l, "bot-command-of", tag = v.l.seat_tag(setup(v), seat)));
        button.when(move |v| setup(v).seats[seat].is_bot()).enters(Dialog::BotCommand(seat));
    }

    let mut row = dialog.row(10.0).margin(UiRect::top(px(6)));
    row.button("set-up-position")
        .size(160.0, 46.0)
        .intends_if(|v| Some(EditIntent::Open { setup: setup(v), is_blank: true }))
        .on_press(|_, commands| show_game(commands));
    row.button("open-file").size(130.0, 46.0).enters(Dialog::Path(Purpose::Open));
    row.spacer();
    row.button("done").size(120.0, 46.0).insert(DefaultFocus).sends(Dismiss);
    row.submit_button("play").on_press(play);
}

fn command_caption(v: View, seat: SeatId) -> String {
    let shares_row = setup(v).seats[seat.other()].is_bot();
    let command = match v.settings().choices.bots[seat].trim() {
        "" => tr!(v.l, "bot-type-command"),
        command => shortened(command, if shares_row { COMMAND_CHARS / 2 } else { COMMAND_CHARS }),
    };
    if shares_row { v.l.labelled(&v.l.seat_tag(setup(v), seat), &command) } else { command }
}
