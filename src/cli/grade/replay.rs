//! The command that opens the window on a bot's failure.

use super::Graded;
use crate::arena::Contestant;
use crate::arena::grading::Failure;
use crate::cli::show;
use crate::record::{on_one_line, rule_name};
use crate::rules::{Preset, Rule, Variant};

/// A bot is seated before its wrong move, to make it again. A level's game is only shown.
pub(super) fn command(bot: &Graded, failure: &Failure) -> String {
    let options = options(failure.game.variant());
    match bot.contestant {
        Contestant::Level(_) => {
            format!("inarow {}{options}", quoted(&show::move_names(&failure.game).concat()))
        }
        Contestant::Outside(command) => {
            let moves = quoted(&show::move_names(&failure.position()).concat());
            let (command, time) = (quoted(&command.to_string()), bot.time.as_millis());
            let line = format!("inarow {moves}{options} --time {time} --bot {command}");
            // A file's name may have control characters.
            if line.contains(char::is_control) { on_one_line(&line) } else { line }
        }
    }
}

/// For the user's shell.
fn quoted(word: &str) -> String {
    match shlex::try_quote(word) {
        Ok(quoted) if !cfg!(windows) || quoted == word => quoted.into_owned(),
        _ => format!("\"{word}\""),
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
