//! The engine for five in a row, on any board and under any rule.

mod candidates;
mod cells;
pub(crate) mod code;
mod foul;
pub(crate) mod glance;
mod judgement;
mod lines;
pub(crate) mod pattern;
mod picker;
mod position;
mod search;
mod set;
mod square;
mod strength;
mod table;
mod tables;
mod threats;
pub(crate) mod weights;

#[cfg(test)]
mod tests;

use std::time::Instant;

pub(crate) use position::Position;
pub(crate) use set::SquareSet;
pub(crate) use square::Square;
use strength::Method;
use table::Table;
use weights::Weights;

use super::limits::Budget;
use super::{Analysis, Choice, Request};
use crate::rules::{Game, Variant};

pub(crate) struct Engine {
    weights: &'static Weights,
    table: Table,
    /// What the table's entries are about.
    variant: Option<Variant>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_weights(Weights::built_in())
    }
}

impl Engine {
    pub(crate) fn with_weights(weights: &'static Weights) -> Self {
        Self { weights, table: Table::default(), variant: None }
    }

    /// `game` must be five in a row, and not over.
    pub(crate) fn choose_move(
        &mut self,
        game: &Game,
        request: &Request,
        report: impl FnMut(&Analysis),
    ) -> Option<Choice> {
        // Building a rule's tables for its first position counts against the time.
        let started = Instant::now();
        let (position, mut rng) = (Position::new(game, self.weights), request.seed.rng());
        if let Some(square) = position.obvious_move() {
            return Some(Choice::unsearched(square.point()));
        }
        let (allowance, misjudgement) = match Method::of(request.level) {
            Method::Glance(glance) => {
                return Some(Choice::unsearched(glance.choose(&position, &mut rng)?.point()));
            }
            Method::Search { allowance, misjudgement } => (allowance, misjudgement),
        };
        if self.variant.replace(game.variant()) != Some(game.variant()) {
            self.table = Table::default();
        }
        let budget = Budget::new(&request.limits, allowance).since(started);
        let job = search::Job { position, request, misjudgement };
        Choice::searched(job.run(&mut self.table, budget, &mut rng, report))
    }
}
