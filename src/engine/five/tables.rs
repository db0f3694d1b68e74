//! The tables that follow from a rule. Each is built once, when first needed.

use std::sync::{LazyLock, OnceLock};

use rand::RngExt;

use super::code::CodeTable;
use super::pattern::PatternTable;
use super::square::SQUARES;
use crate::engine::Seed;
use crate::rules::{Role, Rule};

#[derive(Clone, Copy)]
pub(super) struct Tables {
    pub patterns: PatternTable,
    /// By role.
    pub codes: [CodeTable; 2],
    /// A random number for each stone, by square and role, to hash positions with.
    pub stone_keys: &'static [[u64; 2]; SQUARES],
}

impl Tables {
    pub(super) fn of(rule: Rule) -> Self {
        static BY_RULE: [OnceLock<Tables>; 5] = [const { OnceLock::new() }; 5];
        static PLAIN: LazyLock<CodeTable> = LazyLock::new(|| CodeTable::new(false));
        static WITH_FOULS: LazyLock<CodeTable> = LazyLock::new(|| CodeTable::new(true));

        *BY_RULE[rule as usize].get_or_init(|| {
            let mut rng = Seed(0).rng();
            Self {
                patterns: PatternTable::new(rule),
                codes: Role::BOTH
                    .map(|role| if rule.has_fouls_for(role) { *WITH_FOULS } else { *PLAIN }),
                stone_keys: Box::leak(Box::new(std::array::from_fn(|_| rng.random()))),
            }
        })
    }
}
