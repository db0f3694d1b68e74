//! The ways to begin a game that take away the first player's advantage.

use super::{BoardSize, Point, Role, Variant};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Opening {
    #[default]
    Free,
    /// One player places three marks, and the other picks a side, or adds two and lets the first pick.
    Swap2,
    /// The first move is in the centre, and the third at least three squares from it.
    Pro,
    /// Likewise, at least four.
    LongPro,
    /// The game starts from a few marks that give both sides the same chances.
    Balanced,
}

/// What an opening rule asks for next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    /// Swap2's marks, of both sides in turn, until the board has this many.
    Offer {
        up_to: usize,
    },
    Pick {
        may_add: bool,
    },
    Centre,
    /// A move at least this many squares from the centre.
    Distance(u8),
}

/// An answer to [`Demand::Pick`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pick {
    Take(Role),
    AddTwo,
}

/// One step of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deed {
    Place(Point),
    Pick(Pick),
}

impl Opening {
    pub(crate) const ALL: [Self; 5] =
        [Self::Free, Self::Swap2, Self::Pro, Self::LongPro, Self::Balanced];

    /// The side of the board that the balanced openings were made on.
    pub(crate) const BALANCED_SIDE: u8 = 15;

    /// As files and options name it.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Balanced => "balanced",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.word().eq_ignore_ascii_case(word))
    }

    /// The shortest side of a board that it can be played on.
    pub(crate) const fn least_side(self) -> u8 {
        match self {
            Self::Free => *BoardSize::SIDES.start(),
            Self::Swap2 | Self::Pro | Self::LongPro => 9,
            Self::Balanced => Self::BALANCED_SIDE,
        }
    }

    pub(crate) fn suits(self, variant: Variant) -> bool {
        let shorter_side = variant.size().rows().min(variant.size().cols());
        self == Self::Free || variant.is_five_in_a_row() && shorter_side >= self.least_side()
    }

    /// What is asked after `step` moves and picks, of which `picks` are the picks.
    pub(super) const fn demand(self, step: usize, picks: &[Pick]) -> Option<Demand> {
        Some(match (self, step, picks) {
            (Self::Swap2, 0..3, _) => Demand::Offer { up_to: 3 },
            (Self::Swap2, 3, _) => Demand::Pick { may_add: true },
            (Self::Swap2, 4..6, [Pick::AddTwo, ..]) => Demand::Offer { up_to: 5 },
            (Self::Swap2, 6, [Pick::AddTwo, ..]) => Demand::Pick { may_add: false },
            (Self::Pro | Self::LongPro, 0, _) => Demand::Centre,
            (Self::Pro, 2, _) => Demand::Distance(3),
            (Self::LongPro, 2, _) => Demand::Distance(4),
            _ => return None,
        })
    }
}

impl Demand {
    pub(crate) fn allows(self, deed: Deed, size: BoardSize) -> bool {
        match (self, deed) {
            (Self::Pick { may_add }, Deed::Pick(pick)) => may_add || pick != Pick::AddTwo,
            (Self::Pick { .. }, _) | (_, Deed::Pick(_)) => false,
            (Self::Offer { .. }, _) => true,
            (Self::Centre, Deed::Place(point)) => point == size.centre(),
            (Self::Distance(least), Deed::Place(point)) => point.distance(size.centre()) >= least,
        }
    }
}
