//! Opening rules, which take away the first player's advantage. Each is a table of steps.

use OpeningChoice::{AddTwo, OfferTen};
use OpeningPhase::{Anywhere, Centre, Choose, Count, Distance, KeepFifth, Propose, Within};
use Role::{Black, White};
use Step::{Ask, Fork, Offers, Ordinary};
use serde::{Deserialize, Serialize};

use super::opening_steps::Step;
use super::{BoardSize, OpeningChoice, OpeningPhase, Preset, Role, Rule, Variant};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    Soosyrv8,
    Taraguchi10,
    Yamaguchi,
    Rif,
}

const MAY_SWAP: OpeningPhase = Choose { or_else: None };

const SWAP2: &[Step] = &[
    Ask(Black, Propose { up_to: 3 }),
    Ask(Black, Propose { up_to: 3 }),
    Ask(Black, Propose { up_to: 3 }),
    Fork(
        White,
        AddTwo,
        &[Ask(White, Propose { up_to: 5 }), Ask(White, Propose { up_to: 5 }), Ask(Black, MAY_SWAP)],
    ),
];
const PRO: &[Step] = &[Ask(Black, Centre), Ordinary, Ask(Black, Distance(3))];
const LONG_PRO: &[Step] = &[Ask(Black, Centre), Ordinary, Ask(Black, Distance(4))];

const SOOSYRV_8: &[Step] = &[
    Ask(Black, Centre),
    Ask(Black, Within(1)),
    Ask(Black, Within(2)),
    Ask(White, MAY_SWAP),
    Ask(White, Anywhere),
    Ask(White, Count { most: 8 }),
    Ask(Black, MAY_SWAP),
    Offers(None),
    Ask(White, KeepFifth),
    Ask(White, Anywhere),
];
const TARAGUCHI_10: &[Step] = &[
    Ask(Black, Centre),
    Ask(White, MAY_SWAP),
    Ask(White, Within(1)),
    Ask(Black, MAY_SWAP),
    Ask(Black, Within(2)),
    Ask(White, MAY_SWAP),
    Ask(White, Within(3)),
    Fork(Black, OfferTen, &[Offers(Some(10)), Ask(White, KeepFifth), Ask(White, Anywhere)]),
    Ask(Black, Within(4)),
    Ask(White, MAY_SWAP),
    Ask(White, Anywhere),
];
const YAMAGUCHI: &[Step] = &[
    Ask(Black, Centre),
    Ask(Black, Within(1)),
    Ask(Black, Within(2)),
    Ask(Black, Count { most: Opening::MOST_OFFERS }),
    Ask(White, MAY_SWAP),
    Ask(White, Anywhere),
    Offers(None),
    Ask(White, KeepFifth),
    Ask(White, Anywhere),
];
/// Its fourth and sixth moves are ordinary, since it lets them be passes.
const RIF: &[Step] = &[
    Ask(Black, Centre),
    Ask(Black, Within(1)),
    Ask(Black, Within(2)),
    Ask(White, MAY_SWAP),
    Ordinary,
    Offers(Some(2)),
    Ask(White, KeepFifth),
];

impl Opening {
    pub(crate) const ALL: [Self; 9] = [
        Self::Free,
        Self::Swap2,
        Self::Pro,
        Self::LongPro,
        Self::Balanced,
        Self::Soosyrv8,
        Self::Taraguchi10,
        Self::Yamaguchi,
        Self::Rif,
    ];

    /// The side of the board that the balanced openings were made on.
    pub(crate) const BALANCED_SIDE: u8 = 15;

    /// Yamaguchi sets no limit, but no opening has nearly so many fifth moves that Black can play.
    pub(crate) const MOST_OFFERS: u8 = 16;

    /// Its name in files and options.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Balanced => "balanced",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
            Self::Yamaguchi => "yamaguchi",
            Self::Rif => "rif",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.word().eq_ignore_ascii_case(word))
    }

    /// Whether it is for Renju on 15x15 alone.
    pub(crate) const fn is_renju(self) -> bool {
        matches!(self, Self::Soosyrv8 | Self::Taraguchi10 | Self::Yamaguchi | Self::Rif)
    }

    /// Whether the players may exchange sides.
    pub(crate) fn has_swaps(self) -> bool {
        self.table().iter().any(|step| matches!(step, Fork(..) | Ask(_, Choose { .. })))
    }

    /// The shortest side of a board that it can be played on.
    pub(crate) const fn min_side(self) -> u8 {
        match self {
            Self::Free => *BoardSize::SIDES.start(),
            Self::Swap2 | Self::Pro | Self::LongPro => 9,
            _ => Self::BALANCED_SIDE,
        }
    }

    pub(crate) fn suits(self, variant: Variant) -> bool {
        let shorter_side = variant.size().rows().min(variant.size().cols());
        match self {
            Self::Free => true,
            _ if self.is_renju() => Preset::Gomoku.variant().under(Rule::Renju) == Ok(variant),
            _ => variant.is_five_in_a_row() && shorter_side >= self.min_side(),
        }
    }

    pub(super) const fn table(self) -> &'static [Step] {
        match self {
            Self::Free | Self::Balanced => &[],
            Self::Swap2 => SWAP2,
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Rif => RIF,
        }
    }
}
