//! What the protocol asks of an engine besides moves.

use super::{Bot, BotFault, TIME_FOR_MANNERS};
use crate::protocol::command::split_word;

impl Bot<'_> {
    /// It has to ignore a key that it does not know, and say so of a command.
    pub(crate) fn try_the_unknown(&mut self) -> Result<(), BotFault> {
        self.pause();
        self.talk.send(["INFO no_such_key 1".to_owned()]);
        let is_unknown =
            |line: &str| split_word(line).0.eq_ignore_ascii_case("UNKNOWN").then_some(());
        self.talk.ask(vec!["NOSUCHCOMMAND".to_owned()], "UNKNOWN", TIME_FOR_MANNERS, is_unknown)
    }

    pub(crate) fn end(mut self) -> Result<(), BotFault> {
        self.pause();
        self.talk.send(["END".to_owned()]);
        if self.talk.process.await_exit(TIME_FOR_MANNERS) {
            Ok(())
        } else {
            Err(BotFault::Lingered)
        }
    }
}
