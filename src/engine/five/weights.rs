//! The fitted numbers. A position's worth and a move's promise are each a sum of [`Feature`]s.
//!
//! The file is every weight in the order of [`Feature::index`], as a little-endian `i16`.

use std::sync::LazyLock;

use super::code::CODES;
use super::nearness::{Nearness, Pulls};
use crate::rules::{Role, Rule};

/// Weights of worth to one point of score.
pub(crate) const WORTH_PER_POINT: i32 = 8;
/// A move with this much more promise is e times as likely to be best.
pub(crate) const PROMISE_PER_NAT: i32 = 128;
pub(crate) const SITUATIONS: usize = 1 << 10;

/// Sides that play alike share their weights.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Camp {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl Camp {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::RenjuBlack, Self::RenjuWhite];

    pub(super) const fn of(rule: Rule, role: Role) -> Self {
        match (rule, role) {
            (Rule::Renju, Role::Black) => Self::RenjuBlack,
            (Rule::Renju, Role::White) => Self::RenjuWhite,
            _ => Self::Plain,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Turn {
    Moving,
    Waiting,
}

impl Turn {
    pub(crate) const BOTH: [Self; 2] = [Self::Moving, Self::Waiting];
}

/// Whether the side to move has a threat to answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    Free,
    Pressed,
}

impl Mood {
    pub(crate) const BOTH: [Self; 2] = [Self::Free, Self::Pressed];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Feature {
    /// Worth: an open square with this code for one side.
    Prospect(Camp, Turn, usize),
    /// Worth: which kinds of threat each side can make.
    Situation(Camp, usize),
    /// Promise: one side's code at the move.
    Shape(Mood, Camp, Turn, usize),
    /// Promise: how the move lies from one side's last.
    Follow(Mood, Turn, Nearness),
}

impl Feature {
    const CODE_TABLES: usize = Camp::ALL.len() * 2;
    const FIRST_SITUATION: usize = Self::CODE_TABLES * CODES;
    const FIRST_SHAPE: usize = Self::FIRST_SITUATION + Camp::ALL.len() * SITUATIONS;
    const FIRST_FOLLOW: usize = Self::FIRST_SHAPE + 2 * Self::CODE_TABLES * CODES;
    pub(crate) const COUNT: usize = Self::FIRST_FOLLOW + 2 * 2 * Nearness::COUNT;

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Prospect(camp, turn, code) => (camp as usize * 2 + turn as usize) * CODES + code,
            Self::Situation(camp, bits) => {
                Self::FIRST_SITUATION + camp as usize * SITUATIONS + bits
            }
            Self::Shape(mood, camp, turn, code) => {
                let start = Self::FIRST_SHAPE + mood as usize * Self::CODE_TABLES * CODES;
                start + Self::Prospect(camp, turn, code).index()
            }
            Self::Follow(mood, turn, nearness) => {
                let table = mood as usize * 2 + turn as usize;
                Self::FIRST_FOLLOW + table * Nearness::COUNT + nearness.index()
            }
        }
    }
}

pub(crate) struct Weights {
    all: Box<[i16]>,
    pub(super) pulls: Pulls,
}

impl Weights {
    pub(crate) fn built_in() -> &'static Self {
        const FILE: &[u8; 2 * Feature::COUNT] = include_bytes!("../../../assets/five.weights");
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(FILE));
        &WEIGHTS
    }

    pub(crate) fn from_bytes(bytes: &[u8; 2 * Feature::COUNT]) -> Self {
        let all: Box<[i16]> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        Self {
            pulls: Pulls::new(|mood, turn, nearness| {
                all[Feature::Follow(mood, turn, nearness).index()]
            }),
            all,
        }
    }

    pub(super) fn get(&self, feature: Feature) -> i32 {
        self.all[feature.index()].into()
    }

    pub(super) fn shapes(&self, mood: Mood, camp: Camp, turn: Turn) -> &[i16; CODES] {
        let start = Feature::Shape(mood, camp, turn, 0).index();
        self.all[start..].first_chunk().expect("a table has a weight for each code")
    }
}
