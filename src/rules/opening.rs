//! Opening rules, which take away the first player's advantage. Each is a table of steps.

use OpeningPhase::{Centre, Choose, Distance, Offer};
use Role::{Black, White};

use super::{BoardSize, Point, Role, Variant};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Opening {
    #[default]
    Free,
    /// One player places three marks, and the other picks a side, or adds two and lets the first pick.
    Swap2,
    /// The first move is in the centre, and the third at least three squares from it.
    Pro,
    /// As Pro, but at least four squares.
    LongPro,
    /// The game starts from a few marks that give both sides the same chances.
    Balanced,
}

/// What an opening rule asks for next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OpeningPhase {
    /// Swap2's marks, of both sides in turn, until the board has this many.
    Offer {
        up_to: usize,
    },
    Choose {
        may_add: bool,
    },
    Centre,
    /// A move at least this many squares from the centre.
    Distance(u8),
}

/// An answer to [`OpeningPhase::Choose`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SwapChoice {
    Take(Role),
    AddTwo,
}

/// One step of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Place(Point),
    Choose(SwapChoice),
}

/// One step of an opening rule.
#[derive(Debug, Clone, Copy)]
pub(super) struct OpeningStep {
    /// The side of whoever acts. They may be placing the other side's mark.
    pub by: Role,
    pub phase: OpeningPhase,
}

/// `None` is an ordinary move.
type Steps = [Option<OpeningStep>];

const fn step(by: Role, phase: OpeningPhase) -> Option<OpeningStep> {
    Some(OpeningStep { by, phase })
}

/// The last three steps follow only if two marks are added.
const SWAP2: &Steps = &[
    step(Black, Offer { up_to: 3 }),
    step(Black, Offer { up_to: 3 }),
    step(Black, Offer { up_to: 3 }),
    step(White, Choose { may_add: true }),
    step(White, Offer { up_to: 5 }),
    step(White, Offer { up_to: 5 }),
    step(Black, Choose { may_add: false }),
];
const PRO: &Steps = &[step(Black, Centre), None, step(Black, Distance(3))];
const LONG_PRO: &Steps = &[step(Black, Centre), None, step(Black, Distance(4))];

impl Opening {
    pub(crate) const ALL: [Self; 5] =
        [Self::Free, Self::Swap2, Self::Pro, Self::LongPro, Self::Balanced];

    /// The side of the board that the balanced openings were made on.
    pub(crate) const BALANCED_SIDE: u8 = 15;

    /// Its name in files and options.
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
    pub(crate) const fn min_side(self) -> u8 {
        match self {
            Self::Free => *BoardSize::SIDES.start(),
            Self::Swap2 | Self::Pro | Self::LongPro => 9,
            Self::Balanced => Self::BALANCED_SIDE,
        }
    }

    pub(crate) fn suits(self, variant: Variant) -> bool {
        let shorter_side = variant.size().rows().min(variant.size().cols());
        self == Self::Free || variant.is_five_in_a_row() && shorter_side >= self.min_side()
    }

    /// The rule's steps, given the choices made so far.
    pub(super) fn steps(self, choices: &[SwapChoice]) -> &'static Steps {
        match (self, choices) {
            (Self::Free | Self::Balanced, _) => &[],
            (Self::Swap2, [SwapChoice::AddTwo, ..]) => SWAP2,
            (Self::Swap2, _) => &SWAP2[..4],
            (Self::Pro, _) => PRO,
            (Self::LongPro, _) => LONG_PRO,
        }
    }
}

impl OpeningPhase {
    pub(crate) fn allows(self, action: Action, size: BoardSize) -> bool {
        match (self, action) {
            (Self::Choose { may_add }, Action::Choose(choice)) => {
                may_add || choice != SwapChoice::AddTwo
            }
            (Self::Choose { .. }, _) | (_, Action::Choose(_)) => false,
            (Self::Offer { .. }, _) => true,
            (Self::Centre, Action::Place(point)) => point == size.centre(),
            (Self::Distance(least), Action::Place(point)) => point.distance(size.centre()) >= least,
        }
    }
}
