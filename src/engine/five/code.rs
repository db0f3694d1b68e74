//! What a move makes along all four lines together.

use super::pattern::Pattern;
use super::square::Axis;

/// A power of two above the 3,876 ways to choose four patterns in no order.
pub(crate) const CODES: usize = 1 << 12;

/// The strongest thing that a move makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    DoubleThree,
    /// A four with nothing to follow it.
    Four,
    /// A four, and on another line an open two or a closed three.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Threat {
    pub(super) const COUNT: usize = 8;
    /// The last is never used; it makes every three bits a valid index.
    const BY_BITS: [Self; Self::COUNT] = [
        Self::None,
        Self::DoubleThree,
        Self::Four,
        Self::FourAndMore,
        Self::FourThree,
        Self::Unstoppable,
        Self::Five,
        Self::Five,
    ];

    fn of(patterns: [Pattern; 4], has_fouls: bool) -> Self {
        let [_, _, second, best] = patterns;
        match best {
            Pattern::Five => Self::Five,
            _ if has_fouls && (second.is_four() || patterns.contains(&Pattern::Foul)) => Self::None,
            Pattern::OpenFour => Self::Unstoppable,
            Pattern::Four if second.is_four() => Self::Unstoppable,
            Pattern::Four if second.is_open_three() => Self::FourThree,
            Pattern::Four if second >= Pattern::OpenTwo => Self::FourAndMore,
            Pattern::Four => Self::Four,
            _ if second.is_open_three() && !has_fouls => Self::DoubleThree,
            _ => Self::None,
        }
    }
}

/// One side's four patterns at a square, four bits for each [`Axis`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Cross(pub u16);

impl Cross {
    pub(super) const fn along(self, axis: Axis) -> Pattern {
        Pattern::from_bits(self.0 as u32 >> (4 * axis as u32))
    }
}

/// Four patterns in no order: their number, whether they may be a foul, and their [`Threat`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Code(u16);

impl Code {
    pub(super) const DEAD: Self = Self(0);
    const SUSPECT: u16 = 1 << 12;
    const THREAT_SHIFT: u16 = 13;

    /// `patterns` must be in rising order.
    fn new(patterns: [Pattern; 4], has_fouls: bool) -> Self {
        let two_or_more =
            |is: fn(Pattern) -> bool| patterns.into_iter().filter(|&it| is(it)).count() > 1;
        let is_suspect = has_fouls
            && patterns[3] != Pattern::Five
            && (patterns.contains(&Pattern::Foul)
                || two_or_more(Pattern::is_four)
                || two_or_more(Pattern::is_open_three));
        let threat = (Threat::of(patterns, has_fouls) as u16) << Self::THREAT_SHIFT;
        Self(Self::number_of(patterns) as u16 | (u16::from(is_suspect) * Self::SUSPECT) | threat)
    }

    /// The rank of `patterns`, which must be in rising order, among all such choices.
    pub(crate) fn number_of(patterns: [Pattern; 4]) -> usize {
        let [a, b, c, d] = patterns.map(|pattern| pattern as usize);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    pub(crate) const fn number(self) -> usize {
        self.0 as usize % CODES
    }

    /// It looks like a foul. Only the recursive check can tell.
    pub(crate) const fn is_suspect(self) -> bool {
        self.0 & Self::SUSPECT != 0
    }

    pub(crate) const fn threat(self) -> Threat {
        Threat::BY_BITS[(self.0 >> Self::THREAT_SHIFT) as usize]
    }

    /// Whether either side's threat differs.
    pub(super) const fn differ_in_threat(one: [Self; 2], other: [Self; 2]) -> bool {
        ((one[0].0 ^ other[0].0) | (one[1].0 ^ other[1].0)) >> Self::THREAT_SHIFT != 0
    }
}

#[cfg(feature = "lab")]
impl Pattern {
    /// Each in rising order.
    pub(crate) fn choices_of_four() -> impl Iterator<Item = [Self; 4]> {
        (0..=u16::MAX)
            .map(|bits| Axis::ALL.map(|axis| Cross(bits).along(axis)))
            .filter(|patterns| patterns.is_sorted())
    }

    pub(crate) fn pairs_in(patterns: [Self; 4]) -> impl Iterator<Item = [Self; 2]> {
        (0..4).flat_map(move |high| (0..high).map(move |low| [patterns[low], patterns[high]]))
    }
}

#[derive(Clone, Copy)]
pub(super) struct CodeTable(&'static [Code; 1 << 16]);

impl CodeTable {
    /// The table lives as long as the program.
    pub(super) fn new(has_fouls: bool) -> Self {
        let mut codes = vec![Code::DEAD; 1 << 16];
        for bits in 0..=u16::MAX {
            let patterns = Axis::ALL.map(|axis| Cross(bits).along(axis));
            // Swapping two that are out of order gives a smaller number, which is already known.
            codes[usize::from(bits)] = match (0..3).find(|&at| patterns[at] < patterns[at + 1]) {
                Some(at) => {
                    let difference = patterns[at] as u16 ^ patterns[at + 1] as u16;
                    codes[usize::from(bits ^ (difference * 0x11) << (4 * at))]
                }
                None => Code::new([3, 2, 1, 0].map(|at| patterns[at]), has_fouls),
            };
        }
        Self(codes.leak().first_chunk().expect("there is one for each u16"))
    }

    pub(super) fn get(&self, cross: Cross) -> Code {
        self.0[usize::from(cross.0)]
    }
}
