//! The move list. Only the rows in view exist, so a long game costs no more than a short one.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::coaching::Reviewer;
use crate::app::input::Pointer;
use crate::app::model::{Intent, Mode, Model};
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::theme::blend;
use crate::app::ui::{
    Control, LiveNodes, Look, Region, Scroll, Scrollbar, Type, Ui, View, column, covering, row,
    sharing, slot,
};
use crate::coach::Fault;
use crate::record::PointName;
use crate::rules::Player;

const ROW_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 42.0;
const BOTTOM_MARGIN: f32 = 8.0;
const MOVES_PER_ROW: usize = 2;

#[derive(Component)]
struct MoveCard;

#[derive(Resource, Default, Deref, DerefMut)]
struct MoveScroll(Scroll);

/// The card and its heading.
#[derive(PartialEq)]
struct Backing {
    is_empty: bool,
    is_variation: bool,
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
    /// How many other moves an opened game has in its place.
    alternatives: usize,
    /// What the review found wrong with it.
    fault: Option<Fault>,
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
    app.init_resource::<MoveScroll>()
        .add_systems(Update, (scroll_moves, show_moves).chain().in_set(Stage::Sync));
}

fn scroll_moves(
    (model, pointer, screen): (Res<Model>, Res<Pointer>, Res<Screen>),
    (card, nodes): (Single<(Entity, &ComputedNode), With<MoveCard>>, LiveNodes),
    mut actions: MessageReader<Action>,
    mut scroll: ResMut<MoveScroll>,
) {
    let (card, node) = *card;
    let height = node.size().y * node.inverse_scale_factor() - HEADING_HEIGHT - BOTTOM_MARGIN;
    let rows = model.game().all_moves().len().div_ceil(MOVES_PER_ROW);
    if scroll.fit(rows, (height / ROW_HEIGHT) as usize) || model.is_changed() {
        scroll.reveal(model.game().played().len().saturating_sub(1) / MOVES_PER_ROW);
    }
    if screen.is_playing() && pointer.position.is_some_and(|at| nodes.area(card).contains(at)) {
        scroll.turn_wheel(pointer.scroll);
    }
    for &action in actions.read().filter(|_| screen.is_playing()) {
        if let Action::Scroll(share) = action {
            scroll.drag_to(share);
        }
    }
}

fn show_moves(
    (model, around, scroll): (Res<Model>, Res<Surroundings>, Res<MoveScroll>),
    (reviewer, card): (Res<Reviewer>, Single<&ComputedNode, With<MoveCard>>),
    (mut backing, mut rows, mut scrollbar): (Region<Backing>, Region<Row>, Region<Scrollbar>),
) {
    let game = model.game();
    let entry = |index: usize| {
        Some(Entry {
            number: index + 1,
            player: game.mover(index),
            name: PointName::of(*game.all_moves().get(index)?, game.variant().size()),
            order: (index + 1).cmp(&game.played().len()),
            alternatives: around.alternatives.get(index).copied().unwrap_or_default(),
            fault: reviewer
                .shown(&model)
                .and_then(|review| Some(review.mistake_at(index + 1)?.fault)),
        })
    };
    let row = |row| Row((row * MOVES_PER_ROW..).take(MOVES_PER_ROW).filter_map(entry).collect());
    let is_variation = around.is_variation;
    // Other cards may leave it only a sliver, and then it is better gone.
    let has_room = card.size().y * card.inverse_scale_factor() >= HEADING_HEIGHT + ROW_HEIGHT;
    let card = Backing { is_empty: game.all_moves().is_empty(), is_variation };
    backing.show((has_room && model.mode() != Mode::Editor).then_some(card));
    rows.show(scroll.in_view().filter(|_| has_room).map(row));
    scrollbar.show(scroll.bar().filter(|_| has_room));
}

impl View for Backing {
    fn build(&self, ui: &mut Ui) {
        ui.card(Node { padding: UiRect::axes(px(20), px(15)), ..sharing(column(12.0)) }, |ui| {
            ui.text(
                if self.is_variation { "Moves of a variation" } else { "Moves" },
                Type::LABEL,
                ui.theme.quiet_ink,
            );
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
            if let Some(fault) = self.fault {
                ui.text(fault.sign(), Type::HEADING.sized(14.0), theme.ink);
            }
            if self.alternatives > 0 {
                ui.text(
                    format!("+{}", self.alternatives),
                    Type::NOTE.sized(13.0),
                    blend(ground, theme.ink, 0.8),
                );
            }
        });
    }
}
