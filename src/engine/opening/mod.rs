//! The computer's actions under an opening rule such as Swap2 or Pro.

pub(crate) mod book;
mod halving;

#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;

pub(crate) use halving::{lowest_cost, search_score};

use super::{Engine, Limits, Request, Seed};
use crate::rules::{Action, Game, Level, OpeningPhase, Point, Role, SwapChoice};

/// The search with which the levels below expert pick a side. Even they should not lose by the
/// pick.
const NODES_TO_PICK: u64 = 300_000;
/// A position that scores within this of zero is even, so the computer adds two marks and lets the
/// opponent pick.
const EVEN: i32 = 15;
/// How far from the other marks an offered mark may lie.
const REACH: u8 = 3;

/// The computer's action in `phase`. `offer_seed` must stay the same for all the marks of one
/// offer. `None` if the board has no room.
pub(crate) fn choose_action(
    phase: OpeningPhase,
    game: &Game,
    request: &Request,
    offer_seed: Seed,
) -> Option<Action> {
    let allowed = || {
        let mut points = game.legal_moves();
        points.retain(|&point| phase.allows(Action::Place(point), game.variant().size()));
        points.shuffle(&mut request.seed.rng());
        points
    };
    let point = match phase {
        OpeningPhase::Choose { may_add } => {
            return Some(Action::Choose(pick(game, may_add, request)));
        }
        OpeningPhase::Centre => allowed().pop(),
        OpeningPhase::Offer { up_to } => from_book(game, up_to, offer_seed).or_else(|| {
            let mut points = near(game, allowed());
            let is_last = game.played().len() + 1 == up_to;
            if is_last { most_balanced(game, points, &request.limits) } else { points.pop() }
        }),
        OpeningPhase::Distance(least) => {
            let mut ring = allowed();
            ring.retain(|point| point.distance(game.variant().size().centre()) == least);
            lowest_cost(game, ring, |score| score, &request.limits)
        }
    };
    point.map(Action::Place)
}

/// The one of `points` that leaves the sides most even.
fn most_balanced(game: &Game, points: Vec<Point>, limits: &Limits) -> Option<Point> {
    lowest_cost(game, points, i32::abs, limits)
}

/// Those of `points` that are near a mark, or all of them if none is.
pub(crate) fn near(game: &Game, points: Vec<Point>) -> Vec<Point> {
    let is_near = |point: &Point| game.played().iter().any(|mark| mark.distance(*point) <= REACH);
    Some(Vec::from_iter(points.iter().copied().filter(is_near)))
        .filter(|it| !it.is_empty())
        .unwrap_or(points)
}

fn from_book(game: &Game, up_to: usize, offer_seed: Seed) -> Option<Point> {
    let marks = book::any(game.variant(), |count| count == up_to, offer_seed)?;
    marks.strip_prefix(game.played())?.first().copied()
}

/// Picks a side in Swap2. White must be to move in `game`.
fn pick(game: &Game, may_add: bool, request: &Request) -> SwapChoice {
    let mut limits = request.limits.clone();
    if request.level != Level::Expert {
        limits.nodes = Some(NODES_TO_PICK);
    }
    match search_score(&mut Engine::default(), game, limits) {
        score if may_add && score.abs() <= EVEN => SwapChoice::AddTwo,
        0.. => SwapChoice::Take(Role::White),
        _ => SwapChoice::Take(Role::Black),
    }
}
