//! The computer's turn.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::{Analysis, Engine, Request, Seed, StopFlag, opening};
use crate::rules::{Action, Game, Round};

/// The deepest finished search so far, and its position, for the debug overlay.
pub(crate) type LatestSearch = Arc<Mutex<Option<(Game, Analysis)>>>;

#[derive(Serialize, Deserialize)]
pub(crate) struct TakeTurn {
    /// It must not be over.
    pub round: Round,
    pub request: Request,
    /// It stays the same throughout a game.
    pub offer_seed: Seed,
    pub engine: KeptEngine,
    #[serde(skip)]
    pub latest_search: LatestSearch,
}

impl Job for TakeTurn {
    type Answer = Action;

    fn run(mut self, stop: StopFlag, mut post: impl FnMut(Action)) {
        self.request.limits.stop = stop;
        let Self { round, request, offer_seed, engine, latest_search } = &self;
        let report = |analysis: &Analysis| {
            if cfg!(any(test, feature = "dev")) {
                *latest_search.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some((round.game().clone(), analysis.clone()));
            }
        };
        let mut engine = engine.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = engine.get_or_insert_default();
        let action = match round.phase() {
            Some(_) => opening::act(round, request, *offer_seed),
            None => {
                engine.choose_move(round.game(), request, report).map(|it| Action::Place(it.point))
            }
        };
        post(action.expect("the scheduler asks only while the game goes on"));
    }
}

/// An engine that keeps its transposition table from one job to the next. In JSON it is only an
/// id, by which a Web Worker finds an engine of its own.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "EngineId", from = "EngineId")]
pub(crate) struct KeptEngine {
    id: EngineId,
    /// The first job makes it, so that a page, which runs none, links no network.
    engine: Arc<Mutex<Option<Engine>>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct EngineId(u32);

impl Default for KeptEngine {
    fn default() -> Self {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        Self { id: EngineId(NEXT_ID.fetch_add(1, Relaxed)), engine: Arc::default() }
    }
}

impl From<KeptEngine> for EngineId {
    fn from(kept: KeptEngine) -> Self {
        kept.id
    }
}

impl From<EngineId> for KeptEngine {
    fn from(id: EngineId) -> Self {
        /// One for each seat, the last used first.
        static RECENT: Mutex<[Option<KeptEngine>; 2]> = Mutex::new([None, None]);
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if recent[0].as_ref().is_none_or(|it| it.id != id) {
            recent.swap(0, 1);
            recent[0].take_if(|it| it.id != id);
        }
        recent[0].get_or_insert_with(|| Self { id, engine: Arc::default() }).clone()
    }
}
