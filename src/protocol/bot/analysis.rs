//! Asking an outside engine to analyse a position.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use super::analysis_line::{AnalysisLine, AnalysisReader};
use super::{Bot, BotFault, Reply, ResetMethod, TIME_TO_ACKNOWLEDGE, command_with_stones};
use crate::engine::StopFlag;
use crate::protocol::wire::{self, Coordinates};
use crate::rules::{Game, Point};

/// Engines keep times as 32-bit numbers of milliseconds.
const MAX_TIME: Duration = Duration::from_millis(wire::NO_CLOCK as u64 - 1);

/// What an engine understands beyond the Gomocup protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Extensions {
    None,
    /// `YXBOARD`, `YXNBEST` and `YXSTOP`.
    Yixin,
}

impl Bot<'_> {
    /// Has the engine think about `game` for `time` or until `stop` is raised, and returns its
    /// move. `report` gets each line of its analysis, if it prints any, up to the best `lines`.
    ///
    /// `game` must be unfinished and of the bot's variant, but need not follow from the last one.
    /// An engine that ignores the request to stop is given the bot's tolerance, and the fault is
    /// then [`BotFault::Stopped`] or, if `stop` is not raised, [`BotFault::TimedOut`]. After any
    /// fault the bot cannot be used. The engine keeps `time` as its limit, so a game needs another
    /// bot.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        time: Duration,
        lines: NonZeroUsize,
        stop: &StopFlag,
        mut report: impl FnMut(AnalysisLine),
    ) -> Result<Point, BotFault> {
        // A stop must not cut an exchange short, or the engine could not be asked again.
        self.connection.stop = StopFlag::default();
        let time = time.min(MAX_TIME);
        let (extensions, asked) = self.ask_for_analysis(game, time, lines)?;
        let mut reader = AnalysisReader::new(game, lines);
        let mut listen = |line: &str| reader.read(line).map(&mut report).is_some();
        self.connection.stop = stop.clone();
        let answer = self.await_move(&asked, time, &mut listen);
        self.connection.stop = StopFlag::default();
        let answer = match answer {
            Err(BotFault::Stopped | BotFault::TimedOut { .. } | BotFault::BadReply { .. }) => {
                self.connection.send([match extensions {
                    Extensions::Yixin => "YXSTOP".to_owned(),
                    Extensions::None => turn_limit(Duration::ZERO),
                }]);
                self.await_move(&asked, self.limits.tolerance, &mut listen)
            }
            answer => answer,
        };
        let at = answer.map_err(|fault| match fault {
            BotFault::TimedOut { .. } | BotFault::BadReply { .. } if stop.is_raised() => {
                BotFault::Stopped
            }
            BotFault::TimedOut { .. } => {
                BotFault::TimedOut { waited: time.saturating_add(self.limits.tolerance) }
            }
            fault => fault,
        })?;
        self.last_answer = Instant::now();
        self.accept_move(game, at)
    }

    /// Whether an analysis has shown that it has Yixin's extensions, and so can be stopped.
    pub(crate) fn analyses_live(&self) -> bool {
        self.extensions == Some(Extensions::Yixin)
    }

    /// Also returns the command that the move will answer.
    fn ask_for_analysis(
        &mut self,
        game: &Game,
        time: Duration,
        lines: NonZeroUsize,
    ) -> Result<(Extensions, String), BotFault> {
        self.pause();
        self.connection.drain_output()?;
        let extensions = self.extensions.map_or_else(|| self.probe_extensions(), Ok)?;
        self.extensions = Some(extensions);
        let mut commands = vec![turn_limit(time), format!("INFO time_left {}", wire::NO_CLOCK)];
        let question = match extensions {
            Extensions::Yixin => {
                commands.push("INFO show_detail 3".to_owned());
                commands.extend(command_with_stones("YXBOARD", game));
                vec![format!("YXNBEST {lines}")]
            }
            // Some engines add BOARD's stones to those that they have.
            Extensions::None
                if self.known_board.is_none()
                    || was_understood(self.clear(ResetMethod::Restart))? =>
            {
                self.prompt(game)
            }
            Extensions::None => command_with_stones("BOARD", game),
        };
        let asked = question[0].clone();
        self.connection.send(commands);
        self.connection.send(question);
        Ok((extensions, asked))
    }

    /// An engine with Yixin's extensions answers `YXSHOWINFO` with its limits.
    fn probe_extensions(&mut self) -> Result<Extensions, BotFault> {
        let read = |line: &str| match line.to_ascii_uppercase() {
            line if line.starts_with("MESSAGE INFO MAX_") => Some(Extensions::Yixin),
            line if line.starts_with("UNKNOWN") => Some(Extensions::None),
            _ => None,
        };
        let wait = TIME_TO_ACKNOWLEDGE.max(self.limits.tolerance);
        match self.connection.ask(vec!["YXSHOWINFO".to_owned()], Reply::Unknown, wait, read) {
            Err(BotFault::TimedOut { .. } | BotFault::BadReply { .. }) => Ok(Extensions::None),
            // If this `ERROR` is about the rule, sending the rule again brings another.
            Err(BotFault::Refused { .. }) => {
                self.send_settings();
                Ok(Extensions::None)
            }
            answer => answer,
        }
    }

    /// `listen` gets every other line, and says whether it was analysis. That is never a flood,
    /// however long the search.
    fn await_move(
        &mut self,
        asked: &str,
        wait: Duration,
        listen: &mut impl FnMut(&str) -> bool,
    ) -> Result<Coordinates, BotFault> {
        let started = Instant::now();
        while let Some(left) = wait.checked_sub(started.elapsed()) {
            let read = |line: &str| match Coordinates::parse(line) {
                None => listen(line).then_some(None),
                at => Some(at),
            };
            match self.connection.await_reply(asked, Reply::Move, left, read)? {
                Some(at) => return Ok(at),
                None => self.connection.process.allow_more_output(),
            }
        }
        Err(BotFault::TimedOut { waited: wait })
    }
}

fn turn_limit(time: Duration) -> String {
    format!("INFO timeout_turn {}", time.as_millis())
}

/// An engine may refuse an optional command, or ignore it.
fn was_understood(answer: Result<(), BotFault>) -> Result<bool, BotFault> {
    match answer {
        Err(BotFault::Refused { .. } | BotFault::TimedOut { .. } | BotFault::BadReply { .. }) => {
            Ok(false)
        }
        answer => answer.map(|()| true),
    }
}
