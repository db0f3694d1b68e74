//! Checks that a bot follows the Gomocup protocol.

use super::{Check, Failure, Grader, Topic};
use crate::arena::contestant::Started;
use crate::engine::Seed;
use crate::protocol::{Bot, BotFault, MoveLimits};
use crate::rules::{Game, Player};

type ProtocolCheck = fn(Bot) -> Result<(), BotFault>;

/// A bot that cannot play at all ends this check early. In tic-tac-toe nothing more is checked.
pub(super) fn check(grader: &Grader) -> Check {
    let (mut check, empty) = (Check::of(Topic::Conformance), Game::new(grader.variant, Player::X));
    (grader.progress)(Topic::Conformance.description().0);
    for bot_starts in [true, false] {
        let mut game = empty.clone();
        let played =
            grader.start().and_then(|mut bot| play_two_moves(&mut bot, &mut game, bot_starts));
        let fault = match played {
            Ok(()) => {
                check.add(Ok(()));
                continue;
            }
            Err(late @ BotFault::TimedOut { .. }) => {
                held_answer(grader, bot_starts).unwrap_or(late)
            }
            Err(fault) => fault,
        };
        return check.stopped_by(Failure::of_fault(&game, fault));
    }
    if grader.variant.is_tic_tac_toe() || !grader.asks(Topic::Conformance) {
        return check;
    }
    let protocol_checks: [(&str, ProtocolCheck); 2] = [
        (
            "Sent an INFO key and a command that it cannot know, it should answer UNKNOWN to the command",
            |mut bot| bot.check_unknown_commands(),
        ),
        ("It should exit within a second", |bot| bot.end()),
    ];
    for (requirement, protocol_check) in protocol_checks {
        let result = match grader.start() {
            Ok(Started::Level(..)) => break,
            Ok(Started::Outside(bot)) => protocol_check(bot),
            Err(fault) => Err(fault),
        };
        check.add(result.map_err(|fault| {
            let failure = Failure::of_fault(&empty, fault);
            Failure { reason: format!("{requirement}. {}", failure.reason), ..failure }
        }));
    }
    check
}

/// The bot's first move is asked for by `BEGIN` or `BOARD`, and its second by `TURN`.
fn play_two_moves(bot: &mut Started, game: &mut Game, bot_starts: bool) -> Result<(), BotFault> {
    for is_its_turn in [false, true, false, true].into_iter().skip(usize::from(bot_starts)) {
        let point = match game.legal_moves().first() {
            None => break,
            Some(&first) if !is_its_turn => first,
            Some(_) => bot.choose_move(game, Seed(0))?.0,
        };
        game.play(point).expect("both give only legal moves");
    }
    Ok(())
}

/// For a bot that was late: whether it had its answer in time, and held it back. It is asked again
/// and told to exit early, so that a bot that is just slow has no answer to give.
fn held_answer(grader: &Grader, bot_starts: bool) -> Option<BotFault> {
    let tolerance = grader.limits.tolerance / 4;
    let hasty = Grader { limits: MoveLimits { tolerance, ..grader.limits }, ..grader.clone() };
    let (mut bot, mut game) = (hasty.start().ok()?, Game::new(grader.variant, Player::X));
    match (play_two_moves(&mut bot, &mut game, bot_starts), bot) {
        (Err(BotFault::TimedOut { .. }), Started::Outside(bot)) => bot.held_move(tolerance),
        _ => None,
    }
}
