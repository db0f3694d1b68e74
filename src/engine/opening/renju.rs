//! The computer's actions under Renju's opening rules.
//!
//! White keeps the worst of the fifth moves on offer, so with N offers a position is worth what
//! Black's Nth best move is worth. Whoever has to let the other pick a side aims for an even score.

use std::num::NonZeroUsize;

use rand::seq::SliceRandom;

use super::halving::{DECISIVE, as_points, lowest_cost};
use super::{EVEN, limits_to_pick, most_balanced, near, pick};
use crate::engine::{Engine, Limits, Request, choose_move};
use crate::rules::{Action, Game, Level, OpeningChoice, OpeningPhase, Point, Role, Round};

/// A balanced move is the best of this many random ones, so that the openings vary.
const MOVES_TRIED: usize = 14;
/// The computer never names more offers than this.
const MOST_NAMED: u8 = 8;
/// For ranking the fifth moves. Every offer repeats the search, so it has to be short.
const NODES_TO_RANK: u64 = 400_000;

pub(super) fn choose_action(round: &Round, request: &Request) -> Option<Action> {
    let (game, mut ahead) = (round.game(), round.phases_ahead().skip(1));
    let choice = match round.phase()? {
        OpeningPhase::Choose { or_else } => choose_side(round, or_else, request)?,
        OpeningPhase::Count { most } => {
            let fifths = ranked_fifths(game, most.min(MOST_NAMED), request)?;
            let counts = fifths.into_iter().zip(1..);
            OpeningChoice::Count(counts.min_by_key(|&((_, score), _)| score.abs())?.1)
        }
        OpeningPhase::OfferFifth { count, .. } => {
            let ranked = ranked_fifths(game, count, request)?.into_iter().map(|(point, _)| point);
            let mut points = ranked.chain(game.legal_moves());
            OpeningChoice::Offer(points.find(|&point| round.check(point).is_ok())?)
        }
        OpeningPhase::KeepFifth => {
            return lowest_cost(game, round.offers(), |score| -score, &request.limits)
                .map(Action::Place);
        }
        _ if ahead.any(|phase| matches!(phase, OpeningPhase::Choose { .. })) => {
            return balanced_move(round, request).map(Action::Place);
        }
        _ => return choose_move(game, request).map(|choice| Action::Place(choice.point)),
    };
    Some(Action::Choose(choice))
}

fn balanced_move(round: &Round, request: &Request) -> Option<Point> {
    let mut points = round.game().legal_moves();
    points.retain(|&point| round.check(point).is_ok());
    let mut points = near(round.game(), points);
    points.shuffle(&mut request.seed.rng());
    // The first two moves decide nothing yet.
    if round.game().played().len() < 2 {
        return points.pop();
    }
    let best = choose_move(round.game(), &quick(request)).map(|choice| choice.point);
    points.truncate(MOVES_TRIED);
    points.extend(best.filter(|&point| round.check(point).is_ok()));
    most_balanced(round.game(), points, &request.limits)
}

fn choose_side(
    round: &Round,
    or_else: Option<OpeningChoice>,
    request: &Request,
) -> Option<OpeningChoice> {
    let worth = |count| Some(ranked_fifths(round.game(), count, request)?.pop()?.1);
    Some(match round.offer_count() {
        Some(count) if worth(count)? >= 0 => OpeningChoice::Take(Role::Black),
        Some(_) => OpeningChoice::Take(Role::White),
        None if or_else.is_some() && worth(10)? > EVEN => OpeningChoice::OfferTen,
        None => pick(round.game(), false, request),
    })
}

/// Black's best `count` fifth moves with their scores, no two of them symmetric. If the fourth move
/// is still to come, White is taken to play its best.
fn ranked_fifths(game: &Game, count: u8, request: &Request) -> Option<Vec<(Point, i32)>> {
    let mut game = game.clone();
    if game.role(game.next_mover()) == Role::White {
        game.play(choose_move(&game, &quick(request))?.point).ok()?;
    }
    let (board, count) = (game.board(), usize::from(count));
    // The corner's neighbour lies on no axis, so it has an image under every symmetry.
    let symmetries = board.equivalents(Point { row: 0, col: 1 }).len();
    let limits = Limits { nodes: Some(NODES_TO_RANK), ..limits_to_pick(request) };
    let lines = NonZeroUsize::new(count * symmetries)?;
    let found = Engine::default().analyse(&game, limits, lines, |_| {})?.lines;
    let scored = found.iter().map(|line| (line.moves[0], as_points(line.score)));
    let unsearched = near(&game, game.legal_moves()).into_iter().map(|point| (point, -DECISIVE));
    let mut ranked: Vec<(Point, i32)> = Vec::new();
    for (point, score) in scored.chain(unsearched) {
        let twins = board.equivalents(point);
        if ranked.len() < count && ranked.iter().all(|(other, _)| !twins.contains(other)) {
            ranked.push((point, score));
        }
    }
    Some(ranked)
}

/// A strong move, found in the same short time at every level.
fn quick(request: &Request) -> Request {
    let limits = Limits { nodes: Some(NODES_TO_RANK / 4), ..request.limits.clone() };
    Request { level: Level::EXPERT, limits, ..request.clone() }
}
