//! The board as a PNG, cut from a screenshot of the window.

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;

use super::jobs::{Done, WantedPicture, saved};
use crate::app::board::{Animation, HoveredCell, Layout};
use crate::app::game::GameView;
use crate::app::platform::{Mailbox, Stage, save_png};
use crate::app::ui::Locale;
use crate::storage::DiskError;

/// Enough to leave out the card's round corners.
const TRIM: f32 = 5.0;
const MARGIN: f32 = 20.0;
/// The numbers and letters take this much more on the left and beneath.
const LABELS: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_picture.in_set(Stage::Schedule));
}

/// It waits for a frame with nothing on top of the board and no mark half drawn.
fn take_picture(
    (wanted, jobs, l): (Option<Res<WantedPicture>>, Res<Mailbox<Done>>, Res<Locale>),
    (view, layout, mut hovered): (Res<GameView>, Res<Layout>, ResMut<HoveredCell>),
    (animations, screenshots): (Query<&Animation>, Query<&Screenshot>),
    mut commands: Commands,
) {
    let wanted = wanted.filter(|_| *view == GameView::Active);
    if wanted.is_some() || !screenshots.is_empty() {
        commands.write_message(RequestRedraw);
    }
    let Some(path) = wanted.filter(|_| animations.is_empty()).map(|it| it.0.clone()) else {
        return;
    };
    // The pointer's guides are no part of the game.
    hovered.0 = None;
    let (area, jobs, l) = (board_area(&layout), jobs.clone(), l.0);
    commands.remove_resource::<WantedPicture>();
    commands.spawn(Screenshot::primary_window()).observe(move |shot: On<ScreenshotCaptured>| {
        let (image, path) = (shot.image.clone(), path.clone());
        jobs.post_later(move || {
            let result = save_png(image, area, &path).map_err(DiskError::from);
            Done(None, saved(&path, result.map(|()| None), l))
        });
    });
}

/// In physical pixels.
fn board_area(layout: &Layout) -> URect {
    let mut board = layout.grid().inflate(MARGIN * layout.zoom);
    board.min.x -= LABELS * layout.zoom;
    board.max.y += LABELS * layout.zoom;
    let area = board.intersect(layout.card.inflate(-TRIM * layout.zoom));
    Rect::from_corners(area.min / layout.pixel, area.max / layout.pixel).as_urect()
}
