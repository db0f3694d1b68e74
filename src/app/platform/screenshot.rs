//! Saves part of a screenshot as a PNG.

use std::io::{self, Cursor};
use std::path::Path;

use bevy::prelude::*;
use image::ImageFormat;

use crate::storage::disk;

/// `area` is in physical pixels.
pub(crate) fn save_png(window: Image, area: URect, path: &Path) -> io::Result<()> {
    let window = window.try_into_dynamic().map_err(io::Error::other)?;
    let part = window.crop_imm(area.min.x, area.min.y, area.width(), area.height()).to_rgb8();
    let mut png = Cursor::new(Vec::new());
    part.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    disk::replace(path, png.get_ref())
}
