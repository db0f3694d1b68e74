//! The four games, each on a card with a small picture.

use bevy::prelude::*;

use super::draft::{Choice, Draft, Field};
use crate::app::action::Action;
use crate::app::theme::blend;
use crate::app::ui::{
    Adjustment, Control, Dial, Look, Stop, Type, Ui, centred, column, row, sharing, sized,
};
use crate::app::words;
use crate::rules::{Player, Preset};

const PICTURE_SIDE: f32 = 146.0;

pub(super) fn build(ui: &mut Ui, draft: &Draft) {
    ui.nest(row(14.0), |ui| {
        for (place, choice) in draft.choices(Field::Game).into_iter().enumerate() {
            if let Choice::Game(preset) = choice {
                card(ui, preset, place, choice == draft.chosen(Field::Game));
            }
        }
    });
}

fn card(ui: &mut Ui, preset: Option<Preset>, place: usize, is_chosen: bool) {
    let theme = ui.theme;
    let node = sharing(centred(Node {
        padding: UiRect::vertical(px(16)),
        border: UiRect::all(px(ui.snap(2.4))),
        ..column(3.0)
    }));
    let summary = preset.map_or("Any size, any line length".to_owned(), |preset| {
        words::board_summary(preset.variant())
    });
    let mut card = ui.card(node, |ui| {
        picture(ui, preset);
        ui.text(words::game_name(preset), Type::HEADING, theme.ink);
        ui.text(summary, Type::NOTE, theme.quiet_ink);
    });
    card.insert((
        Name::new(words::game_name(preset)),
        Control::Button(Action::Adjust(Dial::Menu(Field::Game), Adjustment::To(place))),
        Look::new(theme.card, blend(theme.card, theme.button, 0.3)),
    ));
    if is_chosen {
        card.insert((BorderColor::all(theme.accent()), Stop::Dial(Dial::Menu(Field::Game))));
    }
}

fn picture(ui: &mut Ui, preset: Option<Preset>) {
    let rows: &[&str] = match preset {
        Some(Preset::TicTacToe) => &["O.X", ".X.", "O.."],
        Some(Preset::Gomoku) => &["", ".....X", "...OX", "..OX", "..XOO", ".X", ""],
        Some(Preset::SquaredPaper) => {
            &["", "", "", "", "....XO", "...O.XXO", "....X.O", "", "", "", ""]
        }
        None => &["", "..O", ".XX", "...O", ""],
    };
    let square = ui.snap(PICTURE_SIDE / rows.len() as f32);
    let (side, hair) = (square * rows.len() as f32, ui.snap(1.0));
    let at = |left: f32, top: f32, node: Node| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        ..node
    };
    let spare = (PICTURE_SIDE - side) / 2.0;
    let margin = UiRect { top: px(spare), bottom: px(spare + 9.0), ..default() };
    let frame = Node { margin, ..sized(side, side) };
    ui.nest(frame, |ui| {
        let has_stones = ui.theme.black.is_some() && preset != Some(Preset::TicTacToe);
        let first = if has_stones { 0.5 } else { 1.0 };
        for offset in
            (0..rows.len()).map(|index| square * (first + index as f32)).filter(|&at| at < side)
        {
            for line in [at(offset, 0.0, sized(hair, side)), at(0.0, offset, sized(side, hair))] {
                ui.add((line, BackgroundColor(ui.theme.grid)));
            }
        }
        for (row, symbols) in rows.iter().enumerate() {
            for (col, symbol) in symbols.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
                let player = if symbol == 'X' { Player::X } else { Player::O };
                let place = at(square * col as f32, square * row as f32, sized(square, square));
                ui.nest(centred(place), |ui| match has_stones {
                    true => ui.mark(player, 0.8 * square, ui.theme.player(player)),
                    false => ui.letter(player, 0.62 * square, ui.theme.player(player)),
                });
            }
        }
    });
}
