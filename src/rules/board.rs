//! Marks on a grid, in any arrangement.

use std::ops::{Index, IndexMut};

use super::{BoardSize, Direction, Line, Player, Point};

/// Any arrangement of marks, legal or not. A [`Game`](super::Game) holds a legal one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Board {
    size: BoardSize,
    marks: Box<[Option<Player>]>,
}

impl Board {
    pub(crate) fn empty(size: BoardSize) -> Self {
        Self::from_fn(size, |_| None)
    }

    pub(crate) fn from_fn(size: BoardSize, mark_at: impl FnMut(Point) -> Option<Player>) -> Self {
        Self { size, marks: size.points().map(mark_at).collect() }
    }

    pub(crate) const fn size(&self) -> BoardSize {
        self.size
    }

    pub(crate) fn count(&self, player: Player) -> usize {
        self.marks.iter().filter(|&&mark| mark == Some(player)).count()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.marks.iter().all(Option::is_some)
    }

    /// Row by row from the top left.
    pub(crate) fn open_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self[point].is_none())
    }

    /// The lines of at least `length` that pass through `point` once `owner` has a mark there.
    pub(crate) fn lines_through(
        &self,
        point: Point,
        owner: Player,
        length: u8,
    ) -> impl Iterator<Item = Line> {
        let end = move |direction| {
            let beyond = self.size.ray(point, direction).skip(1);
            beyond.take_while(|&next| self[next] == Some(owner)).last().unwrap_or(point)
        };
        Direction::OF_LINES
            .into_iter()
            .map(move |way| Line { owner, from: end(way.reversed()), to: end(way) })
            .filter(move |line| line.length() >= length)
    }

    /// Every line of at least `length`, once each.
    pub(crate) fn lines(&self, length: u8) -> impl Iterator<Item = Line> {
        let marks = self.size.points().filter_map(|point| Some((point, self[point]?)));
        marks.flat_map(move |(point, owner)| {
            self.lines_through(point, owner, length).filter(move |line| line.from == point)
        })
    }
}

impl Index<Point> for Board {
    type Output = Option<Player>;

    fn index(&self, point: Point) -> &Self::Output {
        &self.marks[self.size.index(point)]
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, point: Point) -> &mut Self::Output {
        &mut self.marks[self.size.index(point)]
    }
}
