//! What a row says about a game.

use super::ListAction;
use crate::app::model::Model;
use crate::app::words;
use crate::record::Record;
use crate::rules::{Outcome, Player, Rule, Seat, Setup};
use crate::storage::{GameId, Summary};

#[derive(PartialEq)]
pub(super) struct Row {
    /// The date, or the game's number in its file.
    pub label: String,
    pub game: String,
    pub players: String,
    pub length: String,
    pub result: String,
    /// `None` where there are never stones.
    pub black: Option<Player>,
    pub opens: ListAction,
    /// It is on the board, or waits beneath an opened game.
    pub is_showing: bool,
}

impl Row {
    pub fn archived(id: GameId, summary: &Summary, model: &Model) -> Self {
        Self {
            is_showing: model.holds(id),
            ..Self::new(id.date("%-d %b %Y, %H:%M"), summary, ListAction::Open(id))
        }
    }

    pub fn in_file(index: usize, record: &Record, is_showing: bool) -> Self {
        let date = record.tags.first("DT").unwrap_or_default();
        let about = if record.title.is_empty() { &date } else { &record.title };
        let label = format!("{}. {}", index + 1, words::shortened(about, 16));
        Self { is_showing, ..Self::new(label, &Summary::of(record), ListAction::Choose(index)) }
    }

    fn new(label: String, summary: &Summary, opens: ListAction) -> Self {
        let (variant, size) = (summary.variant, summary.variant.size());
        let board = match variant.preset() {
            None => {
                format!("{} × {}, {} in a row", size.rows(), size.cols(), variant.line_length())
            }
            preset => words::game_name(preset).to_owned(),
        };
        let game = match variant.rule() {
            Rule::Freestyle => board,
            rule => format!("{board} · {}", rule.name()),
        };
        let length = words::counted(summary.moves, "move");
        Self {
            label,
            game,
            players: players(summary),
            length,
            result: result(summary),
            black: (!variant.is_tic_tac_toe()).then_some(summary.black),
            opens,
            is_showing: false,
        }
    }
}

fn players(summary: &Summary) -> String {
    let both =
        |name: &dyn Fn(Player) -> String| format!("{} – {}", name(Player::X), name(Player::O));
    let name = |player: Player, most| words::shortened(&summary.names[player], most);
    match (summary.seats, lone_human(summary)) {
        (Some(seats), Some(human)) => match seats[human.opponent()].level() {
            Some(level) => format!("Computer, {}", words::level_name(level)),
            None => name(human.opponent(), 24),
        },
        (Some(seats), None) if seats[Player::X] == Seat::Human => "A friend".to_owned(),
        (Some(seats), None) => both(&|player| {
            seats[player].level().map_or_else(|| name(player, 12), words::level_name)
        }),
        (None, _) if Player::BOTH.iter().all(|&player| summary.names[player].is_empty()) => {
            "An opened game".to_owned()
        }
        (None, _) => both(&|player| format!("{} ({player})", name(player, 9))),
    }
}

fn result(summary: &Summary) -> String {
    match (summary.result.winner(), lone_human(summary)) {
        (Some(winner), Some(human)) => {
            if winner == human { "You won" } else { "You lost" }.to_owned()
        }
        (Some(winner), None) => format!("{winner} won"),
        (None, _) if summary.result == Outcome::Draw => "Draw".to_owned(),
        (None, _) => "Unfinished".to_owned(),
    }
}

fn lone_human(summary: &Summary) -> Option<Player> {
    Setup::usual(summary.variant, summary.seats?).lone_human()
}
