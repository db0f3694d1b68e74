//! The cards that explain: the opening's steps, a rule's effect, a fault, and a file's comment.

use crate::app::board::RefusedCell;
use crate::app::coach::Hinter;
use crate::app::game::Variations;
use crate::app::opponents::{AiTurn, Fault, Retry};
use crate::app::screens::state::Dialog;
use crate::app::ui::{Alerts, Layer, Paint, TabStop, Type, Ui, View};
use crate::record::printable;
use crate::rules::{Action, Opening, OpeningChoice, OpeningPhase, Role, SeatId};
use crate::text::{Localize, Note, shortened, tr};

const COUNTS_IN_ROW: u8 = 8;
/// Laying out more would stall the window.
const MAX_COMMENT_BYTES: usize = 40_000;

/// It also takes the choices that the opening rule asks for.
pub(super) fn opening_card(ui: &mut Ui) {
    let mut card = ui.note_card(Paint::Highlight, |v| {
        let note = v.l.opening_note(v.model().series(), v.model().has_book_opening());
        note.filter(|_| v.model().shows_own() && v.res::<AiTurn>().fault().is_none())
    });
    let phase = |v: View| v.round().phase().filter(|_| v.model().awaits_human());
    let mut row =
        card.row(8.0).when(move |v| matches!(phase(v), Some(OpeningPhase::Choose { .. })));
    for role in Role::BOTH {
        let caption = move |v: View| tr!(v.l, "swap-take", side = v.side(role));
        row.button(caption).paper().intends(Action::Choose(OpeningChoice::Take(role)));
    }
    for (caption, choice) in
        [("swap-add-two", OpeningChoice::AddTwo), ("swap-offer-ten", OpeningChoice::OfferTen)]
    {
        let button = card.button(caption).paper().intends(Action::Choose(choice));
        button.when(move |v| phase(v) == Some(OpeningPhase::Choose { or_else: Some(choice) }));
    }
    for first in (1..=Opening::MOST_OFFERS).step_by(COUNTS_IN_ROW.into()) {
        let is_due =
            move |v: View| matches!(phase(v), Some(OpeningPhase::Count { most }) if first <= most);
        let mut row = card.row(4.0).when(is_due);
        for count in first..first + COUNTS_IN_ROW {
            let button = row.button(move |v: View| count.localize(v.l)).paper().pad(0.0, 0.0);
            button.intends(Action::Choose(OpeningChoice::Count(count)));
        }
    }
}

/// Says why, when a rule does something that a newcomer would not expect.
pub(super) fn rule_card(ui: &mut Ui) {
    ui.note_card(Paint::Highlight, |v| {
        let is_at_end = v.model().shows_game() && !v.game().has_later_moves();
        match (v.res::<RefusedCell>().0, v.model().tree().fault().filter(|_| is_at_end)) {
            (Some((point, cause)), _) => v.l.refusal_note(v.game(), point, cause),
            (_, Some(fault)) => Some(Note::new(tr!(v.l, "line-breaks-off"), v.l.sentence(fault))),
            _ => v.l.surprise_note(v.game()),
        }
    });
}

/// Says why an opponent was stopped. The game waits as it is.
pub(super) fn fault_card(ui: &mut Ui) {
    let mut card = ui.note_card(Paint::Highlight, |v| {
        let (fault, (seat, who)) = v.res::<AiTurn>().fault().zip(v.model().opponent_to_move())?;
        let name = v.l.seat_name(v.model().series().setup(), seat);
        let text = match fault {
            Fault::Bot(fault) => shortened(&tr!(v.l, "bot-fault", name = name, fault = fault), 190),
            Fault::NeedsDesktop => tr!(v.l, "bot-needs-desktop"),
            Fault::Panic(cause) => tr!(v.l, "worker-panic", cause = shortened(cause, 120)),
        };
        Some(Note::new(
            v.l.message(if who.is_bot() { "bot-stopped" } else { "computer-stopped" }),
            text,
        ))
    });
    let mut row =
        card.row(8.0).when(|v| !matches!(v.res::<AiTurn>().fault(), Some(Fault::NeedsDesktop)));
    row.button("try-again").paper().sends(Retry);
    for seat in SeatId::BOTH {
        let edit = row.button("bot-edit-command").paper().enters(Dialog::BotCommand(seat));
        edit.when(move |v| {
            v.model().opponent_to_move().is_some_and(|it| it.0 == seat && it.1.is_bot())
        });
    }
}

/// It gives way to an alert or a hint, or the two would leave the moves no room.
pub(super) fn comment_card(ui: &mut Ui) {
    let has_room =
        |v: View| v.res::<Alerts>().shown().is_none() && v.res::<Hinter>().key().is_none();
    let card = ui.column(0.0).pad(20.0, 12.0).pressable().round(14.0).insert(TabStop);
    let card = card.when(move |v| !v.res::<Variations>().comment.is_empty() && has_room(v));
    let mut card = card.named("comment").enters(Dialog::Comment);
    card.paragraph(Type::NOTE, |v: View| v.res::<Variations>().comment.clone());
    let more = card.line(Type::LABEL.sized(14.5), "read-more").ink(|_| Paint::Accent);
    more.when(|v| v.res::<Variations>().has_longer_comment);
}

pub(super) fn comment_dialog(ui: &mut Ui) {
    let comment = printable(&Vec::from_iter(ui.view().model().tree().comments()).join("\n\n"));
    let mut dialog = ui.dialog(Layer::Dialog, "comment", 660.0);
    let shown = comment.floor_char_boundary(MAX_COMMENT_BYTES);
    dialog.prose(comment[..shown].trim().to_owned());
    dialog.paragraph(Type::NOTE, "comment-cut").quiet().when(move |_| shown < comment.len());
    dialog.close_button("close");
}
