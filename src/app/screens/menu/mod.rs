//! The first screen: choosing a game and an opponent. Nothing changes until Play.

mod cards;
mod offers;
mod options;

use bevy::prelude::*;

use super::commands::command_keys;
use super::state::{Dialog, GameList, Help, Screen, show_game};
use crate::app::coach::GoToPuzzle;
use crate::app::game::{GameIntent, Intent, Model, Quit, Settings};
use crate::app::ui::{Chord, Layer, Paint, Type, Ui, View, show_during};
use crate::rules::{Opening, SeatId, Setup};
use crate::storage::{BotOpponent, Opponent};
use crate::text::tr;

const ROW_GAP: f32 = 10.0;
/// The height of the custom game's extra row. Keeping room for it keeps the cards still.
const SPARE_ROW: f32 = 42.0 + ROW_GAP;

pub(super) fn plugin(app: &mut App) {
    show_during(app, Screen::Welcome, menu);
    show_during(app, Screen::Menu, menu);
    show_during(app, Dialog::Options, options::options_dialog);
    app.add_systems(OnExit(Screen::Play), adopt_own_game);
}

fn adopt_own_game(model: Res<Model>, mut settings: ResMut<Settings>) {
    settings.choices.adopt(model.own_series().setup());
}

fn menu(ui: &mut Ui) {
    let mut screen = ui.layer(Layer::Screen).centred().pad(24.0, 0.0);
    command_keys(&mut screen, false);
    let mut page = screen.column(16.0).grow().bind_style(|v, node| {
        (node.max_width, node.padding.bottom) =
            (px(980), px(if is_custom(v) { 0.0 } else { SPARE_ROW }));
    });
    header(page.row(8.0));
    cards::game_cards(page.row(14.0));
    rows(page.column(ROW_GAP).pad(23.0, 17.0).card(Paint::Card));
    footer(page.row(12.0));
}

fn header(mut row: Ui) {
    let mut title = row.column(3.0).grow().margin(UiRect::bottom(px(4)));
    title.line(Type::LOGO, "app-name");
    title.line(Type::BODY, "menu-choose").quiet();
    link(&mut row, "puzzles").sends(GoToPuzzle::Current).enters(Screen::Play);
    link(&mut row, "my-games").enters(GameList::Archive);
    link(&mut row, "settings").enters(Dialog::Settings);
    link(&mut row, "help").enters(Help::Open);
}

fn link<'a>(row: &'a mut Ui, caption: &'static str) -> Ui<'a> {
    row.button(caption).size(0.0, 42.0).pad(20.0, 0.0).style(|node| node.width = Val::Auto)
}

fn rows(mut card: Ui) {
    board_row(&mut card).when(is_custom);
    card.titled("opponent").segments(offers::opponent);
    let mut levels = card.titled("level");
    for seat in SeatId::BOTH {
        let offer = move |v: View| offers::level(v, seat);
        let [is_level, is_other_too] =
            [seat, seat.other()].map(|it| move |v: View| setup(v).seats[it].level().is_some());
        levels.segments(offer).when(move |v| is_level(v) && !is_other_too(v));
        levels.slider(offer).when(move |v| is_level(v) && is_other_too(v));
    }
    levels.line(Type::BODY, why_no_level).quiet();
    card.titled("rule").segments(offers::rule);
    let mut notes = card.column(2.0);
    notes.footnote(|v: View| v.l.rule_summary(setup(v).variant));
    notes.footnote(|v: View| v.l.about_level(setup(v)).unwrap_or_default());
}

fn board_row<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let mut row = ui.titled("board");
    for offer in [offers::rows, offers::columns, offers::line_length] {
        row.slider(offer);
    }
    row
}

fn footer(mut row: Ui) {
    row.button("quit").size(84.0, 52.0).sends(Quit);
    row.button("more-options").size(160.0, 52.0).enters(Dialog::Options);
    row.paragraph(Type::NOTE, hidden_options);
    let back = row.button("continue-game").when(|v| *v.res::<State<Screen>>() == Screen::Menu);
    back.size(176.0, 52.0).key(Chord::ESCAPE).enters(Screen::Play);
    row.submit_button("play").size(220.0, 52.0).on_press(play);
}

fn play(v: View, commands: &mut Commands) {
    match v.settings().choices.lacks_command() {
        Some(seat) => commands.set_state(Dialog::BotCommand(seat)),
        None => show_game(commands.write_message(Intent::Game(GameIntent::Start(setup(v))))),
    }
}

/// What Play would start.
fn setup(v: View) -> Setup {
    v.settings().choices.setup()
}

fn is_custom(v: View) -> bool {
    v.settings().choices.preset.is_none()
}

fn why_no_level(v: View) -> Option<String> {
    let [first, second] = SeatId::BOTH.map(|seat| v.settings().choices.bot_name(seat));
    Some(match v.settings().choices.opponent {
        Opponent::Friend => tr!(v.l, "no-level-friend"),
        Opponent::Bot(BotOpponent::Person) => tr!(v.l, "no-level-bot", bot = second),
        Opponent::Bot(BotOpponent::Bot) => {
            tr!(v.l, "no-level-bots", first = first, second = second)
        }
        _ => return None,
    })
}

/// What is set under More options, and so would not be seen on the first screen.
fn hidden_options(v: View) -> String {
    let Setup { opening, clock, .. } = setup(v);
    let opening = (opening != Opening::Free).then(|| tr!(v.l, "named-opening", name = opening));
    let clock = clock.map(|clock| tr!(v.l, "named-clock", clock = clock.to_string()));
    v.l.dotted(opening.into_iter().chain(clock))
}
