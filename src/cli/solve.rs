//! `inarow solve`: a proof, or "unknown".

use std::time::Duration;

use serde_json::json;

use super::failure::Failure;
use super::output::stop_when_unread;
use super::position::{self, PositionArgs};
use super::show;
use crate::engine::solver::{self, Obstacle, Verdict};
use crate::engine::{Bytes, Limits, StopFlag};
use crate::rules::Game;

#[derive(Debug, clap::Args)]
pub(super) struct SolveArgs {
    /// Give up after this many milliseconds [default: 10000]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Give up after this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Work within this many mebibytes [default: 512]
    #[arg(long, value_name = "MB")]
    memory: Option<u16>,
    #[command(flatten)]
    position: PositionArgs,
}

pub(super) fn run(args: &SolveArgs) -> Result<(), Failure> {
    let stop = stop_when_unread();
    position::answer_each(&args.position, &stop, |_, game| answer(args, game, &stop))
}

fn answer(args: &SolveArgs, game: &Game, stop: &StopFlag) -> Result<String, Failure> {
    let limits = Limits {
        time: args.time.map(Duration::from_millis),
        nodes: args.nodes,
        memory: args.memory.map(|mebibytes| Bytes::mebi(mebibytes.into())),
        stop: stop.clone(),
        ..Limits::default()
    };
    let (player, solution) = (game.to_move().zip(solver::solve(game, &limits)))
        .ok_or(Failure::GameOver(show::status(game)))?;
    let line = show::names(&solution.line, game);
    let (result, meaning) = match solution.verdict {
        Verdict::Win => ("win", format!("{player}, to move, wins by force")),
        Verdict::Loss => ("loss", format!("{player}, to move, loses whatever it plays")),
        Verdict::Draw => ("draw", "neither side can force a win".to_owned()),
        Verdict::Unknown(obstacle) => ("unknown", explanation(obstacle, args, solution.nodes)),
    };
    if args.position.json {
        let (nodes, ms) = (solution.nodes, 1e3 * solution.elapsed.as_secs_f64());
        return Ok(json!({ "result": result, "line": line, "nodes": nodes, "ms": ms }).to_string());
    }
    Ok(format!("{result}: {meaning}\n{}", line.join(" ")).trim_end().to_owned())
}

fn explanation(obstacle: Obstacle, args: &SolveArgs, nodes: u64) -> String {
    let lacking = match (args.nodes, args.memory) {
        (Some(most), _) if nodes >= most => "--nodes",
        (_, Some(_)) => "--time or --memory",
        _ => "--time",
    };
    match obstacle {
        Obstacle::Limit => {
            format!("no proof was found within the limit; more {lacking} may find one")
        }
        Obstacle::Memory => "there is too little memory to work in; give more --memory".to_owned(),
        Obstacle::Exhausted => {
            "neither side wins by threats, and the board is too open to try every move".to_owned()
        }
    }
}
