//! Whoever plays that is not a person at this screen: the computer's levels, outside bots, and a
//! friend online, who is never asked but moves when the server says so.
//!
//! A new kind of opponent is a value of `rules::Seat`, a file here that implements `Opponent`, and
//! an arm in `ai_turn::seat` that pairs the two.

mod ai_turn;
mod bot;
mod computer;
mod friend;
mod opponent;
mod protocol_log;

pub(crate) use ai_turn::{AiTurn, BLINK, Pace, Retry};
use bevy::prelude::*;
pub(crate) use computer::EngineOptions;
pub(crate) use friend::{Friend, FriendEvent, FriendRequest, KnownVisits, Status, chosen_server};
pub(crate) use opponent::Fault;
#[cfg(test)]
pub(crate) use opponent::{Opponent, Reply, Turn};
pub(crate) use protocol_log::ProtocolLog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ProtocolLog>().add_plugins((ai_turn::plugin, friend::plugin));
}
