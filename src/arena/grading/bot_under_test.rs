//! The bot that is being graded, kept running from one position to the next.

use super::{Failure, Grader, Topic};
use crate::arena::contestant::Started;
use crate::engine::Seed;
use crate::protocol::{BotFault, ResetMethod};
use crate::rules::{Game, Point};

pub(super) struct BotUnderTest<'a> {
    grader: &'a Grader<'a>,
    started: Option<Started<'a>>,
    /// How to clear its board between positions. Each failure falls back to a simpler way.
    reset_method: ResetMethod,
    asked: u64,
}

impl<'a> BotUnderTest<'a> {
    pub(super) const fn new(grader: &'a Grader<'a>) -> Self {
        Self { grader, started: None, reset_method: ResetMethod::Restart, asked: 0 }
    }

    /// Its move in a new position, unrelated to the previous one.
    pub(super) fn answer(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        if let Some(Started::Outside(bot)) = &mut self.started {
            let needs_begin = self.reset_method == ResetMethod::Board && game.played().is_empty();
            if needs_begin || bot.clear(self.reset_method).is_err() {
                self.reset_method = if self.reset_method == ResetMethod::Restart {
                    ResetMethod::Start
                } else {
                    ResetMethod::Board
                };
                self.started = None;
            }
        }
        self.reply(topic, game)
    }

    /// Its next move in the current game. After a fault, the next call restarts it.
    pub(super) fn reply(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        (self.grader.progress)(topic.description().0);
        self.asked += 1;
        let ask = |mut started: Started<'a>| {
            Ok((started.choose_move(game, Seed(self.asked))?.0, started))
        };
        let answer = self.started.take().map_or_else(|| self.grader.start(), Ok).and_then(ask);
        let (point, started) = answer.map_err(|fault| Failure::of_fault(game, &fault))?;
        self.started = Some(started);
        Ok(point)
    }
}

impl<'a> Grader<'a> {
    pub(super) fn start(&self) -> Result<Started<'a>, BotFault> {
        self.contestant.start(self.variant, self.limits, &self.stop, self.log)
    }
}
