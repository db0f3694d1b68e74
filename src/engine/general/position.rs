//! A position that keeps, move by move, what each square and each side still has to play for.
//!
//! A window is *live* for a player while filling it would win for them. A *threat* is a live window
//! one mark short of a line, and a *fork* is a move that threatens on two different squares.

use std::ops::{AddAssign, Sub};

use rand::RngExt;

use super::windows::{Square, Window, Windows};
use crate::engine::Seed;
use crate::engine::key::Key;
use crate::engine::score::Score;
use crate::rules::{Board, PerPlayer, Player, Point, Variant};

/// A sum over live windows: those through one square, or all of a player's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Prospect {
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

/// One window, as one player sees it.
#[derive(Debug, Clone, Copy, Default)]
struct Filling {
    marks: u8,
    /// The other's marks in it, and the player's own at its flanks if a longer line does not win.
    spoilers: u8,
}

pub(crate) struct Position {
    variant: Variant,
    windows: Windows,
    points: Vec<Point>,
    worth_by_marks: Vec<Prospect>,
    square_keys: Vec<PerPlayer<u64>>,

    is_open: Vec<bool>,
    open_count: usize,
    to_move: Player,
    key: Key,
    fillings: Vec<PerPlayer<Filling>>,
    prospects: PerPlayer<Vec<Prospect>>,
    totals: PerPlayer<Prospect>,
}

impl Position {
    pub(crate) fn new(variant: Variant, board: &Board, to_move: Player) -> Self {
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
            fillings: vec![PerPlayer::default(); windows.count()],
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

    pub(crate) const fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) const fn to_move(&self) -> Player {
        self.to_move
    }

    pub(crate) const fn key(&self) -> Key {
        self.key
    }

    pub(crate) const fn open_count(&self) -> usize {
        self.open_count
    }

    pub(crate) fn point(&self, square: Square) -> Point {
        self.points[square.index()]
    }

    pub(crate) fn is_open(&self, square: Square) -> bool {
        self.is_open[square.index()]
    }

    pub(crate) fn total(&self, player: Player) -> Prospect {
        self.totals[player]
    }

    pub(crate) fn prospect(&self, player: Player, square: Square) -> Prospect {
        self.prospects[player][square.index()]
    }

    /// The open squares whose prospect for `player` passes `test`.
    pub(crate) fn open_squares(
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
    pub(crate) fn winning_squares(&self, player: Player) -> impl Iterator<Item = Square> {
        self.open_squares(player, |prospect| prospect.one_short > 0)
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
                let filling = self.fillings[window.index()][player];
                filling.marks == two_short && filling.spoilers == 0
            })
            .flat_map(|&window| self.windows.squares(window))
            .copied()
            .filter(move |&other| other != square && self.is_open(other))
    }

    pub(crate) fn fork(&self, player: Player) -> Option<Square> {
        if self.totals[player].two_short < 2 {
            return None;
        }
        self.open_squares(player, |prospect| prospect.two_short >= 2).find(|&square| {
            let mut threatened = self.threatened_by(player, square);
            threatened.next().is_some_and(|first| threatened.any(|other| other != first))
        })
    }

    /// Neither side has room left for a line.
    pub(crate) fn is_dead(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.totals[player].weight == 0)
    }

    /// Whether `player` can be kept from any line, by the bound of Erdős and Selfridge: the other
    /// side can always keep the expected number of lines under random play from rising.
    pub(crate) fn can_be_held(&self, player: Player) -> bool {
        let whole = 1u64 << self.variant.line_length();
        let limit = if self.to_move == player { whole / 2 } else { whole };
        let live =
            self.fillings.iter().map(|filling| filling[player]).filter(|it| it.spoilers == 0);
        let mut sum = 0;
        live.map(|filling| 1 << filling.marks).all(|chance: u64| {
            sum += chance;
            sum < limit
        })
    }

    pub(crate) fn estimate(&self) -> Score {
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
        self.is_open[square.index()] = !PLACE;
        self.open_count = if PLACE { self.open_count - 1 } else { self.open_count + 1 };
        self.key.0 ^= self.square_keys[square.index()][player];

        let step = |count: u8| if PLACE { count + 1 } else { count - 1 };
        let (windows, worth) = (&self.windows, &self.worth_by_marks);
        let mut refill = |window: Window, side: Player, is_mark: bool| {
            let filling = &mut self.fillings[window.index()][side];
            let before = *filling;
            let count = if is_mark { &mut filling.marks } else { &mut filling.spoilers };
            *count = step(*count);
            if before.spoilers > 0 && filling.spoilers > 0 {
                return;
            }
            let prospect = |filling: Filling| match filling.spoilers {
                0 => worth[usize::from(filling.marks)],
                _ => Prospect::default(),
            };
            let change = prospect(*filling) - prospect(before);
            self.totals[side] += change;
            let prospects = &mut self.prospects[side][..];
            for member in windows.squares(window) {
                prospects[member.index()] += change;
            }
        };
        for &window in windows.through(square) {
            refill(window, player, true);
            refill(window, player.opponent(), false);
        }
        for &window in windows.flanked_by(square) {
            refill(window, player, false);
        }
    }
}
