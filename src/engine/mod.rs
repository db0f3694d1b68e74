//! Chooses and proves moves. `five` plays five in a row, `general` plays any other line length, and
//! `solver` proves results.

mod analysis;
pub(crate) mod bench;
pub(crate) mod five;
mod game_clock;
mod general;
mod intuition;
mod levels;
mod limits;
pub(crate) mod opening;
mod score;
mod seed;
pub(crate) mod solver;
pub(crate) mod textbook;
mod zobrist;

#[cfg(test)]
pub(crate) mod tests;

use std::num::NonZeroUsize;

use rand::RngExt;

pub(crate) use analysis::{Analysis, Variation};
#[cfg(feature = "gui")]
pub(crate) use game_clock::time_for_move;
pub(crate) use general::scaled_node_limit;
use levels::Strength;
pub(crate) use limits::{Bytes, Limits, Pace, StopFlag};
pub(crate) use score::{Ply, Score};
pub(crate) use seed::Seed;
use serde::{Deserialize, Serialize};

use crate::rules::{Game, Level, Point};

/// More threads than a search gains from, and few enough for any system to start.
pub(crate) const MAX_THREADS: usize = 256;

/// How the computer is to choose a move.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Request {
    pub level: Level,
    pub seed: Seed,
    pub limits: Limits,
    /// The general engine uses only one.
    pub threads: NonZeroUsize,
    /// Multi-PV: how many of the best moves get an exact score and a principal variation.
    pub lines: NonZeroUsize,
}

impl Request {
    /// About as many as expert searches in its own time.
    const REPEATABLE_NODES: u64 = 1_500_000;

    /// With the level's own limits, one thread and one line.
    pub(crate) fn new(level: Level, seed: Seed) -> Self {
        let one = NonZeroUsize::MIN;
        Self { level, seed, limits: Limits::default(), threads: one, lines: one }
    }

    /// Limits expert by nodes instead of time, so that a seed repeats. An explicit time is kept.
    pub(crate) fn make_repeatable(&mut self) {
        if self.level == Level::EXPERT && self.limits.time.is_none() {
            self.limits.nodes.get_or_insert(Self::REPEATABLE_NODES);
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Choice {
    pub point: Point,
    /// `None` for a move that needed no search.
    pub analysis: Option<Analysis>,
}

impl Choice {
    const fn unsearched(point: Point) -> Self {
        Self { point, analysis: None }
    }

    fn searched(analysis: Analysis) -> Option<Self> {
        Some(Self { point: *analysis.line().first()?, analysis: Some(analysis) })
    }
}

/// A computer player. At five in a row it keeps its transposition table from move to move.
#[derive(Default)]
pub(crate) struct Engine {
    five: five::Engine,
}

impl Engine {
    /// The computer's move, or `None` if the game is over. A stopped search still gives a legal
    /// move. `report` is called after each depth searched.
    pub(crate) fn choose_move(
        &mut self,
        game: &Game,
        request: &Request,
        report: impl FnMut(&Analysis),
    ) -> Option<Choice> {
        let (player, level, mut rng) = (game.to_move()?, request.level, request.seed.rng());
        let Strength { intuition, care, search } = Strength::of(level);
        if level == Level::TEXTBOOK {
            textbook::preferences(game.board(), player).first().copied().map(Choice::unsearched)
        } else if !rng.random_bool(care) {
            intuition.choose(game, &mut rng).map(Choice::unsearched)
        } else if game.variant().is_five_in_a_row() && !general::is_exact(game, level) {
            self.five.choose_move(game, request, report)
        } else {
            general::choose_move(game, request, search, report)
        }
    }

    /// Expert's best `lines` with their scores, even where the move is obvious. `None` if the game
    /// is over.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        limits: Limits,
        lines: NonZeroUsize,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let player = game.to_move()?;
        let limits = Limits { are_binding: true, ..limits };
        let request = Request { limits, lines, ..Request::new(Level::EXPERT, Seed(0)) };
        let wins: Vec<Point> = game.winning_points(player).take(lines.get()).collect();
        if !wins.is_empty() {
            Some(Analysis::of_wins(wins))
        } else if game.variant().is_five_in_a_row() {
            Some(self.five.analyse(game, &request, report))
        } else {
            general::analyse(game, &request, report)
        }
    }
}

/// The move of a new [`Engine`].
pub(crate) fn choose_move(game: &Game, request: &Request) -> Option<Choice> {
    Engine::default().choose_move(game, request, |_| {})
}
