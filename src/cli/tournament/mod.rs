//! `inarow tournament`: a round robin among levels and bots.

mod data;
mod page;
mod text;

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::class::{ClassArgs, check_are_not_bots, default_tolerance};
use super::failure::Failure;
use super::match_games::SavedGames;
use super::match_log::{Log, summary};
use super::options::{GameOptions, parse_count};
use super::output::{STANDARD_OUTPUT, check_savable, note, print, save, tell};
use super::play_options::PlayOptions;
use super::progress;
use crate::arena::tournament::{Entrant, Fixture, Journal, Table, Tournament};
use crate::arena::{Ending, MatchGame};
use crate::engine::Seed;
use crate::record::limits::Limit;
use crate::record::on_one_line;
use crate::rules::Variant;
use crate::storage::Home;

const MAX_PLAYERS: usize = 300;
/// They are all kept in memory, and in the page.
const MAX_GAMES: usize = Limit::Games.max();

#[derive(Debug, clap::Args)]
#[command(after_help = "After an interruption, the same command goes on where it stopped.")]
pub(super) struct TournamentArgs {
    #[command(flatten)]
    class: ClassArgs,
    /// How many games each two players play; each opening is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value = "2", value_parser = parse_count)]
    games: NonZeroUsize,
    /// Write the standings and the crosstable to this file, or - for standard output
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write them as one web page, in which any game can be replayed
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Play every game, even if this tournament was interrupted before
    #[arg(long)]
    fresh: bool,
    /// Decides the levels' play and the random openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    play: PlayOptions,
    #[command(flatten)]
    options: GameOptions,
}

/// All that the outputs are made from.
struct Results<'a> {
    variant: Variant,
    /// By entrant.
    names: &'a [String],
    schedule: &'a [Fixture],
    table: Table<'a>,
    advice_on_variety: &'a str,
}

pub(super) fn run(args: &TournamentArgs) -> Result<(), Failure> {
    check_size(args.class.players.len(), args.games.get())?;
    let (variant, names) = (args.options.variant()?, &args.class.names());
    let tournament = Tournament {
        contestants: args.class.contestants(variant)?,
        conditions: args.play.conditions(variant, Seed(args.seed), default_tolerance(variant))?,
        games_per_pairing: args.games.get(),
    };
    let outputs = [&args.csv, &args.html, &args.play.sgf, &args.play.log].map(Option::as_deref);
    check_are_not_bots(&outputs, &tournament.contestants)?;
    check_savable(&outputs, args.play.json)?;
    if [&args.play.sgf, &args.play.log].into_iter().flatten().any(|path| path == STANDARD_OUTPUT) {
        return Err(Failure::Usage("--sgf and --log need a file's name".to_owned()));
    }
    let saved = args.play.sgf.as_deref().map(SavedGames::open).transpose()?;

    let mut schedule = tournament.schedule();
    let mut journal = resume(&tournament, &mut schedule, args.fresh).map_err(cannot_resume).ok();
    let log = play(args, &tournament, &mut schedule, &mut journal)?;
    let results = Results {
        variant,
        names,
        schedule: &schedule,
        table: Table::of(names.len(), &schedule),
        advice_on_variety: args.play.advice_on_variety(variant),
    };
    if ![&args.csv, &args.html].into_iter().flatten().any(|path| path == STANDARD_OUTPUT) {
        print(&if args.play.json { data::json(&results) } else { text::report(&results) })?;
    }
    if !results.is_finished() {
        let (played, games) = (results.table.games, schedule.len());
        return Err(Failure::Unfinished { played, games, can_resume: journal.is_some() });
    }
    write_files(args, &results, saved)?;
    // A journal that stays is harmless: it holds these same games.
    let _ = journal.map(Journal::remove);
    log.finish()?;
    if results.table.played_out == 0 { Err(Failure::OnlyForfeits) } else { Ok(()) }
}

fn check_size(players: usize, games_per_pairing: usize) -> Result<(), Failure> {
    if !(2..=MAX_PLAYERS).contains(&players) {
        return Err(Failure::Usage(format!(
            "a tournament takes from 2 to {MAX_PLAYERS} players, not {players}"
        )));
    }
    match MAX_GAMES / (players * (players - 1) / 2) {
        most if games_per_pairing > most => Err(Failure::Usage(format!(
            "a tournament has at most {MAX_GAMES} games, so {players} players can have --games {most}"
        ))),
        _ => Ok(()),
    }
}

fn resume(
    tournament: &Tournament,
    schedule: &mut [Fixture],
    is_fresh: bool,
) -> io::Result<Journal> {
    let home = Home::find().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let mut journal = Journal::open(&home.tournaments(), tournament)?;
    if is_fresh { journal.clear() } else { journal.restore(tournament, schedule) }.map(|()| journal)
}

fn cannot_resume(cause: io::Error) {
    tell("warning", format_args!("an interruption will lose the games: {cause}"));
}

fn play<'a>(
    args: &'a TournamentArgs,
    tournament: &Tournament,
    schedule: &mut [Fixture],
    journal: &mut Option<Journal>,
) -> Result<Log<'a>, Failure> {
    let (games, restored) = (schedule.len(), schedule.iter().flat_map(|it| &it.played).count());
    let log = if restored > 0 { Log::append } else { Log::create }(args.play.log.as_deref())?;
    if restored > 0 {
        note(format_args!("resuming after {restored} of {games} games; --fresh plays them again"));
    }
    let names = Vec::from_iter(args.class.names().iter().map(|name| on_one_line(name)));
    let (bar, mut has_forfeited) = (progress::bar(games), vec![false; names.len()]);
    bar.set_position(restored as u64);
    bar.reset_eta();
    let log_line =
        |place, side, line: &str| log.write(format_args!("{} {side:?} {line}", place + 1));
    tournament.run(schedule, args.class.jobs(args.play.threads), &log_line, |place, fixture| {
        if let Some(Err(cause)) = journal.as_mut().map(|it| it.add(place, fixture)) {
            bar.suspend(|| cannot_resume(cause));
            *journal = None;
        }
        let (Some(played_game), [a, b]) =
            (&fixture.played, fixture.entrants.map(|it| &names[it.0]))
        else {
            return;
        };
        log.write(format_args!("{} = A is {a}, and B is {b}", place + 1));
        log.write(format_args!("{} {}", place + 1, summary(played_game)));
        if let Ending::Forfeited(side, fault) = &played_game.ending
            && let Entrant(index) = fixture.entrants[*side as usize]
            && !std::mem::replace(&mut has_forfeited[index], true)
        {
            bar.suspend(|| note(format_args!("first forfeit: {} {fault}", names[index])));
        }
        bar.inc(1);
    });
    Ok(log)
}

fn write_files(
    args: &TournamentArgs,
    results: &Results,
    saved: Option<SavedGames>,
) -> Result<(), Failure> {
    args.csv.iter().try_for_each(|path| save(path, &data::csv(results)))?;
    args.html.iter().try_for_each(|path| save(path, page::html(results).as_bytes()))?;
    let Some(mut saved) = saved else { return Ok(()) };
    for (fixture, played_game) in results.games() {
        saved.add(&played_game.record(fixture.entrants.map(|it| results.name(it))));
    }
    saved.finish()
}

impl Results<'_> {
    fn name(&self, Entrant(index): Entrant) -> &str {
        &self.names[index]
    }

    fn is_finished(&self) -> bool {
        self.table.games as usize == self.schedule.len()
    }

    fn games(&self) -> impl Iterator<Item = (&Fixture, &MatchGame<String>)> {
        self.schedule.iter().filter_map(|fixture| Some((fixture, fixture.played.as_ref()?)))
    }

    /// What a reader of the ratings should know, as sentences.
    fn notes(&self) -> Vec<String> {
        let Table { games, distinct_games, .. } = self.table;
        let repeats = (distinct_games < games).then(|| {
            format!(
                "Only {distinct_games} of the {games} games are distinct, and the ratings rest on \
                 those. {}.",
                self.advice_on_variety
            )
        });
        let usual =
            "A forfeit counts as a loss. Elo is relative to this field's mean, with a 95% margin.";
        [usual.to_owned()].into_iter().chain(repeats).collect()
    }
}

/// Such as `2½`.
fn with_halves(points: f64) -> String {
    match (points.trunc(), points.fract() > 0.0) {
        (whole, false) => whole.to_string(),
        (0.0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
    }
}
