//! The bytes of a diagram's file. A browser makes its own PNG, which spares the page this code.

use std::io;

use resvg::{tiny_skia, usvg};

use super::{Diagram, PNG_SCALE, PictureFormat};
use crate::text::FONT;

impl Diagram {
    pub(crate) fn write(&self, format: PictureFormat) -> io::Result<Vec<u8>> {
        match format {
            PictureFormat::Svg => Ok(self.svg().into_bytes()),
            PictureFormat::Png => png(&self.svg()),
        }
    }
}

fn png(svg: &str) -> io::Result<Vec<u8>> {
    // The desktop's fonts are for names in scripts that ours lacks.
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(FONT.to_vec());
        let family = fonts.faces().next().and_then(|face| Some(face.families.first()?.0.clone()));
        fonts.load_system_fonts();
        fonts.set_sans_serif_family(family.unwrap_or_default());
        fonts
    });
    let resolvers = usvg::Resolvers { font: &fonts, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(io::Error::other)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|it| (PNG_SCALE * it) as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(io::Error::other)
}
