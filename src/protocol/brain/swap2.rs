//! The answer to `SWAP2BOARD`.

use super::Refusal;
use super::stones::Stones;
use crate::engine::{self, Request, Seed, opening};
use crate::protocol::wire::Coordinates;
use crate::rules::{Deed, Demand, Game, Pick, Player, Role};

/// The reply, and the board after it. Where the opponent has yet to pick, we keep the side that
/// is not to move: if they pick that one, the manager sends the board afresh.
pub(super) fn answer(mut game: Game, mut request: Request) -> Result<(String, Stones), Refusal> {
    let given = game.board().marks().count();
    // There may be two searches: one for the side, and one for the move.
    request.limits.time = request.limits.time.map(|time| time / 2);
    let pick = match given {
        _ if given != game.played().len() => return Err(Refusal::GameOver),
        0 => None,
        3 | 5 => opening::meet(Demand::Pick { may_add: given == 3 }, &game, &request, request.seed),
        _ => return Err(Refusal::NotSwap2(given)),
    };
    let mark = match pick {
        Some(Deed::Pick(Pick::Take(Role::Black))) => {
            return Ok(("SWAP".to_owned(), Stones::of(&game, Player::X)));
        }
        Some(Deed::Pick(Pick::Take(Role::White))) => {
            let choice = engine::choose_move(&game, &request).ok_or(Refusal::GameOver)?;
            game.play(choice.point).map_err(|_| Refusal::GameOver)?;
            Player::O
        }
        _ => {
            offer(&mut game, if given == 0 { 3 } else { 5 }, request).ok_or(Refusal::NoRoom)?;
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
        let Deed::Place(point) = opening::meet(Demand::Offer { up_to }, game, &request, plan)?
        else {
            return None;
        };
        game.play(point).ok()?;
    }
    Some(())
}
