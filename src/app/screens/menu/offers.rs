//! What each of the menu's choosers offers.

use std::time::Duration;

use bevy::prelude::*;

use super::setup;
use crate::app::game::Settings;
use crate::app::screens::state::Dialog;
use crate::app::ui::{Options, View, values_with};
use crate::rules::{BoardSize, Level, Opening, Preset, Rule, SeatId, Starter, Variant};
use crate::storage::{BotOpponent, Choices, Opponent};
use crate::text::{Localize, shortened, tr};

const CLOCK_MINUTES: [u64; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENT_SECONDS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 20, 30];

fn sets<T>(set: impl Fn(&mut Choices, T)) -> impl Fn(&mut World, T) {
    move |world, value| set(&mut world.resource_mut::<Settings>().choices, value)
}

/// `None` is the custom game.
pub(super) fn games() -> impl Iterator<Item = Option<Preset>> {
    Preset::ALL.map(Some).into_iter().chain([None])
}

pub(super) fn game(v: View) -> Options {
    let (games, set) = ((games(), v.settings().choices.preset), sets(|it, game| it.preset = game));
    Options::new(tr!(v.l, "game"), games, |it| it.localize(v.l), set)
}

pub(super) fn rows(v: View) -> Options {
    let (size, label) = (setup(v).variant.size(), |count| tr!(v.l, "row-count", count = count));
    let set = sets(move |it, rows| it.resize(rows, size.cols()));
    Options::new(tr!(v.l, "rows"), (BoardSize::SIDES, size.rows()), label, set)
}

pub(super) fn columns(v: View) -> Options {
    let (size, label) = (setup(v).variant.size(), |count| tr!(v.l, "column-count", count = count));
    let set = sets(move |it, cols| it.resize(size.rows(), cols));
    Options::new(tr!(v.l, "columns"), (BoardSize::SIDES, size.cols()), label, set)
}

pub(super) fn line_length(v: View) -> Options {
    let (size, label) = (setup(v).variant.size(), |count| tr!(v.l, "in-a-row", count = count));
    let lengths = (Variant::line_lengths(size), setup(v).variant.line_length());
    let set = sets(move |it, length| it.set_custom_board(size, length));
    Options::new(tr!(v.l, "line-length"), lengths, label, set)
}

pub(super) fn rule(v: View) -> Options {
    let (variant, set) = (setup(v).variant, sets(|it, rule| it.rule = rule));
    Options::new(tr!(v.l, "rule"), (Rule::OFFERED, variant.rule()), |it| it.localize(v.l), set)
        .allowing(Rule::OFFERED.map(|rule| variant.under(rule).is_ok()))
}

/// A bot comes to the first screen once the player has one.
pub(super) fn opponent(v: View) -> Options {
    let Choices { bots, opponent, .. } = &v.settings().choices;
    let known = (!bots[SeatId::Second].is_empty()).then_some(BotOpponent::Person);
    let usual = [Opponent::Computer, Opponent::Friend, Opponent::TwoComputers];
    let all = usual.into_iter().chain(bot_opponent(v).or(known).map(Opponent::Bot));
    let label = |opponent| match opponent {
        Opponent::Computer => tr!(v.l, "opponent-computer"),
        Opponent::Friend => tr!(v.l, "opponent-friend"),
        Opponent::TwoComputers => tr!(v.l, "opponent-two-computers"),
        Opponent::Bot(_) => tr!(v.l, "opponent-bot"),
    };
    Options::new(tr!(v.l, "opponent"), (all, *opponent), label, sets(|it, new| it.opponent = new))
}

pub(super) fn level(v: View, seat: SeatId) -> Options {
    let (choices, tag) = (&v.settings().choices, v.l.seat_tag(setup(v), seat));
    let label = |level: Level| match choices.opponent {
        Opponent::TwoComputers => {
            v.l.labelled(&tag, &v.l.dotted([level.localize(v.l), level.number().localize(v.l)]))
        }
        _ => v.l.dotted([level.localize(v.l), level.number().localize(v.l)]),
    };
    let levels = (Level::all_for(choices.variant()), choices.levels()[seat]);
    let set = sets(move |it, level| it.set_level(seat, level));
    Options::new(tr!(v.l, "level-of", tag = tag), levels, label, set)
}

pub(super) fn starter(v: View) -> Options {
    let (setup, l) = (setup(v), v.l);
    let name = |seat| match v.settings().choices.names[seat].trim() {
        typed if setup.has_human() && !typed.is_empty() => shortened(typed, 9),
        _ => l.seat_name(setup, seat),
    };
    let label = |starter| match (starter, setup.lone_human()) {
        (Starter::LastWinner, _) => tr!(l, "starter-winner"),
        (Starter::TakeTurns, _) => tr!(l, "starter-turns"),
        (Starter::Always(seat), None) => tr!(l, "starter-named", name = name(seat)),
        (Starter::Always(seat), Some(human)) if seat == human => tr!(l, "starter-you"),
        _ if setup.has_bot() => tr!(l, "starter-bot"),
        _ => tr!(l, "starter-computer"),
    };
    let starters = [Starter::LastWinner, Starter::TakeTurns]
        .into_iter()
        .chain(SeatId::BOTH.map(Starter::Always));
    Options::new(tr!(l, "starter"), (starters, setup.starter), label, sets(Choices::set_starter))
}

/// Renju's own openings have a row to themselves. Choosing one chooses Renju too.
pub(super) fn opening(v: View, is_renju: bool) -> Options {
    let (setup, name) = (setup(v), v.l.message(if is_renju { "opening-renju" } else { "opening" }));
    let variant =
        setup.variant.under(Rule::Renju).ok().filter(|_| is_renju).unwrap_or(setup.variant);
    let openings = Opening::ALL.into_iter().filter(|opening| opening.is_renju() == is_renju);
    Options::new(
        name,
        (openings.clone(), setup.opening),
        |it| it.localize(v.l),
        sets(Choices::set_opening),
    )
    .allowing(Vec::from_iter(openings.map(|opening| opening.suits(variant))))
}

pub(super) fn clock(v: View) -> Options {
    let times =
        values_with(CLOCK_MINUTES.map(Duration::from_mins), v.settings().choices.clock_base);
    let label = |time| match time {
        Duration::ZERO => tr!(v.l, "clock-none"),
        _ => tr!(v.l, "clock-each", time = v.l.clock_face(time)),
    };
    Options::new(tr!(v.l, "clock"), times, label, sets(|it, time| it.clock_base = time))
}

pub(super) fn increment(v: View) -> Options {
    let usual = INCREMENT_SECONDS.map(Duration::from_secs);
    let times = values_with(usual, v.settings().choices.clock_increment);
    let label = |time: Duration| tr!(v.l, "increment-seconds", seconds = time.as_secs());
    Options::new(tr!(v.l, "increment"), times, label, sets(|it, time| it.clock_increment = time))
}

/// Choosing a bot that has no command asks for one.
pub(super) fn bot(v: View) -> Options {
    let all =
        [None, Some(BotOpponent::Person), Some(BotOpponent::Computer), Some(BotOpponent::Bot)];
    let label = |opponent| match opponent {
        None => tr!(v.l, "bot-none"),
        Some(BotOpponent::Person) => tr!(v.l, "bot-against-you"),
        Some(BotOpponent::Computer) => tr!(v.l, "bot-against-computer"),
        Some(BotOpponent::Bot) => tr!(v.l, "bot-against-bot"),
    };
    Options::new(tr!(v.l, "bot"), (all, bot_opponent(v)), label, |world, opponent| {
        let choices = &mut world.resource_mut::<Settings>().choices;
        choices.opponent = opponent.map_or(Opponent::Computer, Opponent::Bot);
        if let Some(seat) = choices.lacks_command() {
            world.insert_resource(NextState::Pending(Dialog::BotCommand(seat)));
        }
    })
}

fn bot_opponent(v: View) -> Option<BotOpponent> {
    let Opponent::Bot(opponent) = v.settings().choices.opponent else { return None };
    Some(opponent)
}
