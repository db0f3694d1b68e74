//! A long text in a dialog, scrolled by lines.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Scroll, Scrollbar, Type, Ui, View, column, tall};
use crate::app::action::Action;
use crate::app::input::{KeyPress, Pointer};
use crate::record::printable;

const LINES_IN_VIEW: usize = 18;
const LINE_HEIGHT: f32 = 22.0;

/// The lines in view.
#[derive(PartialEq)]
pub(in crate::app) struct Passage {
    lines: Vec<String>,
    scrollbar: Option<Scrollbar>,
}

/// The input that scrolls.
#[derive(SystemParam)]
pub(in crate::app) struct Reader<'w, 's> {
    pointer: Res<'w, Pointer>,
    keys: MessageReader<'w, 's, KeyPress>,
    actions: MessageReader<'w, 's, Action>,
}

impl Reader<'_, '_> {
    /// For frames when the dialog is closed, so that it does not act on their input later.
    pub fn skip(&mut self) {
        self.keys.clear();
        self.actions.clear();
    }

    pub fn read(&mut self, lines: &[String], scroll: &mut Scroll) -> Passage {
        scroll.fit(lines.len(), LINES_IN_VIEW);
        scroll.turn_wheel(self.pointer.scroll);
        for press in self.keys.read() {
            match press.key {
                Key::PageUp | Key::ArrowUp => scroll.turn_pages(-0.5),
                Key::PageDown | Key::ArrowDown => scroll.turn_pages(0.5),
                Key::Home => scroll.drag_to(0.0),
                Key::End => scroll.drag_to(1.0),
                _ => {}
            }
        }
        for &action in self.actions.read() {
            if let Action::Scroll(share) = action {
                scroll.drag_to(share);
            }
        }
        Passage { lines: lines[scroll.in_view()].to_vec(), scrollbar: scroll.bar() }
    }
}

impl View for Passage {
    fn build(&self, ui: &mut Ui) {
        ui.nest(Node { overflow: Overflow::clip_x(), ..column(0.0) }, |ui| {
            for line in &self.lines {
                ui.nest(tall(LINE_HEIGHT), |ui| _ = ui.text(line, Type::BODY, ui.theme.ink));
            }
            if let Some(scrollbar) = &self.scrollbar {
                let track = Node {
                    position_type: PositionType::Absolute,
                    right: px(0),
                    width: px(20),
                    height: percent(100),
                    ..default()
                };
                ui.nest(track, |ui| scrollbar.build(ui));
            }
        });
    }
}

/// Broken at spaces where there are any. Chinese and Japanese characters are twice as wide.
pub(in crate::app) fn wrapped(text: &str, most_chars: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in printable(text).trim().lines() {
        loop {
            let mut width = 0;
            let overflow = rest.find(|c: char| {
                width += if c.len_utf8() > 2 { 2 } else { 1 };
                width > most_chars
            });
            let Some(end) = overflow else { break };
            let (line, later) =
                rest.split_at(rest[..end].rfind(' ').map_or(end, |space| space + 1));
            lines.push(line.to_owned());
            rest = later;
        }
        lines.push(rest.to_owned());
    }
    lines
}
