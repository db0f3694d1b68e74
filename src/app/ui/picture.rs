//! SVG pictures, drawn at the size that they are shown at, and so always sharp.

use std::borrow::Cow;

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;
use resvg::{tiny_skia, usvg};

use super::binding::{Source, View};
use super::builder::Ui;
use super::nodes::sized;
use super::paint::TextPaint;
use super::theme::{Paint, Theme};

/// `picture!("icons/undo")` is that file of `assets/pictures`.
macro_rules! picture {
    ($name:literal) => {
        $crate::app::ui::Picture::of_file(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/pictures/",
            $name,
            ".svg"
        )))
    };
}
pub(crate) use picture;

/// The text of an SVG file. On a node, it is stretched to fill it.
#[derive(Component, Debug, Clone, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch), DrawnSize)]
pub(crate) struct Picture(pub Cow<'static, str>);

#[derive(Component, Default)]
struct DrawnSize(UVec2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        draw_pictures.after(UiSystems::PostLayout).before(AssetEventSystems),
    );
}

impl Picture {
    pub(crate) const fn of_file(svg: &'static str) -> Self {
        Self(Cow::Borrowed(svg))
    }

    /// `None` if it is not valid SVG, or there are no pixels.
    pub(crate) fn draw(&self, pixels: UVec2) -> Option<Image> {
        let tree =
            usvg::Tree::from_str(&self.0, &usvg::Options::default(), &usvg::Resolvers::default())
                .ok()?;
        let scale = pixels.as_vec2() / vec2(tree.size().width(), tree.size().height());
        let mut canvas = tiny_skia::Pixmap::new(pixels.x, pixels.y)?;
        resvg::render(
            &tree,
            tiny_skia::Transform::from_scale(scale.x, scale.y),
            &mut canvas.as_mut(),
        );
        let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        Some(Image::new(size, TextureDimension::D2, canvas.take_demultiplied(), format, usage))
    }
}

impl Ui<'_> {
    pub(crate) fn picture(&mut self, side: f32, picture: impl Source<Picture>) -> Ui<'_> {
        self.child(sized(side, side)).bind(picture)
    }

    /// A white picture, in the colour of `paint`.
    pub(crate) fn icon(&mut self, side: f32, icon: Picture, paint: impl Source<Paint>) -> Ui<'_> {
        let colour = move |v: View| v.res::<Theme>().colour(paint(v));
        self.child((sized(side, side), icon)).watch(colour, |mut entity, colour| {
            entity
                .get_mut::<ImageNode>()
                .map(|it| it.map_unchanged(|it| &mut it.color).set_if_neq(colour));
        })
    }

    /// Puts an icon above a button's caption, or in a compact form before it.
    pub(crate) fn with_icon(mut self, icon: Picture) -> Self {
        let caption = self.world.get::<Children>(self.id).map(|children| children[0]);
        let paint = move |v: View| {
            caption.and_then(|it| v.world.get::<TextPaint>(it)).map_or(Paint::Ink, |it| it.0)
        };
        let (side, height, direction) = self.either(
            (26.0, 68.0, FlexDirection::ColumnReverse),
            (20.0, 48.0, FlexDirection::RowReverse),
        );
        self.icon(side, icon, paint);
        self.height(height)
            .style(|it| (it.flex_direction, it.row_gap, it.column_gap) = (direction, px(3), px(4)))
    }
}

fn draw_pictures(
    mut pictures: Query<(Ref<Picture>, &ComputedNode, &mut DrawnSize, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (picture, node, mut drawn, mut shown) in &mut pictures {
        let pixels = node.size().round().as_uvec2();
        if (std::mem::replace(&mut drawn.0, pixels) != pixels || picture.is_changed())
            && let Some(image) = picture.draw(pixels)
        {
            shown.image = images.add(image);
            redraw.write(RequestRedraw);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_picture_draws_something() {
        let folders = ["", "faces", "icons"]
            .map(|it| format!("{}/assets/pictures/{it}", env!("CARGO_MANIFEST_DIR")));
        let paths = folders.iter().flat_map(fs::read_dir).flatten().map(|it| it.unwrap().path());
        for path in paths.filter(|path| path.is_file()) {
            let image = Picture(fs::read_to_string(&path).unwrap().into()).draw(UVec2::splat(32));
            assert!(image.unwrap().data.unwrap().iter().any(|&byte| byte > 0), "{path:?}");
        }
    }
}
