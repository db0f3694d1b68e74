//! The computer's levels as opponents.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use super::opponent::{Answer, Fault, Opponent, Turn};
use crate::engine::{Analysis, Engine, Request, Seed, opening, share_of_clock};
use crate::rules::{Action, Game, Level, Series};
use crate::storage::Preferences;

/// Kept back from the search, since the clock also runs while a move waits for its frame.
const RESERVE: Duration = Duration::from_secs(5);

/// What the command line says about the engine.
#[derive(Resource, Clone)]
pub(crate) struct EngineOptions {
    pub seed: Seed,
    is_repeatable: bool,
    expert_time: Option<Duration>,
    /// The deepest finished search so far, and its position, for the debug overlay.
    pub latest_search: Arc<Mutex<Option<(Game, Analysis)>>>,
}

pub(super) struct Computer {
    level: Level,
    options: EngineOptions,
    /// It keeps its transposition table from one move to the next.
    engine: Engine,
}

impl Computer {
    pub(super) fn new(level: Level, options: EngineOptions) -> Self {
        Self { level, options, engine: default() }
    }
}

impl Opponent for Computer {
    fn act(&mut self, Turn { series, settings, stop, .. }: &Turn) -> Result<Answer, Fault> {
        let (game, options) = (series.game(), &self.options);
        let mut request = options.request(self.level, series, &settings.preferences);
        request.limits.stop = stop.clone();
        // The table would make a move depend on searches that were undone or cut short.
        if options.is_repeatable {
            self.engine = default();
        }
        let report = |analysis: &Analysis| {
            if cfg!(any(test, feature = "dev")) {
                *options.latest_search.lock().unwrap_or_else(PoisonError::into_inner) =
                    Some((game.clone(), analysis.clone()));
            }
        };
        let action = match series.round().phase() {
            Some(_) => opening::act(series.round(), &request, options.seed.for_game(series)),
            None => {
                self.engine.choose_move(game, &request, report).map(|it| Action::Place(it.point))
            }
        };
        Ok(action.expect("the scheduler asks only while the game goes on").into())
    }
}

impl EngineOptions {
    pub(crate) fn new(seed: Option<Seed>, expert_time: Option<Duration>) -> Self {
        Self {
            seed: seed.unwrap_or_else(Seed::random),
            is_repeatable: seed.is_some(),
            expert_time,
            latest_search: default(),
        }
    }

    /// The most for a move, by expert or a bot.
    pub(super) fn time(&self, preferences: &Preferences) -> Duration {
        self.expert_time.unwrap_or(preferences.engine_time)
    }

    pub(crate) fn request(
        &self,
        level: Level,
        series: &Series,
        preferences: &Preferences,
    ) -> Request {
        let (mut request, most) =
            (Request::new(level, self.seed.for_next_move(series)), self.time(preferences));
        if level == Level::EXPERT {
            let counts_nodes = self.is_repeatable && self.expert_time.is_none();
            request.limits.time = (!counts_nodes).then_some(most);
        }
        if self.is_repeatable {
            request.make_repeatable();
        } else if level == Level::EXPERT {
            request.threads = preferences.engine_threads;
        }
        // The other levels move at once, but for an opening they search too.
        let takes_time = level == Level::EXPERT || series.round().phase().is_some();
        if let Some(share) = time_for_move(series).filter(|&share| takes_time && share < most) {
            (request.limits.time, request.limits.are_binding) = (Some(share), true);
        }
        request
    }
}

/// How much of its clock the seat to act can spend. `None` if there is no clock.
pub(super) fn time_for_move(series: &Series) -> Option<Duration> {
    let (round, increment) = (series.round(), series.setup().clock?.increment);
    Some(share_of_clock(round.time_left(round.to_act()?)?.saturating_sub(RESERVE), increment))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::typed_game;
    use crate::rules::{Preset, Seat, SeatId, Setup};

    #[test]
    fn a_second_search_reuses_the_first_unless_play_has_to_repeat() {
        let nodes_of_two_searches = |is_repeatable| {
            let variant = Preset::Gomoku.variant();
            let game = typed_game("h8 i9 j8 g7 k10", variant).unwrap();
            let series =
                Series::from_game(Setup::against(Seat::Computer(Level::HARD), variant), game);
            let turn = Turn {
                series,
                seat: SeatId::Second,
                settings: default(),
                follows_on: false,
                stop: default(),
            };
            let options =
                EngineOptions { is_repeatable, ..EngineOptions::new(Some(Seed(1)), None) };
            let mut computer = Computer::new(Level::HARD, options.clone());
            [(); 2].map(|()| {
                computer.act(&turn).unwrap();
                let (_, analysis) = options.latest_search.lock().unwrap().take().unwrap();
                analysis.nodes / u64::from(analysis.depth)
            })
        };
        let ([first, again], [fresh, repeated]) =
            (nodes_of_two_searches(false), nodes_of_two_searches(true));
        assert!(again < first && fresh == repeated, "{first} {again} {fresh} {repeated}");
    }
}
