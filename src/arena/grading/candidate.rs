//! The bot that is being graded, kept running from one position to the next.

use super::{Exam, Failure, Topic};
use crate::arena::contestant::Seated;
use crate::engine::Seed;
use crate::protocol::{BotFault, Clearing};
use crate::rules::{Game, Point};

pub(super) struct Candidate<'a> {
    exam: &'a Exam<'a>,
    seated: Option<Seated<'a>>,
    /// The best way that has not failed yet.
    clearing: Clearing,
    asked: u64,
}

impl<'a> Candidate<'a> {
    pub(super) const fn new(exam: &'a Exam<'a>) -> Self {
        Self { exam, seated: None, clearing: Clearing::Restart, asked: 0 }
    }

    /// Its move in a position that has nothing to do with the last.
    pub(super) fn answer(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        if let Some(Seated::Outside(bot)) = &mut self.seated {
            let needs_begin = self.clearing == Clearing::Board && game.played().is_empty();
            if needs_begin || bot.clear(self.clearing).is_err() {
                self.clearing = if self.clearing == Clearing::Restart {
                    Clearing::Start
                } else {
                    Clearing::Board
                };
                self.seated = None;
            }
        }
        self.reply(topic, game)
    }

    /// Its move in the game that it is playing. After a fault it is started afresh.
    pub(super) fn reply(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        (self.exam.progress)(topic.description().0);
        self.asked += 1;
        let ask =
            |mut seated: Seated<'a>| Ok((seated.choose_move(game, Seed(self.asked))?.0, seated));
        let answer = self.seated.take().map_or_else(|| self.exam.seat(), Ok).and_then(ask);
        let (point, seated) = answer.map_err(|fault| Failure::of_fault(game, &fault))?;
        self.seated = Some(seated);
        Ok(point)
    }
}

impl<'a> Exam<'a> {
    pub(super) fn seat(&self) -> Result<Seated<'a>, BotFault> {
        self.contestant.seat(self.variant, self.terms, &self.stop, self.log)
    }
}
