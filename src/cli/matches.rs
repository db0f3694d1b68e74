//! `inarow match`: two engines play a series of games.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::contestant::contestant;
use super::failure::Failure;
use super::match_games::SavedGames;
use super::match_log::{Log, summary};
use super::match_results::{MatchResults, in_brief};
use super::options::{GameOptions, parse_count, parse_threads};
use super::output::{note, print};
use super::play_options::{DEFAULT_TOLERANCE, PlayOptions};
use super::progress;
use super::repeats::Repeats;
use crate::arena::{Elo, Ending, Forfeits, Match, MatchError, Sprt};
use crate::engine::Seed;
use crate::record::on_one_line;
use crate::rules::Level;

#[derive(Debug, clap::Args)]
pub(super) struct MatchArgs {
    /// A level from 1 to 20, beginner, easy, medium, hard, expert, or a Gomocup engine's command line, such as "python3 bot.py"
    a: String,
    /// Its opponent, likewise
    b: String,
    /// How many games to play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_count)]
    games: NonZeroUsize,
    /// Count a forfeit as a lost game, rather than leave it out of the score
    #[arg(long)]
    forfeits_as_losses: bool,
    /// Milliseconds a move for B alone, to give odds
    #[arg(long, value_name = "MS")]
    time_b: Option<u64>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    jobs: NonZeroUsize,
    /// Stop once it is clear whether A leads by LOW or by HIGH Elo
    #[arg(long, value_name = "LOW,HIGH", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Make the levels' play repeatable (unless time ends their searches)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    play: PlayOptions,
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
    let mut conditions = args.play.conditions(
        variant,
        args.seed.map_or_else(Seed::random, Seed),
        DEFAULT_TOLERANCE,
    )?;
    if let Some(time) = args.time_b {
        conditions.limits[1].time = Duration::from_millis(time);
    }
    let log = Log::create(args.play.log.as_deref())?;
    let mut saved = args.play.sgf.as_deref().map(SavedGames::open).transpose()?;
    let pairing = Match {
        contestants,
        conditions,
        games: args.games.get(),
        games_at_once: args.jobs,
        forfeits: if args.forfeits_as_losses { Forfeits::AreLosses } else { Forfeits::LeftOut },
        sprt: args.sprt,
        log: &|number, side, line| log.write(format_args!("{} {side:?} {line}", number + 1)),
    };

    let (bar, mut forfeits) = (progress::bar(pairing.games), Repeats::default());
    let standings = pairing.run(|played_game, standings| {
        let number = played_game.number + 1;
        log.write(format_args!("{number} {}", summary(played_game)));
        saved.iter_mut().for_each(|saved| saved.add(&played_game.record(names)));
        if let Ending::Forfeited(side, fault) = &played_game.ending {
            let message = format!("{} {fault}", on_one_line(names[*side as usize]));
            if forfeits.add(number, &message) {
                bar.suspend(|| note(format_args!("game {number} forfeited: {message}")));
            }
        }
        bar.set_message(in_brief(standings));
        bar.inc(1);
    });
    drop(bar);
    for (first, more) in forfeits.recurrences() {
        note(format_args!("the forfeit of game {first} came again in {more} more"));
    }
    let standings = standings.map_err(|MatchError { side, cause }| Failure::Launch {
        command: names[side as usize].to_owned(),
        levels: Level::words_for(variant),
        cause,
    })?;
    let results = MatchResults { names, standings: &standings, sprt: args.sprt };
    print(&match args.play.json {
        true => results.as_json(),
        false => results.as_text(args.play.advice_on_variety(variant)),
    })?;
    let (games, played) = (pairing.games, (standings.played_out + standings.forfeited()) as usize);
    saved.map_or(Ok(()), SavedGames::finish)?;
    log.finish()?;
    if played < games {
        note(format_args!("stopped after {played} of {games} games"));
    }
    match (standings.played_out, standings.forfeited()) {
        (0, 0) => Err(Failure::NoGameFinished),
        (0, _) => Err(Failure::OnlyForfeits),
        _ => Ok(()),
    }
}
