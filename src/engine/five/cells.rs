//! What each side would make on each open square, and how one move changes that.
//!
//! Half of a search's time is spent in [`Cells::refresh`]. It is one loop with no other branch,
//! so that the processor can overlap the table lookups of several neighbours.

use super::code::{CODES, Code, Cross};
use super::lines::{Lines, Stretch};
use super::set::bits;
use super::square::{Axis, SQUARES, Square};
use super::tables::Tables;
use super::weights::Worth;
use crate::rules::Role;

/// Five on each side, along four lines.
const MOST_NEIGHBOURS: usize = 40;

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
struct Step {
    axis: Axis,
    offset: i8,
    gap: i16,
    /// Multiplies a pair of patterns onto the bits of `mask`.
    spread: u32,
    mask: u32,
}

impl Step {
    /// By bit of [`Self::all_open`].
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

    /// A bit for each open neighbour. Two lines interleave in each half of the word.
    fn all_open(stretches: [Stretch; 4], reach: i32) -> u64 {
        let [a, b, c, d] = stretches.map(|stretch| stretch.open_bits(reach));
        a | b << 1 | c << 32 | d << 33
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

    /// Brings the neighbours of a new stone up to date, and returns the worth that each side gains.
    #[inline(always)]
    pub(super) fn refresh(
        &mut self,
        stone: Square,
        lines: &Lines,
        tables: &Tables,
        worth: [&[Worth; CODES]; 2],
        changes: &mut Changes,
    ) -> [Worth; 2] {
        let (cells, tables) = (&mut *self.0, *tables);
        let stretches = Axis::ALL.map(|axis| lines.around(stone, axis));
        let steps =
            bits(Step::all_open(stretches, tables.patterns.reach())).map(|bit| Step::BY_BIT[bit]);
        let (mut gains, mut count, mut threats) = ([Worth::default(); 2], 0, 0);
        for step in steps.take(MOST_NEIGHBOURS) {
            let square = stone.shifted(step.gap);
            let old = cells[square.index()];
            let new = old.after(step, stretches[step.axis as usize], &tables);
            cells[square.index()] = new;
            (changes.squares[count], changes.cells[count]) = (square, old);
            count += 1;
            threats = 2 * threats + u64::from(Code::differ_in_threat(old.codes, new.codes));
            for side in 0..2 {
                gains[side] +=
                    worth[side][new.codes[side].number()] - worth[side][old.codes[side].number()];
            }
        }
        (changes.count, changes.threats) = (count, threats);
        gains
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
