//! The Gomocup pipe protocol, from both ends: `brain` is our engine, and `bot` runs another's.

mod bot;
mod brain;
mod clock;
mod command;
mod command_line;
mod gauge;
mod lines;
mod process;
mod wire;

pub(crate) use bot::{Bot, BotFault, Clearing, Terms};
pub(crate) use brain::serve;
pub(crate) use command_line::CommandLine;
