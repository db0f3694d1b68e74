//! The move list. Only the rows in view exist, so a long game costs no more than a short one.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::input::Pointer;
use crate::app::model::{Intent, Model};
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::theme::blend;
use crate::app::ui::{
    Control, LiveNodes, Look, Region, Type, Ui, View, column, covering, row, sharing, slot,
};
use crate::record::PointName;
use crate::rules::Player;

const ROW_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 42.0;
const BOTTOM_MARGIN: f32 = 8.0;
const MOVES_PER_ROW: usize = 2;
const ROWS_PER_WHEEL_LINE: f32 = 2.0;

#[derive(Component)]
struct MoveCard;

/// Which rows are in view.
#[derive(Resource, Debug, Default, Clone, Copy, PartialEq)]
struct Scroll {
    /// Not whole, so that the small steps of a touchpad add up.
    first_row: f32,
    rows_in_view: usize,
    rows: usize,
}

#[derive(PartialEq)]
struct MoveList {
    first_row: usize,
    rows: usize,
    played: usize,
    entries: Vec<Entry>,
}

#[derive(PartialEq)]
struct Entry {
    /// Counted from 1.
    number: usize,
    player: Player,
    name: PointName,
}

pub(super) fn card() -> impl Bundle {
    (MoveCard, slot::<MoveList>(Node { flex_grow: 1.0, min_height: px(0), ..default() }))
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scroll>()
        .add_systems(Update, (scroll_moves, show_moves).chain().in_set(Stage::Sync));
}

fn scroll_moves(
    (model, pointer, screen): (Res<Model>, Res<Pointer>, Res<Screen>),
    (card, nodes): (Single<(Entity, &ComputedNode), With<MoveCard>>, LiveNodes),
    mut actions: MessageReader<Action>,
    mut scroll: ResMut<Scroll>,
) {
    let (card, node) = *card;
    let height = node.size().y * node.inverse_scale_factor() - HEADING_HEIGHT - BOTTOM_MARGIN;
    let rows_in_view = ((height / ROW_HEIGHT) as usize).max(1);
    let rows = model.game().all_moves().len().div_ceil(MOVES_PER_ROW);
    let mut first_row = scroll.first_row;

    if model.is_changed() || rows_in_view != scroll.rows_in_view {
        let current = model.game().played().len().saturating_sub(1) / MOVES_PER_ROW;
        first_row =
            first_row.clamp((current + 1).saturating_sub(rows_in_view) as f32, current as f32);
    }
    if screen.is_playing() && pointer.position.is_some_and(|at| nodes.area(card).contains(at)) {
        first_row -= pointer.scroll * ROWS_PER_WHEEL_LINE;
    }
    for &action in actions.read() {
        if let Action::ScrollMoves(share) = action {
            first_row = share * rows as f32 - rows_in_view as f32 / 2.0;
        }
    }
    let first_row = first_row.clamp(0.0, rows.saturating_sub(rows_in_view) as f32);
    *scroll = Scroll { first_row, rows_in_view, rows };
}

fn show_moves(model: Res<Model>, scroll: Res<Scroll>, mut region: Region<MoveList>) {
    let game = model.game();
    let first_row = scroll.first_row.round() as usize;
    let entries = (game.all_moves().iter().enumerate())
        .skip(first_row * MOVES_PER_ROW)
        .take(scroll.rows_in_view * MOVES_PER_ROW)
        .map(|(index, &point)| Entry {
            number: index + 1,
            player: game.mover(index),
            name: PointName::of(point, game.variant().size()),
        })
        .collect();
    region.show(Some(MoveList {
        first_row,
        rows: scroll.rows,
        played: game.played().len(),
        entries,
    }));
}

impl View for MoveList {
    fn build(&self, ui: &mut Ui) {
        let node = Node {
            flex_direction: FlexDirection::Column,
            padding: UiRect::new(px(20), px(22), px(0), px(0)),
            overflow: Overflow::clip(),
            ..covering()
        };
        ui.card(node, |ui| {
            let heading =
                Node { height: px(HEADING_HEIGHT), padding: UiRect::top(px(8)), ..row(0.0) };
            ui.nest(heading, |ui| _ = ui.text("Moves", Type::LABEL, ui.theme.quiet_ink));
            if self.entries.is_empty() {
                ui.text("None yet.", Type::BODY, ui.theme.quiet_ink);
            }
            ui.nest(column(0.0), |ui| {
                for pair in self.entries.chunks(MOVES_PER_ROW) {
                    self.row(ui, pair);
                }
                self.scrollbar(ui);
            });
        });
    }
}

impl MoveList {
    fn row(&self, ui: &mut Ui, pair: &[Entry]) {
        ui.nest(Node { height: px(ROW_HEIGHT), ..row(4.0) }, |ui| {
            ui.nest(Node { width: px(36), ..row(0.0) }, |ui| {
                ui.text(pair[0].number.to_string(), Type::NOTE, ui.theme.quiet_ink);
            });
            for place in 0..MOVES_PER_ROW {
                let node = sharing(Node {
                    height: px(ROW_HEIGHT - 2.0),
                    padding: UiRect::left(px(10)),
                    border_radius: BorderRadius::all(px(7)),
                    ..row(11.0)
                });
                match pair.get(place) {
                    Some(entry) => self.entry(ui, entry, node),
                    None => _ = ui.add(node),
                }
            }
        });
    }

    fn entry(&self, ui: &mut Ui, entry: &Entry, node: Node) {
        let theme = ui.theme;
        let ground = if entry.number == self.played { theme.highlight } else { theme.card };
        let strength = if entry.number > self.played { 0.4 } else { 1.0 };
        let control = Control::Button(Action::Game(Intent::GoTo(entry.number)));
        let name = Name::new(format!("Move {}", entry.number));
        ui.nest((node, name, control, Look::tinted(ground, theme)), |ui| {
            ui.mark(entry.player, 14.0, blend(ground, theme.player(entry.player), strength));
            ui.text(entry.name.to_string(), Type::BODY, blend(ground, theme.ink, strength));
        });
    }

    fn scrollbar(&self, ui: &mut Ui) {
        let in_view = self.entries.len().div_ceil(MOVES_PER_ROW);
        if in_view == self.rows {
            return;
        }
        let length = (100.0 * in_view as f32 / self.rows as f32).max(12.0);
        let top = (100.0 - length) * self.first_row as f32 / (self.rows - in_view) as f32;
        let track = Node { right: px(-22), width: px(20), ..covering() };
        ui.nest((track, Name::new("Scrollbar"), Control::MoveScrollbar), |ui| {
            let thumb = Node {
                top: percent(top),
                left: px(7),
                border_radius: BorderRadius::MAX,
                width: px(6),
                height: percent(length),
                ..covering()
            };
            ui.add((thumb, BackgroundColor(blend(ui.theme.grid, ui.theme.quiet_ink, 0.3))));
        });
    }
}
