//! The number of each move, on its mark.

use bevy::prelude::*;

use crate::app::coaching::{Markers, Sign};
use crate::app::layout::Layout;
use crate::app::model::Model;
use crate::app::preferences::Preferred;
use crate::app::screen::{Page, Screen};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::app::ui::{Region, Type, Ui, View, centred, covering, sized, slot};
use crate::rules::{Player, Point};

const SMALLEST_ROOMY_SIDE: f32 = 40.0;

#[derive(PartialEq)]
struct Number {
    number: usize,
    point: Point,
    player: Player,
    layout: Layout,
}

pub(super) fn plugin(app: &mut App) {
    let is_stale = (resource_changed::<Model>.or_eager(resource_changed::<Screen>))
        .or_eager(resource_changed::<Layout>.or_eager(resource_changed::<Theme>))
        .or_eager(resource_changed::<Preferred>.or_eager(resource_changed::<Markers>));
    // Beneath the coach's signs.
    let spawn =
        |mut commands: Commands| _ = commands.spawn((slot::<Number>(covering()), GlobalZIndex(-1)));
    app.add_systems(Startup, spawn)
        .add_systems(Update, show_numbers.run_if(is_stale).in_set(Stage::Sync));
}

fn show_numbers(
    (model, layout): (Res<Model>, Res<Layout>),
    (screen, preferred): (Res<Screen>, Res<Preferred>),
    markers: Res<Markers>,
    mut region: Region<Number>,
) {
    // The coach's lines count from 1 too.
    let has_steps = markers.signs.iter().any(|(_, sign)| matches!(sign, Sign::Step(..)));
    let (game, are_shown) =
        (model.game(), preferred.shows_numbers && screen.page == Page::Game && !has_steps);
    let moves = game.played().iter().enumerate().filter(|_| are_shown);
    region.show(moves.map(|(index, &point)| Number {
        number: index + 1,
        point,
        player: game.mover(index),
        layout: *layout,
    }));
}

impl View for Number {
    fn build(&self, ui: &mut Ui) {
        let (theme, cell, text) =
            (ui.theme, self.layout.cell / self.layout.zoom, self.number.to_string());
        let share = if text.len() > 2 { 0.8 } else { 1.0 };
        ui.nest(centred(self.layout.node(self.layout.square(self.point))), |ui| {
            match theme.stone(self.player) {
                Some(stone) => {
                    _ = ui.text(
                        text,
                        Type::HEADING.sized((0.44 * share * cell).min(40.0)),
                        stone.ink,
                    )
                }
                None if cell >= SMALLEST_ROOMY_SIDE => {
                    let corner = Node {
                        position_type: PositionType::Absolute,
                        left: px(0.05 * cell),
                        top: px(0),
                        ..default()
                    };
                    ui.text(text, Type::LABEL.sized((0.25 * share * cell).min(24.0)), theme.ink)
                        .insert(corner);
                }
                // With no room beside the mark, the number takes its place, in its colour and shape.
                None => {
                    let radius = if self.player == Player::O {
                        BorderRadius::MAX
                    } else {
                        BorderRadius::all(px(2))
                    };
                    // It has to cover the mark, and should leave threats and the last move showing.
                    let side = (0.72 * cell).max(cell.min(19.0));
                    let token = Node { border_radius: radius, ..centred(sized(side, side)) };
                    ui.nest((token, BackgroundColor(theme.player(self.player))), |ui| {
                        ui.text(text, Type::HEADING.sized(0.6 * share * side), theme.card);
                    });
                }
            }
        });
    }
}
