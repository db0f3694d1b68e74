//! Threats as players name them, on any board and under any rule.
//!
//! The names are those of five in a row: at any length a *four* is one mark short of a line.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Direction, Game, Line, Player, Point};

/// With a shorter line an open three would be a single mark.
pub(super) const SHORTEST_LINE_WITH_THREES: u8 = 4;

/// Most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum ShapeKind {
    /// It wins at either end.
    OpenFour,
    Four,
    /// One allowed move short of an open four.
    OpenThree,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Shape {
    pub kind: ShapeKind,
    /// In a line, from one end to the other.
    pub marks: Vec<Point>,
    /// Where a four wins, or a three becomes an open four.
    pub squares: Vec<Point>,
}

/// A move that would make two threats at once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fork {
    pub square: Point,
    /// Their marks include the square.
    pub shapes: Vec<Shape>,
}

/// One side's threats, whoever is to move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Threats {
    pub shapes: Vec<Shape>,
    pub forks: Vec<Fork>,
}

impl Threats {
    pub(crate) fn of(game: &Game, player: Player) -> Self {
        let mut scanner = Scanner::new(game, player);
        let forks =
            game.board().open_points().filter_map(|square| scanner.fork_at(square)).collect();
        Self { shapes: shapes(game, player), forks }
    }
}

/// The fours and open threes that `player` has, most urgent first.
pub(super) fn shapes(game: &Game, player: Player) -> Vec<Shape> {
    let mut scanner = Scanner::new(game, player);
    let own = game.board().marks().filter(|&(_, owner)| owner == player);
    let mut shapes: Vec<Shape> = own.flat_map(|(point, _)| scanner.shapes_through(point)).collect();
    shapes.sort();
    shapes.dedup();
    shapes
}

/// The shapes that a mark of `player`'s on `point` would be part of, most urgent first.
pub(super) fn made_by(game: &Game, point: Point, player: Player) -> Vec<Shape> {
    Scanner::new(game, player).made_by(point)
}

/// The marks of `player` that could share a winning line with `point`, nearest first.
pub(super) fn aligned_marks(game: &Game, point: Point, player: Player) -> Vec<Point> {
    let (board, length) = (game.board(), usize::from(game.variant().line_length()));
    let reach = |way: Direction| {
        let squares = board.size().ray(point, way).skip(1).take(length - 1);
        squares.take_while(|&at| board[at] != Some(player.opponent())).collect::<Vec<_>>()
    };
    let lines = Direction::OF_LINES.map(|way| [reach(way), reach(way.reversed())].concat());
    let roomy = lines.into_iter().filter(|squares| squares.len() + 1 >= length).flatten();
    let mut marks: Vec<Point> = roomy.filter(|&at| board[at].is_some()).collect();
    marks.sort_by_key(|at| at.distance(point));
    marks
}

/// Finds shapes by placing trial marks on its own copy of the board.
struct Scanner<'a> {
    game: &'a Game,
    board: Board,
    player: Player,
    length: u8,
}

impl<'a> Scanner<'a> {
    fn new(game: &'a Game, player: Player) -> Self {
        Self { game, board: game.board().clone(), player, length: game.variant().line_length() }
    }

    fn with_mark<T>(&mut self, point: Point, read: impl FnOnce(&mut Self) -> T) -> T {
        self.board[point] = Some(self.player);
        let reading = read(self);
        self.board[point] = None;
        reading
    }

    fn made_by(&mut self, point: Point) -> Vec<Shape> {
        let mut shapes = self.with_mark(point, |scanner| scanner.shapes_through(point));
        shapes.sort();
        shapes
    }

    fn fork_at(&mut self, square: Point) -> Option<Fork> {
        let shapes = self.made_by(square);
        let is_fork = match shapes.first()?.kind {
            // This is already reported as the open three that it grows from.
            ShapeKind::OpenFour if self.length >= SHORTEST_LINE_WITH_THREES => false,
            ShapeKind::OpenFour => true,
            ShapeKind::Four | ShapeKind::OpenThree => shapes.len() > 1,
        };
        let builds_on_marks = shapes.iter().all(|shape| shape.marks.len() > 1);
        let wins = Direction::OF_LINES.into_iter().any(|way| self.wins(square, way));
        (is_fork && builds_on_marks && !wins && self.allows(square))
            .then_some(Fork { square, shapes })
    }

    fn shapes_through(&mut self, mark: Point) -> Vec<Shape> {
        Direction::OF_LINES.into_iter().flat_map(|way| self.shapes_along(mark, way)).collect()
    }

    /// `X.XXX.X` is two fours in one line.
    fn shapes_along(&mut self, mark: Point, way: Direction) -> Vec<Shape> {
        let (run, squares): (_, Vec<Point>) =
            (self.run(mark, way), self.winning_ends(mark, way).collect());
        match squares[..] {
            [] => self.open_three(mark, way).into_iter().collect(),
            [_, _] if run.length() + 1 == self.length => {
                let kind = if self.is_open_four(mark, way) {
                    ShapeKind::OpenFour
                } else {
                    ShapeKind::Four
                };
                vec![Shape { kind, marks: self.marks_in(run, way), squares }]
            }
            _ => {
                let four = |end| Shape {
                    kind: ShapeKind::Four,
                    marks: self.marks_in(self.run(end, way), way),
                    squares: vec![end],
                };
                squares.into_iter().map(four).collect()
            }
        }
    }

    /// In Caro, blocking one end can also stop the other end from winning.
    fn is_open_four(&mut self, mark: Point, way: Direction) -> bool {
        let [Some(one), Some(other)] = self.open_ends(mark, way) else { return false };
        self.run(mark, way).length() + 1 == self.length
            && [(one, other), (other, one)].into_iter().all(|(blocked, end)| {
                self.board[blocked] = Some(self.player.opponent());
                let wins = self.wins(end, way);
                self.board[blocked] = None;
                wins
            })
    }

    fn open_three(&mut self, mark: Point, way: Direction) -> Option<Shape> {
        let mut three: Option<Shape> = None;
        let has_threes = self.length >= SHORTEST_LINE_WITH_THREES;
        for end in self.open_ends(mark, way).into_iter().flatten().filter(|_| has_threes) {
            if self.with_mark(end, |scanner| scanner.is_open_four(end, way)) && self.allows(end) {
                let marks = self.marks_in(self.run(end, way), way);
                match &mut three {
                    Some(three) if three.marks == marks => three.squares.push(end),
                    // `X.XX.X` grows two ways, but one block stops both.
                    Some(_) => {}
                    None => {
                        three =
                            Some(Shape { kind: ShapeKind::OpenThree, marks, squares: vec![end] })
                    }
                }
            }
        }
        three
    }

    fn run(&self, point: Point, way: Direction) -> Line {
        self.board.run_through(point, self.player, way)
    }

    fn wins(&self, point: Point, way: Direction) -> bool {
        self.game.wins_on(&self.board, self.run(point, way))
    }

    fn allows(&self, point: Point) -> bool {
        self.game.foul_on(&self.board, point, self.player).is_none()
    }

    fn open_ends(&self, mark: Point, way: Direction) -> [Option<Point>; 2] {
        let ends = self.board.beyond(self.run(mark, way), way);
        ends.map(|end| end.filter(|&end| self.board[end].is_none()))
    }

    fn winning_ends(&self, mark: Point, way: Direction) -> impl Iterator<Item = Point> {
        self.open_ends(mark, way).into_iter().flatten().filter(move |&end| self.wins(end, way))
    }

    fn marks_in(&self, run: Line, way: Direction) -> Vec<Point> {
        let points = self.board.size().ray(run.from, way).take(run.length().into());
        points.filter(|&point| self.board[point].is_some()).collect()
    }
}
