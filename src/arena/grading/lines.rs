//! Plays every line of tic-tac-toe against a bot.

use std::collections::VecDeque;

use super::{Candidate, Check, Failure, Topic};
use crate::record::PointName;
use crate::rules::{Game, Player, Variant};

/// With the bot as X and as O. Shorter games are played first.
pub(super) fn check(candidate: &mut Candidate, variant: Variant) -> Check {
    let mut check = Check::of(Topic::EveryLine);
    let mut waiting = VecDeque::from(Player::BOTH.map(|bot| (Game::new(variant, Player::X), bot)));
    while let Some((game, bot)) = waiting.pop_front() {
        let moves = match game.to_move() {
            Some(player) if player != bot => game.legal_moves(),
            Some(_) => match candidate.answer(Topic::EveryLine, &game) {
                Ok(point) => vec![point],
                Err(fault) => {
                    check.add(Err(fault));
                    break;
                }
            },
            None => {
                let is_lost = game.outcome().winner() == Some(bot.opponent());
                check.add(if is_lost { Err(loss(game, bot)) } else { Ok(()) });
                continue;
            }
        };
        waiting
            .extend(moves.into_iter().filter_map(|point| Some((game.with_move(point).ok()?, bot))));
    }
    check
}

fn loss(game: Game, bot: Player) -> Failure {
    let name = |index: usize| PointName::of(game.played()[index], game.variant().size());
    let last = game.played().len() - 1;
    let is_fork = game.after(last - 1).winning_points(bot.opponent()).count() > 1;
    let how = match is_fork {
        true => format!("to a fork: {} makes two threats at once", name(last - 2)),
        false => format!("by leaving {} open", name(last)),
    };
    Failure { reason: format!("As {bot} it loses in {} moves, {how}.", last + 1), game }
}
