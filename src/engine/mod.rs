//! Chooses the computer's moves, on any board and for any line length.

mod analysis;
mod candidates;
mod glance;
mod limits;
mod position;
mod score;
mod search;
mod seed;
mod strength;
mod table;
pub(crate) mod textbook;
mod windows;

#[cfg(test)]
mod tests;

use rand::seq::IndexedRandom;

pub(crate) use analysis::Analysis;
pub(crate) use limits::Limits;
#[cfg(feature = "gui")]
pub(crate) use limits::StopFlag;
use position::Position;
use search::Search;
pub(crate) use seed::Seed;
use strength::Method;

use crate::rules::{Game, Level, Point};

/// How the computer is to choose a move.
#[derive(Debug, Clone)]
pub(crate) struct Request {
    pub level: Level,
    pub seed: Seed,
    pub limits: Limits,
}

impl Request {
    /// With the level's own limits.
    pub(crate) fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, limits: Limits::default() }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Choice {
    pub point: Point,
    /// `None` for a move that needed no search.
    pub analysis: Option<Analysis>,
}

/// The computer's move, or `None` if the game is over. A stopped search still gives a legal move.
pub(crate) fn choose_move(game: &Game, request: &Request) -> Option<Choice> {
    choose_move_reporting(game, request, |_| {})
}

/// Like [`choose_move`], and calls `report` after each depth searched.
pub(crate) fn choose_move_reporting(
    game: &Game,
    request: &Request,
    report: impl FnMut(&Analysis),
) -> Option<Choice> {
    let player = game.to_move()?;
    let position = Position::new(game.variant(), game.board(), player);
    let mut rng = request.seed.rng();
    let obvious = candidates::obvious_moves(&position).choose(&mut rng).copied();
    let point = match (Method::of(request.level, &position), obvious) {
        (Method::Textbook, _) => *textbook::preferences(game.board(), player).first()?,
        (_, Some(square)) => position.point(square),
        (Method::Glance(glance), None) => position.point(glance.choose(&position, &mut rng)?),
        (Method::Search(plan), None) => {
            let analysis = Search::new(position, plan, &request.limits).run(&mut rng, report);
            return Some(Choice { point: *analysis.line.first()?, analysis: Some(analysis) });
        }
    };
    Some(Choice { point, analysis: None })
}
