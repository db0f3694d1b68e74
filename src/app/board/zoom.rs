//! Zooms a large board to a part of its squares, and keeps the play in view.

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

use super::layout::{Layout, lay_out};
use super::picking::HoveredCell;
use crate::app::game::Model;
use crate::app::platform::Stage;
use crate::app::ui::{Chord, Ui, View};
use crate::rules::{BoardSize, Point};

/// A board no larger than this zooms only by a pinch.
const LARGEST_WITHOUT_ZOOM: u8 = 15;
/// How many squares across can be in view, besides all of them.
const SPANS: [u32; 4] = [11, 15, 19, 24];
/// The fewest squares across that a pinch can bring into view.
const LEAST_SPAN: u32 = 7;
/// How many squares are kept between the last move and the edge of the view.
const MARGIN: f32 = 2.0;

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Zoom {
    /// `None` is the whole board.
    span: Option<u32>,
    /// The middle of the view, in squares from the top left.
    centre: Vec2,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoom>()
        .add_systems(Update, follow_play.before(lay_out).in_set(Stage::Detect));
}

fn squares(size: BoardSize) -> UVec2 {
    uvec2(size.cols().into(), size.rows().into())
}

pub(super) fn middle_of(point: Point) -> Vec2 {
    vec2(point.col.into(), point.row.into()) + 0.5
}

impl Zoom {
    /// The columns and rows that are in view.
    pub(super) fn shown(self, size: BoardSize) -> URect {
        let extent = squares(size).min(UVec2::splat(self.span.unwrap_or(u32::MAX)));
        let first =
            (self.centre - extent.as_vec2() / 2.0).round().as_uvec2().min(squares(size) - extent);
        URect::from_corners(first, first + extent)
    }

    /// One step in or out, towards `focus`. `None` if it can go no further.
    pub(super) fn stepped(self, inwards: bool, focus: Vec2, size: BoardSize) -> Option<Self> {
        let whole = u32::from(size.longer_side());
        let mut spans = SPANS
            .into_iter()
            .filter(|&span| span < whole && size.longer_side() > LARGEST_WITHOUT_ZOOM);
        let span = match inwards {
            true => Some(spans.rfind(|&span| span < self.span.unwrap_or(whole))?),
            false => self.span.map(|now| spans.find(|&span| span > now))?,
        };
        Some(self.spanning(span, focus, size))
    }

    /// With about this many squares across in view.
    pub(super) fn about(span: f32, size: BoardSize) -> Self {
        let span = (span.round() as u32).max(LEAST_SPAN);
        Self { span: (span < size.longer_side().into()).then_some(span), ..default() }
    }

    pub(super) fn centre_on(&mut self, place: Vec2) {
        self.centre = place;
    }

    pub(super) fn span(self, size: BoardSize) -> f32 {
        self.span.unwrap_or(size.longer_side().into()) as f32
    }

    /// What is at the focus stays where it is on screen.
    fn spanning(self, span: Option<u32>, focus: Vec2, size: BoardSize) -> Self {
        let ratio = Self { span, ..self }.span(size) / self.span(size);
        Self { span, centre: focus + (self.shown(size).as_rect().center() - focus) * ratio }
    }

    pub(super) fn pan(&mut self, by: Vec2, size: BoardSize) {
        let half = self.shown(size).size().as_vec2() / 2.0;
        let within = |centre: Vec2| centre.clamp(half, squares(size).as_vec2() - half);
        self.centre = within(within(self.centre) + by);
    }

    fn bring_into_view(&mut self, point: Point, size: BoardSize) {
        let (inner, place) = (self.shown(size).as_rect().inflate(-MARGIN), middle_of(point));
        self.pan((place - place.max(inner.min).min(inner.max)).round(), size);
    }
}

fn follow_play(
    (model, layout, hovered, uses_keys): (
        Res<Model>,
        Res<Layout>,
        Res<HoveredCell>,
        Res<InputFocusVisible>,
    ),
    mut zoom: ResMut<Zoom>,
) {
    let size = model.game().variant().size();
    let hidden_move =
        model.game().last_point().filter(|&point| model.is_changed() && !layout.shows(point));
    if layout.size != size {
        *zoom = default();
    } else if let Some(point) =
        hovered.0.filter(|_| uses_keys.0 && hovered.is_changed()).or(hidden_move)
    {
        zoom.bring_into_view(point, size);
    }
}

/// For the panel beside the board. A study has no room for the buttons, and has only the keys.
pub(crate) fn zoom_buttons(ui: &mut Ui) {
    let is_large = |v: View| v.res::<Layout>().size.longer_side() > LARGEST_WITHOUT_ZOOM;
    let steps = [
        (false, "zoom-out", [KeyCode::Minus, KeyCode::NumpadSubtract]),
        (true, "zoom-in", [KeyCode::Equal, KeyCode::NumpadAdd]),
    ];
    let mut row = ui.row(8.0).when(move |v| is_large(v) && v.model().shows_game());
    for (inwards, caption, _) in steps {
        let button = row.clickable(caption).height(34.0);
        button.enabled(move |v| next(v, inwards).is_some()).on_press(zooms(inwards));
    }
    for (inwards, _, keys) in steps {
        for key in keys.map(Chord::key) {
            ui.shortcut(key).key(key.shifted()).on_press(zooms(inwards));
        }
    }
}

fn next(v: View, inwards: bool) -> Option<Zoom> {
    let size = v.game().variant().size();
    let focus = middle_of(v.game().last_point().unwrap_or(size.centre()));
    v.res::<Zoom>().stepped(inwards, focus, size)
}

fn zooms(inwards: bool) -> impl Fn(View, &mut Commands) + Send + Sync + 'static {
    move |v, commands| next(v, inwards).into_iter().for_each(|zoom| commands.insert_resource(zoom))
}
