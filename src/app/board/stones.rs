//! The pictures of the stones and of the wood's grain, at the size that the board needs.

use bevy::prelude::*;

use super::layout::Layout;
use super::sheet::SQUARE;
use super::style::BoardStyle;
use crate::app::platform::Stage;
use crate::app::ui::{Picture, picture};
use crate::rules::Player;

/// A stone's picture has room around it for its shadow.
const PICTURE_SIDE: f32 = 1.2 * SQUARE;
/// The grain is soft, so it can be stretched.
const GRAIN_PIXELS: UVec2 = UVec2::new(512, 192);

/// They are drawn when stones are first shown.
#[derive(Resource, Default)]
pub(super) struct Textures {
    black: Handle<Image>,
    white: Handle<Image>,
    pub grain: Option<Handle<Image>>,
    stone_pixels: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(Update, draw_textures.in_set(Stage::Schedule));
}

impl Textures {
    /// `None` while the marks are X and O.
    pub(super) fn stone(&self, player: Player, style: &BoardStyle) -> Option<Sprite> {
        let image = if style.black? == player { &self.black } else { &self.white };
        Some(Sprite { image: image.clone(), custom_size: Some(stone_size(1.0)), ..default() })
    }
}

/// When `share` of its fall, from 0 to 1, is done. It comes down from above.
pub(super) fn stone_size(share: f32) -> Vec2 {
    Vec2::splat(PICTURE_SIDE * (1.25 - 0.25 * share))
}

fn draw_textures(
    (style, layout): (Res<BoardStyle>, Res<Layout>),
    (mut textures, mut images): (ResMut<Textures>, ResMut<Assets<Image>>),
) {
    let pixels = (layout.cell / layout.pixel * PICTURE_SIDE / SQUARE).round() as u32;
    if !style.has_stones() || textures.stone_pixels == pixels {
        return;
    }
    let mut draw = |picture: Picture, pixels| picture.draw(pixels).map(|image| images.add(image));
    let [black, white] = [picture!("black-stone"), picture!("white-stone")]
        .map(|it| draw(it, UVec2::splat(pixels)).unwrap_or_default());
    let grain = textures.grain.take().or_else(|| draw(picture!("grain"), GRAIN_PIXELS));
    *textures = Textures { black, white, grain, stone_pixels: pixels };
}
