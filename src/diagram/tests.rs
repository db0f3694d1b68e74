use resvg::tiny_skia;

use super::*;
use crate::record::{self, VariantSpec};

fn diagram(file: &str, has_stones: bool, colours: Colours) -> Diagram {
    let record = record::read(file.as_bytes(), VariantSpec::default()).unwrap().remove(0);
    Diagram::of(&GameTree::new(record), has_stones, colours, Localizer::english())
}

#[test]
fn the_stones_are_numbered_and_a_name_stays_text() {
    let file = "(;RU[Renju]PB[<b>Ann & Co];B[hh];W[];B[aa]LB[cc:A])";
    let svg = svg::write(&diagram(file, true, Colours::Full));
    for part in [
        r##"fill="#fff">1<"##,
        r##"fill="#fff">3<"##,
        ">A<",
        ">2: pass<",
        "Black: &lt;b&gt;Ann &amp; Co",
    ] {
        assert!(svg.contains(part), "{part} in {svg}");
    }
    assert!(!svg.contains(r##"fill="#000">2<"##));
}

#[test]
fn a_png_for_print_has_no_colour_and_shows_its_numbers() {
    for has_stones in [true, false] {
        let pixels = |colours, file| {
            let png = diagram(file, has_stones, colours).write(PictureFormat::Png).unwrap();
            tiny_skia::Pixmap::decode_png(&png).unwrap()
        };
        let is_grey = |it: &tiny_skia::Pixmap| it.pixels().iter().all(|it| it.red() == it.blue());
        let (played, set_up) = ("(;SZ[3];B[bb];W[aa])", "(;SZ[3]AB[bb]AW[aa])");
        let numbered = pixels(Colours::BlackAndWhite, played);
        assert!(is_grey(&numbered) && !is_grey(&pixels(Colours::Full, played)));
        assert!(numbered != pixels(Colours::BlackAndWhite, set_up));
    }
}
