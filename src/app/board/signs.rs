//! What the coach puts on single squares: ticks, badges, numbered marks, forks and results.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::app::coaching::{Markers, Sign};
use crate::app::layout::Layout;
use crate::app::screen::{Page, Screen};
use crate::app::stage::Stage;
use crate::app::theme::{Stone, blend};
use crate::app::ui::{Region, Type, Ui, View, centred, covering, sized, slot};
use crate::coach::Certainty;
use crate::rules::{Player, Point};

/// On larger squares the signs grow no further.
const LARGEST_SIDE: f32 = 96.0;
/// On smaller ones there is room for nothing but two characters.
const SMALLEST_ROOMY_SIDE: f32 = 31.0;

#[derive(PartialEq)]
struct Signpost {
    layout: Layout,
    point: Point,
    sign: Sign,
    /// A fork gives way to any other sign on its square.
    is_sharing: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn(slot::<Signpost>(covering()))
    })
    .add_systems(Update, show_signs.in_set(Stage::Sync));
}

fn show_signs(
    (markers, layout, screen): (Res<Markers>, Res<Layout>, Res<Screen>),
    mut region: Region<Signpost>,
) {
    let signs = markers.signs.iter().filter(|_| screen.page == Page::Game);
    region.show(signs.map(|&(point, ref sign)| Signpost {
        layout: *layout,
        point,
        sign: sign.clone(),
        is_sharing: markers.signs.iter().filter(|&&(other, _)| other == point).count() > 1,
    }));
}

impl View for Signpost {
    fn build(&self, ui: &mut Ui) {
        let cell = self.layout.cell / self.layout.zoom;
        let side = cell.min(LARGEST_SIDE);
        ui.nest(centred(self.layout.node(self.layout.square(self.point))), |ui| match &self.sign {
            Sign::Tick => tick(ui, side),
            Sign::Badge(text) => badge(ui, text, cell),
            &Sign::Step(number, player) if let Some(stone) = ui.theme.stone(player) => {
                stone_to_come(ui, number, stone, cell)
            }
            &Sign::Step(number, player) if cell < SMALLEST_ROOMY_SIDE => {
                token(ui, &number.to_string(), cell, ui.theme.player(player), player == Player::O);
            }
            Sign::Label { text, stands_out, .. } if cell < SMALLEST_ROOMY_SIDE => {
                // The panel has them in full.
                let short =
                    text.strip_suffix('%').map_or_else(|| text[..1].to_uppercase(), str::to_owned);
                token(
                    ui,
                    &short,
                    cell,
                    if *stands_out { ui.theme.ink } else { ui.theme.quiet_ink },
                    false,
                );
            }
            &Sign::Step(number, player) => step(ui, number, player, cell),
            &Sign::Fork(player) => fork(ui, player, side, self.is_sharing.then_some(cell)),
            Sign::Label { text, certainty, stands_out } => {
                label(ui, text, (*certainty, *stands_out), side)
            }
        });
    }
}

fn frame(ui: &Ui, side: f32, edge: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        border: UiRect::all(px(ui.snap(edge))),
        border_radius: BorderRadius::all(px(0.2 * side)),
        ..centred(sized(side, side))
    }
}

fn tick(ui: &mut Ui, side: f32) {
    let (theme, inner) = (ui.theme, 0.72 * side);
    let node = frame(ui, inner, (0.04 * side).max(1.5));
    ui.nest((node, BorderColor::all(theme.ink), BackgroundColor(theme.card)), |ui| {
        ui.text("✓", Type::HEADING.sized(0.6 * inner), theme.ink);
    });
}

fn badge(ui: &mut Ui, text: &str, cell: f32) {
    let (theme, size) = (ui.theme, (0.2 * cell).clamp(11.0, 24.0));
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0.66 * cell),
        bottom: px(0.68 * cell),
        padding: UiRect::axes(px(0.45 * size), px(0.12 * size)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    ui.nest((node, BackgroundColor(theme.ink)), |ui| {
        _ = ui.text(text, Type::HEADING.sized(size), theme.card)
    });
}

/// A pale mark, with its number in the middle.
fn step(ui: &mut Ui, number: usize, player: Player, cell: f32) {
    let (theme, size) = (ui.theme, (0.34 * cell).clamp(9.5, 44.0));
    ui.mark(player, 0.7 * cell, blend(theme.card, theme.player(player), 0.72));
    let disc = Node { border_radius: BorderRadius::MAX, ..frame(ui, 1.3 * size, 0.0) };
    ui.nest((disc, BackgroundColor(theme.card)), |ui| {
        ui.text(number.to_string(), Type::HEADING.sized(size), theme.ink);
    });
}

/// Square, so that it cannot be taken for a stone that has been played.
fn stone_to_come(ui: &mut Ui, number: usize, stone: Stone, cell: f32) {
    let side = (0.66 * cell).max(cell.min(20.0)).min(LARGEST_SIDE);
    ui.nest(
        (frame(ui, side, 1.0), BackgroundColor(stone.body), BorderColor::all(stone.rim)),
        |ui| {
            ui.text(number.to_string(), Type::HEADING.sized(0.58 * side), stone.ink);
        },
    );
}

fn token(ui: &mut Ui, text: &str, cell: f32, ground: Color, is_round: bool) {
    let mut node = frame(ui, cell - 1.0, 0.0);
    if is_round {
        node.border_radius = BorderRadius::MAX;
    }
    ui.nest((node, BackgroundColor(ground)), |ui| {
        _ = ui.text(text, Type::HEADING.sized(0.62 * cell), ui.theme.card)
    });
}

/// A diamond with the owner's mark in it. Given the `cell`, it goes into a corner of its own.
fn fork(ui: &mut Ui, player: Player, side: f32, cell: Option<f32>) {
    let (theme, side) = (ui.theme, side * if cell.is_some() { 0.36 } else { 0.5 });
    let offset = px(cell.map_or(0.0, |cell| cell * if player == Player::X { -0.27 } else { 0.27 }));
    ui.nest(Node { left: offset, top: offset, ..centred(sized(side, side)) }, |ui| {
        let turned = UiTransform::from_rotation(Rot2::radians(FRAC_PI_4));
        ui.add((frame(ui, side, 0.0), turned, BackgroundColor(theme.player(player))));
        ui.mark(player, 0.5 * side, theme.card);
    });
}

/// Filled if proven and hollow if not, but the one that stands out is always dark.
fn label(ui: &mut Ui, text: &str, (certainty, stands_out): (Certainty, bool), side: f32) {
    let theme = ui.theme;
    let (ground, edge, ink) = match certainty {
        Certainty::Proven if stands_out => (theme.ink, theme.ink, theme.card),
        Certainty::Proven => (theme.button, theme.button, theme.ink),
        Certainty::Estimated if stands_out => (theme.card, theme.ink, theme.ink),
        Certainty::Estimated => (theme.card, theme.quiet_ink, theme.ink),
    };
    let size = 0.31 * side;
    let node = Node {
        height: px(2.1 * size),
        ..frame(ui, 3.05 * size, if stands_out { 2.5 } else { 1.0 })
    };
    ui.nest((node, BackgroundColor(ground), BorderColor::all(edge)), |ui| {
        ui.text(text, Type::LABEL.sized(size), ink);
    });
}
