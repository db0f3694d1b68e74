//! The general engine's position, with its evaluation and Zobrist key updated incrementally.
//!
//! A window is *live* for a player while filling it would win for them. A *threat* is a live window
//! one mark short of a line, and a *fork* is a move that threatens on two different squares.

use std::ops::{AddAssign, Sub};

use rand::RngExt;

use super::windows::{Square, Window, Windows};
use crate::engine::Seed;
use crate::engine::score::Score;
use crate::engine::zobrist::ZobristKey;
use crate::rules::{Board, PerPlayer, Player, Point, Variant};

/// A sum over live windows: those through one square, or all of a player's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WindowSum {
    /// Grows steeply as the windows fill; 0 when none is live.
    pub weight: i32,
    pub one_short: i16,
    pub two_short: i16,
}

impl WindowSum {
    /// The contribution of one live window that holds `marks` marks.
    fn of_window(marks: u8, line_length: u8) -> Self {
        let missing = line_length - marks;
        let urgency = match missing {
            1 => 400,
            2 => 90,
            3 => 15,
            _ => 0,
        };
        Self {
            weight: (i32::from(marks) + 1).pow(2) + urgency,
            one_short: (missing == 1).into(),
            two_short: (missing == 2).into(),
        }
    }

    fn times(self, windows: usize) -> Self {
        Self {
            weight: self.weight * windows as i32,
            one_short: self.one_short * windows as i16,
            two_short: self.two_short * windows as i16,
        }
    }
}

impl AddAssign for WindowSum {
    fn add_assign(&mut self, other: Self) {
        self.weight += other.weight;
        self.one_short += other.one_short;
        self.two_short += other.two_short;
    }
}

impl Sub for WindowSum {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            weight: self.weight - other.weight,
            one_short: self.one_short - other.one_short,
            two_short: self.two_short - other.two_short,
        }
    }
}

/// The marks in one window, from one player's side.
#[derive(Debug, Clone, Copy, Default)]
struct WindowMarks {
    marks: u8,
    /// Marks that make the window dead: the opponent's inside it, and, if an overline does not win,
    /// the player's own just beyond its ends.
    blockers: u8,
}

pub(crate) struct Position {
    variant: Variant,
    windows: Windows,
    points: Vec<Point>,
    sums_by_marks: Vec<WindowSum>,
    zobrist_keys: Vec<PerPlayer<u64>>,

    marks: Vec<Option<Player>>,
    open_count: usize,
    to_move: Player,
    key: ZobristKey,
    window_marks: Vec<PerPlayer<WindowMarks>>,
    window_sums: PerPlayer<Vec<WindowSum>>,
    totals: PerPlayer<WindowSum>,
}

impl Position {
    pub(crate) fn new(variant: Variant, board: &Board, to_move: Player) -> Self {
        let (size, length) = (variant.size(), variant.line_length());
        let windows = Windows::new(variant);
        let empty = WindowSum::of_window(0, length);
        let at_start = |index| empty.times(windows.through(Square::new(index)).len());
        let mut rng = Seed(0).rng();
        let mut position = Self {
            variant,
            points: size.points().collect(),
            sums_by_marks: (0..=length).map(|marks| WindowSum::of_window(marks, length)).collect(),
            zobrist_keys: size.points().map(|_| PerPlayer::from_fn(|_| rng.random())).collect(),
            marks: vec![None; size.area()],
            open_count: size.area(),
            to_move,
            key: ZobristKey::default(),
            window_marks: vec![PerPlayer::default(); windows.count()],
            window_sums: PerPlayer::from_fn(|_| (0..size.area()).map(at_start).collect()),
            totals: PerPlayer::from_fn(|_| empty.times(windows.count())),
            windows,
        };
        for (index, point) in size.points().enumerate() {
            if let Some(player) = board[point] {
                position.toggle::<true>(Square::new(index), player);
            }
        }
        position
    }

    pub(crate) const fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) const fn to_move(&self) -> Player {
        self.to_move
    }

    pub(crate) const fn key(&self) -> ZobristKey {
        self.key
    }

    pub(crate) const fn open_count(&self) -> usize {
        self.open_count
    }

    pub(crate) fn point(&self, square: Square) -> Point {
        self.points[square.index()]
    }

    pub(crate) fn is_open(&self, square: Square) -> bool {
        self.mark(square).is_none()
    }

    pub(crate) fn mark(&self, square: Square) -> Option<Player> {
        self.marks[square.index()]
    }

    /// The squares of each window that is live for `player`.
    pub(crate) fn live_windows(&self, player: Player) -> impl Iterator<Item = &[Square]> {
        let windows = self.windows.all().zip(&self.window_marks);
        windows
            .filter(move |(_, contents)| contents[player].blockers == 0)
            .map(|(squares, _)| squares)
    }

    pub(crate) fn total(&self, player: Player) -> WindowSum {
        self.totals[player]
    }

    pub(crate) fn window_sum(&self, player: Player, square: Square) -> WindowSum {
        self.window_sums[player][square.index()]
    }

    /// The open squares whose window sum for `player` passes `test`.
    pub(crate) fn open_squares(
        &self,
        player: Player,
        test: impl Fn(WindowSum) -> bool,
    ) -> impl Iterator<Item = Square> {
        let squares = self.window_sums[player].iter().zip(&self.marks).enumerate();
        squares
            .filter(move |&(_, (&window_sum, mark))| test(window_sum) && mark.is_none())
            .map(|(index, _)| Square::new(index))
    }

    /// Where `player` would complete a line.
    pub(crate) fn winning_squares(&self, player: Player) -> impl Iterator<Item = Square> {
        self.open_squares(player, |window_sum| window_sum.one_short > 0)
    }

    /// The squares on which a move at `square` would threaten, some perhaps more than once.
    pub(crate) fn threatened_by(
        &self,
        player: Player,
        square: Square,
    ) -> impl Iterator<Item = Square> {
        let two_short = self.variant.line_length() - 2;
        (self.windows.through(square).iter())
            .filter(move |window| {
                let contents = self.window_marks[window.index()][player];
                contents.marks == two_short && contents.blockers == 0
            })
            .flat_map(|&window| self.windows.squares(window))
            .copied()
            .filter(move |&other| other != square && self.is_open(other))
    }

    pub(crate) fn fork(&self, player: Player) -> Option<Square> {
        if self.totals[player].two_short < 2 {
            return None;
        }
        self.open_squares(player, |window_sum| window_sum.two_short >= 2).find(|&square| {
            let mut threatened = self.threatened_by(player, square);
            threatened.next().is_some_and(|first| threatened.any(|other| other != first))
        })
    }

    /// Neither side has room left for a line.
    pub(crate) fn is_dead(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.totals[player].weight == 0)
    }

    /// Whether the opponent can stop `player` from ever making a line. This is the Erdős–Selfridge
    /// bound: the opponent can always keep the expected number of lines under random play from
    /// rising.
    pub(crate) fn can_be_stopped(&self, player: Player) -> bool {
        let whole = 1u64 << self.variant.line_length();
        let limit = if self.to_move == player { whole / 2 } else { whole };
        let live =
            self.window_marks.iter().map(|contents| contents[player]).filter(|it| it.blockers == 0);
        let mut sum = 0;
        live.map(|contents| 1 << contents.marks).all(|chance: u64| {
            sum += chance;
            sum < limit
        })
    }

    pub(crate) fn evaluate(&self) -> Score {
        Score::estimate(
            self.totals[self.to_move].weight - self.totals[self.to_move.opponent()].weight,
        )
    }

    pub(crate) fn play(&mut self, square: Square) {
        self.toggle::<true>(square, self.to_move);
        self.to_move = self.to_move.opponent();
    }

    pub(crate) fn take_back(&mut self, square: Square) {
        self.to_move = self.to_move.opponent();
        self.toggle::<false>(square, self.to_move);
    }

    /// Places or removes a mark, and updates every window through its square.
    fn toggle<const PLACE: bool>(&mut self, square: Square, player: Player) {
        self.marks[square.index()] = PLACE.then_some(player);
        self.open_count = if PLACE { self.open_count - 1 } else { self.open_count + 1 };
        self.key.0 ^= self.zobrist_keys[square.index()][player];

        let step = |count: u8| if PLACE { count + 1 } else { count - 1 };
        let (windows, by_marks) = (&self.windows, &self.sums_by_marks);
        let mut recount = |window: Window, side: Player, is_mark: bool| {
            let contents = &mut self.window_marks[window.index()][side];
            let before = *contents;
            let count = if is_mark { &mut contents.marks } else { &mut contents.blockers };
            *count = step(*count);
            if before.blockers > 0 && contents.blockers > 0 {
                return;
            }
            let window_sum = |contents: WindowMarks| match contents.blockers {
                0 => by_marks[usize::from(contents.marks)],
                _ => WindowSum::default(),
            };
            let change = window_sum(*contents) - window_sum(before);
            self.totals[side] += change;
            let window_sums = &mut self.window_sums[side][..];
            for member in windows.squares(window) {
                window_sums[member.index()] += change;
            }
        };
        for &window in windows.through(square) {
            recount(window, player, true);
            recount(window, player.opponent(), false);
        }
        for &window in windows.flanked_by(square) {
            recount(window, player, false);
        }
    }
}
