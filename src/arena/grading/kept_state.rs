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
        let (grader, first_method) = (self.grader, self.reset_method);
        let attempt = || {
            let mut tested = BotUnderTest::new(grader, first_method);
            (run(&mut tested), tested.reset_method)
        };
        let (check, method) = attempt();
        self.reset_method = method;
        let Some(method) = method.filter(|_| matches!(grader.contestant, Contestant::Outside(_)))
        else {
            return check;
        };
        let Some(suspect) = self.suspect(&check, || attempt().0) else { return check };
        self.reset_method = method.fallback();
        let safer = self.examine(run);
        if suspect.is_fault() && safer.stopped_early {
            // It fails now and then, however it is reset.
            self.reset_method = Some(method);
        } else if method == ResetMethod::Restart {
            let reason = format!(
                "It answers RESTART with OK, but keeps something from the game before. RESTART must \
                 clear the board. Newly started, it plays this position well, but not after \
                 RESTART: {}",
                suspect.reason
            );
            self.restart_failure = Some(Failure { reason, ..suspect.clone() });
        }
        safer
    }

    /// The check's fault or its shortest wrong move, if a new process makes none like it, and it is
    /// not down to chance or a busy machine. `again` repeats the check.
    fn suspect<'c>(&self, check: &'c Check, again: impl Fn() -> Check) -> Option<&'c Failure> {
        let is_right = |failure| self.is_right_when_new(check.topic, failure);
        let fault =
            check.fault().filter(|&it| (0..TRIALS).all(|_| is_right(it)) && again().stopped_early);
        fault.or_else(|| {
            let (shortest, wrong) = (check.wrong_moves().next()?, check.wrong_moves());
            let is_usual = 2 * wrong.clone().count() >= check.asked.max(TRIALS);
            let is_cured = wrong.cycle().take(TRIALS).all(is_right);
            (is_cured && (is_usual || again().failures.contains(shortest))).then_some(shortest)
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
