//! Rows that set one thing each: side by side choices, and sliders.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Control, Emphasis, Stop, Type, Ui, centred, column, row, sharing, sized, tall};
use crate::app::action::{Action, Step};
use crate::app::menu::Field;
use crate::app::preferences::Setting;

pub(in crate::app) const ROW_HEIGHT: f32 = 42.0;
const INSET: f32 = 3.0;
const TITLE_WIDTH: f32 = 124.0;
const GAP: f32 = 10.0;

/// What a row sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Dial {
    Menu(Field),
    Setting(Setting),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::app) enum Adjustment {
    To(usize),
    By(Step),
    /// To the choice that lies this share of the way along.
    Slide(f32),
}

/// How a dial stands.
pub(in crate::app) struct Reading {
    pub dial: Dial,
    pub name: String,
    pub labels: Vec<String>,
    /// Those after so many are shown, but disabled.
    pub allowed: usize,
    pub place: usize,
}

impl Adjustment {
    /// The place that it leads to, among `count`.
    pub fn from(self, place: usize, count: usize) -> usize {
        let last = count - 1;
        last.min(match self {
            Self::To(place) => place,
            Self::By(Step::Back) => place.saturating_sub(1),
            Self::By(Step::Forward) => place + 1,
            Self::Slide(share) => (share * last as f32).round() as usize,
        })
    }
}

/// The usual values in order, with the present one among them wherever it came from.
pub(in crate::app) fn ladder<T: Ord>(
    usual: impl IntoIterator<Item = T>,
    present: T,
) -> impl Iterator<Item = T> {
    BTreeSet::from_iter(usual.into_iter().chain([present])).into_iter()
}

impl Ui<'_> {
    pub fn titled(&mut self, title: &str, fill: impl FnOnce(&mut Ui)) {
        self.nest(Node { height: px(ROW_HEIGHT), ..row(GAP) }, |ui| {
            ui.nest(Node { width: px(TITLE_WIDTH), ..row(0.0) }, |ui| {
                ui.text(title, Type::LABEL, ui.theme.quiet_ink);
            });
            fill(ui);
        });
    }

    /// Beneath titled rows, and in line with their dials.
    pub fn footnote(&mut self, text: &str) {
        self.nest(Node { margin: UiRect::left(px(TITLE_WIDTH + GAP)), ..column(0.0) }, |ui| {
            ui.paragraph(text, Type::NOTE, ui.theme.quiet_ink);
        });
    }

    /// Every choice side by side.
    pub fn segments(&mut self, reading: &Reading) {
        trough(self, reading.dial, |ui| {
            for (index, label) in reading.labels.iter().enumerate() {
                let emphasis = match index < reading.allowed {
                    true => Emphasis::strong_if(index == reading.place),
                    false => Emphasis::Disabled,
                };
                let node = Node {
                    min_width: Val::Auto,
                    padding: UiRect::horizontal(px(8)),
                    ..sharing(tall(ROW_HEIGHT - 2.0 * INSET))
                };
                ui.clickable(
                    label,
                    Action::Adjust(reading.dial, Adjustment::To(index)),
                    emphasis,
                    node,
                );
            }
        });
    }

    /// A bar to drag, with a button at each end for single steps.
    pub fn slider(&mut self, reading: &Reading) {
        let &Reading { dial, ref name, ref labels, allowed, place } = reading;
        let height = ROW_HEIGHT - 2.0 * INSET;
        let nudge = |ui: &mut Ui, sign: &str, step, is_enabled| {
            let action = Action::Adjust(dial, Adjustment::By(step));
            ui.clickable(sign, action, Emphasis::plain_if(is_enabled), sized(height, height))
                .insert(Name::new(format!("{name} {sign}")));
        };
        trough(self, dial, |ui| {
            let theme = ui.theme;
            nudge(ui, "−", Step::Back, place > 0);
            let well = Node {
                padding: UiRect::horizontal(px(10)),
                border_radius: BorderRadius::all(px(8)),
                ..sharing(tall(height))
            };
            ui.nest((well, BackgroundColor(theme.card)), |ui| {
                let bar = Node { padding: UiRect::bottom(px(10)), ..sharing(centred(default())) };
                ui.nest((bar, Name::new(name.clone()), Control::Slider(dial)), |ui| {
                    ui.text(&labels[place], Type::LABEL, theme.ink);
                    rail(ui, place as f32 / (allowed - 1).max(1) as f32);
                });
            });
            nudge(ui, "+", Step::Forward, place + 1 < allowed);
        });
    }
}

/// What the parts of one dial lie in.
fn trough(ui: &mut Ui, dial: Dial, fill: impl FnOnce(&mut Ui)) {
    let node = Node {
        padding: UiRect::all(px(INSET)),
        border_radius: BorderRadius::all(px(11)),
        ..sharing(row(INSET))
    };
    ui.nest((node, BackgroundColor(ui.theme.button), Stop::Dial(dial)), fill);
}

/// The line along the foot of a slider, with its knob `share` of the way along.
fn rail(ui: &mut Ui, share: f32) {
    let round = |node| Node {
        position_type: PositionType::Absolute,
        border_radius: BorderRadius::MAX,
        ..node
    };
    let (accent, thickness, knob) =
        (BackgroundColor(ui.theme.accent()), ui.snap(3.0), ui.snap(9.0));
    let line = Node { left: px(0), right: px(0), bottom: px(6), height: px(thickness), ..row(0.0) };
    ui.nest((round(line), BackgroundColor(ui.theme.grid)), |ui| {
        let along = percent(100.0 * share);
        ui.add((round(Node { left: px(0), width: along, ..tall(thickness) }), accent));
        let margin = UiRect::left(px(-knob / 2.0));
        ui.add((round(Node { left: along, margin, ..sized(knob, knob) }), accent));
    });
}
