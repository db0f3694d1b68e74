//! Tells the player what came of saving and opening. Nothing here stops play.

use bevy::input::ButtonState;
use bevy::prelude::*;

use super::action::Action;
use super::input::{KeyPress, Pointer};
use super::screen::{Layer, Screen};
use super::stage::Stage;
use super::ui::{
    Control, Emphasis, Region, Type, Ui, View, column, covering, row, sharing, sized, slot,
};
use crate::storage::News;

#[derive(Resource, Default)]
pub(super) struct Alerts {
    /// Goes at the next click or key.
    passing: Option<String>,
    /// Each stays until it is dismissed, oldest first.
    lasting: Vec<News>,
}

#[derive(PartialEq)]
struct Alert {
    text: String,
    is_lasting: bool,
}

/// During a game it takes room in the panel, so as to cover nothing.
#[derive(PartialEq)]
pub(super) struct InPanel(Alert);

#[derive(PartialEq)]
struct Floating(Alert);

impl Alerts {
    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.passing = Some(text.into());
    }

    pub(super) fn report(&mut self, news: News) {
        if news == News::SavingAgain {
            self.lasting.retain(|old| !matches!(old, News::CannotSave { .. }));
            self.tell(news.to_string());
        } else if !self.lasting.contains(&news) {
            self.lasting.push(news);
        }
    }

    pub(super) const fn is_showing(&self) -> bool {
        self.passing.is_some() || !self.lasting.is_empty()
    }

    pub(super) fn dismiss(&mut self) {
        if self.passing.take().is_none() && !self.lasting.is_empty() {
            self.lasting.remove(0);
        }
    }

    fn shown(&self) -> Option<Alert> {
        let passing = self.passing.clone().map(|text| Alert { text, is_lasting: false });
        passing.or_else(|| {
            self.lasting.first().map(|news| Alert { text: news.to_string(), is_lasting: true })
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Alerts>()
        .add_systems(Startup, spawn_layer)
        .add_systems(Update, (clear_passing.in_set(Stage::Pick), show_alerts.in_set(Stage::Sync)));
}

fn spawn_layer(mut commands: Commands) {
    let top = Node {
        padding: UiRect::top(px(14)),
        align_items: AlignItems::Start,
        justify_content: JustifyContent::Center,
        ..covering()
    };
    commands.spawn((Layer::Alerts, GlobalZIndex(Layer::Alerts as i32), slot::<Floating>(top)));
}

/// On the release, so that what was pressed does not move from under the pointer.
fn clear_passing(
    pointer: Res<Pointer>,
    mut keys: MessageReader<KeyPress>,
    mut alerts: ResMut<Alerts>,
) {
    if keys.read().count() > 0 || pointer.button == Some(ButtonState::Released) {
        alerts.passing = None;
    }
}

fn show_alerts(
    alerts: Res<Alerts>,
    screen: Res<Screen>,
    (mut in_panel, mut floating): (Region<InPanel>, Region<Floating>),
) {
    in_panel.show(alerts.shown().filter(|_| screen.is_playing()).map(InPanel));
    floating.show(alerts.shown().filter(|_| !screen.is_playing()).map(Floating));
}

impl View for InPanel {
    fn build(&self, ui: &mut Ui) {
        self.0.build(ui, row(10.0));
    }
}

impl View for Floating {
    fn build(&self, ui: &mut Ui) {
        self.0.build(ui, Node { width: px(500), right: px(30), ..row(10.0) });
    }
}

impl Alert {
    fn build(&self, ui: &mut Ui, node: Node) {
        let (theme, padding) = (ui.theme, UiRect::new(px(18), px(14), px(12), px(12)));
        let mut card = ui.card(Node { padding, ..node }, |ui| {
            ui.nest(sharing(column(0.0)), |ui| ui.paragraph(&self.text, Type::NOTE, theme.ink));
            if self.is_lasting {
                ui.button("OK", Action::DismissAlert, Emphasis::Paper, sized(52.0, 38.0));
            }
        });
        card.insert((BackgroundColor(theme.highlight), Control::Backdrop(Action::Nothing)));
    }
}
