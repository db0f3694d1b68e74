//! The answer to `SWAP2BOARD`.

use super::CommandError;
use super::stones::Stones;
use crate::engine::{self, Request, Seed, opening};
use crate::protocol::wire::Coordinates;
use crate::rules::{Action, Game, OpeningPhase, Player, Role, SwapChoice};

/// The reply, and the board after it. If the opponent has yet to choose, we assume that we have the
/// side not to move. If they take that side, the manager sends the board again.
pub(super) fn answer(
    mut game: Game,
    mut request: Request,
) -> Result<(String, Stones), CommandError> {
    let given = game.board().marks().count();
    // There may be two searches: one for the side, and one for the move.
    request.limits.time = request.limits.time.map(|time| time / 2);
    let pick = match given {
        _ if given != game.played().len() => return Err(CommandError::GameOver),
        0 => None,
        3 | 5 => opening::choose_action(
            OpeningPhase::Choose { may_add: given == 3 },
            &game,
            &request,
            request.seed,
        ),
        _ => return Err(CommandError::NotSwap2(given)),
    };
    let mark = match pick {
        Some(Action::Choose(SwapChoice::Take(Role::Black))) => {
            return Ok(("SWAP".to_owned(), Stones::of(&game, Player::X)));
        }
        Some(Action::Choose(SwapChoice::Take(Role::White))) => {
            let choice = engine::choose_move(&game, &request).ok_or(CommandError::GameOver)?;
            game.play(choice.point).map_err(|_| CommandError::GameOver)?;
            Player::O
        }
        _ => {
            offer(&mut game, if given == 0 { 3 } else { 5 }, request)
                .ok_or(CommandError::NoRoom)?;
            Player::X
        }
    };
    let points = game.played()[given..].iter().map(|&point| Coordinates::from(point).to_string());
    Ok((points.collect::<Vec<_>>().join(" "), Stones::of(&game, mark)))
}

fn offer(game: &mut Game, up_to: usize, mut request: Request) -> Option<()> {
    let plan = request.seed;
    while game.played().len() < up_to {
        request.seed = Seed::random();
        let Action::Place(point) =
            opening::choose_action(OpeningPhase::Offer { up_to }, game, &request, plan)?
        else {
            return None;
        };
        game.play(point).ok()?;
    }
    Some(())
}
