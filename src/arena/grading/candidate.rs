//! The bot that is being graded, kept running from one position to the next.

use super::{Exam, Failure, Topic};
use crate::arena::contestant::Seated;
use crate::engine::Seed;
use crate::protocol::BotFault;
use crate::rules::{Game, Point};

pub(super) struct Candidate<'a> {
    exam: &'a Exam<'a>,
    seated: Option<Seated<'a>>,
    asked: u64,
}

impl<'a> Candidate<'a> {
    pub(super) const fn new(exam: &'a Exam<'a>) -> Self {
        Self { exam, seated: None, asked: 0 }
    }

    /// After a fault it is started afresh.
    pub(super) fn answer(&mut self, topic: Topic, game: &Game) -> Result<Point, Failure> {
        (self.exam.progress)(topic.description().0);
        self.try_answer(game).map_err(|fault| Failure::of_fault(game, &fault))
    }

    fn try_answer(&mut self, game: &Game) -> Result<Point, BotFault> {
        let mut seated = match self.seated.take() {
            Some(Seated::Outside(mut bot)) => bot.restart().map(|()| Seated::Outside(bot))?,
            Some(level) => level,
            None => self.exam.seat()?,
        };
        self.asked += 1;
        let (point, _) = seated.choose_move(game, Seed(self.asked))?;
        self.seated = Some(seated);
        Ok(point)
    }
}

impl<'a> Exam<'a> {
    pub(super) fn seat(&self) -> Result<Seated<'a>, BotFault> {
        self.contestant.seat(self.variant, self.terms, &self.stop, self.log)
    }
}
