//! The board as a PNG, cut from a picture of the window.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::thread;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::RequestRedraw;
use image::ImageFormat;

use crate::app::board::{Aim, Writing};
use crate::app::files::{DesktopRequest, Done};
use crate::app::layout::Layout;
use crate::app::mail::Mailbox;
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::storage::disk;

/// Enough to leave out the card's round corners.
const TRIM: f32 = 5.0;
const MARGIN: f32 = 20.0;
/// The numbers and letters take this much more on the left and beneath.
const LABELS: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_picture.in_set(Stage::Schedule));
}

/// It waits for a frame with nothing on top of the board and no mark half written.
fn take_picture(
    (mut requests, mut wanted): (MessageReader<DesktopRequest>, Local<Option<PathBuf>>),
    (screen, layout, mailbox): (Res<Screen>, Res<Layout>, Res<Mailbox<Done>>),
    (writing, pending): (Query<(), With<Writing>>, Query<(), With<Screenshot>>),
    mut aim: ResMut<Aim>,
    mut commands: Commands,
) {
    let is_ready = screen.is_playing() && writing.is_empty();
    if let Some(path) = wanted.take_if(|_| is_ready) {
        // The pointer's guides are no part of the game.
        aim.0 = None;
        let mut board = layout.grid().inflate(MARGIN * layout.zoom);
        board.min.x -= LABELS * layout.zoom;
        board.max.y += LABELS * layout.zoom;
        let card = board.intersect(layout.card.inflate(-TRIM * layout.zoom));
        let (area, mailbox) =
            (Rect::from_corners(card.min / layout.pixel, card.max / layout.pixel), mailbox.clone());
        commands.spawn(Screenshot::primary_window()).observe(
            move |shot: On<ScreenshotCaptured>| {
                let (image, path, mailbox) = (shot.image.clone(), path.clone(), mailbox.clone());
                thread::spawn(move || {
                    let result =
                        save(image, area.as_urect(), &path).map_err(|error| disk::plain(&error));
                    mailbox.post(Done::of_saving(&path, None, result.map(|()| None)));
                });
            },
        );
        commands.write_message(RequestRedraw);
    }
    for request in requests.read() {
        if let DesktopRequest::Picture(path) = request {
            *wanted = Some(path.clone());
        }
    }
    if wanted.is_some() && screen.is_playing() || !pending.is_empty() {
        commands.write_message(RequestRedraw);
    }
}

fn save(window: Image, area: URect, path: &Path) -> io::Result<()> {
    let window = window.try_into_dynamic().map_err(io::Error::other)?;
    let board = window.crop_imm(area.min.x, area.min.y, area.width(), area.height()).to_rgb8();
    let mut png = Cursor::new(Vec::new());
    board.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    disk::replace(path, png.get_ref())
}
