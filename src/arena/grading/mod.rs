//! Grades a bot: its conformance to the protocol, its tactics and its strength.

mod bot_under_test;
mod conformance;
mod every_line;
mod failure;
mod kept_state;
mod placement;
mod positions;
mod tactics;

#[cfg(test)]
mod tests;

use bot_under_test::BotUnderTest;
pub(crate) use failure::Failure;
use kept_state::Examiner;
pub(crate) use placement::Placement;
use tactics::Tactic;

use super::Contestant;
use crate::engine::StopFlag;
use crate::protocol::MoveLimits;
use crate::rules::Variant;

#[derive(Clone)]
pub(crate) struct Grader<'a> {
    pub contestant: &'a Contestant,
    /// What it is asked. Whatever they are, it must first show that it can play.
    pub topics: &'a [Topic],
    pub variant: Variant,
    pub limits: MoveLimits,
    /// The number of games against each level.
    pub games: usize,
    pub stop: StopFlag,
    /// Gets the protocol lines.
    pub log: &'a (dyn Fn(&str) + Sync),
    /// Gets the name of the current check, at each position or game.
    pub progress: &'a dyn Fn(&str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Conformance,
    Tactic(Tactic),
    EveryLine,
    Matches,
}

#[derive(Debug)]
pub(crate) struct Check {
    pub topic: Topic,
    /// How many positions, games or commands were tried.
    pub asked: usize,
    /// Shortest first.
    pub failures: Vec<Failure>,
    /// A fault ends a check, since a bot that hangs once would hang many times.
    pub stopped_early: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub checks: Vec<Check>,
    /// What was not asked, because the bot cannot play a game at all.
    pub skipped: Vec<Topic>,
    pub placement: Placement,
}

impl Grader<'_> {
    /// `None` if it was stopped.
    pub(crate) fn run(&self) -> Option<Report> {
        if self.stop.is_raised() {
            return None;
        }
        let mut report = Report { checks: vec![conformance::check(self)], ..Report::default() };
        if report.checks[0].stopped_early {
            report.skipped.extend(self.topics.iter().filter(|&&it| it != Topic::Conformance));
        } else {
            self.check_play(&mut report);
        }
        (!self.stop.is_raised()).then_some(report)
    }

    fn asks(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    fn check_play(&self, report: &mut Report) {
        let mut examiner = Examiner::new(self);
        let (games, most) = match self.variant.is_tic_tac_toe() {
            true => (positions::all(self.variant), usize::MAX),
            false => (positions::sampled(self.variant), positions::PER_TACTIC),
        };
        for topic in self.topics {
            let check = match topic {
                Topic::Conformance => continue,
                Topic::EveryLine => examiner.examine(|it| every_line::check(it, self.variant)),
                Topic::Tactic(tactic) => examiner.examine(|it| tactic.check(it, &games, most)),
                Topic::Matches => {
                    let (check, placement) = placement::play(self);
                    report.placement = placement;
                    check
                }
            };
            // A small board may have no position for a tactic.
            report.checks.extend((check.asked > 0).then_some(check));
        }
        if let Some(failure) = examiner.restart_failure {
            report.checks[0].add(Err(failure));
        }
    }
}

impl Report {
    pub(crate) fn is_passed(&self) -> bool {
        self.first_failure().is_none()
    }

    /// The one to mend first: in the protocol, or else a fault, or else a wrong move.
    pub(crate) fn first_failure(&self) -> Option<&Failure> {
        let checks = || self.checks.iter();
        (self.check(Topic::Conformance).and_then(|check| check.failures.first()))
            .or_else(|| checks().find_map(Check::fault))
            .or_else(|| checks().find_map(|check| check.failures.first()))
    }

    pub(crate) fn check(&self, topic: Topic) -> Option<&Check> {
        self.checks.iter().find(|check| check.topic == topic)
    }
}

impl Topic {
    /// In the order that they are asked.
    pub(crate) fn all_for(variant: Variant) -> Vec<Self> {
        let [win, block, fork, stop_fork] = Tactic::ALL.map(Self::Tactic);
        match variant.is_tic_tac_toe() {
            true => vec![Self::Conformance, Self::EveryLine, win, block],
            false => vec![Self::Conformance, win, block, fork, stop_fork, Self::Matches],
        }
    }

    /// Its name in JSON.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Conformance => "manners",
            Self::Tactic(Tactic::Win) => "wins",
            Self::Tactic(Tactic::Block) => "blocks",
            Self::Tactic(Tactic::Fork) => "forks",
            Self::Tactic(Tactic::StopFork) => "stops_forks",
            Self::EveryLine => "every_line",
            Self::Matches => "matches",
        }
    }

    /// What the bot should do, and what [`Check::asked`] counts.
    pub(crate) const fn description(self) -> (&'static str, &'static str) {
        match self {
            Self::Conformance => ("Follows the protocol", "test"),
            Self::Tactic(Tactic::Win) => ("Takes a win in one", "position"),
            Self::Tactic(Tactic::Block) => ("Blocks when it must", "position"),
            Self::Tactic(Tactic::Fork) => ("Finds a win in two", "position"),
            Self::Tactic(Tactic::StopFork) => ("Stops a win in two", "position"),
            Self::EveryLine => ("Never loses", "game"),
            Self::Matches => ("Finishes its games", "game"),
        }
    }
}

impl Check {
    const fn of(topic: Topic) -> Self {
        Self { topic, asked: 0, failures: Vec::new(), stopped_early: false }
    }

    pub(crate) fn fault(&self) -> Option<&Failure> {
        self.failures.iter().find(|failure| failure.is_fault())
    }

    pub(crate) fn wrong_moves(&self) -> impl Iterator<Item = &Failure> + Clone {
        self.failures.iter().filter(|failure| !failure.is_fault())
    }

    fn add(&mut self, answer: Result<(), Failure>) {
        self.asked += 1;
        self.failures.extend(answer.err());
    }

    fn stopped_by(mut self, fault: Failure) -> Self {
        self.add(Err(fault));
        Self { stopped_early: true, ..self }
    }
}
