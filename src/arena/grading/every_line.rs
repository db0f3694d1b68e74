//! Plays every line of tic-tac-toe against a bot.

use super::{BotUnderTest, Check, Failure, Topic};
use crate::record::PointName;
use crate::rules::{Game, Player, Point, Variant};

/// With the bot as X and as O.
pub(super) fn check(tested: &mut BotUnderTest, variant: Variant) -> Check {
    let mut check = Check::of(Topic::EveryLine);
    let mut waiting = Vec::from(Player::BOTH.map(|bot| (Game::new(variant, Player::X), bot)));
    while let Some((start, bot)) = waiting.pop() {
        match play_out(tested, start, bot, |other| waiting.push((other, bot))) {
            Ok(game) if game.outcome().winner() == Some(bot.opponent()) => {
                check.add(Err(loss(game, bot)))
            }
            Ok(_) => check.add(Ok(())),
            Err(fault) => {
                check = check.stopped_by(fault);
                break;
            }
        }
    }
    check
        .failures
        .sort_by_key(|failure| (failure.game.played().len(), failure.game.played().to_vec()));
    check
}

/// Plays to the end, taking our first legal move at each turn and passing the others to `branch`.
fn play_out(
    tested: &mut BotUnderTest,
    mut game: Game,
    bot: Player,
    mut branch: impl FnMut(Game),
) -> Result<Game, Failure> {
    let mut is_following = game.to_move().is_some() && replay(tested, &game, bot)?;
    while let Some(player) = game.to_move() {
        let moves = match player == bot {
            false => game.legal_moves(),
            true if std::mem::replace(&mut is_following, true) => {
                vec![tested.reply(Topic::EveryLine, &game)?]
            }
            true => vec![tested.answer(Topic::EveryLine, &game)?],
        };
        let mut games =
            Vec::from_iter(moves.into_iter().filter_map(|point| game.with_move(point).ok()))
                .into_iter();
        game = games.next().expect("a game that is not over has a legal move");
        games.for_each(&mut branch);
    }
    Ok(game)
}

/// Its move in `game`, after it has played the moves before as far as it will.
pub(super) fn answer_after_replay(
    tested: &mut BotUnderTest,
    game: &Game,
) -> Result<Point, Failure> {
    match replay(tested, game, game.next_mover())? {
        true => tested.reply(Topic::EveryLine, game),
        false => tested.answer(Topic::EveryLine, game),
    }
}

/// Whether the side to move can force a win.
pub(super) fn is_won(game: &Game) -> bool {
    let wins = |after: Game| match after.to_move() {
        Some(_) => next_positions(&after).all(|reply| is_won(&reply)),
        None => after.outcome().winner().is_some(),
    };
    next_positions(game).any(wins)
}

fn next_positions(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().into_iter().filter_map(|point| game.with_move(point).ok())
}

/// Replays `game` with the bot move by move, as in a real game. Returns false if it has not moved
/// yet or plays differently this time, in which case it has to be sent the board.
fn replay(tested: &mut BotUnderTest, game: &Game, bot: Player) -> Result<bool, Failure> {
    let mut has_begun = false;
    for (index, &point) in
        game.points().iter().enumerate().filter(|&(index, _)| game.mover(index) == bot)
    {
        let ask = if std::mem::replace(&mut has_begun, true) {
            BotUnderTest::reply
        } else {
            BotUnderTest::answer
        };
        if ask(tested, Topic::EveryLine, &game.after(index))? != point {
            return Ok(false);
        }
    }
    Ok(has_begun)
}

fn loss(game: Game, bot: Player) -> Failure {
    let name = |index: usize| PointName::of(game.points()[index], game.variant().size());
    let last = game.played().len() - 1;
    let is_fork = game.after(last - 1).winning_points(bot.opponent()).count() > 1;
    let how = match is_fork {
        true => format!("to a fork: {} makes two threats at once", name(last - 2)),
        false => format!("by leaving {} open", name(last)),
    };
    let mut own_moves = (0..last).filter(|&index| game.mover(index) == bot);
    let losing_move = own_moves.find(|&index| is_won(&game.after(index + 1))).unwrap_or(last - 1);
    let reason = format!("As {bot} it loses in {} moves, {how}.", last + 1);
    Failure::of_move(game, losing_move, reason)
}
