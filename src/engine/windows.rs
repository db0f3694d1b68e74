//! The board as the engine sees it: numbered squares, and every place where a line could be made.
//!
//! A *window* is a straight run of exactly as many squares as a line needs.

use crate::rules::{Direction, Point, Variant};

/// A square's number, row by row from the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Square(u16);

impl Square {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Window(u16);

impl Window {
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

pub(super) struct Windows {
    length: usize,
    /// The squares of each window in turn.
    squares: Vec<Square>,
    through: Vec<Vec<Window>>,
}

impl Windows {
    pub(super) fn new(variant: Variant) -> Self {
        let (size, length) = (variant.size(), usize::from(variant.line_length()));
        let mut windows =
            Self { length, squares: Vec::new(), through: vec![Vec::new(); size.area()] };
        for start in size.points() {
            for direction in Direction::OF_LINES {
                let run: Vec<Point> = size.ray(start, direction).take(length).collect();
                if run.len() == length {
                    windows.add(run.into_iter().map(|point| Square::new(size.index(point))));
                }
            }
        }
        windows
    }

    fn add(&mut self, squares: impl Iterator<Item = Square>) {
        let window = Window(self.count() as u16);
        for square in squares {
            self.squares.push(square);
            self.through[square.index()].push(window);
        }
    }

    pub(super) const fn count(&self) -> usize {
        self.squares.len() / self.length
    }

    pub(super) fn squares(&self, window: Window) -> &[Square] {
        &self.squares[window.index() * self.length..][..self.length]
    }

    pub(super) fn through(&self, square: Square) -> &[Window] {
        &self.through[square.index()]
    }
}
