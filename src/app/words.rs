//! Names that more than one screen uses.

use std::path::Path;

pub(super) use crate::prose::{capitalised, counted, number};
use crate::record::on_one_line;
use crate::rules::{Level, Player, Preset, Rule, Setup, Variant};

pub(super) const fn game_name(preset: Option<Preset>) -> &'static str {
    match preset {
        Some(Preset::TicTacToe) => "Tic-tac-toe",
        Some(Preset::Gomoku) => "Gomoku",
        Some(Preset::SquaredPaper) => "Squared paper",
        None => "Custom",
    }
}

/// Five in a row is Gomoku on any board that clubs and tournaments use.
pub(super) fn variant_name(variant: Variant) -> &'static str {
    let size = variant.size();
    let is_gomoku = variant.is_five_in_a_row()
        && size.rows() == size.cols()
        && (15..=20).contains(&size.rows());
    game_name(variant.preset().or(is_gomoku.then_some(Preset::Gomoku)))
}

/// Such as "15 × 15 · five in a row".
pub(super) fn board_summary(variant: Variant) -> String {
    let size = variant.size();
    format!("{} × {} · {} in a row", size.rows(), size.cols(), number(variant.line_length()))
}

pub(super) fn rule_summary(variant: Variant) -> String {
    let length = number(variant.line_length());
    match variant.rule() {
        _ if variant.line_length() == variant.size().longer_side() && !variant.rule().needs_five() => {
            format!("{} in a line wins.", capitalised(&length))
        }
        Rule::Freestyle => format!("{} or more in a line wins.", capitalised(&length)),
        Rule::Standard => format!("Exactly {length} in a line wins. A longer line does not."),
        Rule::Renju => "Five in a line wins. Whoever starts may not make two open threes or two fours at once, or six in a line.".to_owned(),
        Rule::Caro | Rule::CaroWithOverlines => "Exactly five in a line wins, unless it is blocked at both ends.".to_owned(),
    }
}

pub(super) fn sentence(text: impl ToString) -> String {
    capitalised(&text.to_string()) + "."
}

/// Someone else's text on one line, cut to about `most` characters.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let text = on_one_line(&text.chars().take(4 * most).collect::<String>());
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

pub(super) fn file_name(path: &Path) -> String {
    shortened(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 60)
}

pub(super) fn level_name(level: Level) -> String {
    capitalised(level.word())
}

/// "You" and "Computer" where that tells the sides apart, and otherwise the mark.
pub(super) fn side_name(player: Player, setup: Setup) -> String {
    match setup.lone_human() {
        Some(human) if human == player => "You".to_owned(),
        Some(_) => "Computer".to_owned(),
        None => player.to_string(),
    }
}

/// A side's name and a verb that agrees with it: "You win", "X wins".
pub(super) fn side_does(player: Player, verb: &str, setup: Setup) -> String {
    let ending = if setup.lone_human() == Some(player) { "" } else { "s" };
    format!("{} {verb}{ending}", side_name(player, setup))
}
