//! One thing that a bot got wrong.

use crate::protocol::{BotFault, ErrorOutput};
use crate::rules::Game;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Failure {
    /// It includes the bot's wrong move, if it made one.
    pub game: Box<Game>,
    /// How many moves had been played when the bot went wrong.
    pub asked_after: usize,
    /// Sentences, which name squares as a diagram does.
    pub reason: String,
    /// Empty unless it crashed.
    pub error_output: ErrorOutput,
}

impl Failure {
    pub(super) fn of_move(game: Game, asked_after: usize, reason: String) -> Self {
        Self { game: Box::new(game), asked_after, reason, error_output: ErrorOutput::default() }
    }

    pub(super) fn of_fault(game: &Game, fault: BotFault) -> Self {
        let reason = format!("It {}.", fault.on_board(game.variant().size()));
        let error_output = match fault {
            BotFault::Crashed(output) => output,
            _ => ErrorOutput::default(),
        };
        Self {
            game: Box::new(game.clone()),
            asked_after: game.played().len(),
            reason,
            error_output,
        }
    }

    /// The position in which it went wrong, with the bot to move.
    pub(crate) fn position(&self) -> Game {
        let mut position = self.game.after(self.asked_after);
        position.drop_later_moves();
        position
    }

    /// Whether it made no legal move at all.
    pub(crate) fn is_fault(&self) -> bool {
        self.asked_after == self.game.played().len()
    }
}
