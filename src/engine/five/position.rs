//! A position that keeps, move by move, what each side would make on every open square.

use super::code::{CODES, Code, Cross, Threat};
use super::lines::{Lines, Stretch};
use super::pattern::{Pattern, PatternTable};
use super::set::SquareSet;
use super::square::{Axis, SQUARES, Square};
use super::tables::Tables;
use super::weights::{Camp, Weights, Worth};
use crate::engine::key::Key;
use crate::engine::score::Ply;
use crate::rules::{BoardSize, Game, Role, Rule, Variant};

/// Five on each side, along four lines.
const MOST_NEIGHBOURS: usize = 40;

/// Left as it was while a stone stands on the square.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(8))]
struct Cell {
    /// Black's [`Cross`] in the low half, and White's in the high half.
    crosses: u32,
    codes: [Code; 2],
}

/// One side's sums over the open squares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub worth: Worth,
    /// Where it would make a four or a five.
    pub fours: SquareSet,
    /// By threat; the count for no threat is meaningless.
    counts: [i16; Threat::COUNT],
}

impl Tally {
    pub(super) const fn count(&self, threat: Threat) -> i16 {
        self.counts[threat as usize]
    }

    pub(super) const fn has(&self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    #[inline(always)]
    fn recode(&mut self, square: Square, (old, new): (Code, Code)) {
        if old.differs_in_threat(new) {
            self.counts[old.threat() as usize] -= 1;
            self.counts[new.threat() as usize] += 1;
            self.fours.set(square, new.threat() >= Threat::Four);
        }
    }
}

/// The position after one move, and what it takes to undo that move.
#[derive(Clone)]
struct Frame {
    tallies: [Tally; 2],
    key: Key,
    /// By role; `None` for a pass, or before the first move.
    last_moves: [Option<Square>; 2],
    changed: usize,
    changed_squares: [Square; MOST_NEIGHBOURS],
    changed_cells: [Cell; MOST_NEIGHBOURS],
}

#[derive(Clone)]
pub(crate) struct Position {
    variant: Variant,
    tables: &'static Tables,
    weights: &'static Weights,
    worth: [&'static [Worth; CODES]; 2],

    lines: Lines,
    cells: Box<[Cell; SQUARES]>,
    stones: SquareSet,
    open: SquareSet,
    open_count: usize,
    to_move: Role,
    frames: Vec<Frame>,
    /// The index of the current frame.
    height: usize,
}

impl Position {
    /// `game` must be five in a row, and not over.
    pub(crate) fn new(game: &Game, weights: &'static Weights) -> Self {
        let mut position = Self::empty(game.variant(), weights);
        for (point, player) in game.board().marks() {
            position.to_move = game.role(player);
            position.play(point.into());
            position.frames.swap(0, 1);
            position.height = 0;
        }
        position.to_move = game.role(game.mover(game.played().len()));
        let mut last_moves = [None; 2];
        for (index, &point) in game.played().iter().enumerate() {
            last_moves[game.role(game.mover(index)) as usize] = Some(point.into());
        }
        position.frames[0].last_moves = last_moves;
        position
    }

    fn empty(variant: Variant, weights: &'static Weights) -> Self {
        let (size, rule) = (variant.size(), variant.rule());
        let (tables, lines) = (Tables::of(rule), Lines::empty(size));
        let worth = Role::BOTH.map(|role| weights.worth(Camp::of(rule, role)));
        let open: SquareSet = size.points().map(Square::from).collect();
        let mut cells = Box::new([Cell::default(); SQUARES]);
        let mut tallies = [Tally::default(); 2];
        for square in open.iter() {
            let cell = &mut cells[square.index()];
            for axis in Axis::ALL {
                *cell =
                    cell.with(axis, tables.patterns.pair(lines.around(square, axis), 0), tables);
            }
            for (side, tally) in tallies.iter_mut().enumerate() {
                tally.worth += worth[side][cell.codes[side].number()];
            }
        }
        let first = Frame {
            tallies,
            key: Key::default(),
            last_moves: [None; 2],
            changed: 0,
            changed_squares: [Square::default(); _],
            changed_cells: [Cell::default(); _],
        };
        Self {
            variant,
            tables,
            weights,
            worth,
            lines,
            cells,
            stones: SquareSet::default(),
            open,
            open_count: size.area(),
            to_move: Role::Black,
            frames: vec![first],
            height: 0,
        }
    }

    /// Makes room for `plies` moves and passes, so that they do not allocate.
    pub(super) fn reserve(&mut self, plies: Ply) {
        self.frames.reserve(plies.into());
    }

    pub(crate) const fn rule(&self) -> Rule {
        self.variant.rule()
    }

    pub(super) const fn size(&self) -> BoardSize {
        self.variant.size()
    }

    pub(super) const fn weights(&self) -> &'static Weights {
        self.weights
    }

    pub(super) const fn patterns(&self) -> &'static PatternTable {
        &self.tables.patterns
    }

    pub(crate) const fn to_move(&self) -> Role {
        self.to_move
    }

    pub(crate) fn key(&self) -> Key {
        self.frame().key.with_turn(self.to_move == Role::Black)
    }

    pub(super) fn key_after(&self, square: Square) -> Key {
        let stone = self.tables.stone_keys[square.index()][self.to_move as usize];
        Key(self.frame().key.0 ^ stone).with_turn(self.to_move != Role::Black)
    }

    pub(crate) const fn open(&self) -> &SquareSet {
        &self.open
    }

    pub(crate) const fn open_count(&self) -> usize {
        self.open_count
    }

    /// The open squares near a stone.
    pub(crate) fn nearby(&self) -> SquareSet {
        &self.stones.surroundings(self.size().rows().into()) & &self.open
    }

    pub(super) fn last_move(&self, role: Role) -> Option<Square> {
        self.frame().last_moves[role as usize]
    }

    pub(super) fn tally(&self, role: Role) -> &Tally {
        &self.frame().tallies[role as usize]
    }

    pub(crate) fn code(&self, square: Square, role: Role) -> Code {
        self.cells[square.index()].codes[role as usize]
    }

    pub(super) fn pattern(&self, square: Square, role: Role, axis: Axis) -> Pattern {
        self.cells[square.index()].cross(role).along(axis)
    }

    pub(super) const fn stretch(&self, square: Square, axis: Axis) -> Stretch {
        self.lines.around(square, axis)
    }

    /// Whether Renju forbids `role` to play on the open `square`.
    pub(crate) fn is_forbidden(&self, square: Square, role: Role) -> bool {
        self.code(square, role).is_suspect() && super::foul::is_foul(self, square)
    }

    pub(crate) fn play(&mut self, square: Square) {
        let (role, tables, worth) = (self.to_move, self.tables, self.worth);
        debug_assert!(self.open.contains(square));
        self.lines.toggle(square, role);
        self.stones.insert(square);
        self.open.set(square, false);
        self.open_count -= 1;
        self.advance(Some(square));

        let frame = &mut self.frames[self.height];
        frame.key.0 ^= tables.stone_keys[square.index()][role as usize];
        let mut gains = [Worth::default(); 2];
        for (side, code) in self.cells[square.index()].codes.into_iter().enumerate() {
            gains[side] = Worth::default() - worth[side][code.number()];
            frame.tallies[side].recode(square, (code, Code::default()));
        }
        let mut changed = 0;
        for axis in Axis::ALL {
            let stretch = self.lines.around(square, axis);
            for offset in stretch.openings(tables.patterns.reach()) {
                let neighbour = square.along(axis, offset);
                let old = self.cells[neighbour.index()];
                let new = old.with(axis, tables.patterns.pair(stretch, offset), tables);
                self.cells[neighbour.index()] = new;
                (frame.changed_squares[changed], frame.changed_cells[changed]) = (neighbour, old);
                changed += 1;
                for side in 0..2 {
                    let (old, new) = (old.codes[side], new.codes[side]);
                    gains[side] += worth[side][new.number()] - worth[side][old.number()];
                    frame.tallies[side].recode(neighbour, (old, new));
                }
            }
        }
        frame.changed = changed;
        for (tally, gain) in frame.tallies.iter_mut().zip(gains) {
            tally.worth += gain;
        }
    }

    /// Hands over the turn, which no rule allows but a search finds useful.
    pub(crate) fn pass(&mut self) {
        self.advance(None);
    }

    /// Undoes the last move or pass.
    pub(crate) fn take_back(&mut self) {
        self.to_move = self.to_move.opponent();
        let frame = &self.frames[self.height];
        self.height -= 1;
        let Some(square) = frame.last_moves[self.to_move as usize] else { return };
        let changes = frame.changed_squares.iter().zip(&frame.changed_cells).take(frame.changed);
        for (neighbour, &cell) in changes {
            self.cells[neighbour.index()] = cell;
        }
        self.lines.toggle(square, self.to_move);
        self.stones.set(square, false);
        self.open.insert(square);
        self.open_count += 1;
    }

    fn frame(&self) -> &Frame {
        &self.frames[self.height]
    }

    #[inline(always)]
    fn advance(&mut self, square: Option<Square>) {
        if self.height + 1 == self.frames.len() {
            self.frames.extend_from_within(self.height..);
        }
        let [before, after] = &mut self.frames[self.height..self.height + 2] else {
            unreachable!("the range holds two frames")
        };
        (after.tallies, after.key, after.last_moves) =
            (before.tallies, before.key, before.last_moves);
        after.last_moves[self.to_move as usize] = square;
        self.height += 1;
        self.to_move = self.to_move.opponent();
    }
}

impl Cell {
    const fn cross(self, role: Role) -> Cross {
        Cross((self.crosses >> (16 * role as u32)) as u16)
    }

    /// With a new [pair of patterns](PatternTable::pair) along `axis`.
    #[inline(always)]
    fn with(self, axis: Axis, pair: u8, tables: &Tables) -> Self {
        const ALONG_ROW: u32 = 0x000f_000f;
        let (spread, shift) = ((u32::from(pair) * 0x1001) & ALONG_ROW, 4 * axis as u32);
        let cell = Self { crosses: self.crosses & !(ALONG_ROW << shift) | spread << shift, ..self };
        let codes = Role::BOTH.map(|role| tables.codes[role as usize].get(cell.cross(role)));
        Self { codes, ..cell }
    }
}
