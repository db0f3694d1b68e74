//! The promise that a move has for lying near each side's last move.

use super::square::{SQUARES, STRIDE, Square};
use super::weights::{Mood, Turn};

/// How two squares lie, up to symmetry. All that are far apart count as one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Nearness(u8);

impl Nearness {
    const FAR: usize = 6;
    pub(crate) const COUNT: usize = Self::FAR * Self::FAR + 1;

    /// The difference of two squares' numbers, which is all that nearness depends on. On boards
    /// over 26 wide, that makes opposite edges look near: a small price for one table lookup.
    const fn gap(from: Square, to: Square) -> usize {
        (to.index() + SQUARES - from.index()) % (2 * SQUARES)
    }

    fn of_gap(gap: usize) -> Self {
        let centred = gap + STRIDE / 2;
        let (down, across) =
            ((centred / STRIDE).abs_diff(STRIDE), (centred % STRIDE).abs_diff(STRIDE / 2));
        Self((down.max(across) * Self::FAR + down.min(across)).min(Self::COUNT - 1) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[cfg(feature = "lab")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn between(from: Square, to: Square) -> Self {
        Self::of_gap(Self::gap(from, to))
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

/// By mood and turn.
pub(super) struct Pulls([[Box<ByGap>; 2]; 2]);

impl Pulls {
    pub(super) fn new(promise: impl Fn(Mood, Turn, Nearness) -> i16) -> Self {
        let by_gap = |mood, turn| {
            Box::new(std::array::from_fn(|gap| promise(mood, turn, Nearness::of_gap(gap))))
        };
        Self(Mood::BOTH.map(|mood| Turn::BOTH.map(|turn| by_gap(mood, turn))))
    }

    pub(super) fn of(&self, mood: Mood, turn: Turn, last_move: Option<Square>) -> Pull<'_> {
        match last_move {
            Some(from) => Pull { from, by_gap: &self.0[mood as usize][turn as usize] },
            None => Pull { from: Square::default(), by_gap: &[0; _] },
        }
    }
}
