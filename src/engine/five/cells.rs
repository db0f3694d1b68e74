//! The patterns that each side would make on each open square, updated incrementally.
//!
//! [`Cells::refresh`] runs for every move of a search. It is one loop with no other branch,
//! so that the processor can overlap the table lookups of several neighbours.

use super::lines::{Lines, Segment};
use super::pattern_code::{LinePatterns, PatternCode};
use super::rule_tables::RuleTables;
use super::square::{Axis, SQUARES, Square};
use super::square_set::bits;
use crate::rules::Role;

/// The squares that one move can affect: five in each direction along four lines.
pub(super) const MAX_NEIGHBOURS: usize = 40;

/// One square's patterns. It is not updated while a stone stands on the square.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
struct Cell {
    /// Black's [`LinePatterns`] in the low 16 bits, and White's in the high 16.
    patterns: u32,
    codes: [PatternCode; 2],
}

#[derive(Clone)]
pub(super) struct Cells(Box<[Cell; SQUARES]>);

/// The undo record of one move: the cells that it changed, with their old contents.
#[derive(Clone)]
pub(super) struct Changes {
    count: usize,
    squares: [Square; MAX_NEIGHBOURS],
    cells: [Cell; MAX_NEIGHBOURS],
    /// One bit for each changed cell, set if its threat changed. The last cell is the lowest bit.
    threats: u64,
}

impl Changes {
    pub(super) const NONE: Self = Self {
        count: 0,
        squares: [Square::new(0); _],
        cells: [Cell { patterns: 0, codes: [PatternCode::DEAD; 2] }; _],
        threats: 0,
    };

    /// The squares where a threat changed, each with its old codes.
    pub(super) fn to_threats(&self) -> impl Iterator<Item = (Square, [PatternCode; 2])> {
        bits(self.threats)
            .map(|age| self.count - 1 - age)
            .map(|at| (self.squares[at], self.cells[at].codes))
    }
}

/// The step from a stone to one neighbour, and the bits of that neighbour's cell to update.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub axis: Axis,
    pub offset: i8,
    pub gap: i16,
    /// Multiplying a pair of patterns by this copies them to the bits of `mask`.
    spread: u32,
    mask: u32,
}

impl Step {
    /// Indexed by the bit numbers of [`Self::to_open`], which packs two lines into each 32 bits.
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

    /// The steps from a stone with these `segments` to each of its open neighbours.
    #[inline(always)]
    pub(super) fn to_open(segments: [Segment; 4], reach: i32) -> impl Iterator<Item = Self> {
        let [a, b, c, d] = segments.map(|segment| segment.open_bits(reach));
        bits(a | b << 1 | c << 32 | d << 33).map(|bit| Self::BY_BIT[bit])
    }
}

impl Cells {
    pub(super) fn new(
        squares: impl Iterator<Item = Square>,
        lines: &Lines,
        tables: &RuleTables,
    ) -> Self {
        let mut cells = Box::new([Cell::default(); SQUARES]);
        for square in squares {
            cells[square.index()] = Axis::ALL.into_iter().fold(Cell::default(), |cell, axis| {
                cell.after(Step::new(axis, 0), lines.around(square, axis), tables)
            });
        }
        Self(cells)
    }

    pub(super) fn codes(&self, square: Square) -> [PatternCode; 2] {
        self.0[square.index()].codes
    }

    pub(super) fn line_patterns(&self, square: Square, role: Role) -> LinePatterns {
        self.0[square.index()].line_patterns(role)
    }

    /// Updates the neighbours of a new stone, and records their old cells in `changes`.
    #[inline(always)]
    pub(super) fn refresh(
        &mut self,
        stone: Square,
        lines: &Lines,
        tables: &RuleTables,
        changes: &mut Changes,
    ) {
        let (cells, tables) = (&mut *self.0, *tables);
        let segments = Axis::ALL.map(|axis| lines.around(stone, axis));
        let steps = Step::to_open(segments, tables.patterns.reach());
        let (mut count, mut threats) = (0, 0);
        for step in steps.take(MAX_NEIGHBOURS) {
            let square = stone.shifted(step.gap);
            let old = cells[square.index()];
            let new = old.after(step, segments[step.axis as usize], &tables);
            cells[square.index()] = new;
            (changes.squares[count], changes.cells[count]) = (square, old);
            count += 1;
            threats = 2 * threats + u64::from(PatternCode::differ_in_threat(old.codes, new.codes));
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
    const fn line_patterns(self, role: Role) -> LinePatterns {
        LinePatterns((self.patterns >> (16 * role as u32)) as u16)
    }

    /// The cell with its patterns along `step`'s line looked up again.
    #[inline(always)]
    fn after(self, step: Step, segment: Segment, tables: &RuleTables) -> Self {
        let pair = u32::from(tables.patterns.pair(segment, step.offset.into()));
        let cell = Self {
            patterns: self.patterns & !step.mask | (pair * step.spread) & step.mask,
            ..self
        };
        Self {
            codes: Role::BOTH.map(|role| tables.codes[role as usize].get(cell.line_patterns(role))),
            ..cell
        }
    }
}
