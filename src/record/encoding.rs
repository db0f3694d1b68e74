//! Detects a file's text encoding, without trusting the one that it declares.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, REPLACEMENT, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes encoding detection looks at.
const SAMPLE_BYTES: usize = 16 << 10;

/// The text, with `\n` for every line break and no byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    normalise(encoding_of(bytes).decode(bytes).0)
}

/// For the pieces of text in a binary file. `sample` is all of them together.
pub(super) fn decoder_for(sample: &[u8]) -> impl Fn(&[u8]) -> String + use<> {
    let encoding = if is_mostly_utf_8(sample) { UTF_8 } else { guess(sample) };
    move |bytes| normalise(encoding.decode_without_bom_handling(bytes).0).into_owned()
}

/// Other possible decodings, if the choice could change how the SGF parses.
///
/// In GBK and Shift-JIS the second byte of a character can be `]` or `\`. A wrong encoding or a
/// truncated character can then hide SGF punctuation or invent some.
pub(super) fn other_decodings(bytes: &[u8]) -> Vec<String> {
    let is_in_doubt = |&[first, second]: &[u8; 2]| !first.is_ascii() && b"]\\".contains(&second);
    let encoding = encoding_of(bytes);
    if [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) || !bytes.array_windows().any(is_in_doubt) {
        return Vec::new();
    }
    let runs = bytes.chunk_by(|one, next| one.is_ascii() == next.is_ascii());
    let sparing_ascii = runs.map(|run| encoding.decode_without_bom_handling(run).0).collect();
    let others = [SHIFT_JIS, GBK].into_iter().filter(|&other| other != encoding);
    let flawless =
        others.filter_map(|other| other.decode_without_bom_handling_and_without_replacement(bytes));
    flawless.chain([Cow::Owned(sparing_ascii)]).map(|text| normalise(text).into_owned()).collect()
}

fn normalise(mut text: Cow<str>) -> Cow<str> {
    // Joined files have byte-order marks in the middle. DOS ended a file with Ctrl+Z.
    let end = text.trim_end_matches(['\0', '\u{1a}']).len();
    if end < text.len() {
        text.to_mut().truncate(end);
    }
    for (old, new) in [("\u{feff}", ""), ("\r\n", "\n"), ("\r", "\n")] {
        if text.contains(old) {
            text = text.replace(old, new).into();
        }
    }
    text
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    (Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf_16(bytes))
        .or_else(|| is_mostly_utf_8(bytes).then_some(UTF_8))
        .or_else(|| declared(bytes))
        .unwrap_or_else(|| guess(bytes))
}

/// Every notation is largely ASCII, which UTF-16 pads with a zero on one side.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    let padded =
        |side: usize| units.iter().filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count();
    let (encoding, most, least) = match (padded(0), padded(1)) {
        (big, little) if big > little => (UTF_16BE, big, little),
        (big, little) => (UTF_16LE, little, big),
    };
    (most > 4 * least && 10 * most > units.len() && !bytes.starts_with(b"(;")).then_some(encoding)
}

/// One damaged character does not make it another encoding.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (sound, broken) = bytes.utf8_chunks().fold((0, 0), |(sound, broken), chunk| {
        let wide = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (sound + wide, broken + usize::from(!chunk.invalid().is_empty()))
    });
    sound > 2 * broken
}

/// The encoding in SGF's `CA[name]`, if the bytes are plausible in it.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.array_windows::<3>().position(|name| name.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[start + 3..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label(label)?;
    let is_possible = encoding.is_ascii_compatible() && ![UTF_8, REPLACEMENT].contains(&encoding);
    let fits = || {
        let text: Cow<str> = encoding.decode_without_bom_handling(bytes).0;
        let wide = text.chars().filter(|c| !c.is_ascii()).count();
        4 * text.matches(char::REPLACEMENT_CHARACTER).count() <= wide
    };
    (is_possible && fits()).then_some(encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}
