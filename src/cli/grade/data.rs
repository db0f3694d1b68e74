//! Bots' reports, for scripts and spreadsheets.

use serde_json::json;

use super::{Graded, replay};
use crate::arena::grading::Topic;
use crate::cli::show;
use crate::cli::spreadsheet::{self, Field};
use crate::record::board_string;

/// The limit on failures in the JSON. A bot that plays at random has thousands.
const MAX_FAILURES_OF_A_CHECK: usize = 10;

pub(super) fn json(bot: &Graded) -> String {
    let report = &bot.report;
    let failures = report.checks.iter().flat_map(|check| {
        // The fault that stopped a check is listed however late it came.
        let listed = check.failures.iter().enumerate();
        let listed = listed.filter(|(index, it)| *index < MAX_FAILURES_OF_A_CHECK || it.is_fault());
        listed.map(|(_, failure)| {
            json!({
                "check": check.topic.word(),
                "moves": show::move_names(&failure.game),
                "board": board_string::write(failure.game.board()),
                "reason": failure.reason,
                "stderr": Vec::from_iter(failure.error_output.lines()),
                "command": replay::command(bot, failure),
            })
        })
    });
    let checks = (report.checks.iter()).map(
        |it| json!({ "check": it.topic.word(), "asked": it.asked, "failed": it.failures.len() }),
    );
    let stopped = report.checks.iter().filter(|it| it.stopped_early).map(|it| it.topic.word());
    let matches = report.placement.0.iter().map(|(level, it)| {
        json!({ "level": level.word(), "wins": it.wins, "draws": it.draws, "losses": it.losses })
    });
    let object = json!({
        "name": bot.name,
        "passed": report.is_passed(),
        "failures": Vec::from_iter(failures),
        "checks": Vec::from_iter(checks),
        "stopped_early": Vec::from_iter(stopped),
        "skipped": Vec::from_iter(report.skipped.iter().map(|it| it.word())),
        "matches": Vec::from_iter(matches),
        "beats": report.placement.level().map(|level| level.word()),
    });
    object.to_string()
}

/// Counts have a column each, since a spreadsheet would take `3/20` for a date.
pub(super) fn csv(bots: &[Graded], topics: &[Topic]) -> Vec<u8> {
    let of_checks = topics.iter().flat_map(|topic| {
        ["failed", "asked"].map(|count| Field::Text(format!("{}_{count}", topic.word())))
    });
    let heading = (["name", "passed"].map(Field::text).into_iter())
        .chain(of_checks)
        .chain(["stopped_early", "beats", "reason", "command"].map(Field::text));
    let row = |bot: &Graded| {
        let (report, failure) = (&bot.report, bot.report.first_failure());
        let counts = topics.iter().flat_map(|&topic| match report.check(topic) {
            Some(check) => [check.failures.len(), check.asked].map(Field::count),
            None => [Field::Empty, Field::Empty],
        });
        let rest = [
            Some(report.checks.iter().any(|it| it.stopped_early).to_string()),
            report.placement.level().map(|level| level.word().to_owned()),
            failure.map(|it| it.reason.clone()),
        ];
        ([Field::text(bot.name), Field::Text(report.is_passed().to_string())].into_iter())
            .chain(counts)
            .chain(rest.map(|text| text.map_or(Field::Empty, Field::Text)))
            .chain([failure.map_or(Field::Empty, |it| Field::verbatim(replay::command(bot, it)))])
            .collect()
    };
    spreadsheet::csv([heading.collect()].into_iter().chain(bots.iter().map(row)))
}
