//! The Fluent files against the code that uses them, and the phrases that come out.

mod catalogue;
mod phrases;
