//! What the menu calls its choices, and says about them.

use std::time::Duration;

use super::draft::{Choice, Draft, Field};
use crate::app::ui::{Dial, Reading};
use crate::app::words::{self, People};
use crate::rules::{Level, Opening, Rule, Setup, Starter};
use crate::storage::{Opponent, Rival};

/// Rules and openings that do not suit the board are shown too, but disabled.
pub(super) fn reading(draft: &Draft, field: Field, has_stones: bool) -> Reading {
    let (allowed, people) = (draft.choices(field), People::of(draft.setup(), has_stones));
    let shown = match field {
        Field::Rule => Rule::OFFERED.map(Choice::Rule).into(),
        Field::Opening => Opening::ALL.map(Choice::Opening).into(),
        _ => allowed.clone(),
    };
    Reading {
        dial: Dial::Menu(field),
        name: match field {
            Field::Level(player) => format!("Level of {player}"),
            _ => format!("{field:?}"),
        },
        labels: shown.into_iter().map(|choice| label(choice, draft, people)).collect(),
        allowed: allowed.len(),
        place: draft.place(field),
    }
}

fn label(choice: Choice, draft: &Draft, people: People) -> String {
    match choice {
        Choice::Game(preset) => words::game_name(preset).to_owned(),
        Choice::Rows(rows) => format!("{rows} rows"),
        Choice::Cols(cols) => format!("{cols} columns"),
        Choice::LineLength(length) => format!("{length} in a row"),
        Choice::Rule(rule) => rule.name().to_owned(),
        Choice::Opponent(Opponent::Computer) => "Computer".to_owned(),
        Choice::Opponent(Opponent::Friend) => "A friend".to_owned(),
        Choice::Opponent(Opponent::TwoComputers) => "Watch two computers".to_owned(),
        Choice::Opponent(Opponent::Bot(_)) => "A bot".to_owned(),
        Choice::Level(player, level) if draft.opponent == Opponent::TwoComputers => {
            format!("{}: {}", people.tag(player), words::level_name(level))
        }
        Choice::Level(_, level) => words::level_name(level),
        Choice::Starter(Starter::LastWinner) => "The last winner".to_owned(),
        Choice::Starter(Starter::Always(player)) => match draft.setup().lone_human() {
            Some(human) if human == player => "Always you".to_owned(),
            Some(_) if draft.setup().has_bot() => "Always the bot".to_owned(),
            Some(_) => "Always the computer".to_owned(),
            None => format!("Always {}", people.name(player)),
        },
        Choice::Opening(opening) => words::opening_name(opening).to_owned(),
        Choice::Clock(Duration::ZERO) => "No clock".to_owned(),
        Choice::Clock(base) => format!("{} each", words::clock_face(base)),
        Choice::Increment(increment) => format!("plus {} s a move", increment.as_secs()),
        Choice::Bot(None) => "None".to_owned(),
        Choice::Bot(Some(Rival::Person)) => "Against you".to_owned(),
        Choice::Bot(Some(Rival::Computer)) => "Against the computer".to_owned(),
        Choice::Bot(Some(Rival::Bot)) => "Against another bot".to_owned(),
    }
}

pub(super) fn opening_hint(setup: Setup) -> &'static str {
    match setup.opening {
        Opening::Free if Opening::Swap2.suits(setup.variant) => {
            "Whoever starts plays anywhere, and has the advantage. The other openings even it out."
        }
        Opening::Free => "The other openings need five in a row, on 9 × 9 or more.",
        Opening::Swap2 => {
            "One player places three marks. The other picks a side, or adds two and hands the pick back."
        }
        Opening::Pro => {
            "The first move is in the centre, and the third at least three squares from it."
        }
        Opening::LongPro => {
            "The first move is in the centre, and the third at least four squares from it."
        }
        Opening::Balanced => "Each game starts from a few marks that our engine found to be even.",
    }
}

/// What is set under More options, and so would not be seen on the first screen.
pub(super) fn club_hint(setup: Setup) -> Option<String> {
    let opening = (setup.opening != Opening::Free)
        .then(|| format!("{} opening", words::opening_name(setup.opening)));
    let parts: Vec<String> =
        opening.into_iter().chain(setup.clock.map(|clock| format!("{clock} clock"))).collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// A space stands for no hint, so that the menu keeps its height.
pub(super) fn opponent_hint(setup: Setup) -> &'static str {
    let level = setup.lone_human().and_then(|human| setup.seats[human.opponent()].level());
    level.map_or(" ", |level| match level {
        Level::Beginner => "Beginner often misses what you are up to.",
        Level::Easy => "Easy blocks what it sees, and plans nothing.",
        Level::Textbook => "Textbook follows the usual advice. One trick beats it.",
        Level::Medium => "Medium stops plain threats, and misses deeper ones.",
        Level::Hard => "Hard sets traps, and sees most of yours.",
        Level::Expert if setup.variant.is_tic_tac_toe() => {
            "Expert never loses. Can you hold it to a draw?"
        }
        Level::Expert => "Expert takes its time, looks far ahead, and forgives little.",
    })
}
