//! The command that opens the window on a bot's failure.

use super::Graded;
use crate::arena::Contestant;
use crate::arena::grading::Failure;
use crate::cli::show;
use crate::record::{printable, rule_name};
use crate::rules::{Game, Preset, Rule, Variant};

/// A bot is seated before its wrong move, to make it again. The game is only shown for a level, and
/// for a bot whose command cannot be quoted.
pub(super) fn command(bot: &Graded, failure: &Failure) -> String {
    let seated = match bot.contestant {
        Contestant::Level(_) => None,
        Contestant::Outside(command) => quoted(&command.to_string()),
    };
    let opening = |game: &Game| {
        let moves = quoted(&show::move_names(game).concat()).unwrap_or_default();
        format!("inarow {moves}{}", options(game.variant()))
    };
    match seated {
        None => opening(&failure.game),
        Some(command) => {
            format!(
                "{} --time {} --bot {command}",
                opening(&failure.position()),
                bot.time.as_millis()
            )
        }
    }
}

/// For the user's shell. On Windows, cmd and PowerShell share no way to escape anything.
fn quoted(word: &str) -> Option<String> {
    match shlex::try_quote(word).ok().filter(|_| printable(word) == word && !word.contains('\n'))? {
        quoted if !cfg!(windows) || quoted == word => Some(quoted.into_owned()),
        _ if word.contains(['"', '“', '”', '„', '$', '`', '%', '!']) => None,
        _ => Some(format!("\"{word}\"")),
    }
}

/// The command-line options that select `variant`, each after a space.
fn options(variant: Variant) -> String {
    let board = match variant.preset() {
        Some(Preset::Gomoku) => String::new(),
        Some(Preset::TicTacToe) => " --game tictactoe".to_owned(),
        _ => format!(" --size {} --win {}", variant.size(), variant.line_length()),
    };
    match variant.rule() {
        Rule::Freestyle => board,
        rule => format!("{board} --rule {}", rule_name(rule).to_lowercase()),
    }
}
