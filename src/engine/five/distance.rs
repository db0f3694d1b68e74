//! The policy's bias for a move's distance from each side's last move.

use super::square::{SQUARES, STRIDE, Square};
use super::weights::{Perspective, ThreatState};

/// The offset between two squares, up to symmetry. All long offsets share one class.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct DistanceClass(u8);

impl DistanceClass {
    const FAR: usize = 6;
    pub(crate) const COUNT: usize = Self::FAR * Self::FAR + 1;

    /// The difference of two squares' indices, which determines their class. On boards over 26 wide
    /// it makes opposite edges look near, which is the price of a single lookup.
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

/// The bias of every square for its distance from one move.
#[derive(Clone, Copy)]
pub(super) struct DistanceBias<'a> {
    from: Square,
    by_gap: &'a ByGap,
}

impl DistanceBias<'_> {
    pub(super) const fn at(self, square: Square) -> i16 {
        self.by_gap[DistanceClass::gap(self.from, square)]
    }
}

/// Indexed by threat state, then by perspective.
pub(super) struct DistanceBiases([[Box<ByGap>; 2]; 2]);

impl DistanceBiases {
    pub(super) fn new(logit: impl Fn(ThreatState, Perspective, DistanceClass) -> i16) -> Self {
        let by_gap = |state, perspective| {
            Box::new(std::array::from_fn(|gap| {
                logit(state, perspective, DistanceClass::of_gap(gap))
            }))
        };
        Self(
            ThreatState::BOTH
                .map(|state| Perspective::BOTH.map(|perspective| by_gap(state, perspective))),
        )
    }

    pub(super) fn of(
        &self,
        state: ThreatState,
        perspective: Perspective,
        last_move: Option<Square>,
    ) -> DistanceBias<'_> {
        match last_move {
            Some(from) => {
                DistanceBias { from, by_gap: &self.0[state as usize][perspective as usize] }
            }
            None => DistanceBias { from: Square::default(), by_gap: &[0; _] },
        }
    }
}
