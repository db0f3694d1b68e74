//! `inarow grade`: tests a bot, and says what it got wrong.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::contestant::contestant;
use super::failure::Failure;
use super::match_log::Log;
use super::options::{GameOptions, parse_count};
use super::output::print;
use super::signals::stop_on_signals;
use super::{progress, show};
use crate::arena::grading::{self, Check, Grader, Report};
use crate::protocol::MoveLimits;
use crate::record::{board_string, rule_name};
use crate::rules::{Game, Preset, Rule, Variant};
use crate::text::Localizer;

/// The limit on failures in the JSON. A bot that plays at random has thousands.
const MAX_FAILURES_OF_A_CHECK: usize = 10;

#[derive(Debug, clap::Args)]
pub(super) struct GradeArgs {
    /// A Gomocup engine's command line, such as "python3 bot.py", or one of our levels
    command: String,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    time: u32,
    /// The bot fails if it answers this many milliseconds late [default: 1000, or 5000 in tic-tac-toe]
    #[arg(long, value_name = "MS")]
    tolerance: Option<u32>,
    /// Games against each level, on boards other than tic-tac-toe's
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_count)]
    games: NonZeroUsize,
    /// Write all that the bot hears and says to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub(super) fn run(args: &GradeArgs) -> Result<(), Failure> {
    let variant = args.options.variant()?;
    let contestant = contestant(&args.command, variant)?;
    let (log, spinner) = (Log::create(args.log.as_deref())?, progress::spinner());
    // A beginner's plain minimax takes seconds on the empty board, and should still pass.
    let default_tolerance = if variant.is_tic_tac_toe() { 5_000 } else { 1_000 };
    let grader = Grader {
        contestant,
        variant,
        limits: MoveLimits {
            time: Duration::from_millis(args.time.into()),
            tolerance: Duration::from_millis(args.tolerance.unwrap_or(default_tolerance).into()),
            nodes: None,
            threads: NonZeroUsize::MIN,
            clock: None,
        },
        games: args.games.get(),
        stop: stop_on_signals(),
        log: &|line| log.write(line),
        progress: &|doing| {
            spinner.set_message(doing.to_owned());
            spinner.inc(1);
        },
    };
    let report = grader.run().ok_or(Failure::Interrupted)?;
    drop(spinner);
    print(&if args.json { as_json(&report) } else { as_text(&report) })?;
    log.finish()?;
    let first = report.checks.iter().find_map(|check| check.failures.first());
    first.map_or(Ok(()), |failure| Err(Failure::Grade(failure.reason.clone())))
}

fn as_text(report: &Report) -> String {
    let mut lines: Vec<String> = report.checks.iter().map(summary).collect();
    for (level, it) in &report.placement.0 {
        let (against, (wins, draws, losses)) =
            (format!("Against {}", level.word()), (it.wins, it.draws, it.losses));
        lines.push(format!("      {against:22}won {wins}, drew {draws}, lost {losses}"));
    }
    lines.extend(standing(report).map(|standing| format!("      {standing}")));
    for grading::Failure { game, reason } in
        report.checks.iter().filter_map(|it| it.failures.first())
    {
        lines.push(format!("\n{reason}"));
        if !game.played().is_empty() {
            let (moves, options) = (show::move_names(game).concat(), options(game.variant()));
            lines.extend([board(game), format!("To see it: inarow {moves}{options}")]);
        }
    }
    lines.push(format!("\n{}", if report.is_passed() { "Passed" } else { "Failed" }));
    lines.join("\n")
}

fn summary(check: &Check) -> String {
    let ((requirement, unit), wrong) = (check.topic.description(), check.failures.len());
    match format!("{} {unit}{}", check.asked, if check.asked == 1 { "" } else { "s" }) {
        asked if wrong == 0 => format!("ok    {requirement:22}{asked}"),
        asked => format!("FAIL  {requirement:22}{wrong} of {asked} failed"),
    }
}

fn standing(report: &Report) -> Option<String> {
    let ((last, results), beaten) = (report.placement.0.last()?, report.placement.level());
    let name = Localizer::english().level_word(last.to_owned()).unwrap_or_default();
    Some(match beaten {
        Some(level) if level == *last => format!("It beats {name}."),
        _ if results.wins == results.losses => format!("It is about as strong as {name}."),
        Some(level) => {
            format!(
                "It is between {} and {name}.",
                Localizer::english().level_word(level.to_owned()).unwrap_or_default()
            )
        }
        None => format!("It is weaker than {name}."),
    })
}

/// The board, in a form that inarow can open if it is saved to a file.
fn board(game: &Game) -> String {
    match game.variant().is_tic_tac_toe() {
        true => board_string::write(game.board()).trim_end().to_owned(),
        false => show::diagram(game.board()),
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

fn as_json(report: &Report) -> String {
    let failures = report.checks.iter().flat_map(|check| {
        check.failures.iter().take(MAX_FAILURES_OF_A_CHECK).map(
            |grading::Failure { game, reason }| {
                json!({
                    "check": check.topic.word(),
                    "moves": show::move_names(game),
                    "board": board_string::write(game.board()),
                    "reason": reason,
                })
            },
        )
    });
    let checks = (report.checks.iter()).map(
        |it| json!({ "check": it.topic.word(), "asked": it.asked, "failed": it.failures.len() }),
    );
    let matches = report.placement.0.iter().map(|(level, it)| {
        json!({ "level": level.word(), "wins": it.wins, "draws": it.draws, "losses": it.losses })
    });
    let object = json!({
        "passed": report.is_passed(),
        "failures": Vec::from_iter(failures),
        "checks": Vec::from_iter(checks),
        "matches": Vec::from_iter(matches),
        "beats": report.placement.level().map(|level| level.word()),
    });
    object.to_string()
}
