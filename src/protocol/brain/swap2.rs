//! Swap2, as `SWAP2BOARD` and as Yixin-Board's three steps.

use std::io::Write;

use super::input::InputLine;
use super::stones::Stones;
use super::{Brain, CommandError, Reply};
use crate::engine::{self, Request, Seed, opening};
use crate::protocol::command::Swap2Step;
use crate::protocol::wire::{self, Coordinates};
use crate::rules::{Action, Game, OpeningChoice, OpeningPhase, Player, Role};

impl<W: Write> Brain<W> {
    pub(super) fn answer_swap2_board(&mut self, stones: &Stones, received: &InputLine) -> Reply {
        let mut game = self.game(stones, stones.next_mark())?;
        let (given, request) = (stones.count(), self.swap2_request(received));
        let side = take_turn(&mut game, &request)?;
        if side == Some(Role::White) {
            let choice = engine::choose_move(&game, &request).ok_or(CommandError::GameOver)?;
            game.play(choice.point).map_err(|_| CommandError::GameOver)?;
        }
        self.finish_turn(stones_after(&game, side), received);
        Ok(Some(match side {
            Some(Role::Black) => "SWAP".to_owned(),
            _ => wire::point_list(&game.points()[given..], " "),
        }))
    }

    /// If we take White, the manager asks for the move afterwards.
    pub(super) fn answer_swap2_step(&mut self, step: Swap2Step, received: &InputLine) -> Reply {
        let stones = self.stones()?;
        let (stones, wanted) = match step {
            // Yixin-Board does not clear the last game's stones first.
            Swap2Step::Offer => (Stones::none(stones.size()), 0),
            Swap2Step::AnswerThree => (stones, 3),
            Swap2Step::AnswerFive => (stones, 5),
        };
        let given = stones.count();
        if given != wanted {
            return Err(CommandError::WrongStep { wanted, given });
        }
        let mut game = self.game(&stones, stones.next_mark())?;
        let side = take_turn(&mut game, &self.swap2_request(received))?;
        self.finish_turn(stones_after(&game, side), received);
        let swap = if step == Swap2Step::AnswerFive { "SWAP2" } else { "SWAP1" };
        let answer =
            side.map(|side| format!("{swap} {}", if side == Role::Black { "YES" } else { "NO" }));
        let offer = (game.points().into_iter().zip(1..).skip(given))
            .map(|(point, number)| format!("MOVE{number} {}", Coordinates::from(point).spaced()));
        let lines = answer.into_iter().chain(offer).map(|it| format!("MESSAGE SWAP2 {it}"));
        Ok(Some(Vec::from_iter(lines).join("\n")))
    }

    /// There may be two searches: one for the side, and one for the stones.
    fn swap2_request(&self, received: &InputLine) -> Request {
        let mut request = self.settings.request(received);
        request.limits.time = request.limits.time.map(|time| time / 2);
        request
    }
}

/// The side that we take, or `None` if we have added an offer to `game`.
fn take_turn(game: &mut Game, request: &Request) -> Result<Option<Role>, CommandError> {
    let given = game.board().marks().count();
    let pick = match given {
        _ if given != game.played().len() => return Err(CommandError::GameOver),
        0 => None,
        3 | 5 => opening::choose_action(
            OpeningPhase::Choose { or_else: (given == 3).then_some(OpeningChoice::AddTwo) },
            game,
            request,
            request.seed,
        ),
        _ => return Err(CommandError::NotSwap2(given)),
    };
    if let Some(Action::Choose(OpeningChoice::Take(side))) = pick {
        return Ok(Some(side));
    }
    offer(game, if given == 0 { 3 } else { 5 }, request.clone()).ok_or(CommandError::NoRoom)?;
    Ok(None)
}

/// If the opponent has yet to choose, we assume that we have Black, who is not to move. If they
/// take Black, the manager sends the board again.
fn stones_after(game: &Game, side: Option<Role>) -> Stones {
    Stones::of(game, side.unwrap_or(Role::Black).player(Player::X))
}

fn offer(game: &mut Game, up_to: usize, mut request: Request) -> Option<()> {
    let plan = request.seed;
    while game.played().len() < up_to {
        request.seed = Seed::random();
        let Action::Place(point) =
            opening::choose_action(OpeningPhase::Propose { up_to }, game, &request, plan)?
        else {
            return None;
        };
        game.play(point).ok()?;
    }
    Some(())
}
