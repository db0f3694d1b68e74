//! `inarow move`: the computer's move.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde_json::{Value, json};

use super::failure::Failure;
use super::options::{parse_count, parse_threads};
use super::output::stop_when_unread;
use super::position::{self, PositionArgs};
use super::show;
use crate::engine::{self, Analysis, Bytes, Limits, Request, Seed, StopFlag};
use crate::record::PointName;
use crate::rules::{Game, Variant};

#[derive(Debug, clap::Args)]
pub(super) struct MoveArgs {
    /// 1 to 20; beginner, easy, medium, hard or expert; or on 3x3 textbook
    #[arg(long, default_value = "expert")]
    level: String,
    /// Search for this many milliseconds, in place of the level's own limit (an exact search always finishes)
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Search this many positions, likewise
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    threads: NonZeroUsize,
    /// Keep the transposition table within this many mebibytes [default: 256]
    #[arg(long, value_name = "MB")]
    memory: Option<u16>,
    /// Also print this many best moves, if there is a search: each with its line and the mover's score (W5 or L4 is a win or loss in that many moves by either side)
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_count)]
    lines: NonZeroUsize,
    /// Make the move repeatable (on one thread, and unless --time ends the search)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    position: PositionArgs,
}

pub(super) fn run(args: &MoveArgs) -> Result<(), Failure> {
    let stop = stop_when_unread();
    position::answer_each(&args.position, &stop, |_, game| answer(args, game, &stop))
}

fn answer(args: &MoveArgs, game: &Game, stop: &StopFlag) -> Result<String, Failure> {
    let choice = engine::choose_move(game, &request(args, game.variant(), stop)?)
        .ok_or(Failure::GameOver(show::status(game)))?;
    let name = PointName::of(choice.point, game.variant().size()).to_string();
    if args.position.json {
        let search = choice.analysis.map(|analysis| search(&analysis, game));
        return Ok(json!({ "move": name, "search": search }).to_string());
    }
    let lines = choice.analysis.filter(|_| args.lines.get() > 1).map(|analysis| analysis.lines);
    Ok(lines.into_iter().flatten().fold(name, |text, line| {
        let (score, moves) = (line.score.to_string(), show::names(&line.moves, game).join(" "));
        format!("{text}\n{score:>6}  {moves}")
    }))
}

fn request(args: &MoveArgs, variant: Variant, stop: &StopFlag) -> Result<Request, Failure> {
    let mut request = Request {
        level: super::contestant::level(&args.level, variant)?,
        seed: args.seed.map_or_else(Seed::random, Seed),
        limits: Limits {
            time: args.time.map(Duration::from_millis),
            nodes: args.nodes,
            memory: args.memory.map(|mebibytes| Bytes::mebi(mebibytes.into())),
            stop: stop.clone(),
            ..Limits::default()
        },
        threads: args.threads,
        lines: args.lines,
    };
    if args.seed.is_some() {
        request.make_repeatable();
    }
    Ok(request)
}

fn search(analysis: &Analysis, game: &Game) -> Value {
    let lines = analysis.lines.iter().map(|line| {
        json!({
            "score": line.score.points(),
            "ends_in": line.score.plies_to_win(),
            "line": show::names(&line.moves, game),
        })
    });
    json!({
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "nodes_per_second": analysis.nodes_per_second(),
        "line": show::names(analysis.line(), game),
        "lines": lines.collect::<Value>(),
    })
}
