//! The fitted numbers. A position's worth and a move's promise are each a sum of [`Feature`]s.
//!
//! The file is every weight in the order of [`Feature::index`], as a little-endian `i16`.

use std::ops::{AddAssign, Sub};
use std::sync::LazyLock;

use super::code::CODES;
use super::square::{SQUARES, STRIDE, Square};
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

/// How two squares lie, up to symmetry. All that are far apart count as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Nearness(usize);

impl Nearness {
    const FAR: usize = 6;
    const COUNT: usize = Self::FAR * Self::FAR + 1;

    /// The difference of two squares' numbers, which is all that nearness depends on. On boards
    /// over 26 wide, that makes opposite edges look near: a small price for one table lookup.
    const fn gap(from: Square, to: Square) -> usize {
        (to.index() + SQUARES - from.index()) % (2 * SQUARES)
    }

    fn of_gap(gap: usize) -> Self {
        let centred = gap + STRIDE / 2;
        let (down, across) =
            ((centred / STRIDE).abs_diff(STRIDE), (centred % STRIDE).abs_diff(STRIDE / 2));
        Self((down.max(across) * Self::FAR + down.min(across)).min(Self::COUNT - 1))
    }

    #[cfg(feature = "lab")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    #[cfg(any(test, feature = "lab"))]
    pub(super) fn between(from: Square, to: Square) -> Self {
        Self::of_gap(Self::gap(from, to))
    }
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
            Self::Follow(mood, turn, Nearness(class)) => {
                Self::FIRST_FOLLOW + (mood as usize * 2 + turn as usize) * Nearness::COUNT + class
            }
        }
    }
}

/// A side's worth when moving and when waiting, in one number so that one addition updates both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Worth(i64);

impl Worth {
    const fn new(moving: i16, waiting: i16) -> Self {
        Self(moving as i64 + ((waiting as i64) << 32))
    }

    pub(super) const fn moving(self) -> i32 {
        self.0 as i32
    }

    pub(super) const fn waiting(self) -> i32 {
        ((self.0 - self.moving() as i64) >> 32) as i32
    }
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

type ByGap = [i16; 2 * SQUARES];

/// The promise that one side's last move lends to each square.
#[derive(Clone, Copy)]
pub(super) struct Pull<'a> {
    from: Square,
    by_gap: &'a ByGap,
}

impl Pull<'_> {
    pub(super) const fn at(self, square: Square) -> i16 {
        self.by_gap[Nearness::gap(self.from, square)]
    }
}

pub(crate) struct Weights {
    all: Box<[i16]>,
    /// By camp.
    worth: Vec<[Worth; CODES]>,
    /// By mood and turn.
    follow: [[Box<ByGap>; 2]; 2],
}

impl Weights {
    pub(crate) fn built_in() -> &'static Self {
        const FILE: &[u8; 2 * Feature::COUNT] = include_bytes!("../../../assets/five.weights");
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(FILE));
        &WEIGHTS
    }

    pub(crate) fn from_bytes(bytes: &[u8; 2 * Feature::COUNT]) -> Self {
        let all: Box<[i16]> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let worth = |camp, code| {
            let weight = |turn| all[Feature::Prospect(camp, turn, code).index()];
            Worth::new(weight(Turn::Moving), weight(Turn::Waiting))
        };
        let follow = |mood, turn| {
            let weight = |gap| all[Feature::Follow(mood, turn, Nearness::of_gap(gap)).index()];
            Box::new(std::array::from_fn(weight))
        };
        Self {
            worth: (Camp::ALL.iter())
                .map(|&camp| std::array::from_fn(|code| worth(camp, code)))
                .collect(),
            follow: [Mood::Free, Mood::Pressed]
                .map(|mood| Turn::BOTH.map(|turn| follow(mood, turn))),
            all,
        }
    }

    pub(super) fn get(&self, feature: Feature) -> i32 {
        self.all[feature.index()].into()
    }

    pub(super) fn worth(&self, camp: Camp) -> &[Worth; CODES] {
        &self.worth[camp as usize]
    }

    pub(super) fn shapes(&self, mood: Mood, camp: Camp, turn: Turn) -> &[i16; CODES] {
        let start = Feature::Shape(mood, camp, turn, 0).index();
        self.all[start..].first_chunk().expect("a table has a weight for each code")
    }

    pub(super) fn pull(&self, mood: Mood, turn: Turn, last_move: Option<Square>) -> Pull<'_> {
        match last_move {
            Some(from) => Pull { from, by_gap: &self.follow[mood as usize][turn as usize] },
            None => Pull { from: Square::default(), by_gap: &[0; _] },
        }
    }
}
