//! The public library, and the layout of its sources. They share a binary, since each one that is
//! linked with Bevy takes long to build.

mod gomoku;
mod layers;
mod tictactoe;
