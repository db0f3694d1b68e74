//! The move list. Only the rows in view exist, so a long game costs no more than a short one.

use std::cmp::Ordering;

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

/// The card and its heading.
#[derive(PartialEq)]
struct Backing {
    is_empty: bool,
}

#[derive(PartialEq)]
struct Row(Vec<Entry>);

#[derive(PartialEq)]
struct Entry {
    /// Counted from 1.
    number: usize,
    player: Player,
    name: PointName,
    /// How it compares with the last move on the board.
    order: Ordering,
}

/// The thumb, in per cent of the bar.
#[derive(PartialEq)]
struct Scrollbar {
    top: f32,
    length: f32,
}

pub(super) fn card() -> impl Bundle {
    let beneath_heading = Node {
        position_type: PositionType::Absolute,
        top: px(HEADING_HEIGHT),
        bottom: px(BOTTOM_MARGIN),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    (
        MoveCard,
        Node { flex_grow: 1.0, min_height: px(0), overflow: Overflow::clip(), ..default() },
        children![
            slot::<Backing>(covering()),
            slot::<Row>(Node { left: px(20), right: px(22), ..beneath_heading.clone() }),
            slot::<Scrollbar>(Node { right: px(0), width: px(20), ..beneath_heading }),
        ],
    )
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

fn show_moves(
    (model, scroll): (Res<Model>, Res<Scroll>),
    (mut backing, mut rows, mut scrollbar): (Region<Backing>, Region<Row>, Region<Scrollbar>),
) {
    let game = model.game();
    let entry = |index: usize| {
        Some(Entry {
            number: index + 1,
            player: game.mover(index),
            name: PointName::of(*game.all_moves().get(index)?, game.variant().size()),
            order: (index + 1).cmp(&game.played().len()),
        })
    };
    let row = |row| Row((row * MOVES_PER_ROW..).take(MOVES_PER_ROW).filter_map(entry).collect());
    let first_row = scroll.first_row.round();
    backing.show([Backing { is_empty: scroll.rows == 0 }]);
    rows.show((first_row as usize..scroll.rows).take(scroll.rows_in_view).map(row));
    scrollbar.show((scroll.rows > scroll.rows_in_view).then(|| {
        let length = (100.0 * scroll.rows_in_view as f32 / scroll.rows as f32).max(12.0);
        let hidden_rows = (scroll.rows - scroll.rows_in_view) as f32;
        Scrollbar { top: (100.0 - length) * first_row / hidden_rows, length }
    }));
}

impl View for Backing {
    fn build(&self, ui: &mut Ui) {
        ui.card(Node { padding: UiRect::axes(px(20), px(15)), ..sharing(column(12.0)) }, |ui| {
            ui.text("Moves", Type::LABEL, ui.theme.quiet_ink);
            if self.is_empty {
                ui.text("None yet.", Type::BODY, ui.theme.quiet_ink);
            }
        });
    }
}

impl View for Row {
    fn build(&self, ui: &mut Ui) {
        let Self(entries) = self;
        ui.nest(Node { height: px(ROW_HEIGHT), ..row(4.0) }, |ui| {
            ui.nest(Node { width: px(36), ..row(0.0) }, |ui| {
                ui.text(entries[0].number.to_string(), Type::NOTE, ui.theme.quiet_ink);
            });
            for place in 0..MOVES_PER_ROW {
                let node = sharing(Node {
                    height: px(ROW_HEIGHT - 2.0),
                    padding: UiRect::left(px(10)),
                    border_radius: BorderRadius::all(px(7)),
                    ..row(11.0)
                });
                match entries.get(place) {
                    Some(entry) => entry.build(ui, node),
                    None => _ = ui.add(node),
                }
            }
        });
    }
}

impl Entry {
    fn build(&self, ui: &mut Ui, node: Node) {
        let theme = ui.theme;
        let (ground, strength) = match self.order {
            Ordering::Less => (theme.card, 1.0),
            Ordering::Equal => (theme.highlight, 1.0),
            Ordering::Greater => (theme.card, 0.5),
        };
        let control = Control::Button(Action::Game(Intent::GoTo(self.number)));
        let name = Name::new(format!("Move {}", self.number));
        ui.nest((node, name, control, Look::tinted(ground, theme)), |ui| {
            ui.mark(self.player, 14.0, blend(ground, theme.player(self.player), strength));
            ui.text(self.name.to_string(), Type::BODY, blend(ground, theme.ink, strength));
        });
    }
}

impl View for Scrollbar {
    fn build(&self, ui: &mut Ui) {
        ui.nest((covering(), Name::new("Scrollbar"), Control::MoveScrollbar), |ui| {
            let thumb = Node {
                top: percent(self.top),
                left: px(7),
                width: px(6),
                height: percent(self.length),
                border_radius: BorderRadius::MAX,
                ..covering()
            };
            ui.add((thumb, BackgroundColor(blend(ui.theme.grid, ui.theme.quiet_ink, 0.3))));
        });
    }
}
