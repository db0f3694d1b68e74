//! A level or a bot in an online seat.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::arena::Contestant;
use crate::engine::{Request, Seed, StopFlag};
use crate::jobs::{Job, KeptEngine, TakeTurn};
use crate::protocol::{BotFault, BotTurn, CommandLine, MoveLimits, SeatedBot};
use crate::rules::{Action, Level, Series};

pub(super) struct OnlinePlayer {
    contestant: Contestant,
    /// For a move by expert or a bot.
    time: Duration,
    seed: Seed,
    engine: KeptEngine,
    bot: SeatedBot,
}

impl OnlinePlayer {
    pub(super) fn new(contestant: Contestant, time: Duration, seed: Seed) -> Self {
        Self { contestant, time, seed, engine: KeptEngine::default(), bot: SeatedBot::default() }
    }

    pub(super) fn name(&self) -> String {
        match &self.contestant {
            Contestant::Level(level) => format!("inarow {}", level.word()),
            Contestant::Outside(command) => command.name().to_string(),
        }
    }

    /// A bot that cannot even start is to take no seat.
    pub(super) fn start(&mut self, series: &Series, stop: &StopFlag) -> Result<(), BotFault> {
        match self.contestant.clone() {
            Contestant::Level(_) => Ok(()),
            Contestant::Outside(command) => self.bot.start(turn(command, self.time, series, stop)),
        }
    }

    pub(super) fn act(&mut self, series: &Series, stop: &StopFlag) -> Result<Action, BotFault> {
        let command = match self.contestant.clone() {
            Contestant::Level(level) => return self.act_as(level, series, stop),
            Contestant::Outside(command) => command,
        };
        match self.bot.act(turn(command, self.time, series, stop), || Box::new(|_| {}))? {
            (Some(action), _) => Ok(action),
            (None, _) => self.act_as(SeatedBot::STAND_IN, series, stop),
        }
    }

    fn act_as(&self, level: Level, series: &Series, stop: &StopFlag) -> Result<Action, BotFault> {
        let mut request = Request::new(level, self.seed.for_next_move(series));
        if level == Level::EXPERT {
            request.limits.time = Some(self.time);
        }
        request.keep_to_clock(series, self.time);
        let job = TakeTurn {
            round: series.round().clone(),
            request,
            offer_seed: self.seed.for_game(series),
            engine: self.engine.clone(),
            latest_search: Default::default(),
        };
        let mut action = None;
        job.run(stop.clone(), |it| action = Some(it));
        action.filter(|_| !stop.is_raised()).ok_or(BotFault::Stopped)
    }
}

/// It accepts no takeback, so each turn follows on from the last.
fn turn<'a>(
    command: CommandLine,
    time: Duration,
    series: &'a Series,
    stop: &'a StopFlag,
) -> BotTurn<'a> {
    let limits = MoveLimits::in_round(time, NonZeroUsize::MIN, series.setup().clock);
    BotTurn { round: series.round(), command, limits, stop, follows_on: true }
}
