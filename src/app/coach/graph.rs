//! The review's progress, and its graph of winning chances, which is a slider through the game.

use bevy::prelude::*;

use super::review::Reviewer;
use crate::app::board::{MarkIcon, paint_of};
use crate::app::game::{Intent, Mode, Navigate};
use crate::app::platform::Stage;
use crate::app::ui::{BackgroundPaint, BorderPaint, Paint, Type, Ui, View, placed};
use crate::coach::{Certainty, Review};
use crate::rules::Player;
use crate::text::{Localize, tr};

const HEIGHT: f32 = 76.0;
/// Above and below the plot, since proven results lie on its very edges.
const MARGIN: f32 = 8.0;

#[derive(Component, PartialEq)]
struct Plot {
    /// For the position after each move, once it has been reviewed.
    points: Vec<Option<(Vec2, Certainty)>>,
    mistakes: Vec<usize>,
    cursor: f32,
    width: f32,
    paint: Paint,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_plot.in_set(Stage::Animate));
}

pub(crate) fn graph_card(ui: &mut Ui) {
    let mut card = ui.panel_card(Paint::Card).when(|v| matches!(v.mode(), Mode::Review { .. }));
    heading(card.row(4.0).height(24.0));
    let mut row = card.row(0.0);
    let mut ends = row.column(0.0).size(20.0, HEIGHT + MARGIN);
    ends.mark(10.0, |v| MarkIcon::of(viewer(v)));
    ends.spacer();
    ends.mark(10.0, |v| MarkIcon::of(viewer(v).opponent()));

    let place = |v: View| (v.game().played().len(), v.game().all_moves().len());
    let graph = row.row(0.0).grow().height(HEIGHT + 2.0 * MARGIN).named("graph");
    let id = graph.id;
    graph.bind(move |v| plot(v, v.size_of(id).x)).draggable(place, |played, _, commands| {
        commands.write_message(Intent::from(Navigate::GoTo(played)));
    });
}

fn heading(mut row: Ui) {
    let is_finished = |v: View| v.review().is_some_and(Review::is_finished);
    let is_cancelled = |v: View| v.res::<Reviewer>().is_stopped();
    let title = move |v: View| match v.review().map_or(0, |review| review.percent_done) {
        _ if is_finished(v) => tr!(v.l, "graph-title"),
        _ if is_cancelled(v) => tr!(v.l, "graph-cancelled"),
        percent => tr!(v.l, "graph-progress", percent = percent),
    };
    row.line(Type::LABEL.sized(14.5), title).quiet().grow();
    let caption =
        move |v: View| v.l.message(if is_cancelled(v) { "start-again" } else { "cancel" });
    let button = row.button(caption).size(104.0, 28.0).when(move |v| !is_finished(v));
    button.edits::<Reviewer>(|it| if it.is_stopped() { it.forget() } else { it.stop() });
    for certainty in [Certainty::Estimated, Certainty::Proven] {
        let mut legend = row.row(4.0).when(is_finished);
        legend.row(0.0).size(10.0, pen(certainty)).bind(|v| BackgroundPaint(paint_of(viewer(v))));
        legend.line(Type::NOTE.sized(12.0), move |v: View| certainty.localize(v.l)).quiet();
    }
}

/// Whose chances rise towards the top.
fn viewer(v: View) -> Player {
    v.model().series().seats().lone_human().unwrap_or(Player::X)
}

fn plot(v: View, width: f32) -> Plot {
    let across = |played| width * played as f32 / v.game().all_moves().len().max(1) as f32;
    let standings = v.review().into_iter().flat_map(|review| &review.standings).enumerate();
    let points = standings.map(|(played, &standing)| {
        let down = f32::from(standing?.chance(viewer(v).opponent()).percent()) / 100.0;
        Some((Vec2::new(across(played), MARGIN + HEIGHT * down), standing?.certainty()))
    });
    let mistakes = v.review().into_iter().flat_map(|it| &it.mistakes).map(|it| it.number).collect();
    let (cursor, paint) = (across(v.game().played().len()), paint_of(viewer(v)));
    Plot { points: points.collect(), mistakes, cursor, width, paint }
}

fn draw_plot(plot: Single<(Entity, &Plot), Changed<Plot>>, mut commands: Commands) {
    let (entity, &Plot { ref points, ref mistakes, cursor, width, paint }) = *plot;
    let (mut graph, middle) = (commands.entity(entity), MARGIN + HEIGHT / 2.0);
    graph.despawn_children();
    graph.with_child(stroke(vec2(0.0, middle), vec2(width, middle), 1.0, Paint::Grid));
    graph.with_child(stroke(
        vec2(cursor, 2.0),
        vec2(cursor, 2.0 * middle - 2.0),
        1.0,
        Paint::QuietInk,
    ));
    for ((from, first), (to, second)) in points.windows(2).filter_map(|it| it[0].zip(it[1])) {
        graph.with_child(stroke(from, to, pen(first).min(pen(second)), paint));
    }
    for (centre, _) in mistakes.iter().filter_map(|&number| *points.get(number)?) {
        let area = placed(Rect::from_center_size(centre, Vec2::splat(11.0)));
        let dot = Node { border: UiRect::all(px(1.5)), border_radius: BorderRadius::MAX, ..area };
        graph.with_child((dot, BackgroundPaint(Paint::Ink), BorderPaint(Paint::Card)));
    }
}

const fn pen(certainty: Certainty) -> f32 {
    if certainty.is_proven() { 4.5 } else { 1.6 }
}

/// A straight line with round ends.
fn stroke(from: Vec2, to: Vec2, width: f32, paint: Paint) -> impl Bundle {
    // Bevy cuts off the soft edge of a turned node, which thins it.
    let area =
        Rect::from_center_size(from.midpoint(to), vec2(from.distance(to) + width, width + 0.5));
    let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
    let node = Node { border_radius: BorderRadius::MAX, ..placed(area) };
    (node, turned, LayoutConfig { use_rounding: false }, BackgroundPaint(paint))
}
