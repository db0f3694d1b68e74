//! The number of each move, on its mark.

use bevy::prelude::*;

use super::annotations::{Annotations, Sign};
use super::drawings::Drawings;
use super::layout::Layout;
use super::signs::token;
use crate::app::game::{Model, Settings};
use crate::app::platform::Stage;
use crate::app::ui::{Paint, Type, centred, text};
use crate::rules::{Player, Point};

const SMALLEST_ROOMY_SIDE: f32 = 40.0;

#[derive(Component, PartialEq)]
struct MoveNumber(usize, Point, Player);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_numbers.in_set(Stage::Draw));
}

fn draw_numbers(
    (model, settings, annotations): (Res<Model>, Res<Settings>, Res<Annotations>),
    layout: Res<Layout>,
    mut numbers: Drawings<MoveNumber>,
) {
    // The coach's lines count from 1 too.
    let has_steps = annotations.signs.iter().any(|(_, sign)| matches!(sign, Sign::Step(..)));
    let game = model.game();
    let moves = game
        .played()
        .iter()
        .enumerate()
        .filter(|_| settings.preferences.shows_numbers && !has_steps);
    let wanted = moves
        .filter_map(|(index, made)| Some(MoveNumber(index + 1, made.point()?, game.mover(index))));
    numbers.nodes(
        wanted.filter(|it| layout.shows(it.1)),
        |&MoveNumber(number, point, player), square, layout, style| {
            let (cell, digits) = (layout.cell / layout.zoom, number.to_string());
            let share = if digits.len() > 2 { 0.8 } else { 1.0 };
            square.insert(centred(layout.node(layout.square(point))));
            if let Some(stone) = style.stone(player) {
                let size = Type::HEADING.sized((0.44 * share * cell).min(40.0));
                square.with_child((Text(digits), text(size, Paint::Fixed(stone.ink))));
            } else if cell >= SMALLEST_ROOMY_SIDE {
                let corner = Node {
                    position_type: PositionType::Absolute,
                    left: px(0.05 * cell),
                    top: px(0),
                    ..default()
                };
                let size = Type::LABEL.sized((0.25 * share * cell).min(24.0));
                square.with_child((Text(digits), text(size, Paint::Ink), corner));
            } else {
                // It has to cover the mark, and should leave threats and the last move showing.
                let side = (0.72 * cell).max(cell.min(19.0));
                square.with_child(token(player, side, digits, 0.6 * share * side));
            }
        },
    );
}
