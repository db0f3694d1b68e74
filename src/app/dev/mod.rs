//! The debug overlays of `--features dev`. F3 shows and hides them.

use std::sync::PoisonError;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::board::{Cell, Drawings, HoveredCell};
use super::game::Model;
use super::opponents::EngineOptions;
use super::platform::{Stage, Stopwatch};
use super::ui::{Chord, Paint, Type, Ui, View, text};
use crate::engine::Analysis;
use crate::rules::Point;

const LONGEST_LINE: usize = 10;

#[derive(Resource)]
struct IsShown(bool);

/// What the engine thinks of a square: a score at its foot, or its place in the best line.
#[derive(Component, PartialEq)]
struct SquareNote(Point, String, AlignItems);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(IsShown(true))
        .add_systems(Startup, spawn_readout)
        .add_systems(Update, draw_square_notes.in_set(Stage::Draw));
}

fn spawn_readout(world: &mut World) {
    Ui::global_shortcut(world, Chord::key(KeyCode::F3)).edits::<IsShown>(|it| it.0 ^= true);
    let mut root = Ui::root(world).insert(GlobalZIndex(i32::MAX)).pad(6.0, 6.0);
    let card = root.row(0.0).pad(10.0, 6.0).card(Paint::Fixed(Color::BLACK.with_alpha(0.9)));
    let mut card = card.style(|it| it.align_self = AlignSelf::Start).when(|v| v.res::<IsShown>().0);
    card.line(Type::NOTE.sized(13.0), readout).ink(|_| Paint::Fixed(Color::WHITE));
}

/// The search under way, or the one that chose the last move.
fn current_search(options: &EngineOptions, model: &Model) -> Option<Analysis> {
    let (game, search) =
        options.latest_search.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
    let next = game.with_move(*search.line().first()?).ok()?;
    [game.board(), next.board()].contains(&model.game().board()).then_some(search)
}

fn readout(v: View) -> String {
    let frame = 1e3 * v.res::<Time<Real>>().delta_secs();
    let ours = 1e3 * v.res::<Stopwatch>().last_frame.as_secs_f32();
    let mut lines = vec![format!("frame {frame:.1} ms, our systems {ours:.2} ms")];
    lines.push(format!("revision {}", v.model().revision().0));
    if let Some(mut cells) = v.world.try_query::<(Entity, &Cell)>()
        && let Some((entity, &Cell(point))) =
            cells.iter(v.world).find(|(_, it)| Some(it.0) == v.res::<HoveredCell>().0)
    {
        let Point { row, col } = point;
        lines.push(format!("{}: row {row}, column {col}, entity {entity}", v.name_of(point)));
    }
    if let Some(search @ Analysis { depth, nodes, .. }) = &current_search(v.res(), v.model()) {
        let best = search.line().iter().take(LONGEST_LINE).map(|&point| v.name_of(point));
        lines.push(format!("depth {depth}, {nodes} nodes, {}/s", search.nodes_per_second()));
        lines.push(format!("best {}", best.collect::<Vec<_>>().join(" ")));
    }
    lines.join("\n")
}

fn draw_square_notes(
    (is_shown, model, options): (Res<IsShown>, Res<Model>, Res<EngineOptions>),
    (mut notes, mut redraw): (Drawings<SquareNote>, MessageWriter<RequestRedraw>),
) {
    // A frame time means something only while frames follow one another.
    redraw.write_batch(is_shown.0.then_some(RequestRedraw));
    let search = current_search(&options, &model).filter(|_| is_shown.0);
    let scores = search.iter().flat_map(|search| &search.scores).map(|it| {
        let bound = if it.is_upper_bound { "≤" } else { "" };
        SquareNote(it.point, format!("{bound}{}", it.score), AlignItems::End)
    });
    let steps = search.iter().flat_map(|search| search.line().iter().zip(1..=LONGEST_LINE));
    let steps = steps.map(|(&point, step)| SquareNote(point, step.to_string(), AlignItems::Start));
    notes.nodes(
        scores.chain(steps),
        |&SquareNote(point, ref label, align_items), it, layout, _| {
            let ink = if align_items == AlignItems::End { Paint::QuietInk } else { Paint::Accent };
            let style =
                Type::LABEL.sized((0.26 * layout.cell / layout.zoom).floor().clamp(8.0, 18.0));
            it.insert(Node { align_items, ..layout.node(layout.square(point).inflate(-1.0)) });
            it.with_child((Text::new(label), text(style, ink)));
        },
    );
}
