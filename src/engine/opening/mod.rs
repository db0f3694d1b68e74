//! The computer's actions under an opening rule such as Swap2, Pro or Soosyrv-8.

pub(crate) mod book;
mod halving;
mod renju;

#[cfg(test)]
mod tests;

use rand::seq::SliceRandom;

pub(crate) use halving::{lowest_cost, search_score};

use super::{Engine, Limits, Request, Seed};
use crate::rules::{Action, Game, Level, OpeningChoice, OpeningPhase, Point, Round};

/// The search with which the levels below expert pick a side. Even they should not lose by the
/// pick.
const NODES_TO_PICK: u64 = 300_000;
/// A position that scores within this of zero is even, so the computer adds two marks and lets the
/// opponent pick.
const EVEN: i32 = 15;
/// How far from the other marks an offered mark may lie.
const REACH: u8 = 3;

/// The computer's action at a step of the opening. `None` if the opening asks for nothing now.
pub(crate) fn act(round: &Round, request: &Request, offer_seed: Seed) -> Option<Action> {
    match round.opening().is_renju() {
        true => renju::choose_action(round, request),
        false => choose_action(round.phase()?, round.game(), request, offer_seed),
    }
}

/// The computer's action in a `phase` of Swap2 or Pro. `offer_seed` must stay the same for all the marks of one
/// offer. `None` if the board has no room.
pub(crate) fn choose_action(
    phase: OpeningPhase,
    game: &Game,
    request: &Request,
    offer_seed: Seed,
) -> Option<Action> {
    let allowed = || {
        let mut points = game.legal_moves();
        points.retain(|&point| phase.check(Action::Place(point), game, &[]).is_ok());
        points.shuffle(&mut request.seed.rng());
        points
    };
    let point = match phase {
        OpeningPhase::Choose { or_else } => {
            return Some(Action::Choose(pick(game, or_else.is_some(), request)));
        }

        OpeningPhase::Propose { up_to } => from_book(game, up_to, offer_seed).or_else(|| {
            let mut points = near(game, allowed());
            let is_last = game.played().len() + 1 == up_to;
            if is_last { most_balanced(game, points, &request.limits) } else { points.pop() }
        }),
        OpeningPhase::Distance(least) => {
            let mut ring = allowed();
            ring.retain(|point| point.distance(game.variant().size().centre()) == least);
            lowest_cost(game, ring, |score| score, &request.limits)
        }
        _ => allowed().pop(),
    };
    point.map(Action::Place)
}

/// The one of `points` that leaves the sides most even.
fn most_balanced(game: &Game, points: Vec<Point>, limits: &Limits) -> Option<Point> {
    lowest_cost(game, points, i32::abs, limits)
}

/// Those of `points` that are near a mark, or all of them if none is.
pub(crate) fn near(game: &Game, points: Vec<Point>) -> Vec<Point> {
    let is_near = |point: &Point| game.stones().any(|(mark, _)| mark.distance(*point) <= REACH);
    Some(Vec::from_iter(points.iter().copied().filter(is_near)))
        .filter(|it| !it.is_empty())
        .unwrap_or(points)
}

fn from_book(game: &Game, up_to: usize, offer_seed: Seed) -> Option<Point> {
    let marks = book::any(game.variant(), |count| count == up_to, offer_seed)?;
    marks.strip_prefix(&game.points()[..])?.first().copied()
}

/// Takes the side that stands better.
fn pick(game: &Game, may_add: bool, request: &Request) -> OpeningChoice {
    let to_move = game.role(game.next_mover());
    match search_score(&mut Engine::default(), game, limits_to_pick(request)) {
        score if may_add && score.abs() <= EVEN => OpeningChoice::AddTwo,
        0.. => OpeningChoice::Take(to_move),
        _ => OpeningChoice::Take(to_move.opponent()),
    }
}

fn limits_to_pick(request: &Request) -> Limits {
    let own = (request.level != Level::EXPERT).then_some(NODES_TO_PICK);
    Limits { nodes: own.or(request.limits.nodes), ..request.limits.clone() }
}
