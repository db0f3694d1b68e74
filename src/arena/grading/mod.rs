//! Grades a bot: its conformance to the protocol, its tactics and its strength.

mod bot_under_test;
mod conformance;
mod every_line;
mod placement;
mod positions;
mod tactics;

#[cfg(test)]
mod tests;

use bot_under_test::BotUnderTest;
pub(crate) use placement::Placement;
use tactics::Tactic;

use super::Contestant;
use crate::engine::StopFlag;
use crate::protocol::{BotFault, MoveLimits};
use crate::rules::{Game, Variant};

pub(crate) struct Grader<'a> {
    pub contestant: Contestant,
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
}

#[derive(Debug)]
pub(crate) struct Failure {
    /// It ends with the bot's wrong move, if it made one.
    pub game: Game,
    /// A sentence.
    pub reason: String,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub checks: Vec<Check>,
    pub placement: Placement,
}

impl Grader<'_> {
    /// `None` if it was stopped. A bot that cannot play a game at all is asked nothing more.
    pub(crate) fn run(&self) -> Option<Report> {
        let (conformance, can_play) = conformance::check(self);
        let mut report = Report { checks: vec![conformance], ..Report::default() };
        if can_play && self.variant.is_tic_tac_toe() {
            let (mut tested, games) = (BotUnderTest::new(self), positions::all(self.variant));
            report.checks.push(every_line::check(&mut tested, self.variant));
            report.checks.extend(
                [Tactic::Win, Tactic::Block].map(|it| it.check(&mut tested, &games, usize::MAX)),
            );
        } else if can_play {
            let (mut tested, games) = (BotUnderTest::new(self), positions::sampled(self.variant));
            let checks = Tactic::ALL.map(|it| it.check(&mut tested, &games, positions::PER_TACTIC));
            report.checks.extend(checks.into_iter().filter(|check| check.asked > 0));
            drop(tested);
            let (matches, placement) = placement::play(self);
            report.checks.push(matches);
            report.placement = placement;
        }
        (!self.stop.is_raised()).then_some(report)
    }
}

impl Report {
    pub(crate) fn is_passed(&self) -> bool {
        self.checks.iter().all(|check| check.failures.is_empty())
    }
}

impl Topic {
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
        Self { topic, asked: 0, failures: Vec::new() }
    }

    fn add(&mut self, answer: Result<(), Failure>) {
        self.asked += 1;
        self.failures.extend(answer.err());
    }
}

impl Failure {
    fn of_fault(game: &Game, fault: &BotFault) -> Self {
        Self { game: game.clone(), reason: format!("It {fault}.") }
    }
}
