//! The properties that put labels and marks on the board.

use std::fmt::Write;

use super::tags::{unescape, write_value};
use super::{point, syntax};
use crate::record::Label;
use crate::rules::{BoardSize, Point};

/// `None` unless the property is one of labels or marks, and all of them are on the board.
pub(super) fn read(name: &str, values: &str, size: BoardSize) -> Option<Vec<(Point, Label)>> {
    let mark = Label::MARKS.into_iter().find(|&(_, known)| known == name).map(|(mark, _)| mark);
    if mark.is_none() && name != "LB" {
        return None;
    }
    let mut labels = Vec::new();
    for value in syntax::values(values) {
        let (corners, label) = match &mark {
            Some(mark) => (value, mark.clone()),
            None => value.split_once(':').map(|(at, text)| (at, Label::Text(unescape(text))))?,
        };
        let corners =
            point::parse_corners(corners).filter(|it| it.iter().all(|&it| size.contains(it)))?;
        labels.extend(point::between(corners).map(|point| (point, label.clone())));
        (labels.len() <= size.area()).then_some(())?;
    }
    Some(labels)
}

pub(super) fn write(labels: &[(Point, Label)], text: &mut String) {
    let mut name = "LB";
    for (point, label) in labels {
        if let (Label::Text(label), [col, row]) = (label, point::letters(*point)) {
            text.push_str(std::mem::take(&mut name));
            let mut value = String::new();
            write_value(&mut value, label);
            let _ = write!(text, "[{col}{row}:{}", value[1..].replace(':', "\\:"));
        }
    }
    for (mark, mut name) in Label::MARKS {
        for (point, _) in labels.iter().filter(|(_, label)| *label == mark) {
            text.push_str(std::mem::take(&mut name));
            point::write(*point, text);
        }
    }
}
