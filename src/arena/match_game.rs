//! One game of a match.

use std::time::Duration;

use rand::RngExt;

use super::Match;
use crate::engine::Seed;
use crate::protocol::BotFault;
use crate::record::{self, Record};
use crate::rules::{Game, IllegalMove, Player, Role, TimeControl};

/// The first contestant of a match, or the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];
}

#[derive(Debug)]
pub(crate) enum Ending {
    Won(Side),
    Drawn,
    Forfeited(Side, BotFault),
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct TimeUsed {
    pub moves: u32,
    pub total: Duration,
    pub longest: Duration,
}

impl TimeUsed {
    pub(super) fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }

    fn left_on(self, clock: TimeControl) -> Duration {
        (clock.base + clock.increment * self.moves).saturating_sub(self.total)
    }

    pub(crate) fn mean(self) -> Duration {
        self.total / self.moves.max(1)
    }
}

/// A finished game of a match.
#[derive(Debug)]
pub(crate) struct MatchGame {
    /// From 0. Games 0 and 1 share an opening, with the sides swapped, and so on.
    pub number: usize,
    pub game: Game,
    pub ending: Ending,
    /// By side.
    pub time: [TimeUsed; 2],
}

impl MatchGame {
    pub(crate) const fn side_of(number: usize, player: Player) -> Side {
        if number.is_multiple_of(2) == matches!(player, Player::X) { Side::A } else { Side::B }
    }

    /// `names` are by side.
    pub(crate) fn record(&self, names: [&str; 2]) -> Record {
        let (mut record, black) = (Record::of(&self.game), Self::side_of(self.number, Player::X));
        let role = |side| if side == black { Role::Black } else { Role::White };
        [record.black_name, record.white_name] =
            Player::BOTH.map(|mark| names[Self::side_of(self.number, mark) as usize].to_owned());
        record.tags.set("RO", [self.number + 1]);
        let end = self.game.played().len();
        match &self.ending {
            _ if self.game.to_move().is_none() => {}
            Ending::Drawn => record.ending = Some(record::Ending::Drawn),
            &Ending::Won(side) => {
                record.set_forfeit(role(side), "F");
                record.add_comment(end, "Black played a forbidden move.");
            }
            Ending::Forfeited(side, fault) => {
                record.set_forfeit(role(*side).opponent(), "F");
                record.add_comment(end, &format!("{} {fault}.", names[*side as usize]));
            }
        }
        record
    }
}

impl Match<'_> {
    /// Every game starts new engines, so that no game depends on an earlier one.
    pub(super) fn play(&self, number: usize) -> MatchGame {
        let (mut game, mut time) = (self.openings.nth(number / 2), [TimeUsed::default(); 2]);
        let ending = (self.play_out(number, &mut game, &mut time))
            .unwrap_or_else(|(side, fault)| Ending::Forfeited(side, fault));
        MatchGame { number, game, ending, time }
    }

    fn play_out(
        &self,
        number: usize,
        game: &mut Game,
        time: &mut [TimeUsed; 2],
    ) -> Result<Ending, (Side, BotFault)> {
        let start = |side| {
            let (contestant, log) = (&self.contestants[side as usize], move |line: &str| {
                (self.log)(number, side, line)
            });
            contestant
                .start(game.variant(), self.limits[side as usize], &self.stop, log)
                .map_err(|fault| (side, fault))
        };
        let mut players = [start(Side::A)?, start(Side::B)?];
        let mut rng = Seed(self.seed.rng().random::<u64>().wrapping_add(number as u64)).rng();
        let mut fouled = None;
        while let Some(player) = game.to_move().filter(|_| game.played().len() < self.max_moves) {
            let side = MatchGame::side_of(number, player);
            let (mover, clock) = (&mut players[side as usize], self.limits[side as usize].clock);
            let left = clock.map(|clock| time[side as usize].left_on(clock));
            if let Some((left, clock)) = left.zip(clock) {
                mover.set_clock(left, clock.increment);
            }
            let (point, taken) = match mover.choose_move(game, Seed(rng.random())) {
                // In Renju a forbidden move is one of the ordinary ways to lose.
                Err(BotFault::Illegal { cause: IllegalMove::Forbidden(_), .. }) => {
                    fouled = Some(player);
                    break;
                }
                Ok((_, taken)) | Err(BotFault::TimedOut { waited: taken })
                    if left.is_some_and(|left| taken > left) =>
                {
                    return Err((side, BotFault::OutOfTime));
                }
                answer => answer.map_err(|fault| (side, fault))?,
            };
            time[side as usize].add(TimeUsed { moves: 1, total: taken, longest: taken });
            game.play(point).expect("a contestant gives only legal moves");
        }
        // The game may have ended before a side's first turn.
        for player in Player::BOTH.into_iter().filter(|&player| Some(player) != fouled) {
            let side = MatchGame::side_of(number, player);
            players[side as usize].confirm_rule().map_err(|fault| (side, fault))?;
        }
        let winner = fouled.map(Player::opponent).or(game.outcome().winner());
        Ok(winner.map_or(Ending::Drawn, |winner| Ending::Won(MatchGame::side_of(number, winner))))
    }
}
