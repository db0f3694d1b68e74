//! What an outside engine can do wrong.

use std::time::Duration;

use super::ErrorOutput;
use crate::protocol::LaunchError;
use crate::protocol::wire::Coordinates;
use crate::record::PointName;
use crate::rules::{BoardSize, IllegalMove, SeatName};
use crate::text::{Localize, Localizer, display_in_english, tr};

/// Its text completes a sentence that begins with the engine's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BotFault {
    Launch(LaunchError),
    /// Its seat has no command to start it with.
    NoCommand,
    /// Its seat's command now starts this other bot.
    CommandChanged(SeatName),
    /// It exited or closed its output.
    Crashed(ErrorOutput),
    TimedOut {
        waited: Duration,
    },
    /// It timed out, and its answer came out when it was told to exit.
    Unflushed,
    /// Likewise, when its input was closed.
    AnswersAtEndOfInput,
    /// Its time for the whole game is used up.
    OutOfTime,
    /// It timed out after sending only unexpected lines. `said` is the last of them.
    BadReply {
        said: String,
        expected: Reply,
    },
    Flooded {
        said: Option<String>,
    },
    Refused {
        asked: String,
        said: String,
    },
    Illegal {
        at: Coordinates,
        cause: IllegalMove,
    },
    Unasked(Coordinates),
    DidNotExit,
    Stopped,
}

/// The kind of line that a command calls for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Ok,
    Unknown,
    Move,
    Swap2,
}

display_in_english!(BotFault);

impl BotFault {
    /// Its text for beside a diagram, with squares named as they are there.
    pub(crate) fn on_board(&self, size: BoardSize) -> String {
        let l = Localizer::english();
        let name = |at: &Coordinates| match at.on(size) {
            Some(point) => PointName::of(point, size).to_string(),
            None => format!("\"{at}\""),
        };
        match self {
            Self::Illegal { at, cause } => {
                tr!(l, "bot-fault-illegal", point = name(at), cause = cause)
            }
            Self::Unasked(at) => tr!(l, "bot-fault-unasked", point = name(at)),
            _ => self.localize(l),
        }
    }
}

impl Localize for BotFault {
    fn localize(&self, l: Localizer) -> String {
        match self {
            Self::Launch(cause) => tr!(l, "bot-fault-launch", cause = cause),
            Self::NoCommand => tr!(l, "bot-fault-no-command"),
            Self::CommandChanged(other) => tr!(l, "bot-fault-command-changed", other = other),
            Self::Crashed(output) => match (output.last(), output.python_frame()) {
                (None, _) => tr!(l, "bot-fault-crashed"),
                (Some(said), None) => tr!(l, "bot-fault-crashed-saying", said = said),
                (Some(said), Some(frame)) => {
                    let (file, line) = (frame.file_name(), frame.line.to_string());
                    tr!(l, "bot-fault-crashed-at", file = file, line = line, said = said)
                }
            },
            Self::TimedOut { waited } => {
                tr!(l, "bot-fault-timed-out", milliseconds = waited.as_millis())
            }
            Self::Unflushed => tr!(l, "bot-fault-unflushed"),
            Self::AnswersAtEndOfInput => tr!(l, "bot-fault-answers-at-end"),
            Self::OutOfTime => tr!(l, "bot-fault-out-of-time"),
            Self::BadReply { said, expected } => {
                let expected = match expected {
                    Reply::Ok => "ok",
                    Reply::Unknown => "unknown",
                    Reply::Move => "move",
                    Reply::Swap2 => "swap2",
                };
                tr!(l, "bot-fault-bad-reply", said = said, expected = expected)
            }
            Self::Flooded { said: None } => tr!(l, "bot-fault-flooded"),
            Self::Flooded { said: Some(said) } => tr!(l, "bot-fault-flooded-saying", said = said),
            Self::Refused { asked, said } => {
                tr!(l, "bot-fault-refused", asked = asked, said = said)
            }
            Self::Illegal { at, cause } => {
                tr!(l, "bot-fault-illegal", point = at.to_string(), cause = cause)
            }
            Self::Unasked(at) => tr!(l, "bot-fault-unasked", point = at.to_string()),
            Self::DidNotExit => tr!(l, "bot-fault-did-not-exit"),
            Self::Stopped => tr!(l, "bot-fault-stopped"),
        }
    }
}
