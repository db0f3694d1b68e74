//! The engine for any line length, under the freestyle and standard rules.

pub(super) mod candidates;
mod glance;
pub(super) mod position;
mod search;
mod strength;
mod table;
pub(super) mod windows;

use rand::seq::IndexedRandom;

use position::Position;
use search::Search;
pub(crate) use strength::equal_effort;
use strength::{EXACT_SQUARES, Method, Plan};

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
    let point = match (Method::of(request.level, &position, &request.limits), obvious) {
        (Method::Textbook, _) => *textbook::preferences(game.board(), player).first()?,
        (_, Some(square)) => position.point(square),
        (Method::Glance(glance), None) => position.point(glance.choose(&position, &mut rng)?),
        (Method::Search(plan), None) => {
            return Choice::searched(Search::new(position, plan, request).run(&mut rng, report));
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
    let plan = Plan::for_score(&position);
    Some(Search::new(position, plan, request).run(&mut request.seed.rng(), report))
}
