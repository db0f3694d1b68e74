//! Whether a bot speaks the protocol as managers expect.

use super::{Check, Exam, Failure, Topic};
use crate::arena::contestant::Seated;
use crate::engine::Seed;
use crate::protocol::{Bot, BotFault};
use crate::rules::{Game, Player};

type Courtesy = fn(Bot) -> Result<(), BotFault>;

/// Also says whether the bot can play at all. On tic-tac-toe that is all that is asked.
pub(super) fn check(exam: &Exam) -> (Check, bool) {
    let (mut check, empty) = (Check::of(Topic::Manners), Game::new(exam.variant, Player::X));
    (exam.progress)(Topic::Manners.description().0);
    for bot_starts in [true, false] {
        check.add(play_two_moves(exam, empty.clone(), bot_starts));
        if !check.failures.is_empty() {
            return (check, false);
        }
    }
    let courtesies: [(&str, Courtesy); 2] = [
        (
            "Sent an INFO key and a command that it cannot know, it should answer UNKNOWN to the command",
            |mut bot| bot.try_the_unknown(),
        ),
        ("It should exit within a second", |bot| bot.end()),
    ];
    for (duty, courtesy) in courtesies.into_iter().filter(|_| !exam.variant.is_tic_tac_toe()) {
        let result = match exam.seat() {
            Ok(Seated::Level(..)) => break,
            Ok(Seated::Outside(bot)) => courtesy(bot),
            Err(fault) => Err(fault),
        };
        check.add(result.map_err(|fault| Failure {
            game: empty.clone(),
            reason: format!("{duty}. It {fault}."),
        }));
    }
    (check, true)
}

/// The first comes by `BEGIN` or by `BOARD`, and the second by `TURN`.
fn play_two_moves(exam: &Exam, mut game: Game, bot_starts: bool) -> Result<(), Failure> {
    let mut seated = exam.seat().map_err(|fault| Failure::of_fault(&game, &fault))?;
    for is_its_turn in [false, true, false, true].into_iter().skip(usize::from(bot_starts)) {
        let point = match game.legal_moves().first() {
            None => break,
            Some(&first) if !is_its_turn => first,
            Some(_) => {
                seated
                    .choose_move(&game, Seed(0))
                    .map_err(|fault| Failure::of_fault(&game, &fault))?
                    .0
            }
        };
        game.play(point).expect("both give only legal moves");
    }
    Ok(())
}
