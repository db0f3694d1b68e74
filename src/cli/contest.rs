//! `inarow match`: two engines play a series of games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::args::{parse_count, parse_threads};
use super::match_games::SavedGames;
use super::match_log::{Log, summary};
use super::options::GameOptions;
use super::{Failure, position, print, progress, results};
use crate::arena::{Contestant, Elo, Ending, Match, MatchError, Openings, SequentialTest};
use crate::engine::{Seed, StopFlag};
use crate::protocol::{CommandLine, Terms};
use crate::rules::{Level, Opening, Seat, Variant};

const USUAL_TIME: Duration = Duration::from_millis(200);
/// With a node limit alone, the time only catches an engine that hangs.
const TIME_FOR_NODES: Duration = Duration::from_secs(30);

#[derive(Debug, clap::Args)]
pub(super) struct MatchArgs {
    /// beginner, easy, medium, hard, expert, or a Gomocup engine's command line, such as "python3 bot.py"
    a: String,
    /// Its opponent, likewise
    b: String,
    /// How many games to play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_count)]
    games: NonZeroUsize,
    /// A file (or - for standard input) with an opening on each line, as moves (h8i9) or Gomocup's offsets (0,0, 1,-1); or an SGF or .psq; or the word balanced, for our own set
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Milliseconds a move, for expert and outside engines [default: 200]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Positions a move, likewise
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads for each of them
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    threads: NonZeroUsize,
    /// An outside engine forfeits if it answers this many milliseconds late
    #[arg(long, value_name = "MS", default_value_t = 1_000)]
    tolerance: u32,
    /// Call a game drawn after this many moves
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_moves: Option<NonZeroUsize>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    jobs: NonZeroUsize,
    /// Stop once it is clear whether A leads by LOW or by HIGH Elo
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_test, allow_hyphen_values = true)]
    sprt: Option<SequentialTest>,
    /// Make the levels' play repeatable (unless time ends their searches)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write each game's moves, and all that outside engines hear and say, to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Save the games in this file, as SGF
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

fn parse_test(text: &str) -> Result<SequentialTest, &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite()).map(Elo);
    (text.split_once(','))
        .and_then(|(low, high)| Some(SequentialTest { low: elo(low)?, high: elo(high)? }))
        .filter(|test| test.low < test.high)
        .ok_or("give two Elo differences, the lower first, such as 0,20")
}

pub(super) fn run(args: &MatchArgs) -> Result<(), Failure> {
    let (variant, names) = (args.options.variant()?, [args.a.as_str(), args.b.as_str()]);
    let contestants = [contestant(&args.a, variant)?, contestant(&args.b, variant)?];
    let openings = openings(args.openings.as_deref(), variant)?;
    let log = Log::create(args.log.as_deref())?;
    let mut saved = args.sgf.as_deref().map(SavedGames::open).transpose()?;
    let usual_time = if args.nodes.is_some() { TIME_FOR_NODES } else { USUAL_TIME };
    let contest = Match {
        contestants,
        openings,
        terms: Terms {
            time: args.time.map_or(usual_time, Duration::from_millis),
            tolerance: Duration::from_millis(args.tolerance.into()),
            nodes: args.nodes,
            threads: args.threads,
            clock: None,
        },
        games: args.games.get(),
        most_moves: args.max_moves.map_or(usize::MAX, NonZeroUsize::get),
        games_at_once: args.jobs,
        test: args.sprt,
        seed: args.seed.map_or_else(Seed::random, Seed),
        stop: stop_on_signals(),
        log: &|number, side, line| log.write(&format!("{} {side:?} {line}", number + 1)),
    };

    let bar = progress::bar(contest.games);
    let standings = contest.run(|bout, standings| {
        log.write(&format!("{} {}", bout.number + 1, summary(bout)));
        saved.iter_mut().for_each(|saved| saved.add(&bout.record(names)));
        if let Ending::Forfeited(side, fault) = &bout.ending {
            let (number, name) = (bout.number + 1, names[*side as usize]);
            bar.suspend(|| _ = writeln!(io::stderr(), "game {number} forfeited: {name} {fault}"));
        }
        bar.set_message(results::in_brief(standings));
        bar.inc(1);
    });
    drop(bar);
    let standings = standings.map_err(|MatchError { side, cause }| Failure::Launch {
        command: names[side as usize].to_owned(),
        levels: Level::all_for(variant).map(Level::word).collect::<Vec<_>>().join(", "),
        cause,
    })?;
    let write = if args.json { results::as_json } else { results::as_text };
    print(&write(names, &standings, args.sprt))?;
    let games = contest.games;
    saved.map_or(Ok(()), SavedGames::finish)?;
    log.finish()?;
    let played = standings.games() + standings.forfeits.iter().sum::<u32>();
    if (played as usize) < games && standings.is_hopeless() {
        return Err(Failure::OnlyForfeits);
    }
    if (played as usize) < games {
        let _ = writeln!(io::stderr(), "stopped after {played} of {games} games");
    }
    Ok(())
}

pub(super) fn contestant(text: &str, variant: Variant) -> Result<Contestant, Failure> {
    let level = Seat::from_word(text, variant).ok().and_then(Seat::level).map(Contestant::Level);
    level.map_or_else(|| command_line(text).map(Contestant::Outside), Ok)
}

pub(super) fn command_line(text: &str) -> Result<CommandLine, Failure> {
    CommandLine::parse(text).ok_or_else(|| {
        Failure::Usage(format!("{text:?} is no command line: it is blank, or leaves a quote open"))
    })
}

fn openings(path: Option<&Path>, variant: Variant) -> Result<Openings, Failure> {
    let Some(path) = path else { return Ok(Openings::empty_board(variant)) };
    if path == Opening::Balanced.word() && !path.exists() {
        return Openings::balanced(variant).ok_or_else(|| Failure::unsuited(Opening::Balanced));
    }
    Openings::read(&position::bytes(path)?, variant)
        .map_err(|cause| Failure::Openings { path: path.to_owned(), cause })
}

/// Ctrl+C then ends the engines and prints the results so far, where it would have left them running.
pub(super) fn stop_on_signals() -> StopFlag {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, flag.clone());
    for &signal in signal_hook::consts::TERM_SIGNALS {
        // A signal that cannot be caught keeps its usual effect.
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
    flag.into()
}
