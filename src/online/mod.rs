//! Play by link: the messages, a client's connection, and the server. docs/online.md describes them.

#![cfg_attr(
    not(feature = "gui"),
    allow(unused_imports, reason = "some of it serves the window alone")
)]

#[cfg(not(target_family = "wasm"))]
mod connection;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod link;
mod message;
mod refusal;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod server;

#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub(crate) use connection::Connection;
pub(crate) use link::{GameCode, Link, Secret, ServerUrl};
pub(crate) use message::{Event, GameState, Offer, OpenOffer, Presence, Reply, Request, Revision};
pub(crate) use refusal::{Reason, Refusal};
