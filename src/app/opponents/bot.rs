//! An outside engine as an opponent. Its command comes from the settings, never from a game.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::computer::{Computer, EngineOptions};
use super::opponent::{Answer, Fault, Opponent, Reply, Turn};
use super::protocol_log::ProtocolLog;
use crate::engine::StopFlag;
use crate::jobs::Job;
use crate::protocol::{Bot, BotFault, CommandLine, MoveLimits};
use crate::rules::{Action, BotName, Level, OpeningPhase};
use crate::text::{Localizer, tr};

/// A bot that is this late has hung.
const TOLERANCE: Duration = Duration::from_secs(5);

pub(super) struct OutsideBot {
    name: BotName,
    options: EngineOptions,
    log: ProtocolLog,
    /// It is kept for as long as the game goes straight on, and ended after a fault.
    process: Option<(CommandLine, Bot<'static>)>,
    /// The rest of its answer in Swap2.
    planned: VecDeque<Action>,
}

/// In a browser, where a game against a bot can still arrive in a file.
pub(super) struct AbsentBot;

impl Opponent for AbsentBot {
    fn act(&mut self, _: &Turn, reply: &Reply) {
        reply.post(Err(Fault::NeedsDesktop));
    }
}

impl Opponent for OutsideBot {
    fn act(&mut self, turn: &Turn, reply: &Reply) {
        reply.post_in_time(Instant::now(), self.answer(turn, &reply.stop));
    }
}

impl OutsideBot {
    pub(super) const fn new(name: BotName, options: EngineOptions, log: ProtocolLog) -> Self {
        Self { name, options, log, process: None, planned: VecDeque::new() }
    }

    fn answer(&mut self, turn: &Turn, stop: &StopFlag) -> Result<Answer, Fault> {
        let (round, mut time) = (turn.series.round(), Duration::ZERO);
        self.planned.retain(|_| turn.follows_on);
        // Once the sides are settled, a move that may go anywhere is the bot's own.
        let is_free_move = round.phase() == Some(OpeningPhase::Anywhere)
            && round.phases_ahead().all(|it| !matches!(it, OpeningPhase::Choose { .. }));
        match round.phase() {
            _ if !self.planned.is_empty() => {}
            Some(_) if round.opening().is_renju() && !is_free_move => {}
            None | Some(OpeningPhase::Anywhere) => {
                let (command, mut bot) = self.take_or_start(turn, stop)?;
                let (point, time) = bot.choose_move(round.game())?;
                self.process = Some((command, bot));
                return Ok(Answer { time: Some(time), ..Action::Place(point).into() });
            }
            Some(OpeningPhase::Propose { .. }) if round.step() > 0 => {}
            Some(OpeningPhase::Propose { .. } | OpeningPhase::Choose { .. }) => {
                let ((_, mut bot), asked) = (self.take_or_start(turn, stop)?, Instant::now());
                self.planned = bot.play_swap2(round.game())?.unwrap_or_default().into();
                time = asked.elapsed();
            }
            Some(_) => {}
        }
        let answer = match self.planned.pop_front() {
            Some(action) => action.into(),
            None => self.stand_in(turn, stop)?,
        };
        Ok(Answer { time: Some(time), ..answer })
    }

    /// For a step of the opening that the protocol cannot ask for.
    fn stand_in(&self, turn: &Turn, stop: &StopFlag) -> Result<Answer, Fault> {
        self.logger(turn)(&tr!(Localizer::english(), "log-stand-in"));
        let (job, mut action) = (Computer::new(Level::HARD, self.options.clone()).job(turn), None);
        job.run(stop.clone(), |it| action = Some(it));
        Ok(Answer { is_stand_in: true, ..action.ok_or(BotFault::Stopped)?.into() })
    }

    fn take_or_start(
        &mut self,
        turn: &Turn,
        stop: &StopFlag,
    ) -> Result<(CommandLine, Bot<'static>), BotFault> {
        let (Turn { series, settings, .. }, process) = (turn, self.process.take());
        let command = match settings.choices.command(turn.seat) {
            _ if stop.is_raised() => return Err(BotFault::Stopped),
            Some(command) if command.name() == self.name => command,
            Some(other) => return Err(BotFault::CommandChanged(other.name())),
            None => return Err(BotFault::NoCommand),
        };
        let (time, threads) =
            (self.options.time(&settings.preferences), settings.preferences.engine_threads);
        let limits = MoveLimits {
            time,
            tolerance: TOLERANCE,
            nodes: None,
            threads,
            clock: series.setup().clock,
        };
        let mut bot = match process
            .filter(|(old, bot)| *old == command && bot.can_follow(series.game(), limits))
        {
            Some((_, bot)) => bot,
            None => {
                let log = self.logger(turn);
                log(&tr!(Localizer::english(), "log-starting", name = self.name));
                Bot::start(&command, series.game().variant(), limits, stop.clone(), Box::new(log))?
            }
        };
        bot.prepare(stop.clone(), series.round().time_left(turn.seat));
        Ok((command, bot))
    }

    /// With a lone bot there is no need to say whose each line is.
    fn logger(&self, turn: &Turn) -> impl Fn(&str) + Send + Sync + use<> {
        let (log, setup) = (self.log.clone(), turn.series.setup());
        let name = setup.seats[turn.seat.other()]
            .is_bot()
            .then(|| Localizer::english().seat_name(setup, turn.seat));
        move |line| log.write(&format!("{} {line}", name.as_deref().unwrap_or_default()))
    }
}
