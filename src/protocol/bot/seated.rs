//! An outside engine that plays a whole round: its opening rule, its clock and its takebacks.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::{Bot, BotFault, MoveLimits, Transcript};
use crate::engine::StopFlag;
use crate::protocol::CommandLine;
use crate::rules::{Action, Level, OpeningPhase, Round, TimeControl};

/// A bot that is this late has hung.
const TOLERANCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct SeatedBot {
    /// It is kept for as long as the game goes straight on, and ended after a fault.
    process: Option<(CommandLine, Bot<'static>)>,
    /// The rest of its answer in Swap2.
    planned: VecDeque<Action>,
}

pub(crate) struct BotTurn<'a> {
    pub round: &'a Round,
    pub command: CommandLine,
    pub limits: MoveLimits,
    pub stop: &'a StopFlag,
    /// Whether the round has not changed since the engine's last action.
    pub follows_on: bool,
}

impl MoveLimits {
    pub(crate) const fn in_round(
        time: Duration,
        threads: NonZeroUsize,
        clock: Option<TimeControl>,
    ) -> Self {
        Self { time, tolerance: TOLERANCE, nodes: None, threads, clock }
    }
}

impl SeatedBot {
    /// Who takes the steps that the engine cannot be asked for.
    pub(crate) const STAND_IN: Level = Level::HARD;

    /// Starts the engine ahead of its first turn, to learn that it runs.
    pub(crate) fn start(&mut self, turn: BotTurn) -> Result<(), BotFault> {
        let bot = self.take_or_start(&turn, || Box::new(|_| {}))?;
        self.process = Some((turn.command, bot));
        Ok(())
    }

    /// Its action, or `None` for a step of the opening that the protocol cannot ask for, and the
    /// time that it took. `transcript` is called each time that the engine is started.
    pub(crate) fn act(
        &mut self,
        turn: BotTurn,
        transcript: impl FnOnce() -> Transcript<'static>,
    ) -> Result<(Option<Action>, Duration), BotFault> {
        let (round, mut time) = (turn.round, Duration::ZERO);
        self.planned.retain(|_| turn.follows_on);
        // Once the sides are settled, a move that may go anywhere is the bot's own.
        let is_free_move = round.phase() == Some(OpeningPhase::Anywhere)
            && round.phases_ahead().all(|it| !matches!(it, OpeningPhase::Choose { .. }));
        match round.phase() {
            _ if !self.planned.is_empty() => {}
            Some(_) if round.opening().is_renju() && !is_free_move => {}
            None | Some(OpeningPhase::Anywhere) => {
                let mut bot = self.take_or_start(&turn, transcript)?;
                let (point, time) = bot.choose_move(round.game())?;
                self.process = Some((turn.command, bot));
                return Ok((Some(Action::Place(point)), time));
            }
            Some(OpeningPhase::Propose { .. }) if round.step() > 0 => {}
            Some(OpeningPhase::Propose { .. } | OpeningPhase::Choose { .. }) => {
                let (mut bot, asked) = (self.take_or_start(&turn, transcript)?, Instant::now());
                self.planned = bot.play_swap2(round.game())?.unwrap_or_default().into();
                time = asked.elapsed();
            }
            Some(_) => {}
        }
        Ok((self.planned.pop_front(), time))
    }

    fn take_or_start(
        &mut self,
        BotTurn { round, command, limits, stop, .. }: &BotTurn,
        transcript: impl FnOnce() -> Transcript<'static>,
    ) -> Result<Bot<'static>, BotFault> {
        let (game, stop) = (round.game(), StopFlag::clone(stop));
        let running = self.process.take();
        let mut bot = match running.filter(|it| it.0 == *command && it.1.can_follow(game, *limits))
        {
            _ if stop.is_raised() => return Err(BotFault::Stopped),
            Some((_, bot)) => bot,
            None => Bot::start(command, game.variant(), *limits, stop.clone(), transcript())?,
        };
        bot.prepare(stop, round.to_act().and_then(|seat| round.time_left(seat)));
        Ok(bot)
    }
}
