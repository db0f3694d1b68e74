//! The NNUE's input features for an open square: the stones on its four lines, and each side's
//! pattern code.

use std::sync::LazyLock;

use crate::engine::five::lines::{self, Segment};
use crate::engine::five::pattern_code::CODES;
use crate::engine::five::position::Position;
use crate::engine::five::square::{Axis, Square};
use crate::engine::five::weights::WeightBucket;
use crate::rules::Role;

/// An input feature, as the index of its row of weights. Rows come in adjacent pairs: a feature
/// from one side's perspective, then from the other's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Input(u16);

/// A square's four lines by [`Axis`], then Black's code and White's, all from Black's perspective.
pub(crate) type Inputs = [Input; 6];

impl Input {
    const FIRST_LINE: usize = 2 * WeightBucket::ALL.len() * CODES;
    /// The number of line features that hold a stone, up to mirroring and swapping the colours.
    const LINES: usize = 3_712;
    pub(crate) const COUNT: usize = Self::FIRST_LINE + 2 * Self::LINES;
    pub(crate) const ROOM: usize = Self::COUNT.next_power_of_two();

    /// A pattern code of the side whose perspective it is.
    pub(crate) const fn own_code(bucket: WeightBucket, number: usize) -> Self {
        Self(2 * (bucket as usize * CODES + number) as u16)
    }

    /// The same feature from the other side's perspective.
    pub(crate) const fn flipped(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// `self` must be from Black's perspective.
    pub(crate) const fn seen_by(self, role: Role) -> Self {
        Self(self.0 ^ role as u16)
    }

    /// The remainder changes nothing, but lets the compiler drop its bounds checks.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::ROOM
    }
}

/// The four squares on each side of a square along one line, two bits each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct LineFeature(u16);

/// One half of [`LineFeature`], nearest square lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Arm(u8);

impl LineFeature {
    const REACH: i32 = 4;
    const LOW_BITS: u16 = 0x5555;

    const fn at(segment: Segment, offset: i32) -> Self {
        let bits = segment.from(offset - Self::REACH) as u32;
        Self((bits & 0xff | bits >> 2 & 0xff00) as u16)
    }

    /// Every possible line that holds a stone.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let arms = || (0..=u8::MAX).map(Arm).filter(|arm| arm.is_possible());
        let join = |Arm(before), Arm(after)| {
            Self(Self(u16::from(before) << 8).mirrored().0 | u16::from(after) << 8)
        };
        (arms().flat_map(move |before| arms().map(move |after| join(before, after))))
            .filter(|&it| it != it.recoloured())
    }

    #[cfg(feature = "lab")]
    pub(crate) const fn arms(self) -> [Arm; 2] {
        [Arm((self.mirrored().0 >> 8) as u8), Arm((self.0 >> 8) as u8)]
    }

    pub(crate) const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits()).recoloured()
    }

    pub(crate) const fn recoloured(self) -> Self {
        Self((self.0 & Self::LOW_BITS) << 1 | self.0 >> 1 & Self::LOW_BITS)
    }
}

impl Arm {
    /// Once off the board, an arm stays off it.
    fn is_possible(self) -> bool {
        let contents = [0, 2, 4, 6].map(|shift| self.0 >> shift & lines::EDGE);
        contents.is_sorted_by_key(|&content| content == lines::EDGE)
    }
}

/// The input for each line. A line with no stone gets a row of zeros.
pub(crate) struct LineInputs([Input; 1 << 16]);

impl LineInputs {
    pub(crate) fn shared() -> &'static Self {
        static SHARED: LazyLock<Box<LineInputs>> = LazyLock::new(|| {
            let mut table = Box::new(LineInputs([Input::default(); _]));
            let mut next = Input(Input::FIRST_LINE as u16);
            for line in LineFeature::all() {
                if table.get(line) == Input::default() {
                    for (line, input) in [(line.recoloured(), next.flipped()), (line, next)] {
                        table.0[usize::from(line.0)] = input;
                        table.0[usize::from(line.mirrored().0)] = input;
                    }
                    next.0 += 2;
                }
            }
            debug_assert_eq!(usize::from(next.0), Input::COUNT);
            table
        });
        &SHARED
    }

    pub(crate) const fn get(&self, line: LineFeature) -> Input {
        self.0[line.0 as usize]
    }

    pub(super) const fn at(&self, segment: Segment, offset: i32) -> Input {
        self.get(LineFeature::at(segment, offset))
    }
}

impl Position {
    /// The inputs of the open `square`, computed from scratch.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn inputs(&self, square: Square) -> Inputs {
        self.inputs_with(square, self.line_inputs(square))
    }

    pub(super) fn line_inputs(&self, square: Square) -> [Input; 4] {
        let table = LineInputs::shared();
        Axis::ALL.map(|axis| table.at(self.segment(square, axis), 0))
    }

    #[inline(always)]
    pub(super) fn inputs_with(&self, square: Square, [a, b, c, d]: [Input; 4]) -> Inputs {
        let code = |role| {
            Input::own_code(self.bucket(role), self.code(square, role).number()).seen_by(role)
        };
        [a, b, c, d, code(Role::Black), code(Role::White)]
    }

    /// The open squares whose inputs may have changed since `height`, some more than once.
    #[cfg(feature = "lab")]
    pub(crate) fn touched_since(&self, height: usize) -> impl Iterator<Item = Square> {
        self.stones_since(height).flat_map(|stone| {
            let segments = Axis::ALL.map(|axis| self.segment(stone, axis));
            crate::engine::five::cells::Step::to_open(segments, self.patterns().reach())
                .map(move |step| stone.shifted(step.gap))
        })
    }
}
