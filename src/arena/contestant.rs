//! A player in a match: one of our levels, or an outside engine.

use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits, Pace, Request, Seed, StopFlag};
use crate::protocol::{Bot, BotFault, CommandLine, MoveLimits};
use crate::rules::{Game, Level, Point, Variant};

/// Kept on expert's clock for the moves that need no search, and for scheduling delays.
const RESERVE: Duration = Duration::from_millis(100);

#[derive(Debug, Clone)]
pub(crate) enum Contestant {
    Level(Level),
    Outside(CommandLine),
}

/// A contestant whose engine has been started.
pub(super) enum Started<'a> {
    Level(Request, Box<Engine>, MoveLimits),
    Outside(Bot<'a>),
}

impl Contestant {
    /// `log` gets an outside engine's protocol lines.
    pub(super) fn start<'a>(
        &self,
        variant: Variant,
        limits: MoveLimits,
        stop: &StopFlag,
        log: impl FnMut(&str) + Send + 'a,
    ) -> Result<Started<'a>, BotFault> {
        let mut request = match self {
            Self::Level(level) => Request::new(*level, Seed(0)),
            Self::Outside(command) => {
                return Bot::start(command, variant, limits, stop.clone(), Box::new(log))
                    .map(Started::Outside);
            }
        };
        // The other levels are defined by their own limits.
        if request.level == Level::EXPERT {
            request.limits = Limits {
                time: Some(limits.time),
                nodes: limits.nodes,
                are_binding: true,
                ..request.limits
            };
            request.threads = limits.threads;
        }
        request.limits.stop = stop.clone();
        Ok(Started::Level(request, Box::default(), limits))
    }
}

impl Started<'_> {
    /// See [`Bot::confirm_rule`].
    pub(super) fn confirm_rule(&mut self) -> Result<(), BotFault> {
        match self {
            Self::Outside(bot) => bot.confirm_rule(),
            Self::Level(..) => Ok(()),
        }
    }

    /// For the next move.
    pub(super) fn set_clock(&mut self, left: Duration, increment: Duration) {
        match self {
            Self::Outside(bot) => bot.set_time_left(left),
            Self::Level(request, _, limits) if request.level == Level::EXPERT => {
                let pace = Pace::of_clock(left.saturating_sub(RESERVE), increment);
                request.limits.set_pace(pace.at_most(limits.time));
            }
            Self::Level(..) => {}
        }
    }

    /// A legal move, and the time that it took.
    pub(super) fn choose_move(
        &mut self,
        game: &Game,
        seed: Seed,
    ) -> Result<(Point, Duration), BotFault> {
        let (request, engine) = match self {
            Self::Outside(bot) => return bot.choose_move(game),
            Self::Level(request, engine, _) => (request, engine),
        };
        request.seed = seed;
        let asked = Instant::now();
        let choice =
            engine.choose_move(game, request, |_| {}).filter(|_| !request.limits.stop.is_raised());
        choice.map(|choice| (choice.point, asked.elapsed())).ok_or(BotFault::Stopped)
    }
}
