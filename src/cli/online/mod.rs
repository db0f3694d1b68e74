//! `inarow serve`, `invite` and `join`.

mod invite;
mod join;
mod player;
mod serve;
mod session;

use clap::Subcommand;

use super::failure::Failure;

#[derive(Debug, Subcommand)]
pub(super) enum OnlineCommand {
    /// Run a server for play by link
    Serve(serve::ServeArgs),
    /// Open a game on a server, and print its link
    Invite(invite::InviteArgs),
    /// Take a seat at a link: in the window, or with no window for a level or a bot
    Join(join::JoinArgs),
}

pub(super) fn run(command: &OnlineCommand) -> Result<(), Failure> {
    match command {
        OnlineCommand::Serve(args) => serve::run(args),
        OnlineCommand::Invite(args) => invite::run(args),
        OnlineCommand::Join(args) => join::run(args),
    }
}
