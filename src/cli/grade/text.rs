//! A bot's report, for the student who wrote it.

use super::{Graded, NEVER_LOSES, replay};
use crate::arena::Contestant;
use crate::arena::grading::{Check, Failure, Report, Topic};
use crate::cli::show;
use crate::record::board_string;
use crate::rules::Game;
use crate::text::Localizer;

const NAMES_OF_SQUARES: &str = "\
Squares are named by a column from a at the left, and a row from 1 at the bottom.
The protocol's x and y count from 0 at the top left.";

pub(super) fn report(bot: &Graded) -> String {
    let report = &bot.report;
    let mut lines: Vec<String> = report.checks.iter().map(summary).collect();
    for topic in &report.skipped {
        lines
            .push(format!("skip  {:22}not asked, since it cannot play yet", topic.description().0));
    }
    for (level, it) in &report.placement.0 {
        let (against, (wins, draws, losses)) =
            (format!("Against {}", level.word()), (it.wins, it.draws, it.losses));
        lines.push(format!("      {against:22}won {wins}, drew {draws}, lost {losses}"));
    }
    lines.extend(standing(report).map(|standing| format!("      {standing}")));
    let shown = worth_showing(report);
    lines.extend(shown.iter().map(|failure| explanation(bot, failure)));
    if let (Some(failure), Contestant::Outside(_)) = (shown.first(), bot.contestant) {
        let variant = failure.game.variant();
        lines.push(format!(
            "\nThe game was {}, {} in a row.",
            variant.size(),
            variant.line_length()
        ));
        let has_squares = shown.iter().any(|failure| !failure.game.played().is_empty());
        lines.extend(has_squares.then(|| NAMES_OF_SQUARES.to_owned()));
    }
    let passes = |topic| report.check(topic).is_some_and(|it| it.failures.is_empty());
    if passes(Topic::Conformance) && passes(Topic::EveryLine) && !report.is_passed() {
        lines.push(format!(
            "\nIt never loses, but it is also asked to win at once, and to block even in a lost \
             game.\nTo ask only that it never loses, add --only {NEVER_LOSES}"
        ));
    }
    lines.push(format!("\n{}", if report.is_passed() { "Passed" } else { "Failed" }));
    lines.join("\n")
}

fn summary(check: &Check) -> String {
    let ((requirement, unit), wrong) = (check.topic.description(), check.failures.len());
    let stop = if check.stopped_early { ", and the check stopped early" } else { "" };
    match format!("{} {unit}{}", check.asked, if check.asked == 1 { "" } else { "s" }) {
        asked if wrong == 0 => format!("ok    {requirement:22}{asked}"),
        asked => format!("FAIL  {requirement:22}{wrong} of {asked} failed{stop}"),
    }
}

/// All that breaks the protocol, the first fault in play, and each check's shortest wrong move. The
/// others most likely have the same causes.
fn worth_showing(report: &Report) -> Vec<&Failure> {
    let (conformance, play) = report.checks.split_at(1);
    let fault = play.iter().find_map(Check::fault);
    let wrong_moves = play.iter().filter_map(|check| check.wrong_moves().next());
    conformance[0].failures.iter().chain(fault).chain(wrong_moves).collect()
}

fn explanation(bot: &Graded, failure: &Failure) -> String {
    let mut lines = vec![format!("\n{}", failure.reason)];
    if failure.error_output.lines().nth(1).is_some() {
        lines.extend(failure.error_output.lines().map(|line| format!("  | {line}")));
    }
    lines.extend((!failure.game.played().is_empty()).then(|| board(&failure.game)));
    let (moves, wrong) = (show::move_names(&failure.game), failure.asked_after);
    if moves.len() > wrong + 1 && matches!(bot.contestant, Contestant::Outside(_)) {
        let (game, number, name) = (moves.join(" "), wrong + 1, &moves[wrong]);
        lines.push(format!("The moves were {game}. It went wrong at move {number}, {name}."));
    }
    lines.push(format!("To see it: {}", replay::command(bot, failure)));
    lines.join("\n")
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
