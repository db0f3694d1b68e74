//! The bot that is being graded, kept running from one position to the next.

use super::{Failure, Grader, Topic};
use crate::arena::contestant::Started;
use crate::engine::Seed;
use crate::protocol::{BotFault, ResetMethod};
use crate::rules::{Game, Point};

pub(super) struct BotUnderTest<'a> {
    pub grader: &'a Grader<'a>,
    /// How to clear its board between positions, or `None` to start it anew for each. Each
    /// failure falls back to a simpler way.
    pub reset_method: Option<ResetMethod>,
    started: Option<Started<'a>>,
    asked: u64,
}

impl<'a> BotUnderTest<'a> {
    pub(super) const fn new(grader: &'a Grader<'a>, reset_method: Option<ResetMethod>) -> Self {
        Self { grader, reset_method, started: None, asked: 0 }
    }

    /// Its move in a new position, unrelated to the previous one.
    pub(super) fn answer(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        if let Some(Started::Outside(bot)) = &mut self.started {
            match self.reset_method {
                None => self.started = None,
                Some(ResetMethod::Board) if game.played().is_empty() => self.started = None,
                Some(method) if bot.clear(method).is_err() => {
                    (self.reset_method, self.started) = (method.fallback(), None);
                }
                Some(_) => {}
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
        let (point, started) = answer.map_err(|fault| Failure::of_fault(game, fault))?;
        self.started = Some(started);
        Ok(point)
    }
}

impl<'a> Grader<'a> {
    pub(super) fn start(&self) -> Result<Started<'a>, BotFault> {
        self.contestant.start(self.variant, self.limits, &self.stop, self.log)
    }
}
