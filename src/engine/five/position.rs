//! The search's position: the board, its patterns and its Zobrist key, updated incrementally.

use super::cells::{Cells, Changes};
use super::lines::{Lines, Segment};
use super::pattern::{Pattern, PatternTable};
use super::pattern_code::{PatternCode, Threat};
use super::rule_tables::RuleTables;
use super::square::{Axis, Square};
use super::square_set::SquareSet;
use super::weights::Weights;
use crate::engine::score::Ply;
use crate::engine::zobrist::ZobristKey;
use crate::rules::{BoardSize, Game, Role, Rule, Variant};

/// The threats that one side could make on the open squares.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ThreatCounts {
    /// Where it would make a four or a five.
    pub fours: SquareSet,
    /// Indexed by [`Threat`]. The count for `Threat::None` is meaningless.
    counts: [i16; Threat::COUNT],
}

impl ThreatCounts {
    pub(super) const fn count(&self, threat: Threat) -> i16 {
        self.counts[threat as usize]
    }

    pub(super) const fn has(&self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    #[inline(always)]
    fn recode(&mut self, square: Square, (old, new): (PatternCode, PatternCode)) {
        self.counts[old.threat() as usize] -= 1;
        self.counts[new.threat() as usize] += 1;
        self.fours.set(square, new.threat() >= Threat::Four);
    }
}

/// One entry of the undo stack: the state after a move, and what that move changed.
#[derive(Clone)]
struct Frame {
    threat_counts: [ThreatCounts; 2],
    key: ZobristKey,
    /// By role; `None` for a pass, or before the first move.
    last_moves: [Option<Square>; 2],
    changes: Changes,
}

#[derive(Clone)]
pub(crate) struct Position {
    variant: Variant,
    tables: RuleTables,
    weights: &'static Weights,

    lines: Lines,
    cells: Cells,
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
        position.to_move = game.role(game.next_mover());
        let mut last_moves = [None; 2];
        for (point, player) in game.stones() {
            last_moves[game.role(player) as usize] = Some(point.into());
        }
        position.frames[0].last_moves = last_moves;
        position
    }

    fn empty(variant: Variant, weights: &'static Weights) -> Self {
        let (size, rule) = (variant.size(), variant.rule());
        let (tables, lines) = (RuleTables::of(rule), Lines::empty(size));
        let open: SquareSet = size.points().map(Square::from).collect();
        let cells = Cells::new(open.iter(), &lines, &tables);
        let threat_counts = [ThreatCounts::default(); 2];
        let first = Frame {
            threat_counts,
            key: ZobristKey::default(),
            last_moves: [None; 2],
            changes: Changes::NONE,
        };
        Self {
            variant,
            tables,
            weights,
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

    pub(super) const fn patterns(&self) -> &PatternTable {
        &self.tables.patterns
    }

    pub(crate) const fn to_move(&self) -> Role {
        self.to_move
    }

    pub(crate) fn key(&self) -> ZobristKey {
        self.frame().key.with_turn(self.to_move == Role::Black)
    }

    /// How many moves and passes have been made since it was set up.
    pub(crate) const fn height(&self) -> usize {
        self.height
    }

    /// The Zobrist key of the stones alone, without the side to move.
    pub(super) fn stones_key(&self) -> ZobristKey {
        self.frame().key
    }

    /// [`Self::stones_key`] at an earlier `height`. `None` if that height has been taken back.
    pub(super) fn stones_key_at(&self, height: usize) -> Option<ZobristKey> {
        (height <= self.height).then(|| self.frames[height].key)
    }

    /// The stones placed since `height`, latest first.
    pub(super) fn stones_since(&self, height: usize) -> impl Iterator<Item = Square> {
        let movers = [self.to_move.opponent(), self.to_move];
        let frames = self.frames[height + 1..=self.height].iter().rev().enumerate();
        frames.filter_map(move |(age, frame)| frame.last_moves[movers[age % 2] as usize])
    }

    pub(super) fn key_after(&self, square: Square) -> ZobristKey {
        let stone = self.tables.zobrist_keys[square.index()][self.to_move as usize];
        ZobristKey(self.frame().key.0 ^ stone).with_turn(self.to_move != Role::Black)
    }

    pub(crate) const fn open(&self) -> &SquareSet {
        &self.open
    }

    pub(crate) const fn open_count(&self) -> usize {
        self.open_count
    }

    /// The open squares near a stone.
    pub(crate) fn nearby(&self) -> SquareSet {
        &self.stones.neighbourhood(self.size().rows().into()) & &self.open
    }

    pub(crate) fn last_move(&self, role: Role) -> Option<Square> {
        self.frame().last_moves[role as usize]
    }

    pub(super) fn threat_counts(&self, role: Role) -> &ThreatCounts {
        &self.frame().threat_counts[role as usize]
    }

    pub(crate) fn code(&self, square: Square, role: Role) -> PatternCode {
        self.cells.codes(square)[role as usize]
    }

    pub(super) fn pattern(&self, square: Square, role: Role, axis: Axis) -> Pattern {
        self.cells.line_patterns(square, role).along(axis)
    }

    pub(super) const fn segment(&self, square: Square, axis: Axis) -> Segment {
        self.lines.around(square, axis)
    }

    /// Whether Renju forbids `role` to play on the open `square`.
    pub(crate) fn is_forbidden(&self, square: Square, role: Role) -> bool {
        self.code(square, role).may_be_foul() && super::foul::is_foul(self, square)
    }

    pub(crate) fn play(&mut self, square: Square) {
        self.play_inline(square);
    }

    /// [`Self::play`], inlined so that it is compiled for the caller's instruction set.
    #[inline(always)]
    pub(super) fn play_inline(&mut self, square: Square) {
        let role = self.to_move;
        debug_assert!(self.open.contains(square));
        self.lines.toggle(square, role);
        self.stones.insert(square);
        self.open.set(square, false);
        self.open_count -= 1;
        self.advance(Some(square));

        let Frame { threat_counts, key, changes, .. } = &mut self.frames[self.height];
        key.0 ^= self.tables.zobrist_keys[square.index()][role as usize];
        self.cells.refresh(square, &self.lines, &self.tables, changes);
        for (side, code) in self.cells.codes(square).into_iter().enumerate() {
            threat_counts[side].recode(square, (code, PatternCode::DEAD));
        }
        for (neighbour, old) in changes.to_threats() {
            for (side, new) in self.cells.codes(neighbour).into_iter().enumerate() {
                threat_counts[side].recode(neighbour, (old[side], new));
            }
        }
    }

    /// A null move: the turn passes to the opponent.
    pub(crate) fn pass(&mut self) {
        self.advance(None);
    }

    /// Undoes the last move or pass.
    pub(crate) fn take_back(&mut self) {
        self.to_move = self.to_move.opponent();
        let frame = &self.frames[self.height];
        self.height -= 1;
        let Some(square) = frame.last_moves[self.to_move as usize] else { return };
        self.cells.restore(&frame.changes);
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
        (after.threat_counts, after.key, after.last_moves) =
            (before.threat_counts, before.key, before.last_moves);
        after.last_moves[self.to_move as usize] = square;
        self.height += 1;
        self.to_move = self.to_move.opponent();
    }
}
