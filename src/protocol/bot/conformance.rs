//! Protocol conformance checks: flushing, unknown input, and `END`.

use std::time::Duration;

use super::{Bot, BotFault, Reply, TIME_TO_ACKNOWLEDGE};
use crate::protocol::command::split_word;
use crate::protocol::wire::Coordinates;

impl Bot<'_> {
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
