//! The lookup tables of each rule, built on first use.

use std::sync::{LazyLock, OnceLock};

use rand::RngExt;

use super::pattern::PatternTable;
use super::pattern_code::CodeTable;
use super::square::SQUARES;
use crate::engine::Seed;
use crate::rules::{Role, Rule};

#[derive(Clone, Copy)]
pub(super) struct RuleTables {
    pub patterns: PatternTable,
    /// By role.
    pub codes: [CodeTable; 2],
    /// The Zobrist key of each stone, by square and role.
    pub zobrist_keys: &'static [[u64; 2]; SQUARES],
}

impl RuleTables {
    pub(super) fn of(rule: Rule) -> Self {
        static BY_RULE: [OnceLock<RuleTables>; 5] = [const { OnceLock::new() }; 5];
        static PLAIN: LazyLock<CodeTable> = LazyLock::new(|| CodeTable::new(false));
        static WITH_FOULS: LazyLock<CodeTable> = LazyLock::new(|| CodeTable::new(true));

        *BY_RULE[rule as usize].get_or_init(|| {
            let mut rng = Seed(0).rng();
            Self {
                patterns: PatternTable::new(rule),
                codes: Role::BOTH
                    .map(|role| if rule.has_fouls_for(role) { *WITH_FOULS } else { *PLAIN }),
                zobrist_keys: Box::leak(Box::new(std::array::from_fn(|_| rng.random()))),
            }
        })
    }
}
