//! The number of each move, on its mark.

use bevy::prelude::*;

use crate::app::layout::Layout;
use crate::app::model::Model;
use crate::app::preferences::Preferred;
use crate::app::screen::{Page, Screen};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::app::ui::{Region, Type, Ui, View, centred, covering, slot};
use crate::rules::{Player, Point};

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
        .or_eager(resource_changed::<Preferred>);
    // Beneath the coach's signs.
    let spawn =
        |mut commands: Commands| _ = commands.spawn((slot::<Number>(covering()), GlobalZIndex(-1)));
    app.add_systems(Startup, spawn)
        .add_systems(Update, show_numbers.run_if(is_stale).in_set(Stage::Sync));
}

fn show_numbers(
    (model, layout): (Res<Model>, Res<Layout>),
    (screen, preferred): (Res<Screen>, Res<Preferred>),
    mut region: Region<Number>,
) {
    let (game, are_shown) = (model.game(), preferred.shows_numbers && screen.page == Page::Game);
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
        let share = if text.len() > 2 { 0.36 } else { 0.44 };
        ui.nest(centred(self.layout.node(self.layout.square(self.point))), |ui| {
            match theme.stone(self.player) {
                Some(stone) => {
                    _ = ui.text(text, Type::HEADING.sized((share * cell).min(40.0)), stone.ink)
                }
                // On a patch of paper, or the strokes of an X would run through it.
                None => {
                    let size = (0.7 * share * cell).clamp(9.5, 28.0);
                    let patch = Node {
                        min_width: px(1.2 * size),
                        border_radius: BorderRadius::MAX,
                        ..centred(default())
                    };
                    ui.nest((patch, BackgroundColor(theme.card)), |ui| {
                        _ = ui.text(text, Type::HEADING.sized(size), theme.ink)
                    });
                }
            }
        });
    }
}
