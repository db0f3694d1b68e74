//! Names that more than one screen uses.

use std::path::Path;
use std::time::Duration;

pub(super) use crate::prose::{capitalised, counted, number};
use crate::record::on_one_line;
use crate::rules::{Level, Opening, Player, Preset, Role, Rule, Seat, Setup, Variant};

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
    match (setup.lone_human(), setup.seats[player]) {
        (Some(human), _) if human == player => "You".to_owned(),
        (Some(_), Seat::Bot(name)) => name.to_string(),
        (Some(_), _) => "Computer".to_owned(),
        (None, _) => player.to_string(),
    }
}

/// A side's name and a verb that agrees with it: "You win", "X wins".
pub(super) fn side_does(player: Player, verb: &str, setup: Setup) -> String {
    let ending = if setup.lone_human() == Some(player) { "" } else { "s" };
    format!("{} {verb}{ending}", side_name(player, setup))
}

/// Names for the two who play, by their usual marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct People {
    setup: Setup,
    /// Where the sides change hands, a mark would be no name for a person.
    are_numbered: bool,
}

impl People {
    /// `setup` is as agreed.
    pub(super) fn of(setup: Setup, has_stones: bool) -> Self {
        let has_stones = has_stones && !setup.variant.is_tic_tac_toe();
        Self { setup, are_numbered: has_stones || setup.opening == Opening::Swap2 }
    }

    /// "X", or "1".
    pub(super) fn tag(self, usual_mark: Player) -> String {
        if self.are_numbered { (usual_mark as u8 + 1).to_string() } else { usual_mark.to_string() }
    }

    pub(super) fn name(self, usual_mark: Player) -> String {
        match (self.setup.lone_human(), self.setup.seats[usual_mark]) {
            (Some(_), _) => side_name(usual_mark, self.setup),
            (None, seat @ Seat::Bot(name)) if seat == self.setup.seats[usual_mark.opponent()] => {
                format!("{name} {}", self.tag(usual_mark))
            }
            (None, Seat::Bot(name)) => name.to_string(),
            (None, Seat::Computer(_)) => format!("Computer {}", self.tag(usual_mark)),
            (None, Seat::Human) => format!("Player {}", self.tag(usual_mark)),
        }
    }

    /// As [`side_does`], but of the person.
    pub(super) fn does(self, usual_mark: Player, verb: &str) -> String {
        match self.setup.lone_human() {
            None if self.are_numbered || self.setup.has_bot() => {
                format!("{} {verb}s", self.name(usual_mark))
            }
            _ => side_does(usual_mark, verb, self.setup),
        }
    }
}

/// With Black and White for the words X and O, if there is a `black`.
pub(super) fn with_colours(text: String, black: Option<Player>) -> String {
    let Some(black) = black else { return text };
    let reworded = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        match Player::BOTH.into_iter().find(|player| player.to_string() == word) {
            Some(player) => format!("{:?}{}", Role::of(player, black), &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(reworded).collect()
}

pub(super) const fn opening_name(opening: Opening) -> &'static str {
    match opening {
        Opening::Free => "Free",
        Opening::Swap2 => "Swap2",
        Opening::Pro => "Pro",
        Opening::LongPro => "Long Pro",
        Opening::Balanced => "Balanced",
    }
}

/// Such as "4:07". It reads "0:00" only when the time is up.
pub(super) fn clock_face(left: Duration) -> String {
    let seconds = left.as_secs() + u64::from(left.subsec_nanos() > 0);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_word_is_a_side() {
        let text = "O’s four forces X. OK, X2 and Ox stay (X)".to_owned();
        assert_eq!(
            with_colours(text, Some(Player::O)),
            "Black’s four forces White. OK, X2 and Ox stay (White)"
        );
    }
}
