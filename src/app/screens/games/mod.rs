//! Lists of games that fill the window: My games, and the games of the opened file.

mod archive;
mod row;
mod search;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use self::archive::{Archive, ask_to_delete, open_game};
use self::row::Row;
use self::search::{Search, search_field};
use super::commands::command_keys;
use super::faces::face;
use super::state::{GameList, show_game};
use crate::app::coach::{Collection, Explore};
use crate::app::game::{Intent, Navigate, StudyIntent};
use crate::app::ui::{
    BackgroundPaint, ButtonStyle, Chord, DefaultFocus, Dismiss, Layer, ListRow, Paint, RING_ROOM,
    TabStop, Type, Ui, View, show_during,
};
use crate::rules::Level;
use crate::storage::Tally;
use crate::text::{Localize, tr};

const ROW_HEIGHT: f32 = 42.0;
const FACE_SIDE: f32 = 32.0;
/// Each column's share of a row's width, and whether it is quiet.
const COLUMNS: [(f32, bool); 5] =
    [(17.0, true), (17.0, false), (26.0, false), (9.5, true), (14.0, false)];

pub(super) fn plugin(app: &mut App) {
    show_during(app, GameList::Archive, |ui| list_screen(ui, "my-games"));
    show_during(app, GameList::Contents, |ui| list_screen(ui, "games-in-file"));
    app.add_plugins((archive::plugin, search::plugin));
}

fn list_screen(ui: &mut Ui, title: &'static str) {
    let screen = ui.layer(Layer::List).pad(24.0, 24.0).insert(BackgroundPaint(Paint::Background));
    let mut screen = screen.style(|node| node.justify_content = JustifyContent::Center);
    command_keys(&mut screen, false);
    let mut page = screen.column(14.0).grow().style(|node| node.max_width = px(980));
    let mut header = page.row(10.0).height(62.0);
    let mut titles = header.column(2.0).grow();
    titles.line(Type::SCORE, title);
    titles.line(Type::BODY, counts).quiet();
    search_field(&mut header);
    header.button("explorer").size(110.0, 46.0).on_press(explore);
    header.button("back").size(110.0, 46.0).insert(DefaultFocus).key(Chord::ESCAPE).sends(Dismiss);

    tally_card(page.row(0.0).height(126.0).pad(24.0, 0.0).card(Paint::Card).when(is_archive));
    let mut card = page.column(0.0).grow().pad(RING_ROOM, RING_ROOM).card(Paint::Card);
    let none = card.line(Type::BODY, "games-none").quiet().margin(UiRect::all(px(19)));
    none.when(|v| length(v) == Some(0));
    let is_whole_file = |v: View| !is_archive(v) && v.res::<Search>().matches.is_none();
    let cursor = move |v: View| {
        v.model().file().filter(|_| is_whole_file(v)).map_or(0, |it| it.0.chosen) as f32
    };
    let rows = |v: View| {
        v.res::<Search>().matches.as_ref().map(Vec::len).or(length(v)).unwrap_or_default()
    };
    let list = card.list(ROW_HEIGHT, (rows, cursor), game_row);
    card.page_keys(list);
}

/// From the start of the game that is on the board.
fn explore(v: View, commands: &mut Commands) {
    let leave =
        (!v.model().shows_game() && !v.model().is_analysing()).then_some(StudyIntent::Leave.into());
    for intent in
        leave.into_iter().chain([StudyIntent::Analyse.into(), Intent::Navigate(Navigate::GoTo(0))])
    {
        commands.write_message(intent);
    }
    commands.write_message(Explore(Some(if is_archive(v) {
        Collection::Archive
    } else {
        Collection::File
    })));
    show_game(commands);
}

fn is_archive(v: View) -> bool {
    *v.res::<State<GameList>>() == GameList::Archive
}

/// `None` while the games are being listed.
fn length(v: View) -> Option<usize> {
    match is_archive(v) {
        true => v.res::<Archive>().0.as_ref().map(|listing| listing.games.len()),
        false => v.model().file().map(|(opened, _)| opened.records.len()),
    }
}

fn counts(v: View) -> String {
    let unreadable = v.res::<Archive>().0.as_ref().map(|it| it.unreadable).filter(|&it| it > 0);
    let unreadable = unreadable.map(|count| tr!(v.l, "unreadable-count", count = count));
    let games = length(v).map(|count| tr!(v.l, "game-count", count = count));
    let found =
        v.res::<Search>().matches.as_ref().map(|it| tr!(v.l, "found-count", count = it.len()));
    v.l.dotted(games.into_iter().chain(found).chain(unreadable))
}

/// The player's wins, draws and losses against each level.
fn tally_card(mut card: Ui) {
    let mut titles = card.column(5.0).width(76.0);
    titles.row(0.0).height(FACE_SIDE);
    for title in ["won", "tally-drawn", "lost"] {
        titles.line(Type::LABEL, title).quiet();
    }
    for level in Level::ladder().chain([Level::TEXTBOOK]) {
        let (mut column, counts) = card.column(5.0).grow().centred().showing(move |v| {
            let tally @ Tally { wins, draws, losses } = v.res::<Archive>().0.as_ref()?.tally(level);
            // Textbook plays only tic-tac-toe, so most players never meet it.
            (level != Level::TEXTBOOK || tally != Tally::default()).then_some([wins, draws, losses])
        });
        column.picture(FACE_SIDE, move |_| face(level)).named(move |v: View| level.localize(v.l));
        for line in 0..3 {
            let count = column.line(Type::BODY, move |v: View| counts.get(v)[line].localize(v.l));
            count.ink(
                move |v| if counts.get(v)[line] == 0 { Paint::DisabledInk } else { Paint::Ink },
            );
        }
    }
}

fn game_row(ui: Ui, place: ListRow) {
    let index = move |v: View| v.res::<Search>().game_at(place.item(v));
    let mut ui = ui.pad(RING_ROOM, 0.0).style(|node| node.align_items = AlignItems::End);
    let button = ui.row(10.0).grow().height(ROW_HEIGHT - RING_ROOM).pad(10.0, 0.0).pressable();
    let (button, row) = button.insert(TabStop).showing(move |v| Row::at(index(v)?, v));
    let mut button = button
        .named(move |v: View| v.l.labelled(row.get(v).length(), &row.get(v).cells[4]))
        .styled_if(ButtonStyle::Lit, move |v| row.get(v).is_showing)
        .on_press(move |v, commands| {
            index(v).into_iter().for_each(|it| open_game(it, v, commands))
        });
    for (column, (share, is_quiet)) in COLUMNS.into_iter().enumerate() {
        let mut cell = button.row(0.0).clipped().style(|node| node.flex_grow = share);
        let text = cell.line(Type::BODY, move |v: View| row.get(v).cells[column].clone());
        text.ink(
            move |v| if is_quiet && !row.get(v).is_showing { Paint::QuietInk } else { Paint::Ink },
        );
    }
    let (id, delete) = (button.id, move |v: View, commands: &mut Commands| {
        index(v).into_iter().for_each(|it| ask_to_delete(it, v, commands))
    });
    let key = button.shortcut(Chord::key(KeyCode::Delete)).on_press(delete);
    key.when(move |v| v.res::<InputFocus>().get() == Some(id));
    let name = move |v: View| tr!(v.l, "delete-game", game = row.get(v).length());
    button.clickable("delete").size(76.0, 29.0).when(is_archive).named(name).on_press(delete);
}
