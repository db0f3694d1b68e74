//! The moves that Renju forbids to Black, by the definitions of the Renju International Federation.
//!
//! A *four* is one mark short of exactly five. A *straight four* is four unbroken marks that make
//! five at either end. A *three* is one allowed move short of a straight four, so the definition
//! is recursive.

use super::{Board, Direction, Player, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

/// A quick test that rules out most squares: a foul needs two more marks nearby in each of two
/// lines, or four in one.
pub(super) fn is_possible(board: &Board, point: Point, black: Player) -> bool {
    let count = |way| {
        let (mut at, mut count) = (point, 0);
        for _ in 0..4 {
            match board.size().step(at, way) {
                Some(next) if board[next] != Some(black.opponent()) => at = next,
                _ => break,
            }
            count += usize::from(board[at].is_some());
        }
        count
    };
    Direction::OF_LINES.iter().map(|&way| (count(way) + count(way.reversed())) / 2).sum::<usize>()
        >= 2
}

/// Detects fouls by placing trial marks on its own copy of the board.
pub(super) struct Referee {
    board: Board,
    black: Player,
}

impl Referee {
    pub(super) const fn new(board: Board, black: Player) -> Self {
        Self { board, black }
    }

    /// The foul, if any, of a move by Black on the open square `point`. A five is never a foul.
    pub(super) fn foul_at(&mut self, point: Point) -> Option<Foul> {
        if self.makes_five(point) {
            return None;
        }
        if Direction::OF_LINES.iter().any(|&way| self.run(point, way) > 5) {
            return Some(Foul::Overline);
        }
        self.with_mark(point, |referee| {
            let ways = Direction::OF_LINES.into_iter();
            if ways.clone().map(|way| referee.fours(point, way)).sum::<usize>() >= 2 {
                return Some(Foul::DoubleFour);
            }
            // Skip the costly recursion unless there are two apparent threes.
            ways.clone()
                .filter(|&way| referee.straight_four_squares(point, way) != [None; 2])
                .nth(1)?;
            ways.filter(|&way| referee.is_three(point, way)).nth(1).map(|_| Foul::DoubleThree)
        })
    }

    fn with_mark<T>(&mut self, point: Point, judge: impl FnOnce(&mut Self) -> T) -> T {
        self.board[point] = Some(self.black);
        let verdict = judge(self);
        self.board[point] = None;
        verdict
    }

    fn run(&self, point: Point, way: Direction) -> u8 {
        self.board.run_through(point, self.black, way).length()
    }

    fn makes_five(&self, point: Point) -> bool {
        Direction::OF_LINES.iter().any(|&way| self.run(point, way) == 5)
    }

    /// The open squares at the ends of the run through `point`: only they can lengthen it.
    fn open_ends(&self, point: Point, way: Direction) -> [Option<Point>; 2] {
        let ends = self.board.beyond(self.board.run_through(point, self.black, way), way);
        ends.map(|end| end.filter(|&end| self.board[end].is_none()))
    }

    fn ways_to_five(&self, point: Point, way: Direction) -> usize {
        let ends = self.open_ends(point, way).into_iter().flatten();
        ends.filter(|&end| self.run(end, way) == 5).count()
    }

    fn is_straight_four(&self, point: Point, way: Direction) -> bool {
        self.run(point, way) == 4 && self.ways_to_five(point, way) == 2
    }

    /// A straight four is one four, but `X.XXX.X` holds two.
    fn fours(&self, point: Point, way: Direction) -> usize {
        if self.is_straight_four(point, way) { 1 } else { self.ways_to_five(point, way) }
    }

    /// The squares that would turn the marks through `point` into a straight four.
    fn straight_four_squares(&mut self, point: Point, way: Direction) -> [Option<Point>; 2] {
        self.open_ends(point, way).map(|end| {
            end.filter(|&end| self.with_mark(end, |referee| referee.is_straight_four(end, way)))
        })
    }

    fn is_three(&mut self, point: Point, way: Direction) -> bool {
        (self.straight_four_squares(point, way).into_iter().flatten())
            .any(|end| !self.makes_five(end) && self.foul_at(end).is_none())
    }
}
