//! A fixed search of fixed positions. The node count changes only when play does.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde_json::json;

use super::{Bytes, Limits, Ply, Request, Seed, choose_move};
use crate::record::PointName;
use crate::rules::{Game, Level, Player, Variant};

pub(crate) const DEPTH: Ply = 16;

/// Early positions, in the middle and near a corner. They are legal under every rule.
const POSITIONS: [&str; 4] =
    ["h8 i9 j8 i8 i7", "h8 h9 j9 i9 i8 g8", "c3 d5 f4 e6", "h8 i7 k9 j6 h6 h7"];

const MEMORY: Bytes = Bytes::mebi(16);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Measured {
    pub nodes: u64,
    time: Duration,
}

/// `None` unless it is five in a row, on 15x15 or more.
pub(crate) fn run(variant: Variant, depth: Ply, threads: NonZeroUsize) -> Option<Measured> {
    if !variant.is_five_in_a_row() || variant.size().rows().min(variant.size().cols()) < 15 {
        return None;
    }
    let limits = Limits { depth: Some(depth), memory: Some(MEMORY), ..Limits::default() };
    let request = Request { limits, threads, ..Request::new(Level::EXPERT, Seed(0)) };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for moves in POSITIONS {
        // `record::read` would bring every file format into the Web Worker's download.
        let mut game = Game::new(variant, Player::X);
        for name in moves.split(' ') {
            game.play(PointName::parse(name)?.on(variant.size())?).ok()?;
        }
        if let Some(analysis) = choose_move(&game, &request).and_then(|it| it.analysis) {
            (nodes, time) = (nodes + analysis.nodes, time + analysis.elapsed);
        }
    }
    Some(Measured { nodes, time })
}

impl Measured {
    pub(crate) fn nodes_per_second(self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }

    pub(crate) fn json(self) -> String {
        let (ms, speed) = (self.time.as_millis(), self.nodes_per_second());
        json!({ "nodes": self.nodes, "ms": ms, "nodes_per_second": speed }).to_string()
    }
}
