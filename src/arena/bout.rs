//! One game of a match.

use std::time::{Duration, Instant};

use rand::{Rng, RngExt};

use super::Match;
use crate::engine::{Engine, Limits, Request, Seed};
use crate::protocol::{Bot, BotFault, CommandLine};
use crate::rules::{Game, IllegalMove, Level, Player, Point};

#[derive(Debug, Clone)]
pub(crate) enum Contestant {
    Level(Level),
    Outside(CommandLine),
}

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

    pub(crate) fn mean(self) -> Duration {
        self.total / self.moves.max(1)
    }
}

/// A game that has been played.
#[derive(Debug)]
pub(crate) struct Bout {
    /// From 0. Games 0 and 1 share an opening, with the sides swapped, and so on.
    pub number: usize,
    pub game: Game,
    pub ending: Ending,
    /// By side.
    pub time: [TimeUsed; 2],
}

impl Bout {
    pub(crate) const fn side_of(number: usize, player: Player) -> Side {
        if number.is_multiple_of(2) == matches!(player, Player::X) { Side::A } else { Side::B }
    }
}

enum Seated<'a> {
    Level(Level, Engine),
    Outside(Bot<'a>),
}

impl Match<'_> {
    /// Every game has new engines, so that none depends on those before it.
    pub(super) fn play(&self, number: usize) -> Bout {
        let (mut game, mut time) = (self.openings.nth(number / 2), [TimeUsed::default(); 2]);
        let ending = match self.play_out(number, &mut game, &mut time) {
            Ok(ending) => ending,
            // In Renju a forbidden move is one of the ordinary ways to lose.
            Err((_, BotFault::Illegal { cause: IllegalMove::Forbidden(_), .. })) => {
                Ending::Won(Bout::side_of(number, game.next_mover().opponent()))
            }
            Err((side, fault)) => Ending::Forfeited(side, fault),
        };
        Bout { number, game, ending, time }
    }

    fn play_out(
        &self,
        number: usize,
        game: &mut Game,
        time: &mut [TimeUsed; 2],
    ) -> Result<Ending, (Side, BotFault)> {
        let seat = |side| self.seat(side, number, game).map_err(|fault| (side, fault));
        let mut seats = [seat(Side::A)?, seat(Side::B)?];
        let mut rng = Seed(self.seed.rng().random::<u64>().wrapping_add(number as u64)).rng();
        while let Some(player) = game.to_move().filter(|_| game.played().len() < self.most_moves) {
            let side = Bout::side_of(number, player);
            let answer = self.ask(&mut seats[side as usize], game, &mut rng);
            let (point, taken) = answer.map_err(|fault| (side, fault))?;
            time[side as usize].add(TimeUsed { moves: 1, total: taken, longest: taken });
            game.play(point).expect("a seat gives only legal moves");
        }
        Ok(game
            .outcome()
            .winner()
            .map_or(Ending::Drawn, |winner| Ending::Won(Bout::side_of(number, winner))))
    }

    fn seat(&self, side: Side, number: usize, game: &Game) -> Result<Seated<'_>, BotFault> {
        match &self.contestants[side as usize] {
            Contestant::Level(level) => Ok(Seated::Level(*level, Engine::default())),
            Contestant::Outside(command) => {
                let transcript = Box::new(move |line: &str| (self.log)(number, side, line));
                Bot::start(command, game.variant(), self.terms, self.stop.clone(), transcript)
                    .map(Seated::Outside)
            }
        }
    }

    fn ask(
        &self,
        seat: &mut Seated,
        game: &Game,
        rng: &mut impl Rng,
    ) -> Result<(Point, Duration), BotFault> {
        let (level, engine) = match seat {
            Seated::Outside(bot) => return bot.choose_move(game),
            Seated::Level(level, engine) => (*level, engine),
        };
        let mut request = Request::new(level, Seed(rng.random()));
        // The other levels are defined by their own limits.
        if level == Level::Expert {
            request.limits = Limits {
                time: Some(self.terms.time),
                nodes: self.terms.nodes,
                are_binding: true,
                ..request.limits
            };
            request.threads = self.terms.threads;
        }
        request.limits.stop = self.stop.clone();
        let asked = Instant::now();
        let choice = engine.choose_move(game, &request, |_| {}).filter(|_| !self.stop.is_raised());
        choice.map(|choice| (choice.point, asked.elapsed())).ok_or(BotFault::Stopped)
    }
}
