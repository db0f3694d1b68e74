//! What an outside engine can do wrong.

use std::io;
use std::time::Duration;

use crate::protocol::wire::Coordinates;
use crate::rules::IllegalMove;

/// Each reads as the end of a sentence that begins with the engine's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BotFault {
    #[error("could not be started: {0}")]
    Launch(io::Error),
    #[error("crashed, or closed its output{}", quoted("; its last error was", .complaint))]
    Gone { complaint: Option<String> },
    #[error("gave no answer within {} ms (does it flush its output?)", .waited.as_millis())]
    Silent { waited: Duration },
    #[error("said \"{said}\", but never {wanted}")]
    Garbled { said: String, wanted: &'static str },
    #[error("flooded its output{}", quoted(" with lines such as", .said))]
    Flooded { said: Option<String> },
    #[error("answered {asked} with \"{said}\"")]
    Refused { asked: String, said: String },
    #[error("played {at}, but {cause}")]
    Illegal { at: Coordinates, cause: IllegalMove },
    #[error("gave a second move, {0}, that it was not asked for")]
    Unasked(Coordinates),
    #[error("did not exit after END")]
    Lingered,
    #[error("was stopped")]
    Stopped,
}

fn quoted(introduction: &str, text: &Option<String>) -> String {
    text.as_ref().map_or_else(String::new, |text| format!("{introduction} \"{text}\""))
}
