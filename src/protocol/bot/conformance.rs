//! Protocol conformance checks: flushing, unknown input, and `END`.

use std::time::Duration;

use super::{Bot, BotFault, CommandLine, Process, Reply, TIME_TO_ACKNOWLEDGE, TIME_TO_EXIT, ok};
use crate::protocol::command::split_word;
use crate::protocol::wire::Coordinates;

impl Bot<'_> {
    /// After `START` has timed out: the fault, if `OK` comes out as the engine exits. It is started
    /// anew and given far less time, so that an engine that is just slow has no answer to give.
    pub(super) fn held_ok(mut self, command: &CommandLine) -> Option<BotFault> {
        self.connection.process = Process::start(command).ok()?;
        let is_silent =
            matches!(self.ask_to_start(TIME_TO_ACKNOWLEDGE), Err(BotFault::TimedOut { .. }));
        is_silent.then(|| self.connection.held_answer(Reply::Ok, TIME_TO_EXIT, ok))?
    }

    /// After a move has timed out: the fault, if the move comes out as the engine exits.
    pub(crate) fn held_move(mut self, grace: Duration) -> Option<BotFault> {
        self.connection.held_answer(Reply::Move, grace, Coordinates::parse)
    }

    /// Checks that the engine ignores an unknown `INFO` key, and answers an unknown command with
    /// `UNKNOWN`.
    pub(crate) fn check_unknown_commands(&mut self) -> Result<(), BotFault> {
        self.pause();
        self.connection.send(["INFO no_such_key 1".to_owned()]);
        let is_unknown =
            |line: &str| split_word(line).0.eq_ignore_ascii_case("UNKNOWN").then_some(());
        self.connection.ask(
            vec!["NOSUCHCOMMAND".to_owned()],
            Reply::Unknown,
            TIME_TO_ACKNOWLEDGE,
            is_unknown,
        )
    }

    pub(crate) fn end(mut self) -> Result<(), BotFault> {
        self.pause();
        self.connection.send(["END".to_owned()]);
        if self.connection.process.await_exit(TIME_TO_ACKNOWLEDGE) {
            Ok(())
        } else {
            Err(BotFault::DidNotExit)
        }
    }
}
