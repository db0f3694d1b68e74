//! The playing screen: the panel beside the board. Each card shows itself when it is needed.

mod banner;
mod details;
mod editor;
mod footer;
mod from_here;
mod game_menu;
mod header;
mod moves;
mod notes;
mod players;
mod result;
mod variation_tree;

use bevy::prelude::*;

pub(super) use self::editor::edit_position;
use super::commands::command_keys;
use super::state::{Dialog, Screen};
use crate::app::board::{Layout, board_keys, zoom_buttons};
use crate::app::coach;
use crate::app::ui::{Layer, Ui, show_during};

const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    show_during(app, Screen::Play, panel);
    show_during(app, Dialog::Comment, notes::comment_dialog);
    show_during(app, Dialog::EditComment, details::edit_comment_dialog);
    show_during(app, Dialog::Details, details::details_dialog);
    app.add_plugins(game_menu::plugin);
    show_during(app, Dialog::PlayFromHere, from_here::from_here_dialog);
}

/// From top to bottom, which is also the order of Tab.
fn panel(ui: &mut Ui) {
    let mut screen = ui.layer(Layer::Screen).insert(Pickable::IGNORE);
    board_keys(&mut screen);
    command_keys(&mut screen, true);
    footer::game_keys(&mut screen);
    let ui = &mut screen.column(GAP).bind(|v| {
        let area = v.res::<Layout>().node(v.res::<Layout>().panel);
        Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..area }
    });
    header::header(ui);
    players::player_cards(ui);
    coach::graph_card(ui);
    coach::review_card(ui);
    coach::analysis_card(ui, |button| _ = button.enters(Dialog::AnalysisEngine));
    coach::explorer_card(ui);
    coach::puzzles_card(ui);
    coach::exercise_card(ui);
    editor::tools_card(ui);
    notes::opening_card(ui);
    moves::moves_card(ui);
    moves::variations_bar(ui);
    notes::comment_card(ui);
    ui.alert_place();
    notes::rule_card(ui);
    coach::hint_card(ui);
    coach::threats_card(ui);
    notes::fault_card(ui);
    banner::banner(ui);
    result::result_card(ui);
    zoom_buttons(ui);
    footer::footer(ui);
}
