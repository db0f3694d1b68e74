//! `inarow grade`: tests bots, and says what each got wrong.

mod data;
mod replay;
mod text;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::class::{ClassArgs, check_are_not_bots, default_tolerance};
use super::failure::Failure;
use super::match_log::Log;
use super::options::{GameOptions, parse_count};
use super::output::{STANDARD_OUTPUT, check_savable, print, save};
use super::progress;
use super::signals::stop_on_signals;
use crate::arena::Contestant;
use crate::arena::grading::{Grader, Report, Topic};
use crate::parallel::in_parallel;
use crate::protocol::MoveLimits;
use crate::record::on_one_line;
use crate::rules::Variant;
use crate::text::shortened;

/// Another name for [`Topic::EveryLine`], as the report prints it.
const NEVER_LOSES: &str = "never-loses";

#[derive(Debug, clap::Args)]
pub(super) struct GradeArgs {
    #[command(flatten)]
    class: ClassArgs,
    /// Ask only these, once it has shown that it can play: manners, wins, blocks; in tic-tac-toe never-loses; on other boards forks, stops-forks, matches
    #[arg(long, value_name = "CHECK,...", value_delimiter = ',')]
    only: Vec<String>,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    time: u32,
    /// The bot fails if it answers this many milliseconds late [default: 1000, or 5000 in tic-tac-toe]
    #[arg(long, value_name = "MS")]
    tolerance: Option<u32>,
    /// Games against each level, on boards other than tic-tac-toe's
    #[arg(long, value_name = "N", default_value = "10", value_parser = parse_count)]
    games: NonZeroUsize,
    /// Write all that the bots hear and say to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Write a row for each bot to this file, or - for standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print one JSON object for each bot
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

/// A bot and its report.
struct Graded<'a> {
    name: &'a str,
    contestant: &'a Contestant,
    /// For a move.
    time: Duration,
    report: Report,
}

pub(super) fn run(args: &GradeArgs) -> Result<(), Failure> {
    let variant = args.options.variant()?;
    let (contestants, names) = (args.class.contestants(variant)?, args.class.names());
    let (topics, limits, count) =
        (topics(&args.only, variant)?, limits(args, variant), names.len());
    let outputs = [args.csv.as_deref(), args.log.as_deref()];
    check_are_not_bots(&outputs, &contestants)?;
    check_savable(&outputs, args.json)?;
    let (log, stop) = (Log::create(args.log.as_deref())?, stop_on_signals());
    let bar = if count == 1 { progress::spinner() } else { progress::bar(count) };
    let grade = |index: usize| {
        let (name, contestant) = (names[index].as_str(), &contestants[index]);
        let prefix = if count == 1 { String::new() } else { format!("{} ", index + 1) };
        let grader = Grader {
            contestant,
            topics: &topics,
            variant,
            limits,
            games: args.games.get(),
            stop: stop.clone(),
            log: &|line| log.write(format_args!("{prefix}{line}")),
            progress: &|doing| {
                bar.set_message(format!("{}: {doing}", shortened(name, 30)));
                bar.inc((count == 1).into());
            },
        };
        (index, grader.run().map(|report| Graded { name, contestant, time: limits.time, report }))
    };

    // Reports are printed in the order that the bots were given.
    let (mut graded, mut early) = (Vec::new(), BTreeMap::new());
    let mut hand_in = |bot| {
        bar.suspend(|| print_report(args, &bot, graded.is_empty()))?;
        graded.push(bot);
        Ok::<_, Failure>(graded.len())
    };
    let mut next = 0;
    in_parallel(count, args.class.jobs(NonZeroUsize::MIN), grade, |(index, bot)| {
        early.extend(bot.map(|bot| (index, bot)));
        bar.inc(1);
        while let Some(bot) = early.remove(&next) {
            next = hand_in(bot)?;
        }
        Ok::<_, Failure>(())
    })?;
    // After an interruption, some are still waiting for a slower bot.
    let unfinished = (next..count).filter(|index| !early.contains_key(index));
    let unfinished = Vec::from_iter(unfinished.map(|index| on_one_line(&names[index])));
    early.into_values().try_for_each(|bot| hand_in(bot).map(drop))?;
    drop(bar);
    if graded.is_empty() {
        return Err(Failure::Interrupted);
    }
    args.csv.iter().try_for_each(|path| save(path, &data::csv(&graded, &topics)))?;
    if !unfinished.is_empty() {
        return Err(Failure::NotGraded(unfinished));
    }
    log.finish()?;
    let mut failures = graded.iter().filter_map(|bot| bot.report.first_failure());
    match failures.next() {
        None => Ok(()),
        Some(failure) if count == 1 => Err(Failure::Grade(failure.reason.clone())),
        Some(_) => Err(Failure::SomeBots { failed: 1 + failures.count(), bots: count }),
    }
}

fn topics(words: &[String], variant: Variant) -> Result<Vec<Topic>, Failure> {
    let all = Topic::all_for(variant);
    let name = |topic: &Topic| match topic {
        Topic::EveryLine => NEVER_LOSES.to_owned(),
        _ => topic.word().replace('_', "-"),
    };
    let means = |word: &str, topic: &Topic| {
        let word = word.trim().to_lowercase().replace([' ', '_'], "-");
        word == name(topic) || word == topic.word().replace('_', "-")
    };
    if let Some(word) = words.iter().find(|word| !all.iter().any(|topic| means(word, topic))) {
        let names = Vec::from_iter(all.iter().map(name)).join(", ");
        return Err(Failure::Usage(format!(
            "{word:?} is not a check on this board; the checks are {names}"
        )));
    }
    let is_asked = |topic: &Topic| words.is_empty() || words.iter().any(|word| means(word, topic));
    Ok(all.into_iter().filter(is_asked).collect())
}

fn limits(args: &GradeArgs, variant: Variant) -> MoveLimits {
    MoveLimits {
        time: Duration::from_millis(args.time.into()),
        tolerance: Duration::from_millis(
            args.tolerance.unwrap_or(default_tolerance(variant)).into(),
        ),
        nodes: None,
        threads: NonZeroUsize::MIN,
        clock: None,
    }
}

fn print_report(args: &GradeArgs, bot: &Graded, is_first: bool) -> Result<(), Failure> {
    match args.class.players.len() {
        _ if args.csv.as_ref().is_some_and(|path| path == STANDARD_OUTPUT) => Ok(()),
        _ if args.json => print(&data::json(bot)),
        1 => print(&text::report(bot)),
        _ => {
            let gap = if is_first { "" } else { "\n" };
            print(&format!("{gap}=== {}\n{}", on_one_line(bot.name), text::report(bot)))
        }
    }
}
