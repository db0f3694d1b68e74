//! The rows of settings beneath the cards.

use bevy::prelude::*;

use super::draft::{Choice, Draft, Edit, Field};
use crate::app::action::{Action, Step};
use crate::app::ui::{
    Control, Emphasis, Stop, Type, Ui, centred, column, row, sharing, sized, tall,
};
use crate::app::words;
use crate::rules::{Level, Player, Rule, Setup, Starter};
use crate::storage::Opponent;

const ROW_HEIGHT: f32 = 42.0;
const INSET: f32 = 3.0;
const TITLE_WIDTH: f32 = 104.0;
const GAP: f32 = 10.0;

pub(super) fn build(ui: &mut Ui, draft: &Draft) {
    let padding = UiRect::new(px(24), px(22), px(20), px(14));
    ui.card(Node { padding, ..column(GAP) }, |ui| {
        titled(ui, "Board", |ui| {
            for field in [Field::Rows, Field::Cols, Field::LineLength] {
                slider(ui, draft, field);
            }
        });
        titled(ui, "Rule", |ui| segments(ui, draft, Field::Rule));
        titled(ui, "Opponent", |ui| segments(ui, draft, Field::Opponent));
        titled(ui, "Level", |ui| match draft.opponent {
            Opponent::Computer => segments(ui, draft, Field::Level(Player::O)),
            Opponent::TwoComputers => {
                for player in Player::BOTH {
                    slider(ui, draft, Field::Level(player));
                }
            }
            Opponent::Friend => {
                ui.text(
                    "None: you and your friend take turns at this screen.",
                    Type::BODY,
                    ui.theme.quiet_ink,
                );
            }
        });
        titled(ui, "Who starts", |ui| segments(ui, draft, Field::Starter));
        ui.nest(Node { margin: UiRect::left(px(TITLE_WIDTH + GAP)), ..column(2.0) }, |ui| {
            let setup = draft.setup();
            for hint in [&words::rule_summary(setup.variant), opponent_hint(setup)] {
                ui.text(hint, Type::NOTE, ui.theme.quiet_ink);
            }
        });
    });
}

fn titled(ui: &mut Ui, title: &str, fill: impl FnOnce(&mut Ui)) {
    ui.nest(Node { height: px(ROW_HEIGHT), ..row(GAP) }, |ui| {
        ui.nest(Node { width: px(TITLE_WIDTH), ..row(0.0) }, |ui| {
            ui.text(title, Type::LABEL, ui.theme.quiet_ink);
        });
        fill(ui);
    });
}

/// The trough that the parts of one setting lie in.
fn trough(ui: &mut Ui, field: Field, fill: impl FnOnce(&mut Ui)) {
    let node = Node {
        padding: UiRect::all(px(INSET)),
        border_radius: BorderRadius::all(px(11)),
        ..sharing(row(INSET))
    };
    ui.nest((node, BackgroundColor(ui.theme.button), Stop::Setting(field)), fill);
}

/// Every choice side by side. Rules that do not suit the board are shown too, but disabled.
fn segments(ui: &mut Ui, draft: &Draft, field: Field) {
    let allowed = draft.choices(field);
    let shown =
        if field == Field::Rule { Rule::OFFERED.map(Choice::Rule).into() } else { allowed.clone() };
    trough(ui, field, |ui| {
        for choice in shown {
            ui.clickable(
                &label(choice, draft),
                Action::Edit(Edit::Choose(choice)),
                match allowed.contains(&choice) {
                    true => Emphasis::strong_if(choice == draft.chosen(field)),
                    false => Emphasis::plain_if(false),
                },
                sharing(tall(ROW_HEIGHT - 2.0 * INSET)),
            );
        }
    });
}

/// A bar to drag, with a button at each end for single steps.
fn slider(ui: &mut Ui, draft: &Draft, field: Field) {
    let height = ROW_HEIGHT - 2.0 * INSET;
    let (place, count) = (draft.place(field), draft.choices(field).len());
    let name = match field {
        Field::Level(player) => format!("Level of {player}"),
        _ => format!("{field:?}"),
    };
    let nudge = |ui: &mut Ui, sign: &str, step, is_enabled| {
        let action = Action::Edit(Edit::Nudge(field, step));
        ui.clickable(sign, action, Emphasis::plain_if(is_enabled), sized(height, height))
            .insert(Name::new(format!("{name} {sign}")));
    };
    trough(ui, field, |ui| {
        let theme = ui.theme;
        nudge(ui, "−", Step::Back, place > 0);
        let well = Node {
            padding: UiRect::horizontal(px(10)),
            border_radius: BorderRadius::all(px(8)),
            ..sharing(tall(height))
        };
        ui.nest((well, BackgroundColor(theme.card)), |ui| {
            let bar = Node { padding: UiRect::bottom(px(10)), ..sharing(centred(default())) };
            ui.nest((bar, Name::new(name.clone()), Control::Slider(field)), |ui| {
                ui.text(label(draft.chosen(field), draft), Type::LABEL, theme.ink);
                rail(ui, place as f32 / (count - 1).max(1) as f32);
            });
        });
        nudge(ui, "+", Step::Forward, place + 1 < count);
    });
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

fn label(choice: Choice, draft: &Draft) -> String {
    match choice {
        Choice::Game(preset) => words::game_name(preset).to_owned(),
        Choice::Rows(rows) => format!("{rows} rows"),
        Choice::Cols(cols) => format!("{cols} columns"),
        Choice::LineLength(length) => format!("{length} in a row"),
        Choice::Rule(rule) => rule.name().to_owned(),
        Choice::Opponent(Opponent::Computer) => "Computer".to_owned(),
        Choice::Opponent(Opponent::Friend) => "A friend".to_owned(),
        Choice::Opponent(Opponent::TwoComputers) => "Watch two computers".to_owned(),
        Choice::Level(player, level) if draft.opponent == Opponent::TwoComputers => {
            format!("{player}: {}", words::level_name(level))
        }
        Choice::Level(_, level) => words::level_name(level),
        Choice::Starter(Starter::LastWinner) => "The last winner".to_owned(),
        Choice::Starter(Starter::Always(player)) => match draft.setup().lone_human() {
            Some(human) if human == player => "Always you".to_owned(),
            Some(_) => "Always the computer".to_owned(),
            None => format!("Always {player}"),
        },
    }
}

/// A space stands for no hint, so that the menu keeps its height.
fn opponent_hint(setup: Setup) -> &'static str {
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
