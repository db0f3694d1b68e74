//! The engine for any line length, under the freestyle and standard rules.

pub(super) mod candidates;
mod levels;
pub(super) mod position;
mod sampler;
mod search;
mod transposition;
pub(super) mod windows;

use rand::seq::IndexedRandom;

pub(crate) use levels::scaled_node_limit;
use levels::{EXACT_SQUARES, LevelParameters, SearchParameters};
use position::Position;
use search::Search;

use super::{Analysis, Choice, Request, textbook};
use crate::rules::{Game, Level};

/// Whether `level` would search `game` to its end.
pub(super) fn is_exact(game: &Game, level: Level) -> bool {
    level == Level::Expert
        && !game.variant().rule().needs_five()
        && game.board().open_points().nth(EXACT_SQUARES).is_none()
}

pub(super) fn choose_move(
    game: &Game,
    request: &Request,
    report: impl FnMut(&Analysis),
) -> Option<Choice> {
    let player = game.to_move()?;
    let position = Position::new(game.variant(), game.board(), player);
    let mut rng = request.seed.rng();
    let obvious = candidates::obvious_moves(&position).choose(&mut rng).copied();
    let point = match (LevelParameters::of(request.level, &position, &request.limits), obvious) {
        (LevelParameters::Textbook, _) => *textbook::preferences(game.board(), player).first()?,
        (_, Some(square)) => position.point(square),
        (LevelParameters::Sample(sampler), None) => {
            position.point(sampler.choose(&position, &mut rng)?)
        }
        (LevelParameters::Search(parameters), None) => {
            return Choice::searched(
                Search::new(position, parameters, request).run(&mut rng, report),
            );
        }
    };
    Some(Choice::unsearched(point))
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
