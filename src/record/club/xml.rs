//! Walks an XML text for the elements of one name, without building the whole document.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::ClubError;
use crate::record::ReadError;
use crate::record::text::on_one_line;

/// An element's attributes and the text of its children, each by name.
pub(super) struct Element {
    pub name: &'static str,
    fields: Vec<(String, String)>,
}

impl Element {
    pub fn find(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(known, _)| known == name).map(|(_, text)| text.trim())
    }

    /// Empty if there is no such field.
    pub fn get(&self, name: &str) -> &str {
        self.find(name).unwrap_or_default()
    }
}

/// Whether `text` is XML, with an element of this name.
pub(in crate::record) fn has_element(text: &str, name: &str) -> bool {
    text.trim_start().starts_with('<') && start_tags(text, name).next().is_some()
}

/// Found without parsing, so those in comments count too.
pub(super) fn start_tags<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let ends_name = |c: char| c == '>' || c == '/' || c.is_whitespace();
    text.split('<')
        .skip(1)
        .filter(move |tag| tag.strip_prefix(name).is_some_and(|it| it.starts_with(ends_name)))
}

/// Visits each element that has one of `names`, at any depth.
pub(super) fn for_each(
    text: &str,
    names: &[&'static str],
    mut visit: impl FnMut(Element) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    // Databases that were edited by hand have a bare & in a name.
    (reader.config_mut().expand_empty_elements, reader.config_mut().allow_dangling_amp) =
        (true, true);
    let mut depth = 0_usize;
    let cause = loop {
        match reader.read_event() {
            Ok(Event::Start(start)) => {
                match names.iter().find(|it| start.name().as_ref() == it.as_bytes()) {
                    Some(name) => match element(&mut reader, &start, name) {
                        Ok(element) => visit(element)?,
                        Err(cause) => break cause,
                    },
                    None => depth += 1,
                }
            }
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => break ClubError::XmlCutOff,
            Ok(_) => {}
            Err(error) => break error.into(),
        }
    };
    let before = text.bytes().take(reader.buffer_position() as usize);
    Err(ReadError::on_line(1 + before.filter(|&byte| byte == b'\n').count(), cause))
}

/// Reads up to the end of the element that `start` opens.
fn element(
    reader: &mut Reader<&[u8]>,
    start: &BytesStart,
    name: &'static str,
) -> Result<Element, ClubError> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    // A reference that XML does not define stays as it is written.
    let unescaped = |raw: String| escape::unescape(&raw).map(String::from).unwrap_or(raw);
    let mut fields = Vec::new();
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute.map_err(quick_xml::Error::from)?;
        fields.push((text(attribute.key.as_ref()), unescaped(text(&attribute.value))));
    }
    let mut depth = 0_usize;
    loop {
        let more = match reader.read_event()? {
            Event::Start(child) => {
                fields.extend((depth == 0).then(|| (text(child.name().as_ref()), String::new())));
                depth += 1;
                // No field that we read has attributes, so as text they are named as a fault.
                text(child.attributes_raw()) + " "
            }
            Event::End(_) if depth == 0 => return Ok(Element { name, fields }),
            Event::End(_) => {
                depth -= 1;
                continue;
            }
            Event::Text(part) if depth > 0 => text(&part),
            Event::CData(part) if depth > 0 => text(&part),
            Event::GeneralRef(reference) if depth > 0 => {
                unescaped(format!("&{};", text(&reference)))
            }
            Event::Eof => return Err(ClubError::XmlCutOff),
            _ => continue,
        };
        fields.last_mut().into_iter().for_each(|(_, text)| text.push_str(&more));
    }
}

impl From<quick_xml::Error> for ClubError {
    fn from(error: quick_xml::Error) -> Self {
        Self::Xml(on_one_line(&error.to_string().chars().take(120).collect::<String>()))
    }
}
