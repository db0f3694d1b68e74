//! What makes a proof over all moves shorter: equivalent positions, dominated moves and pairings.

use rand::RngExt;

use crate::engine::Seed;
use crate::engine::general::position::Position;
use crate::engine::general::windows::Square;
use crate::engine::zobrist::ZobristKey;
use crate::rules::{Player, Point, Rule};

/// A set of the squares that were open when the proof began, of which there are at most 64.
type Squares = u64;

/// A search for a pairing gives up after trying this many pairs.
const MAX_PAIRS_TRIED: u32 = 60;

/// How a position must be turned or mirrored to become the one that stands for all its images.
#[derive(Debug, Clone, Copy)]
pub(super) struct Orientation {
    /// Of the position that stands for them.
    pub key: ZobristKey,
    symmetry: usize,
}

pub(super) struct SmallBoard {
    /// By symmetry, then by square: where it goes.
    images: Vec<Vec<Square>>,
    /// By square: for X's mark, for O's, and for a square that no longer matters.
    keys: Vec<[u64; 3]>,
    /// By square; empty if it was taken when the proof began.
    bits: Vec<Squares>,
    /// A mark never harms its owner, as it could if an overline did not win.
    is_monotone: bool,
}

impl SmallBoard {
    pub(super) fn new(position: &Position) -> Self {
        let (size, mut rng, mut open) = (position.variant().size(), Seed(1).rng(), 0);
        let square = |point: Point| Square::new(size.index(point));
        let image =
            |symmetry| Vec::from_iter(size.points().map(|it| square(size.mirrored(it, symmetry))));
        let bit = |point| {
            let is_open = position.is_open(square(point));
            open += u32::from(is_open);
            if is_open { 1 << (open - 1) } else { 0 }
        };
        Self {
            images: (0..if size.rows() == size.cols() { 8 } else { 4 }).map(image).collect(),
            keys: size.points().map(|_| rng.random()).collect(),
            bits: size.points().map(bit).collect(),
            is_monotone: position.variant().rule() == Rule::Freestyle,
        }
    }

    /// Positions share a key if they are images of each other, or differ only on squares that can
    /// be part of no line.
    pub(super) fn orientation(&self, position: &Position) -> Orientation {
        let mut keys = [0; 8];
        for square in (0..self.keys.len()).map(Square::new) {
            let is_live = |player| position.window_sum(player, square).weight > 0;
            let content = match position.mark(square) {
                Some(owner) if is_live(owner) || !self.is_monotone => owner as usize,
                None if Player::BOTH.into_iter().any(is_live) || !self.is_monotone => continue,
                _ => 2,
            };
            for (key, image) in keys.iter_mut().zip(&self.images) {
                *key ^= self.keys[image[square.index()].index()][content];
            }
        }
        let least = keys.into_iter().zip(0..self.images.len()).min();
        let (key, symmetry) = least.expect("leaving it as it is counts as a symmetry");
        // The count tells whose turn it is, and how many plies are left of a limit.
        Orientation { key: ZobristKey(key.wrapping_add(position.open_count() as u64)), symmetry }
    }

    pub(super) fn turned(&self, square: Square, orientation: Orientation) -> Square {
        self.images[orientation.symmetry][square.index()]
    }

    pub(super) fn turned_back(&self, image: Square, orientation: Orientation) -> Square {
        let place = self.images[orientation.symmetry].iter().position(|&it| it == image);
        Square::new(place.expect("every square is the image of one"))
    }

    /// The open squares of each window that `player` could still fill.
    fn lines(&self, position: &Position, player: Player) -> impl Iterator<Item = Squares> {
        position.live_windows(player).map(move |window| {
            let open = window.iter().filter(|&&square| position.is_open(square));
            open.fold(0, |squares, square| squares | self.bits[square.index()])
        })
    }

    /// Removes each move for which another lies in all the same live windows, since that one builds
    /// and blocks at least as much.
    pub(super) fn remove_dominated(&self, position: &Position, moves: &mut Vec<Square>) {
        if !self.is_monotone {
            return;
        }
        let lines =
            Vec::from_iter(Player::BOTH.into_iter().flat_map(|it| self.lines(position, it)));
        let mut left = moves.iter().fold(0, |squares, square| squares | self.bits[square.index()]);
        moves.retain(|square| {
            let own = self.bits[square.index()];
            let through = lines.iter().filter(|&line| line & own != 0);
            let is_dominated = through.fold(left & !own, |common, line| common & line) != 0;
            left &= if is_dominated { !own } else { !0 };
            !is_dominated
        });
    }

    /// Whether every line of `attacker` holds both squares of one of some disjoint pairs. The
    /// opponent then stops them all, by answering each move with its partner.
    pub(super) fn has_pairing(&self, position: &Position, attacker: Player) -> bool {
        let lines = Vec::from_iter(self.lines(position, attacker));
        can_pair(&lines, &mut { MAX_PAIRS_TRIED })
    }
}

/// Backtracks over the pairs in the shortest line, first those that cover most lines.
fn can_pair(lines: &[Squares], tries_left: &mut u32) -> bool {
    let Some(&shortest) = lines.iter().min_by_key(|line| line.count_ones()) else { return true };
    let covered = |pair: Squares| lines.iter().filter(|&line| line & pair == pair).count();
    let pairs = members(shortest)
        .flat_map(|high| members(shortest & (high - 1)).map(move |low| high | low));
    let mut pairs = Vec::from_iter(pairs.map(|pair| (covered(pair), pair)));
    pairs.sort_unstable();
    pairs.into_iter().rev().any(|(_, pair)| {
        tries_left.checked_sub(1).is_some_and(|left| {
            *tries_left = left;
            let others = lines.iter().filter(|&line| line & pair != pair).map(|line| line & !pair);
            can_pair(&Vec::from_iter(others), tries_left)
        })
    })
}

/// Each square alone.
fn members(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
