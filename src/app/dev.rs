//! The debug overlays of `--features dev`. F3 shows and hides them.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::board::{Aim, Cell};
use super::computer::Thoughts;
use super::input::KeyPress;
use super::layout::Layout;
use super::model::{Model, Revision};
use super::screen::{Page, Screen};
use super::stage::{Stage, Stopwatch};
use super::ui::{Region, Type, Ui, View, column, covering, slot};
use crate::engine::Analysis;
use crate::record::PointName;
use crate::rules::Point;

const LONGEST_LINE_SHOWN: usize = 10;

#[derive(Resource)]
struct IsShown(bool);

#[derive(PartialEq)]
struct Readout(Vec<String>);

/// What the engine thinks of each square.
#[derive(PartialEq)]
struct SquareNotes {
    layout: Layout,
    scores: Vec<(Point, String)>,
    best_line: Vec<Point>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(IsShown(true)).add_systems(Startup, spawn_slots).add_systems(
        Update,
        (toggle.in_set(Stage::Pick), (show_readout, show_square_notes).in_set(Stage::Sync)),
    );
}

fn spawn_slots(mut commands: Commands) {
    commands.spawn((GlobalZIndex(1), slot::<SquareNotes>(covering())));
    commands.spawn((GlobalZIndex(3), slot::<Readout>(covering())));
}

fn toggle(
    mut keys: MessageReader<KeyPress>,
    mut is_shown: ResMut<IsShown>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for _ in keys.read().filter(|press| press.key == Key::F3 && !press.is_repeat) {
        is_shown.0 = !is_shown.0;
    }
    // A frame time means something only while frames follow one another.
    if is_shown.0 {
        redraw.write(RequestRedraw);
    }
}

/// The search under way, or the one that chose the last move.
fn current_analysis(thoughts: &Thoughts, model: &Model) -> Option<Analysis> {
    let (revision, analysis) = thoughts.latest()?;
    let was_just_played = Revision(revision.0 + 1) == model.revision()
        && model.game().played().last().is_some_and(|&last| analysis.line().first() == Some(&last));
    (revision == model.revision() || was_just_played).then_some(analysis)
}

fn show_readout(
    (is_shown, time, stopwatch): (Res<IsShown>, Res<Time<Real>>, Res<Stopwatch>),
    (model, thoughts, aim): (Res<Model>, Res<Thoughts>, Res<Aim>),
    cells: Query<(Entity, &Cell)>,
    mut region: Region<Readout>,
) {
    let name = |point| PointName::of(point, model.game().variant().size()).to_string();
    let frame = 1e3 * time.delta_secs();
    let ours = 1e3 * stopwatch.last_frame.as_secs_f32();
    let mut lines = vec![
        format!("frame {frame:.1} ms, our systems {ours:.2} ms"),
        format!("revision {}", model.revision().0),
    ];
    if let Some((entity, &Cell(point))) = cells.iter().find(|(_, cell)| Some(cell.0) == aim.0) {
        let Point { row, col } = point;
        lines.push(format!("{}: row {row}, column {col}, entity {entity}", name(point)));
    }
    if let Some(analysis) = current_analysis(&thoughts, &model) {
        let Analysis { depth, nodes, .. } = analysis;
        lines.push(format!("depth {depth}, {nodes} nodes, {}/s", analysis.nodes_per_second()));
        let best: Vec<_> =
            analysis.line().iter().copied().take(LONGEST_LINE_SHOWN).map(name).collect();
        lines.push(format!("best {}", best.join(" ")));
    }
    region.show(is_shown.0.then_some(Readout(lines)));
}

fn show_square_notes(
    (is_shown, screen, layout): (Res<IsShown>, Res<Screen>, Res<Layout>),
    (model, thoughts): (Res<Model>, Res<Thoughts>),
    mut region: Region<SquareNotes>,
) {
    let analysis =
        current_analysis(&thoughts, &model).filter(|_| is_shown.0 && screen.page == Page::Game);
    region.show(analysis.map(|analysis| {
        SquareNotes {
            layout: *layout,
            scores: (analysis.scores.iter())
                .map(|it| {
                    (it.point, format!("{}{}", if it.is_upper_bound { "≤" } else { "" }, it.score))
                })
                .collect(),
            best_line: analysis.line().iter().copied().take(LONGEST_LINE_SHOWN).collect(),
        }
    }));
}

impl View for Readout {
    fn build(&self, ui: &mut Ui) {
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(6),
            top: px(6),
            padding: UiRect::axes(px(10), px(6)),
            ..column(1.0)
        };
        ui.card(node, |ui| {
            for line in &self.0 {
                ui.text(line, Type::NOTE.sized(13.0), Color::WHITE);
            }
        })
        .insert(BackgroundColor(Color::BLACK.with_alpha(0.9)));
    }
}

impl View for SquareNotes {
    fn build(&self, ui: &mut Ui) {
        let layout = &self.layout;
        let style = Type::LABEL.sized((0.26 * layout.cell / layout.zoom).floor().clamp(8.0, 18.0));
        let mut note = |point, text: &str, align_items, ink| {
            let square = Node { align_items, ..layout.node(layout.square(point).inflate(-1.0)) };
            ui.nest(square, |ui| _ = ui.text(text, style, ink));
        };
        for (point, score) in &self.scores {
            note(*point, score, AlignItems::End, Color::srgb(0.55, 0.5, 0.6));
        }
        for (&point, number) in self.best_line.iter().zip(1..) {
            note(point, &number.to_string(), AlignItems::Start, Color::srgb(0.1, 0.62, 0.3));
        }
    }
}
