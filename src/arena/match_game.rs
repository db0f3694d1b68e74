//! One game of a match.

use std::fmt::Display;
use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::contestant::Started;
use super::{Contestant, Openings};
use crate::engine::{Seed, StopFlag};
use crate::protocol::{BotFault, MoveLimits};
use crate::record::{self, Record};
use crate::rules::{Game, IllegalMove, Player, Role, TimeControl};

/// What all the games of a match or a tournament share.
pub(crate) struct Conditions {
    pub openings: Openings,
    /// By side. With a clock, the game runs it.
    pub limits: [MoveLimits; 2],
    /// A game is drawn once it has this many moves, the opening's included.
    pub max_moves: usize,
    pub seed: Seed,
    /// Ends play early. Games under way are dropped.
    pub stop: StopFlag,
}

/// The first contestant of a match, or the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];

    /// Who has the mark `player` in the game of this `number`.
    pub(crate) const fn playing(player: Player, number: usize) -> Self {
        if number.is_multiple_of(2) == matches!(player, Player::X) { Self::A } else { Self::B }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Ending<Fault = BotFault> {
    Won(Side),
    Drawn,
    Forfeited(Side, Fault),
}

impl<Fault> Ending<Fault> {
    pub(crate) const fn winner(&self) -> Option<Side> {
        match *self {
            Self::Won(side) => Some(side),
            Self::Drawn => None,
            Self::Forfeited(Side::A, _) => Some(Side::B),
            Self::Forfeited(Side::B, _) => Some(Side::A),
        }
    }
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
pub(crate) struct MatchGame<Fault = BotFault> {
    /// From 0. Games 0 and 1 share an opening, with the sides swapped, and so on.
    pub number: usize,
    pub game: Game,
    pub ending: Ending<Fault>,
    /// By side.
    pub time: [TimeUsed; 2],
}

impl MatchGame {
    pub(super) fn with_fault_as_text(self) -> MatchGame<String> {
        let ending = match self.ending {
            Ending::Won(side) => Ending::Won(side),
            Ending::Drawn => Ending::Drawn,
            Ending::Forfeited(side, fault) => {
                Ending::Forfeited(side, fault.on_board(self.game.variant().size()))
            }
        };
        MatchGame { number: self.number, game: self.game, ending, time: self.time }
    }
}

impl<Fault: Display> MatchGame<Fault> {
    /// `names` are by side.
    pub(crate) fn record(&self, names: [&str; 2]) -> Record {
        let (mut record, black) = (Record::of(&self.game), Side::playing(Player::X, self.number));
        let role = |side| if side == black { Role::Black } else { Role::White };
        [record.black_name, record.white_name] =
            Player::BOTH.map(|mark| names[Side::playing(mark, self.number) as usize].to_owned());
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

type Log<'a> = &'a (dyn Fn(Side, &str) + Sync);

impl Conditions {
    /// Every game starts new engines, so that no game depends on an earlier one. `contestants` are
    /// by side, and `log` gets the protocol lines of outside engines.
    pub(super) fn play(&self, number: usize, contestants: [&Contestant; 2], log: Log) -> MatchGame {
        let (mut game, mut time) = (self.openings.nth(number / 2), [TimeUsed::default(); 2]);
        let ending = (self.start(number, contestants, log))
            .and_then(|players| self.play_out(number, players, &mut game, &mut time))
            .unwrap_or_else(|(side, fault)| Ending::Forfeited(side, fault));
        MatchGame { number, game, ending, time }
    }

    /// X is started first, so that two bots that cannot start share the forfeits.
    fn start<'a>(
        &self,
        number: usize,
        contestants: [&Contestant; 2],
        log: Log<'a>,
    ) -> Result<[Started<'a>; 2], (Side, BotFault)> {
        let start = |player| {
            let (side, variant) = (Side::playing(player, number), self.openings.variant());
            contestants[side as usize]
                .start(variant, self.limits[side as usize], &self.stop, move |line| log(side, line))
                .map_err(|fault| (side, fault))
        };
        let (x, o) = (start(Player::X)?, start(Player::O)?);
        Ok(if Side::playing(Player::X, number) == Side::A { [x, o] } else { [o, x] })
    }

    fn play_out(
        &self,
        number: usize,
        mut players: [Started; 2],
        game: &mut Game,
        time: &mut [TimeUsed; 2],
    ) -> Result<Ending, (Side, BotFault)> {
        let mut rng = Seed(self.seed.rng().random::<u64>().wrapping_add(number as u64)).rng();
        let mut fouled = None;
        while let Some(player) = game.to_move().filter(|_| game.played().len() < self.max_moves) {
            let side = Side::playing(player, number);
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
            let side = Side::playing(player, number);
            players[side as usize].confirm_rule().map_err(|fault| (side, fault))?;
        }
        let winner = fouled.map(Player::opponent).or(game.outcome().winner());
        Ok(winner.map_or(Ending::Drawn, |winner| Ending::Won(Side::playing(winner, number))))
    }
}
