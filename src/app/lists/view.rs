//! How a list of games looks.

use bevy::prelude::*;

use super::rows::Row;
use super::{List, ListAction, ListScroll, MyGames};
use crate::app::action::Action;
use crate::app::layout::Layout;
use crate::app::model::Model;
use crate::app::screen::{Dialog, Layer, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Control, Emphasis, Look, RING_ROOM, Region, Scrollbar, Stop, Type, Ui, View, column, covering,
    row, sharing, sized, slot,
};
use crate::app::words;
use crate::rules::Level;
use crate::storage::Tally;

const MARGIN: f32 = 24.0;
const GAP: f32 = 14.0;
const HEADER_HEIGHT: f32 = 62.0;
const TALLY_HEIGHT: f32 = 126.0;
const ROW_HEIGHT: f32 = 42.0;
const INSET: f32 = 10.0;

#[derive(PartialEq)]
struct Page {
    list: List,
    /// `None` while the games are being listed.
    length: Option<usize>,
    unreadable: usize,
    tallies: Vec<(Level, Tally)>,
    rows: Vec<Row>,
    scrollbar: Option<Scrollbar>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layer).add_systems(Update, show_list.in_set(Stage::Sync));
}

fn spawn_layer(mut commands: Commands) {
    commands.spawn((Layer::List, GlobalZIndex(Layer::List as i32), slot::<Page>(covering())));
}

fn show_list(
    (screen, archive, model): (Res<Screen>, Res<MyGames>, Res<Model>),
    (layout, window): (Res<Layout>, Single<&Window>),
    mut scroll: ResMut<ListScroll>,
    mut region: Region<Page>,
) {
    let Some(list) = screen.list else { return region.show(None) };
    let above = HEADER_HEIGHT + GAP + if list == List::Archive { TALLY_HEIGHT + GAP } else { 0.0 };
    let room = window.height() / layout.zoom - above - 2.0 * (MARGIN + INSET);
    let length = list.length(&archive, &model);
    scroll.fit(length, (room / ROW_HEIGHT) as usize);
    let shelf = archive.0.as_ref().filter(|_| list == List::Archive);
    let row = |index: usize| match list {
        List::Archive => shelf
            .map(|shelf| &shelf.listing.games[index])
            .map(|(id, game)| Row::archived(*id, game, &model)),
        List::Contents => model
            .study()
            .map(|study| Row::in_file(index, &study.records()[index], index == study.chosen())),
    };
    region.show([Page {
        list,
        length: (list == List::Contents || shelf.is_some()).then_some(length),
        unreadable: shelf.map_or(0, |shelf| shelf.listing.unreadable),
        tallies: shelf.map(|shelf| shelf.tallies.clone()).unwrap_or_default(),
        rows: scroll.in_view().filter_map(row).collect(),
        scrollbar: scroll.bar(),
    }]);
}

impl View for Page {
    fn build(&self, ui: &mut Ui) {
        let ground = Node {
            padding: UiRect::all(px(MARGIN)),
            justify_content: JustifyContent::Center,
            ..covering()
        };
        ui.nest((ground, BackgroundColor(ui.theme.background)), |ui| {
            ui.nest(Node { width: percent(100), max_width: px(980), ..column(GAP) }, |ui| {
                ui.nest(Node { height: px(HEADER_HEIGHT), ..row(0.0) }, |ui| self.header(ui));
                if self.list == List::Archive {
                    ui.card(
                        Node {
                            height: px(TALLY_HEIGHT),
                            padding: UiRect::horizontal(px(24)),
                            ..row(0.0)
                        },
                        |ui| self.tallies(ui),
                    );
                }
                let padding = UiRect { right: px(22), ..UiRect::all(px(INSET)) };
                ui.card(Node { flex_grow: 1.0, padding, ..column(RING_ROOM) }, |ui| self.games(ui));
            });
        });
    }
}

impl Page {
    fn header(&self, ui: &mut Ui) {
        let title = if self.list == List::Archive { "My games" } else { "Games in this file" };
        let mut count = self.length.map_or(" ".to_owned(), |length| words::counted(length, "game"));
        if self.unreadable > 0 {
            count += &format!(" · {} cannot be read", words::counted(self.unreadable, "file"));
        }
        ui.nest(sharing(column(2.0)), |ui| {
            ui.text(title, Type::SCORE, ui.theme.ink);
            ui.text(count, Type::BODY, ui.theme.quiet_ink);
        });
        ui.button("Back", Action::Back, Emphasis::Plain, sized(110.0, 46.0));
    }

    fn tallies(&self, ui: &mut Ui) {
        let theme = ui.theme;
        ui.nest(Node { width: px(170), ..column(5.0) }, |ui| {
            for label in ["Against the computer", "Won", "Drawn", "Lost"] {
                ui.text(label, Type::LABEL, theme.quiet_ink);
            }
        });
        for &(level, Tally { wins, draws, losses }) in &self.tallies {
            ui.nest(Node { align_items: AlignItems::Center, ..sharing(column(5.0)) }, |ui| {
                ui.text(words::level_name(level), Type::LABEL, theme.ink);
                for count in [wins, draws, losses] {
                    ui.text(
                        count.to_string(),
                        Type::BODY,
                        if count == 0 { theme.quiet_ink } else { theme.ink },
                    );
                }
            });
        }
    }

    fn games(&self, ui: &mut Ui) {
        if self.length == Some(0) {
            ui.nest(Node { padding: UiRect::all(px(14)), ..row(0.0) }, |ui| {
                ui.text(
                    "None yet. Every game that you play will be kept here.",
                    Type::BODY,
                    ui.theme.quiet_ink,
                );
            });
        }
        self.rows.iter().for_each(|row| row.build(ui));
        if let Some(scrollbar) = &self.scrollbar {
            let track = Node {
                position_type: PositionType::Absolute,
                top: px(INSET),
                bottom: px(INSET),
                right: px(0),
                width: px(20),
                ..default()
            };
            ui.nest(track, |ui| scrollbar.build(ui));
        }
    }
}

impl Row {
    fn build(&self, ui: &mut Ui) {
        let (theme, action) = (ui.theme, Action::List(self.opens));
        let node = Node {
            height: px(ROW_HEIGHT - RING_ROOM),
            padding: UiRect::new(px(14), px(5), px(0), px(0)),
            border_radius: BorderRadius::all(px(9)),
            ..row(10.0)
        };
        let look = Look::tinted(if self.is_showing { theme.highlight } else { theme.card }, theme);
        let quiet = if self.is_showing { theme.ink } else { theme.quiet_ink };
        let name = Name::new(format!("{}: {}", self.length, self.result));
        let [players, result] = [&self.players, &self.result]
            .map(|text| words::with_colours(text.clone(), theme.black.and(self.black)));
        ui.nest((node, look, name, Control::Button(action), Stop::Button(action)), |ui| {
            for (text, share, style, ink) in [
                (&self.label, 17.0, Type::BODY, quiet),
                (&self.game, 21.0, Type::BODY, theme.ink),
                (&players, 24.0, Type::BODY, theme.ink),
                (&self.length, 9.5, Type::BODY, quiet),
                (&result, 9.5, Type::LABEL, theme.ink),
            ] {
                let cell =
                    Node { flex_grow: share, overflow: Overflow::clip_x(), ..sharing(row(0.0)) };
                ui.nest(cell, |ui| _ = ui.text(text, style, ink));
            }
            if let ListAction::Open(id) = self.opens {
                ui.clickable(
                    "Delete",
                    Action::Show(Dialog::Delete(id)),
                    Emphasis::Plain,
                    sized(76.0, 29.0),
                )
                .insert(Name::new(format!("Delete {}", self.length)));
            }
        });
    }
}
