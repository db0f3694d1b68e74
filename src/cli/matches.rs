//! `inarow match`: two engines play a series of games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::contestant::contestant;
use super::failure::Failure;
use super::match_games::SavedGames;
use super::match_log::{Log, summary};
use super::options::{GameOptions, parse_count, parse_threads};
use super::output::print;
use super::signals::stop_on_signals;
use super::{match_results, position, progress};
use crate::arena::{Elo, Ending, Match, MatchError, Openings, Sprt};
use crate::engine::Seed;
use crate::protocol::MoveLimits;
use crate::rules::{Level, Opening, TimeControl, Variant};

const DEFAULT_TIME: Duration = Duration::from_millis(200);
/// With only a node limit, this time limit just catches an engine that hangs.
const TIME_FOR_NODES: Duration = Duration::from_secs(30);
/// The protocol has no word for a move without a limit, so it gets a day.
const TIME_WITH_CLOCK: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Debug, clap::Args)]
pub(super) struct MatchArgs {
    /// A level from 1 to 20, beginner, easy, medium, hard, expert, or a Gomocup engine's command line, such as "python3 bot.py"
    a: String,
    /// Its opponent, likewise
    b: String,
    /// How many games to play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_count)]
    games: NonZeroUsize,
    /// A file (or - for standard input) with an opening on each line, as moves (h8i9) or Gomocup's offsets (0,0, 1,-1); or an SGF or .psq; or the word balanced, for our own set
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Milliseconds a move, for expert and outside engines [default: 200, or with --clock no limit]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// The same for B alone, to give odds
    #[arg(long, value_name = "MS")]
    time_b: Option<u64>,
    /// Minutes a game for each side, and seconds added after each move, such as 1+0.5. A side that runs out forfeits
    #[arg(long, value_name = "MIN+SEC", value_parser = |text: &str| TimeControl::parse_rounded(text, Duration::from_millis(1)))]
    clock: Option<TimeControl>,
    /// Positions a move, for expert and outside engines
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
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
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

fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite()).map(Elo);
    (text.split_once(','))
        .and_then(|(low, high)| Some(Sprt { low: elo(low)?, high: elo(high)? }))
        .filter(|sprt| sprt.low < sprt.high)
        .ok_or("give two Elo differences, the lower first, such as 0,20")
}

pub(super) fn run(args: &MatchArgs) -> Result<(), Failure> {
    let (variant, names) = (args.options.variant()?, [args.a.as_str(), args.b.as_str()]);
    let contestants = [contestant(&args.a, variant)?, contestant(&args.b, variant)?];
    let openings = openings(args.openings.as_deref(), variant)?;
    let log = Log::create(args.log.as_deref())?;
    let mut saved = args.sgf.as_deref().map(SavedGames::open).transpose()?;
    let default_time = match (args.clock, args.nodes) {
        (Some(_), _) => TIME_WITH_CLOCK,
        (None, Some(_)) => TIME_FOR_NODES,
        (None, None) => DEFAULT_TIME,
    };
    let pairing = Match {
        contestants,
        openings,
        limits: [args.time, args.time_b.or(args.time)].map(|time| MoveLimits {
            time: time.map_or(default_time, Duration::from_millis),
            tolerance: Duration::from_millis(args.tolerance.into()),
            nodes: args.nodes,
            threads: args.threads,
            clock: args.clock,
        }),
        games: args.games.get(),
        max_moves: args.max_moves.map_or(usize::MAX, NonZeroUsize::get),
        games_at_once: args.jobs,
        sprt: args.sprt,
        seed: args.seed.map_or_else(Seed::random, Seed),
        stop: stop_on_signals(),
        log: &|number, side, line| log.write(&format!("{} {side:?} {line}", number + 1)),
    };

    let bar = progress::bar(pairing.games);
    let standings = pairing.run(|played_game, standings| {
        log.write(&format!("{} {}", played_game.number + 1, summary(played_game)));
        saved.iter_mut().for_each(|saved| saved.add(&played_game.record(names)));
        if let Ending::Forfeited(side, fault) = &played_game.ending {
            let (number, name) = (played_game.number + 1, names[*side as usize]);
            bar.suspend(|| _ = writeln!(io::stderr(), "game {number} forfeited: {name} {fault}"));
        }
        bar.set_message(match_results::in_brief(standings));
        bar.inc(1);
    });
    drop(bar);
    let standings = standings.map_err(|MatchError { side, cause }| Failure::Launch {
        command: names[side as usize].to_owned(),
        levels: Level::words_for(variant),
        cause,
    })?;
    let write = if args.json { match_results::as_json } else { match_results::as_text };
    print(&write(names, &standings, args.sprt))?;
    let games = pairing.games;
    saved.map_or(Ok(()), SavedGames::finish)?;
    log.finish()?;
    let played = standings.games() + standings.forfeits.iter().sum::<u32>();
    if (played as usize) < games && standings.has_only_forfeits() {
        return Err(Failure::OnlyForfeits);
    }
    if (played as usize) < games {
        let _ = writeln!(io::stderr(), "stopped after {played} of {games} games");
    }
    Ok(())
}

fn openings(path: Option<&Path>, variant: Variant) -> Result<Openings, Failure> {
    let Some(path) = path else { return Ok(Openings::empty_board(variant)) };
    if path == Opening::Balanced.word() && !path.exists() {
        return Openings::balanced(variant).ok_or_else(|| Failure::unsuited(Opening::Balanced));
    }
    Openings::read(&position::bytes(path)?, variant)
        .map_err(|cause| Failure::Openings { path: path.to_owned(), cause })
}
