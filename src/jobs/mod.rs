//! The window's requests to the engine and the coach, as data.
//!
//! On a desktop a [`Job`] runs on a thread. In a browser it goes to a Web Worker as JSON.

#![cfg_attr(not(feature = "gui"), allow(unused_imports, reason = "it serves the window alone"))]

mod coaching;
mod playing;
#[cfg(test)]
mod tests;
#[cfg(all(target_family = "wasm", not(feature = "gui")))]
mod web_worker;

pub(crate) use coaching::{
    Analyse, ConsiderDraw, FindHint, FindResults, ReviewGame, ScoreMove, Solve,
};
pub(crate) use playing::{KeptEngine, LatestSearch, TakeTurn};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::coach::Attempt;
use crate::engine::StopFlag;

pub(crate) trait Job: Into<AnyJob> + Send + 'static {
    type Answer: Serialize + DeserializeOwned;

    /// It may post better and better answers, and returns soon after `stop` is raised.
    fn run(self, stop: StopFlag, post: impl FnMut(Self::Answer));
}

macro_rules! any_job {
    ($($job:ident),*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum AnyJob {
            $($job(Box<$job>)),*
        }

        $(impl From<$job> for AnyJob {
            fn from(job: $job) -> Self {
                Self::$job(job.into())
            }
        })*

        impl AnyJob {
            /// As [`Job::run`], with each answer as JSON.
            #[allow(dead_code, reason = "only a Web Worker needs it")]
            fn run_as_json(self, stop: StopFlag, mut post: impl FnMut(String)) {
                match self {
                    $(Self::$job(job) => job.run(stop, |answer| post(to_json(&answer)))),*
                }
            }
        }
    };
}

any_job!(
    TakeTurn,
    ConsiderDraw,
    FindHint,
    FindResults,
    Attempt,
    ReviewGame,
    Analyse,
    ScoreMove,
    Solve
);

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("jobs and their answers hold no maps")
}
