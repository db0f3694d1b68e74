//! Checks that a bot follows the Gomocup protocol.

use super::{Check, Failure, Grader, Topic};
use crate::arena::contestant::Started;
use crate::engine::Seed;
use crate::protocol::{Bot, BotFault};
use crate::rules::{Game, Player};

type ProtocolCheck = fn(Bot) -> Result<(), BotFault>;

/// Also returns whether the bot can play at all. In tic-tac-toe nothing more is checked.
pub(super) fn check(grader: &Grader) -> (Check, bool) {
    let (mut check, empty) = (Check::of(Topic::Conformance), Game::new(grader.variant, Player::X));
    (grader.progress)(Topic::Conformance.description().0);
    for bot_starts in [true, false] {
        check.add(play_two_moves(grader, empty.clone(), bot_starts));
        if !check.failures.is_empty() {
            return (check, false);
        }
    }
    let protocol_checks: [(&str, ProtocolCheck); 2] = [
        (
            "Sent an INFO key and a command that it cannot know, it should answer UNKNOWN to the command",
            |mut bot| bot.check_unknown_commands(),
        ),
        ("It should exit within a second", |bot| bot.end()),
    ];
    for (requirement, protocol_check) in
        protocol_checks.into_iter().filter(|_| !grader.variant.is_tic_tac_toe())
    {
        let result = match grader.start() {
            Ok(Started::Level(..)) => break,
            Ok(Started::Outside(bot)) => protocol_check(bot),
            Err(fault) => Err(fault),
        };
        check.add(result.map_err(|fault| Failure {
            game: empty.clone(),
            reason: format!("{requirement}. It {fault}."),
        }));
    }
    (check, true)
}

/// The bot's first move is asked for by `BEGIN` or `BOARD`, and its second by `TURN`.
fn play_two_moves(grader: &Grader, mut game: Game, bot_starts: bool) -> Result<(), Failure> {
    let mut started = grader.start().map_err(|fault| Failure::of_fault(&game, &fault))?;
    for is_its_turn in [false, true, false, true].into_iter().skip(usize::from(bot_starts)) {
        let point = match game.legal_moves().first() {
            None => break,
            Some(&first) if !is_its_turn => first,
            Some(_) => {
                started
                    .choose_move(&game, Seed(0))
                    .map_err(|fault| Failure::of_fault(&game, &fault))?
                    .0
            }
        };
        game.play(point).expect("both give only legal moves");
    }
    Ok(())
}
