//! The four games, each on a card with a small picture.

use bevy::prelude::*;

use super::offers;
use crate::app::board::{Layout, MarkIcon};
use crate::app::ui::{BackgroundPaint, DefaultFocus, Paint, Type, Ui, View, placed};
use crate::rules::{Player, Preset};
use crate::text::{Localize, tr};

const SIDE: f32 = 146.0;

pub(super) fn game_cards(row: Ui) {
    let (mut cards, offer) = row.round(14.0).insert(DefaultFocus).radio_group(offers::game);
    for (index, preset) in offers::games().enumerate() {
        let card = cards.column(3.0).grow().centred().pad(0.0, 16.0).round(14.0).paper();
        let mut card = card.border(2.0).radio_button(offer, index);
        picture(card.row(0.0).size(SIDE, SIDE).margin(UiRect::bottom(px(9))), preset);
        card.line(Type::HEADING, move |v: View| preset.localize(v.l));
        let summary = move |v: View| match preset {
            Some(preset) => v.l.board_summary(preset.variant()),
            None => tr!(v.l, "custom-summary"),
        };
        card.line(Type::NOTE, summary).quiet();
    }
}

fn picture(mut ui: Ui, preset: Option<Preset>) {
    let rows: &[&str] = match preset {
        Some(Preset::TicTacToe) => &["O.X", ".X.", "O.."],
        Some(Preset::Gomoku) => &["", ".....X", "...OX", "..OX", "..XOO", ".X", ""],
        Some(Preset::SquaredPaper) => {
            &["", "", "", "", "....XO", "...O.XXO", "....X.O", "", "", "", ""]
        }
        None => &["", "..O", ".XX", "...O", ""],
    };
    let (square, is_letter) = (SIDE / rows.len() as f32, preset == Some(Preset::TicTacToe));
    for halves in 1..2 * rows.len() {
        for across in [Vec2::X, Vec2::Y] {
            let start = across * square * halves as f32 / 2.0;
            let end = start + SIDE * across.yx();
            let pixel = |v: View| v.res::<Layout>().pixel / v.res::<Layout>().zoom;
            // Stones lie on the lines, and letters between them.
            ui.child((Node::default(), BackgroundPaint(Paint::Grid)))
                .when(move |v| {
                    (v.settings().preferences.has_stones && !is_letter) == (halves % 2 == 1)
                })
                .bind(move |v| placed(Rect::from_corners(start, end + across * pixel(v))));
        }
    }
    for (row, symbols) in rows.iter().enumerate() {
        for (col, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
            let icon = MarkIcon::of(if symbol == 'X' { Player::X } else { Player::O });
            let corner = square * vec2(col as f32, row as f32);
            let mut cell = ui.child(placed(Rect::from_corners(corner, corner + square))).centred();
            cell.mark(0.66 * square, move |_| MarkIcon { is_letter, ..icon });
        }
    }
}
