//! Pattern codes: what a move makes along its four lines together.

use super::pattern::Pattern;
use super::square::Axis;

/// The number of codes: the 3,876 unordered choices of four patterns, rounded up to a power of two.
pub(crate) const CODES: usize = 1 << 12;

/// The strongest threat that a move makes.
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
    /// The last entry is padding, so that any three bits are a valid index.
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
pub(super) struct LinePatterns(pub u16);

impl LinePatterns {
    pub(super) const fn along(self, axis: Axis) -> Pattern {
        Pattern::from_bits(self.0 as u32 >> (4 * axis as u32))
    }
}

/// An unordered set of four patterns, packed with its [`Threat`] and whether it may be a foul.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PatternCode(u16);

impl PatternCode {
    pub(super) const DEAD: Self = Self(0);
    const MAYBE_FOUL: u16 = 1 << 12;
    const THREAT_SHIFT: u16 = 13;

    /// `patterns` must be in rising order.
    fn new(patterns: [Pattern; 4], has_fouls: bool) -> Self {
        let two_or_more =
            |is: fn(Pattern) -> bool| patterns.into_iter().filter(|&it| is(it)).count() > 1;
        let may_be_foul = has_fouls
            && patterns[3] != Pattern::Five
            && (patterns.contains(&Pattern::Foul)
                || two_or_more(Pattern::is_four)
                || two_or_more(Pattern::is_open_three));
        let threat = (Threat::of(patterns, has_fouls) as u16) << Self::THREAT_SHIFT;
        Self(
            Self::number_of(patterns) as u16 | (u16::from(may_be_foul) * Self::MAYBE_FOUL) | threat,
        )
    }

    /// The index of `patterns`, which must be in rising order, among all unordered choices of four.
    pub(crate) fn number_of(patterns: [Pattern; 4]) -> usize {
        let [a, b, c, d] = patterns.map(|pattern| pattern as usize);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    pub(crate) const fn number(self) -> usize {
        self.0 as usize % CODES
    }

    /// The patterns suggest a forbidden move. Only the recursive check in `foul.rs` can confirm it.
    pub(crate) const fn may_be_foul(self) -> bool {
        self.0 & Self::MAYBE_FOUL != 0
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
    /// Every unordered choice of four patterns, each in rising order.
    pub(crate) fn choices_of_four() -> impl Iterator<Item = [Self; 4]> {
        (0..=u16::MAX)
            .map(|bits| Axis::ALL.map(|axis| LinePatterns(bits).along(axis)))
            .filter(|patterns| patterns.is_sorted())
    }

    pub(crate) fn pairs_in(patterns: [Self; 4]) -> impl Iterator<Item = [Self; 2]> {
        (0..4).flat_map(move |high| (0..high).map(move |low| [patterns[low], patterns[high]]))
    }
}

/// The code of every [`LinePatterns`].
#[derive(Clone, Copy)]
pub(super) struct CodeTable(&'static [PatternCode; 1 << 16]);

impl CodeTable {
    /// The table lives as long as the program.
    pub(super) fn new(has_fouls: bool) -> Self {
        let mut codes = vec![PatternCode::DEAD; 1 << 16];
        for bits in 0..=u16::MAX {
            let patterns = Axis::ALL.map(|axis| LinePatterns(bits).along(axis));
            // Swapping two neighbouring patterns keeps the code and gives a smaller index, which is
            // already filled in.
            codes[usize::from(bits)] = match (0..3).find(|&at| patterns[at] < patterns[at + 1]) {
                Some(at) => {
                    let difference = patterns[at] as u16 ^ patterns[at + 1] as u16;
                    codes[usize::from(bits ^ (difference * 0x11) << (4 * at))]
                }
                None => PatternCode::new([3, 2, 1, 0].map(|at| patterns[at]), has_fouls),
            };
        }
        Self(codes.leak().first_chunk().expect("there is one for each u16"))
    }

    pub(super) fn get(&self, line_patterns: LinePatterns) -> PatternCode {
        self.0[usize::from(line_patterns.0)]
    }
}
