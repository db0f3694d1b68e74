//! The rules of the game that is showing or chosen, and the keys.

use bevy::prelude::*;

use super::state::{Help, Screen};
use crate::app::ui::{Chord, Layer, Paint, Type, Ui, View, show_during};
use crate::rules::{Rule, Variant};
use crate::text::tr;

const F1: Chord = Chord::key(KeyCode::F1);

const KEYS: &[(&[&str], &str)] = &[
    (&["←", "↑", "↓", "→"], "keys-arrows"),
    (&["Enter", "Space"], "keys-enter"),
    (&["Tab", "Shift+Tab"], "keys-tab"),
    (&["Ctrl+Z", "Ctrl+Y"], "keys-undo"),
    (&["PgUp", "PgDn"], "keys-pages"),
    (&["+", "−", "Ctrl+wheel"], "keys-zoom"),
    (&["H", "S", "A"], "keys-coach"),
    (&["Ctrl+R", "M"], "keys-review"),
    (&["E", "P", "V"], "keys-position"),
    (&["C", "L", "X"], "keys-analysis"),
    (&["G"], "keys-game-menu"),
    (&["Ctrl+N", "Ctrl+G"], "keys-games"),
    (&["Ctrl+O", "Ctrl+S"], "keys-files"),
    (&["Ctrl+C", "Ctrl+V"], "keys-clipboard"),
    (&["Esc"], "keys-escape"),
    (&["T", "Ctrl+,", "F1"], "keys-settings"),
    #[cfg(feature = "dev")]
    (&["F3"], "keys-dev"),
    (&["Ctrl+Q"], "quit"),
];

pub(super) fn plugin(app: &mut App) {
    Ui::global_shortcut(app.world_mut(), F1).enters(Help::Open);
    show_during(app, Help::Open, help_dialog);
}

fn help_dialog(ui: &mut Ui) {
    let mut dialog = ui.dialog(Layer::Help, "help-title", 660.0);
    dialog.paragraph(Type::BODY, rules);
    let terms = |v: View| {
        v.l.message(if variant(v).is_five_in_a_row() { "help-terms" } else { "help-terms-plain" })
    };
    dialog.paragraph(Type::NOTE, terms).quiet();
    let mut rows = dialog.column(2.0);
    for &(keys, effect) in KEYS {
        let mut row = rows.row(0.0);
        let mut caps = row.row(6.0).width(180.0);
        for &key in keys {
            let mut cap = caps.row(0.0).pad(9.0, 3.0).card(Paint::Button).round(6.0);
            cap.line(Type::LABEL.sized(14.0), move |_: View| key.to_owned());
        }
        row.line(Type::BODY, effect);
    }
    dialog.close_button("close").key(F1);
}

fn variant(v: View) -> Variant {
    let is_playing = *v.res::<State<Screen>>() == Screen::Play;
    if is_playing { v.game().variant() } else { v.settings().choices.variant() }
}

fn rules(v: View) -> String {
    let variant = variant(v);
    let rule = match v.l.rule_summary(variant) {
        rule if variant.rule() == Rule::Renju => tr!(v.l, "help-renju", rule = rule),
        rule => rule,
    };
    tr!(v.l, "help-rules", rule = rule)
}
