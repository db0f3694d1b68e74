//! What the network sees of an open square: the stones along its four lines, and both codes.

use std::sync::LazyLock;

use super::super::code::CODES;
use super::super::lines::{self, Stretch};
use super::super::position::Position;
use super::super::square::{Axis, Square};
use super::super::weights::Camp;
use crate::rules::Role;

/// The number of a row of weights. Each row lies beside its twin: the same thing as the other
/// side sees it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Input(u16);

/// A square's four lines by [`Axis`], then Black's code and White's, all as Black sees them.
pub(crate) type Inputs = [Input; 6];

impl Input {
    const FIRST_LINE: usize = 2 * Camp::ALL.len() * CODES;
    /// The surroundings that hold a stone, up to mirroring and exchanging the colours.
    const LINES: usize = 3_712;
    pub(crate) const COUNT: usize = Self::FIRST_LINE + 2 * Self::LINES;
    pub(crate) const ROOM: usize = Self::COUNT.next_power_of_two();

    /// A code of the side that looks.
    pub(crate) const fn own_code(camp: Camp, number: usize) -> Self {
        Self(2 * (camp as usize * CODES + number) as u16)
    }

    pub(crate) const fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// `self` must be as Black sees it.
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
pub(crate) struct Surroundings(u16);

/// One half of [`Surroundings`], nearest square lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Arm(u8);

impl Surroundings {
    const REACH: i32 = 4;
    const LOW_BITS: u16 = 0x5555;

    const fn at(stretch: Stretch, offset: i32) -> Self {
        let bits = stretch.from(offset - Self::REACH) as u32;
        Self((bits & 0xff | bits >> 2 & 0xff00) as u16)
    }

    /// All that a board can hold and that have a stone.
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
    /// Nothing lies beyond the edge.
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
            for line in Surroundings::all() {
                if table.get(line) == Input::default() {
                    for (line, input) in [(line.recoloured(), next.twin()), (line, next)] {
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

    pub(crate) const fn get(&self, line: Surroundings) -> Input {
        self.0[line.0 as usize]
    }

    pub(super) const fn at(&self, stretch: Stretch, offset: i32) -> Input {
        self.get(Surroundings::at(stretch, offset))
    }
}

impl Position {
    /// Reads the open `square` afresh.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn inputs(&self, square: Square) -> Inputs {
        self.inputs_with(square, self.line_inputs(square))
    }

    pub(super) fn line_inputs(&self, square: Square) -> [Input; 4] {
        let table = LineInputs::shared();
        Axis::ALL.map(|axis| table.at(self.stretch(square, axis), 0))
    }

    #[inline(always)]
    pub(super) fn inputs_with(&self, square: Square, [a, b, c, d]: [Input; 4]) -> Inputs {
        let code =
            |role| Input::own_code(self.camp(role), self.code(square, role).number()).seen_by(role);
        [a, b, c, d, code(Role::Black), code(Role::White)]
    }

    /// The open squares whose inputs may have changed since `height`, some more than once.
    #[cfg(feature = "lab")]
    pub(crate) fn touched_since(&self, height: usize) -> impl Iterator<Item = Square> {
        self.stones_since(height).flat_map(|stone| {
            let stretches = Axis::ALL.map(|axis| self.stretch(stone, axis));
            super::super::cells::Step::to_open(stretches, self.patterns().reach())
                .map(move |step| stone.shifted(step.gap))
        })
    }
}
