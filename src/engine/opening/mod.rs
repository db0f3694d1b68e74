//! What the computer does where an opening rule has a say.

pub(crate) mod book;
mod sieve;

#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;

pub(crate) use sieve::lead;

use super::{Engine, Limits, Request, Seed};
use crate::rules::{Deed, Demand, Game, Level, Pick, Point, Role};

/// For the levels below expert. They play weakly, but do not give the game away before it begins.
const NODES_TO_PICK: u64 = 300_000;
/// With a lead no greater than this there is nothing to pick, and the problem is handed back.
const EVEN: i32 = 15;
/// How far from the other marks an offered one may lie.
const REACH: u8 = 3;

/// Meets `demand`. `plan` must stay the same throughout an offer. `None` on a board with no room.
pub(crate) fn meet(demand: Demand, game: &Game, request: &Request, plan: Seed) -> Option<Deed> {
    let allowed = || {
        let mut points = game.legal_moves();
        points.retain(|&point| demand.allows(Deed::Place(point), game.variant().size()));
        points.shuffle(&mut request.seed.rng());
        points
    };
    let point = match demand {
        Demand::Pick { may_add } => return Some(Deed::Pick(pick(game, may_add, request))),
        Demand::Centre => allowed().pop(),
        Demand::Offer { up_to } => from_book(game, up_to, plan).or_else(|| {
            let mut points = near(game, allowed());
            let is_last = game.played().len() + 1 == up_to;
            if is_last { balancing(game, points, &request.limits) } else { points.pop() }
        }),
        Demand::Distance(least) => {
            let mut ring = allowed();
            ring.retain(|point| point.distance(game.variant().size().centre()) == least);
            sieve::cheapest(game, ring, |lead| lead, &request.limits)
        }
    };
    point.map(Deed::Place)
}

/// The one of `points` that leaves the sides most even.
pub(crate) fn balancing(game: &Game, points: Vec<Point>, limits: &Limits) -> Option<Point> {
    sieve::cheapest(game, points, i32::abs, limits)
}

/// Those of `points` that are near a mark, or all of them if none is.
pub(crate) fn near(game: &Game, points: Vec<Point>) -> Vec<Point> {
    let is_near = |point: &Point| game.played().iter().any(|mark| mark.distance(*point) <= REACH);
    Some(Vec::from_iter(points.iter().copied().filter(is_near)))
        .filter(|it| !it.is_empty())
        .unwrap_or(points)
}

fn from_book(game: &Game, up_to: usize, plan: Seed) -> Option<Point> {
    let marks = book::any(game.variant(), |count| count == up_to, plan)?;
    marks.strip_prefix(game.played())?.first().copied()
}

/// White is to move.
fn pick(game: &Game, may_add: bool, request: &Request) -> Pick {
    let mut limits = request.limits.clone();
    if request.level != Level::Expert {
        limits.nodes = Some(NODES_TO_PICK);
    }
    match lead(&mut Engine::default(), game, limits) {
        lead if may_add && lead.abs() <= EVEN => Pick::AddTwo,
        0.. => Pick::Take(Role::White),
        _ => Pick::Take(Role::Black),
    }
}
