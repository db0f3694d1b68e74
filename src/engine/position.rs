//! A position that keeps, move by move, what each square and each side still has to play for.
//!
//! A window is *live* for a player while the other has no mark in it. A *threat* is a live window
//! one mark short of a line, and a *fork* is a move that threatens on two different squares.

use std::ops::{AddAssign, Sub};

use rand::RngExt;

use super::Seed;
use super::score::Score;
use super::windows::{Square, Windows};
use crate::rules::{Board, PerPlayer, Player, Point, Variant};

/// A sum over live windows: those through one square, or all of a player's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Prospect {
    /// Grows steeply as the windows fill; 0 when none is live.
    pub weight: i32,
    pub one_short: i16,
    pub two_short: i16,
}

impl Prospect {
    /// What one live window holding `marks` marks is worth.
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

impl AddAssign for Prospect {
    fn add_assign(&mut self, other: Self) {
        self.weight += other.weight;
        self.one_short += other.one_short;
        self.two_short += other.two_short;
    }
}

impl Sub for Prospect {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            weight: self.weight - other.weight,
            one_short: self.one_short - other.one_short,
            two_short: self.two_short - other.two_short,
        }
    }
}

/// Identifies an arrangement of marks. Within one search that settles whose turn it is too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(pub u64);

pub(super) struct Position {
    variant: Variant,
    windows: Windows,
    points: Vec<Point>,
    worth_by_marks: Vec<Prospect>,
    square_keys: Vec<PerPlayer<u64>>,

    is_open: Vec<bool>,
    open_count: usize,
    to_move: Player,
    key: Key,
    marks_in_window: Vec<PerPlayer<u8>>,
    prospects: PerPlayer<Vec<Prospect>>,
    totals: PerPlayer<Prospect>,
}

impl Position {
    pub(super) fn new(variant: Variant, board: &Board, to_move: Player) -> Self {
        let (size, length) = (variant.size(), variant.line_length());
        let windows = Windows::new(variant);
        let empty = Prospect::of_window(0, length);
        let at_start = |index| empty.times(windows.through(Square::new(index)).len());
        let mut rng = Seed(0).rng();
        let mut position = Self {
            variant,
            points: size.points().collect(),
            worth_by_marks: (0..=length).map(|marks| Prospect::of_window(marks, length)).collect(),
            square_keys: size.points().map(|_| PerPlayer::from_fn(|_| rng.random())).collect(),
            is_open: vec![true; size.area()],
            open_count: size.area(),
            to_move,
            key: Key::default(),
            marks_in_window: vec![PerPlayer::default(); windows.count()],
            prospects: PerPlayer::from_fn(|_| (0..size.area()).map(at_start).collect()),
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

    pub(super) const fn variant(&self) -> Variant {
        self.variant
    }

    pub(super) const fn to_move(&self) -> Player {
        self.to_move
    }

    pub(super) const fn key(&self) -> Key {
        self.key
    }

    pub(super) const fn open_count(&self) -> usize {
        self.open_count
    }

    pub(super) fn point(&self, square: Square) -> Point {
        self.points[square.index()]
    }

    pub(super) fn is_open(&self, square: Square) -> bool {
        self.is_open[square.index()]
    }

    pub(super) fn total(&self, player: Player) -> Prospect {
        self.totals[player]
    }

    pub(super) fn prospect(&self, player: Player, square: Square) -> Prospect {
        self.prospects[player][square.index()]
    }

    /// The open squares whose prospect for `player` passes `test`.
    pub(super) fn open_squares(
        &self,
        player: Player,
        test: impl Fn(Prospect) -> bool,
    ) -> impl Iterator<Item = Square> {
        let squares = self.prospects[player].iter().zip(&self.is_open).enumerate();
        squares
            .filter(move |&(_, (&prospect, &is_open))| test(prospect) && is_open)
            .map(|(index, _)| Square::new(index))
    }

    /// Where `player` would complete a line.
    pub(super) fn winning_squares(&self, player: Player) -> impl Iterator<Item = Square> {
        self.open_squares(player, |prospect| prospect.one_short > 0)
    }

    /// The squares on which a move at `square` would threaten, some perhaps more than once.
    pub(super) fn threatened_by(
        &self,
        player: Player,
        square: Square,
    ) -> impl Iterator<Item = Square> {
        let two_short = self.variant.line_length() - 2;
        (self.windows.through(square).iter())
            .filter(move |window| {
                let marks = self.marks_in_window[window.index()];
                marks[player] == two_short && marks[player.opponent()] == 0
            })
            .flat_map(|&window| self.windows.squares(window))
            .copied()
            .filter(move |&other| other != square && self.is_open(other))
    }

    pub(super) fn fork(&self, player: Player) -> Option<Square> {
        if self.totals[player].two_short < 2 {
            return None;
        }
        self.open_squares(player, |prospect| prospect.two_short >= 2).find(|&square| {
            let mut threatened = self.threatened_by(player, square);
            threatened.next().is_some_and(|first| threatened.any(|other| other != first))
        })
    }

    /// Neither side has room left for a line.
    pub(super) fn is_dead(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.totals[player].weight == 0)
    }

    pub(super) fn estimate(&self) -> Score {
        Score::estimate(
            self.totals[self.to_move].weight - self.totals[self.to_move.opponent()].weight,
        )
    }

    pub(super) fn play(&mut self, square: Square) {
        self.toggle::<true>(square, self.to_move);
        self.to_move = self.to_move.opponent();
    }

    pub(super) fn take_back(&mut self, square: Square) {
        self.to_move = self.to_move.opponent();
        self.toggle::<false>(square, self.to_move);
    }

    /// Places or removes a mark, and updates every window through its square.
    fn toggle<const PLACE: bool>(&mut self, square: Square, player: Player) {
        self.is_open[square.index()] = !PLACE;
        self.open_count = if PLACE { self.open_count - 1 } else { self.open_count + 1 };
        self.key.0 ^= self.square_keys[square.index()][player];

        let opponent = player.opponent();
        for &window in self.windows.through(square) {
            let marks = &mut self.marks_in_window[window.index()];
            let others = if PLACE { marks[player] } else { marks[player] - 1 };
            marks[player] = others + u8::from(PLACE);
            let theirs = marks[opponent];

            let worth = |marks: u8| self.worth_by_marks[usize::from(marks)];
            let mut update = |side: Player, without: Prospect, with: Prospect| {
                let change = if PLACE { with - without } else { without - with };
                self.totals[side] += change;
                let prospects = &mut self.prospects[side][..];
                for member in self.windows.squares(window) {
                    prospects[member.index()] += change;
                }
            };
            if theirs == 0 {
                update(player, worth(others), worth(others + 1));
            }
            if others == 0 {
                update(opponent, worth(theirs), Prospect::default());
            }
        }
    }
}
