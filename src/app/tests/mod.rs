//! The game's real systems with no display, driven by the events that a window would send.

mod board;
mod coaching;
mod computer;
mod driver;
mod files;
mod keyboard;
mod menu;
mod panel;
mod rules;
mod saving;
