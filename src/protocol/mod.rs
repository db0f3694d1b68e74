//! The Gomocup pipe protocol, from both ends: `brain` is our engine, and `bot` runs another's.

mod bot;
mod brain;
mod clock;
mod command;
mod command_line;
mod lines;
mod output_limit;
mod process;
mod unsupported;
mod wire;

#[cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "they serve the window alone")
)]
pub(crate) use bot::{AnalysisLine, Evaluation};
pub(crate) use bot::{Bot, BotFault, ErrorOutput, MoveLimits, ResetMethod};
#[cfg(feature = "online")]
pub(crate) use bot::{BotTurn, SeatedBot};
pub(crate) use brain::serve;
pub(crate) use command_line::{CommandLine, LaunchError};
