//! What each side would make on each open square, and how one move changes that.
//!
//! [`Cells::refresh`] runs for every move of a search. It is one loop with no other branch,
//! so that the processor can overlap the table lookups of several neighbours.

use super::code::{Code, Cross};
use super::lines::{Lines, Stretch};
use super::set::bits;
use super::square::{Axis, SQUARES, Square};
use super::tables::Tables;
use crate::rules::Role;

/// Five on each side, along four lines.
pub(super) const MOST_NEIGHBOURS: usize = 40;

/// Left as it was while a stone stands on the square.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
struct Cell {
    /// Black's [`Cross`] in the low half, and White's in the high half.
    crosses: u32,
    codes: [Code; 2],
}

#[derive(Clone)]
pub(super) struct Cells(Box<[Cell; SQUARES]>);

/// The cells that one move changed, as they were before.
#[derive(Clone)]
pub(super) struct Changes {
    count: usize,
    squares: [Square; MOST_NEIGHBOURS],
    cells: [Cell; MOST_NEIGHBOURS],
    /// A bit for each change to a threat, the last change lowest.
    threats: u64,
}

impl Changes {
    pub(super) const NONE: Self = Self {
        count: 0,
        squares: [Square::new(0); _],
        cells: [Cell { crosses: 0, codes: [Code::DEAD; 2] }; _],
        threats: 0,
    };

    /// The squares where a threat changed, each with its codes from before.
    pub(super) fn to_threats(&self) -> impl Iterator<Item = (Square, [Code; 2])> {
        bits(self.threats)
            .map(|age| self.count - 1 - age)
            .map(|at| (self.squares[at], self.cells[at].codes))
    }
}

/// Where a neighbour lies, and where its pattern goes in a cell.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub axis: Axis,
    pub offset: i8,
    pub gap: i16,
    /// Multiplies a pair of patterns onto the bits of `mask`.
    spread: u32,
    mask: u32,
}

impl Step {
    /// Two lines interleave in each half of a word.
    const BY_BIT: [Self; 64] = {
        let (mut steps, mut bit) = ([Self::new(Axis::Row, 0); 64], 0);
        while bit < 64 {
            steps[bit] = Self::new(Axis::ALL[bit / 32 * 2 + bit % 2], (bit % 32 / 2) as i8 - 5);
            bit += 1;
        }
        steps
    };

    const fn new(axis: Axis, offset: i8) -> Self {
        let shift = 4 * axis as u32;
        let gap = offset as i16 * axis.step() as i16;
        Self { axis, offset, gap, spread: 0x1001 << shift, mask: 0x000f_000f << shift }
    }

    /// The steps from a stone with these `stretches` to each of its open neighbours.
    #[inline(always)]
    pub(super) fn to_open(stretches: [Stretch; 4], reach: i32) -> impl Iterator<Item = Self> {
        let [a, b, c, d] = stretches.map(|stretch| stretch.open_bits(reach));
        bits(a | b << 1 | c << 32 | d << 33).map(|bit| Self::BY_BIT[bit])
    }
}

impl Cells {
    pub(super) fn new(
        squares: impl Iterator<Item = Square>,
        lines: &Lines,
        tables: &Tables,
    ) -> Self {
        let mut cells = Box::new([Cell::default(); SQUARES]);
        for square in squares {
            cells[square.index()] = Axis::ALL.into_iter().fold(Cell::default(), |cell, axis| {
                cell.after(Step::new(axis, 0), lines.around(square, axis), tables)
            });
        }
        Self(cells)
    }

    pub(super) fn codes(&self, square: Square) -> [Code; 2] {
        self.0[square.index()].codes
    }

    pub(super) fn cross(&self, square: Square, role: Role) -> Cross {
        self.0[square.index()].cross(role)
    }

    /// Brings the neighbours of a new stone up to date.
    #[inline(always)]
    pub(super) fn refresh(
        &mut self,
        stone: Square,
        lines: &Lines,
        tables: &Tables,
        changes: &mut Changes,
    ) {
        let (cells, tables) = (&mut *self.0, *tables);
        let stretches = Axis::ALL.map(|axis| lines.around(stone, axis));
        let steps = Step::to_open(stretches, tables.patterns.reach());
        let (mut count, mut threats) = (0, 0);
        for step in steps.take(MOST_NEIGHBOURS) {
            let square = stone.shifted(step.gap);
            let old = cells[square.index()];
            let new = old.after(step, stretches[step.axis as usize], &tables);
            cells[square.index()] = new;
            (changes.squares[count], changes.cells[count]) = (square, old);
            count += 1;
            threats = 2 * threats + u64::from(Code::differ_in_threat(old.codes, new.codes));
        }
        (changes.count, changes.threats) = (count, threats);
    }

    pub(super) fn restore(&mut self, changes: &Changes) {
        let cells = &mut *self.0;
        for (square, &cell) in changes.squares.iter().zip(&changes.cells).take(changes.count) {
            cells[square.index()] = cell;
        }
    }
}

impl Cell {
    const fn cross(self, role: Role) -> Cross {
        Cross((self.crosses >> (16 * role as u32)) as u16)
    }

    /// With the patterns along one line read again.
    #[inline(always)]
    fn after(self, step: Step, stretch: Stretch, tables: &Tables) -> Self {
        let pair = u32::from(tables.patterns.pair(stretch, step.offset.into()));
        let cell =
            Self { crosses: self.crosses & !step.mask | (pair * step.spread) & step.mask, ..self };
        Self {
            codes: Role::BOTH.map(|role| tables.codes[role as usize].get(cell.cross(role))),
            ..cell
        }
    }
}
