//! `inarow move`: the computer's move.

use std::time::Duration;

use serde_json::json;

use super::args::MoveArgs;
use super::{Failure, position, show};
use crate::engine::{self, Limits, Request, Seed};
use crate::record::PointName;
use crate::rules::{Level, Seat, Variant};

pub(super) fn run(args: &MoveArgs) -> Result<String, Failure> {
    let game = position::read_game(&args.position)?;
    let request = Request {
        level: level(&args.level, game.variant())?,
        seed: args.seed.map_or_else(Seed::random, Seed),
        limits: Limits {
            time: args.time.map(Duration::from_millis),
            nodes: args.nodes,
            ..Limits::default()
        },
    };
    let choice =
        engine::choose_move(&game, &request).ok_or(Failure::GameOver(show::status(&game)))?;
    let name = PointName::of(choice.point, game.variant().size()).to_string();
    if !args.position.json {
        return Ok(name);
    }
    let search = choice.analysis.map(|analysis| {
        json!({
            "depth": analysis.depth,
            "nodes": analysis.nodes,
            "nodes_per_second": analysis.nodes_per_second(),
            "line": show::names(&analysis.line, &game),
        })
    });
    Ok(json!({ "move": name, "search": search }).to_string())
}

fn level(word: &str, variant: Variant) -> Result<Level, Failure> {
    Seat::from_word(word, variant).ok().and_then(Seat::level).ok_or_else(|| {
        let levels = Level::all_for(variant).map(Level::word).collect::<Vec<_>>().join(", ");
        Failure::Usage(format!("{word:?} is not a level on this board; the levels are {levels}"))
    })
}
