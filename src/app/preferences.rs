//! The Settings dialog, and what it sets.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use super::action::Action;
use super::screen::{Dialog, Screen};
use super::stage::Stage;
use super::ui::{
    Adjustment, Dial, Emphasis, Reading, Region, Ui, View, column, ladder, spawn_dialog, tall,
};
use super::words;
use crate::engine::MOST_THREADS;
use crate::storage::{Preferences, Shade};

const THEMES: [(Option<Shade>, &str); 3] =
    [(None, "As the desktop"), (Some(Shade::Light), "Light"), (Some(Shade::Dark), "Dark")];
const ENGINE_MILLIS: [u64; 11] =
    [100, 200, 500, 1_000, 2_000, 3_000, 5_000, 10_000, 20_000, 30_000, 60_000];

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Deref, DerefMut)]
pub(super) struct Preferred(pub Preferences);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Theme,
    Switch(Switch),
    EngineTime,
    EngineThreads,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Switch {
    Stones,
    Numbers,
    Confirm,
    ReducedMotion,
    Sound,
}

#[derive(PartialEq)]
struct SettingsDialog(Preferred);

impl Switch {
    const ALL: [Self; 5] =
        [Self::Stones, Self::Numbers, Self::Confirm, Self::ReducedMotion, Self::Sound];

    /// Its title, and its labels when off and when on.
    const fn words(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Self::Stones => ("Marks", ["X and O", "Stones"]),
            Self::Numbers => ("Move numbers", ["Hidden", "Shown"]),
            Self::Confirm => ("Placing a mark", ["One click", "Click again to confirm"]),
            Self::ReducedMotion => ("Motion", ["Full", "Reduced"]),
            Self::Sound => ("Sound", ["Off", "On"]),
        }
    }

    const fn of(self, preferences: &mut Preferences) -> &mut bool {
        match self {
            Self::Stones => &mut preferences.has_stones,
            Self::Numbers => &mut preferences.shows_numbers,
            Self::Confirm => &mut preferences.confirms_moves,
            Self::ReducedMotion => &mut preferences.reduces_motion,
            Self::Sound => &mut preferences.has_sound,
        }
    }
}

impl Preferred {
    pub(super) fn adjust(&mut self, setting: Setting, adjustment: Adjustment) {
        let choices = self.choices(setting);
        self.0 = choices[adjustment.from(self.place(&choices), choices.len())].0;
    }

    /// What each value of `setting` would make of the preferences, with its label.
    fn choices(self, setting: Setting) -> Vec<(Preferences, String)> {
        let now = self.0;
        match setting {
            Setting::Theme => {
                THEMES.map(|(theme, label)| (Preferences { theme, ..now }, label.to_owned())).into()
            }
            Setting::Switch(switch) => Vec::from([false, true].map(|is_on| {
                let mut changed = now;
                *switch.of(&mut changed) = is_on;
                (changed, switch.words().1[usize::from(is_on)].to_owned())
            })),
            Setting::EngineTime => {
                ladder(ENGINE_MILLIS.map(Duration::from_millis), now.engine_time)
                    .map(|time| {
                        (
                            Preferences { engine_time: time, ..now },
                            format!("{} s a move", time.as_secs_f32()),
                        )
                    })
                    .collect()
            }
            Setting::EngineThreads => {
                let cores =
                    thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_THREADS);
                ladder((1..=cores).filter_map(NonZeroUsize::new), now.engine_threads)
                    .map(|count| {
                        (
                            Preferences { engine_threads: count, ..now },
                            words::counted(count.get(), "thread"),
                        )
                    })
                    .collect()
            }
        }
    }

    fn place(self, choices: &[(Preferences, String)]) -> usize {
        choices.iter().position(|(choice, _)| *choice == self.0).unwrap_or_default()
    }

    fn reading(self, setting: Setting, name: &str) -> Reading {
        let choices = self.choices(setting);
        let (place, allowed) = (self.place(&choices), choices.len());
        let labels = choices.into_iter().map(|(_, label)| label).collect();
        Reading { dial: Dial::Setting(setting), name: name.to_owned(), labels, allowed, place }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_dialog::<SettingsDialog>)
        .add_systems(Update, show_settings.in_set(Stage::Sync));
}

fn show_settings(
    screen: Res<Screen>,
    preferred: Res<Preferred>,
    mut region: Region<SettingsDialog>,
) {
    region.show((screen.dialog == Some(Dialog::Settings)).then_some(SettingsDialog(*preferred)));
}

impl View for SettingsDialog {
    fn build(&self, ui: &mut Ui) {
        let switches = Switch::ALL.map(|switch| (Setting::Switch(switch), switch.words().0));
        ui.dialog("Settings", 680.0, |ui| {
            ui.nest(column(10.0), |ui| {
                for (setting, title) in [(Setting::Theme, "Theme")].into_iter().chain(switches) {
                    ui.titled(title, |ui| ui.segments(&self.0.reading(setting, title)));
                }
                ui.titled("Engine", |ui| {
                    ui.slider(&self.0.reading(Setting::EngineTime, "Time"));
                    ui.slider(&self.0.reading(Setting::EngineThreads, "Threads"));
                });
                ui.footnote(
                    "For Expert and for bots. Short of time on the clock, Expert takes less.",
                );
            });
            ui.button("Done", Action::Back, Emphasis::Strong, tall(46.0));
        });
    }
}
