//! Marks on a grid, in any arrangement.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{BoardSize, Direction, Line, Player, Point};

/// Any arrangement of marks, legal or not. A [`Game`](super::Game) holds a legal one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(crate) fn marks(&self) -> impl Iterator<Item = (Point, Player)> {
        self.size.points().filter_map(|point| Some((point, self[point]?)))
    }

    /// Row by row from the top left.
    pub(crate) fn open_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self[point].is_none())
    }

    /// `point`, and its images under the turns and mirrors that leave the position as it is.
    pub(crate) fn equivalents(&self, point: Point) -> Vec<Point> {
        let keeps_position = |&symmetry: &usize| {
            self.marks().all(|(at, mark)| self[self.size.mirrored(at, symmetry)] == Some(mark))
        };
        BoardSize::SYMMETRIES
            .filter(keeps_position)
            .map(|it| self.size.mirrored(point, it))
            .collect()
    }

    /// The run along `way` through `point`, as if `owner` had a mark there.
    pub(crate) fn run_through(&self, point: Point, owner: Player, way: Direction) -> Line {
        // A plain loop: opening a database spends much of its time here.
        let end = |direction| {
            let mut end = point;
            while let Some(next) = self.size.step(end, direction)
                && self[next] == Some(owner)
            {
                end = next;
            }
            end
        };
        Line { owner, from: end(way.reversed()), to: end(way) }
    }

    /// The squares just past the ends of a run along `way`; `None` at the edge.
    pub(crate) fn beyond(&self, run: Line, way: Direction) -> [Option<Point>; 2] {
        [self.size.step(run.from, way.reversed()), self.size.step(run.to, way)]
    }

    /// The lines of at least `length` through `point`, as if `owner` had a mark there.
    pub(crate) fn lines_through(
        &self,
        point: Point,
        owner: Player,
        length: u8,
    ) -> impl Iterator<Item = Line> {
        (Direction::OF_LINES.into_iter())
            .map(move |way| self.run_through(point, owner, way))
            .filter(move |line| line.length() >= length)
    }

    /// Every line of at least `length`, once each.
    pub(crate) fn lines(&self, length: u8) -> impl Iterator<Item = Line> {
        self.marks().flat_map(move |(point, owner)| {
            self.lines_through(point, owner, length).filter(move |line| line.from == point)
        })
    }

    /// Whether the opponent holds the squares past both ends of `line`.
    pub(crate) fn is_shut_in(&self, line: Line) -> bool {
        let is_opposed = |end: Point| self[end] == Some(line.owner.opponent());
        self.beyond(line, line.direction()).into_iter().all(|end| end.is_some_and(is_opposed))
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
