//! The engine for any line length, under the freestyle and standard rules.

pub(super) mod candidates;
mod levels;
pub(super) mod position;
mod search;
mod transposition;
pub(super) mod windows;

use rand::seq::IndexedRandom;

pub(crate) use levels::scaled_node_limit;
use levels::{EXACT_SQUARES, SearchParameters};
use position::Position;
use search::Search;

use super::levels::SearchStrength;
use super::{Analysis, Choice, Request};
use crate::rules::{Game, Level};

/// Whether `level` would search `game` to its end.
pub(super) fn is_exact(game: &Game, level: Level) -> bool {
    level == Level::EXPERT
        && !game.variant().rule().needs_five()
        && game.board().open_points().nth(EXACT_SQUARES).is_none()
}

pub(super) fn choose_move(
    game: &Game,
    request: &Request,
    strength: SearchStrength,
    report: impl FnMut(&Analysis),
) -> Option<Choice> {
    let player = game.to_move()?;
    let position = Position::new(game.variant(), game.board(), player);
    let mut rng = request.seed.rng();
    if let Some(&square) = candidates::obvious_moves(&position).choose(&mut rng) {
        return Some(Choice::unsearched(position.point(square)));
    }
    let parameters = SearchParameters::for_move(strength, &position, &request.limits);
    Choice::searched(Search::new(position, parameters, request).run(&mut rng, report))
}

/// The side to move must have no line to complete.
pub(super) fn analyse(
    game: &Game,
    request: &Request,
    report: impl FnMut(&Analysis),
) -> Option<Analysis> {
    let position = Position::new(game.variant(), game.board(), game.to_move()?);
    let parameters = SearchParameters::for_score(&position);
    Some(Search::new(position, parameters, request).run(&mut request.seed.rng(), report))
}
