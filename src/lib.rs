//! Tic-tac-toe, Gomoku and any k-in-a-row board.
//!
//! - [`tictactoe`] finds perfect moves on a 3x3 array.
//! - [`gomoku::GomokuModel`] plays whole games on any board, with or without the computer.
//!
//! Turn off the default `gui` feature to use them without building Bevy.

#![cfg_attr(
    not(any(feature = "gui", target_family = "wasm")),
    allow(dead_code, reason = "undo, the score and the like serve the window alone")
)]
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page has no command line and starts no bots")
)]

#[cfg(feature = "gui")]
mod app;
mod arena;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod coach;
mod diagram;
mod engine;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
pub mod gomoku;
mod jobs;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "online")]
mod online;
#[cfg(test)]
mod outside_data;
mod parallel;
mod protocol;
mod record;
mod rules;
mod storage;
mod text;
pub mod tictactoe;

/// The `inarow` program. It is here for `main.rs`, and is no part of the library's interface.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run as run_program;
/// The `pbrain-inarow` program, likewise.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use cli::run_brain;
pub use rules::{Outcome, Player};
