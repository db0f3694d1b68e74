//! The board as the general engine sees it: numbered squares, and every place for a line.
//!
//! A *window* is a straight run of exactly as many squares as a line needs.

use crate::rules::{Direction, Point, Rule, Variant};

/// A square's number, row by row from the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Square(u16);

impl Square {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Window(u16);

impl Window {
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) struct Windows {
    length: usize,
    /// The squares of each window in turn.
    squares: Vec<Square>,
    through: Vec<Vec<Window>>,
    flanked_by: Vec<Vec<Window>>,
}

impl Windows {
    pub(crate) fn new(variant: Variant) -> Self {
        let (size, length) = (variant.size(), usize::from(variant.line_length()));
        let none = || vec![Vec::new(); size.area()];
        let mut windows = Self { length, squares: Vec::new(), through: none(), flanked_by: none() };
        let square = |point| Square::new(size.index(point));
        for start in size.points() {
            for direction in Direction::OF_LINES {
                let run: Vec<Point> = size.ray(start, direction).take(length).collect();
                if run.len() == length {
                    let flanks = [
                        size.step(start, direction.reversed()),
                        size.ray(start, direction).nth(length),
                    ];
                    let flanks =
                        flanks.into_iter().flatten().filter(|_| variant.rule() != Rule::Freestyle);
                    windows.add(run.into_iter().map(square), flanks.map(square));
                }
            }
        }
        windows
    }

    fn add(&mut self, squares: impl Iterator<Item = Square>, flanks: impl Iterator<Item = Square>) {
        let window = Window(self.count() as u16);
        flanks.for_each(|flank| self.flanked_by[flank.index()].push(window));
        for square in squares {
            self.squares.push(square);
            self.through[square.index()].push(window);
        }
    }

    pub(crate) const fn count(&self) -> usize {
        self.squares.len() / self.length
    }

    pub(crate) fn squares(&self, window: Window) -> &[Square] {
        &self.squares[window.index() * self.length..][..self.length]
    }

    /// The squares of each window, in the order of their numbers.
    pub(crate) fn all(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks_exact(self.length)
    }

    pub(crate) fn through(&self, square: Square) -> &[Window] {
        &self.through[square.index()]
    }

    /// The windows that a mark on `square` would make too long to win. Freestyle has none.
    pub(crate) fn flanked_by(&self, square: Square) -> &[Window] {
        &self.flanked_by[square.index()]
    }
}
