//! Tells a bot's own mistakes from those that come of an earlier game, which it has not forgotten.
//!
//! Starting a bot for each of thousands of positions is slow, so one process answers many.

use super::{BotUnderTest, Check, Failure, Grader, Topic, every_line};
use crate::arena::Contestant;
use crate::protocol::ResetMethod;

/// A new process must get this many right, so that a bot that guesses is not blamed for its memory.
const TRIALS: usize = 10;

pub(super) struct Examiner<'a> {
    grader: &'a Grader<'a>,
    reset_method: Option<ResetMethod>,
    /// Set if the bot accepts `RESTART` and does not obey it. Other ways to reset are optional.
    pub restart_failure: Option<Failure>,
}

impl<'a> Examiner<'a> {
    pub(super) const fn new(grader: &'a Grader<'a>) -> Self {
        Self { grader, reset_method: Some(ResetMethod::Restart), restart_failure: None }
    }

    /// Runs a check. If its failures come of earlier games, runs it again with a safer reset.
    pub(super) fn examine(&mut self, run: impl Fn(&mut BotUnderTest) -> Check) -> Check {
        loop {
            let (grader, first_method) = (self.grader, self.reset_method);
            let attempt = || {
                let mut tested = BotUnderTest::new(grader, first_method);
                (run(&mut tested), tested.reset_method)
            };
            let (check, method) = attempt();
            self.reset_method = method;
            // Chance and a busy machine do not repeat themselves.
            let leak = self.right_when_new(&check).filter(|it| attempt().0.failures.contains(it));
            let (Some(leak), Some(method)) = (leak, method) else { return check };
            if method == ResetMethod::Restart {
                self.restart_failure = Some(Failure {
                    reason: format!(
                        "It answers RESTART with OK, but keeps something from the game before. \
                         RESTART must clear the board. Newly started, it plays this position \
                         well, but not after RESTART: {}",
                        leak.reason
                    ),
                    ..leak.clone()
                });
            }
            self.reset_method = method.fallback();
        }
    }

    /// The check's fault or its shortest wrong move, if a new process makes none like it.
    fn right_when_new<'c>(&self, check: &'c Check) -> Option<&'c Failure> {
        if self.reset_method.is_none() || matches!(self.grader.contestant, Contestant::Level(_)) {
            return None;
        }
        [true, false].into_iter().find_map(|is_fault| {
            let mut failures = check.failures.iter().filter(|it| it.is_fault() == is_fault);
            let mut trials = failures.clone().cycle().take(TRIALS);
            trials.all(|it| self.is_right_when_new(check.topic, it)).then(|| failures.next())?
        })
    }

    fn is_right_when_new(&self, topic: Topic, failure: &Failure) -> bool {
        let (mut tested, position) = (BotUnderTest::new(self.grader, None), failure.position());
        let answer = match topic {
            Topic::EveryLine => every_line::answer_after_replay(&mut tested, &position),
            _ => tested.answer(topic, &position),
        };
        answer.ok().and_then(|point| position.with_move(point).ok()).is_some_and(
            |after| match topic {
                _ if failure.is_fault() => true,
                Topic::Tactic(tactic) => tactic.is_done(&after),
                _ => !every_line::is_won(&after),
            },
        )
    }
}
