//! The protocol log: the last of what the bots heard and said, and the dialog that shows it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::Bots;
use crate::app::action::Action;
use crate::app::screen::{Dialog, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Emphasis, Passage, Reader, Region, Scroll, Type, Ui, View, spawn_dialog, tall, wrapped,
};
use crate::app::words::People;
use crate::rules::{Player, Setup};

const MOST_LINES: usize = 2_000;
const LINE_CHARS: usize = 90;
const LEGEND: &str =
    "> was sent to the bot, < is its answer, ! is its standard error, and = is a note of inarow’s.";

#[derive(Clone, Default)]
pub(super) struct Log(Arc<Mutex<VecDeque<String>>>);

/// Writes for one seat.
#[derive(Clone)]
pub(super) struct Scribe(Log, String);

#[derive(PartialEq)]
struct LogDialog(Passage);

impl Log {
    /// With a lone bot there is no need to say whose each line is.
    pub(super) fn signed(&self, usual_mark: Player, agreed: Setup) -> Scribe {
        let name = agreed.seats[usual_mark.opponent()]
            .is_bot()
            .then(|| People::of(agreed, true).name(usual_mark));
        Scribe(self.clone(), name.unwrap_or_default())
    }

    fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Scribe {
    pub(super) fn write(&self, line: &str) {
        let new = wrapped(&format!("{} {line}", self.1), LINE_CHARS);
        let mut lines = self.0.lines();
        lines.extend(new);
        let surplus = lines.len().saturating_sub(MOST_LINES);
        lines.drain(..surplus);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<LogDialog>)
        .add_systems(Update, show_log.in_set(Stage::Sync));
}

/// It opens at the end, and follows new lines until the player scrolls away.
fn show_log(
    (screen, bots): (Res<Screen>, Res<Bots>),
    mut reader: Reader,
    mut scroll: Local<Scroll>,
    mut region: Region<LogDialog>,
) {
    if screen.dialog != Some(Dialog::ProtocolLog) {
        *scroll = default();
        reader.skip();
        return region.show(None);
    }
    if scroll.is_at_end() {
        *scroll = Scroll::from_row(MOST_LINES);
    }
    let passage = reader.read(bots.log.lines().make_contiguous(), &mut scroll);
    region.show([LogDialog(passage)]);
}

impl View for LogDialog {
    fn build(&self, ui: &mut Ui) {
        ui.dialog("Bot log", 880.0, |ui| {
            ui.paragraph(LEGEND, Type::NOTE, ui.theme.quiet_ink);
            self.0.build(ui);
            ui.button("Close", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}
