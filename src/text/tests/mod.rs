//! The Fluent files against the code that uses them, and the phrases that come out.

mod catalogue;
mod phrases;

/// A browser has no other font to fall back on.
#[test]
fn the_font_has_every_character_of_every_message() {
    use skrifa::{FontRef, MetadataProvider};

    let charmap = FontRef::new(super::FONT).unwrap().charmap();
    let chars = super::localizer::ENGLISH_FILES.iter().flat_map(|file| file.chars());
    assert_eq!(String::from_iter(chars.filter(|&it| it != '\n' && charmap.map(it).is_none())), "");
}
