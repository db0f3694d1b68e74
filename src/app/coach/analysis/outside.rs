//! Analysis by an outside engine. Its command comes from the settings, never from a game.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Line, Lines, Worth};
use crate::app::platform::Reporter;
use crate::protocol::{AnalysisLine, Bot, BotFault, CommandLine, MoveLimits};
use crate::rules::{Game, Variant};
use crate::storage::Preferences;

/// An engine that has not stopped this long after it was asked to has hung.
const TOLERANCE: Duration = Duration::from_secs(2);
/// A plain engine says nothing until it moves, so it is asked again and again, each time for longer.
const FIRST_SEARCH: Duration = Duration::from_secs(1);
const LONGEST_SEARCH: Duration = Duration::from_hours(24);

/// A job holds the lock while the engine thinks.
type Process = Arc<Mutex<Option<(CommandLine, Variant, Bot<'static>)>>>;

/// The engine's process is kept from one position to the next.
#[derive(Default)]
pub(super) struct OutsideEngine(Process);

pub(super) struct Job {
    process: Process,
    command: CommandLine,
    limits: MoveLimits,
}

impl OutsideEngine {
    pub(super) fn job(&self, command: CommandLine, preferences: &Preferences) -> Job {
        let (time, threads) = (preferences.engine_time, preferences.engine_threads);
        let limits = MoveLimits { time, tolerance: TOLERANCE, nodes: None, threads, clock: None };
        Job { process: self.0.clone(), command, limits }
    }

    /// Takes the process, if there is one. Dropping it waits for its job, and for it to exit.
    pub(super) fn take(&mut self) -> Option<Self> {
        let is_idle = self.0.try_lock().is_ok_and(|process| process.is_none());
        (!is_idle).then(|| std::mem::take(self))
    }
}

/// No engine outlives the window.
impl Drop for OutsideEngine {
    fn drop(&mut self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

impl Job {
    pub(super) fn run(self, game: &Game, count: NonZeroUsize, reporter: &Reporter<Lines>) {
        let mut found = Lines::default();
        let fault = self.analyse(game, count, reporter, &mut found).err().map(Arc::new);
        reporter.post(Lines { is_final: true, fault, ..found });
    }

    fn analyse(
        self,
        game: &Game,
        count: NonZeroUsize,
        reporter: &Reporter<Lines>,
        found: &mut Lines,
    ) -> Result<(), BotFault> {
        let (Self { process, command, limits }, variant) = (self, game.variant());
        let mut process = process.lock().unwrap_or_else(PoisonError::into_inner);
        if reporter.stop.is_raised() {
            return Err(BotFault::Stopped);
        }
        let mut bot = match process
            .take()
            .filter(|(old, played, _)| (old, *played) == (&command, variant))
        {
            Some((.., bot)) => bot,
            None => Bot::start(&command, variant, limits, reporter.stop.clone(), Box::new(|_| {}))?,
        };
        let (mut by_rank, mut score, mut time) = (BTreeMap::new(), None, FIRST_SEARCH);
        loop {
            let started = Instant::now();
            let best = bot.analyse(game, time, count, &reporter.stop, |line: AnalysisLine| {
                if line.depth.is_some_and(|depth| depth < found.depth) && line.rank == 0 {
                    return;
                }
                score = if line.rank == 0 { line.score } else { score };
                found.depth = found.depth.max(line.depth.unwrap_or_default());
                if !line.moves.is_empty() {
                    by_rank.insert(
                        line.rank,
                        Line { moves: line.moves, worth: Worth::Outside(line.score) },
                    );
                    found.lines = by_rank.values().cloned().collect();
                }
                reporter.post(found.clone());
            })?;
            if by_rank.is_empty() {
                found.lines = vec![Line { moves: vec![best], worth: Worth::Outside(score) }];
                reporter.post(found.clone());
            }
            // An engine that answers early has nothing more to find.
            if reporter.stop.is_raised() || started.elapsed() < time / 4 || time >= LONGEST_SEARCH {
                break;
            }
            time = if bot.analyses_live() { LONGEST_SEARCH } else { 2 * time };
        }
        *process = Some((command, variant, bot));
        Ok(())
    }
}
