//! One of our levels or an outside engine, asked for moves in the same way.

use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits, Request, Seed, StopFlag};
use crate::protocol::{Bot, BotFault, CommandLine, Terms};
use crate::rules::{Game, Level, Point, Variant};

#[derive(Debug, Clone)]
pub(crate) enum Contestant {
    Level(Level),
    Outside(CommandLine),
}

/// A contestant that is ready to play.
pub(super) enum Seated<'a> {
    Level(Request, Engine),
    Outside(Bot<'a>),
}

impl Contestant {
    /// `hear` gets an outside engine's protocol lines.
    pub(super) fn seat<'a>(
        &self,
        variant: Variant,
        terms: Terms,
        stop: &StopFlag,
        hear: impl FnMut(&str) + Send + 'a,
    ) -> Result<Seated<'a>, BotFault> {
        let mut request = match self {
            Self::Level(level) => Request::new(*level, Seed(0)),
            Self::Outside(command) => {
                return Bot::start(command, variant, terms, stop.clone(), Box::new(hear))
                    .map(Seated::Outside);
            }
        };
        // The other levels are defined by their own limits.
        if request.level == Level::Expert {
            request.limits = Limits {
                time: Some(terms.time),
                nodes: terms.nodes,
                are_binding: true,
                ..request.limits
            };
            request.threads = terms.threads;
        }
        request.limits.stop = stop.clone();
        Ok(Seated::Level(request, Engine::default()))
    }
}

impl Seated<'_> {
    /// A legal move, and the time that it took.
    pub(super) fn choose_move(
        &mut self,
        game: &Game,
        seed: Seed,
    ) -> Result<(Point, Duration), BotFault> {
        let (request, engine) = match self {
            Self::Outside(bot) => return bot.choose_move(game),
            Self::Level(request, engine) => (request, engine),
        };
        request.seed = seed;
        let asked = Instant::now();
        let choice =
            engine.choose_move(game, request, |_| {}).filter(|_| !request.limits.stop.is_raised());
        choice.map(|choice| (choice.point, asked.elapsed())).ok_or(BotFault::Stopped)
    }
}
