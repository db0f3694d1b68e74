//! A move on sight, with no look-ahead, and with a person's blind spots. It suits any board.
//!
//! Each square is valued by the lines that it would extend or block. A line may go unnoticed, and
//! sooner if it slants, has a gap, or lies away from the last move.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use crate::rules::{Direction, Game, Player, Point};

/// How many times as hard a line is to notice.
const SLANTING: f64 = 1.6;
const SPLIT: f64 = 1.8;
const AWAY_FROM_LAST_MOVE: f64 = 2.0;
const ONE_FROM_WINNING: f64 = 0.5;
const OWN: f64 = 0.9;

/// No move is further than this from every mark.
const REACH: u8 = 2;
/// What the lines other than a square's best add to its value.
const SHARE_OF_OTHER_LINES: f64 = 0.25;

#[derive(Debug, Clone, Copy)]
pub(super) struct Intuition {
    /// The chance of noticing an unbroken, straight threat that the opponent has just made.
    pub attention: f64,
    /// The chance, on each move, of seeing that one move can make two threats.
    pub fork_sight: f64,
    /// Values are multiplied by up to e to this power, at random.
    pub temperature: f64,
}

/// What a move would make of one side's marks along one line.
#[derive(Clone, Copy)]
struct Prospect {
    /// How many more marks it would need after the move.
    missing: usize,
    /// It could be finished in more than one way.
    is_open: bool,
    is_split: bool,
    has_last_move: bool,
}

/// One look at the board.
struct Glance<'a, R> {
    intuition: Intuition,
    game: &'a Game,
    sees_forks: bool,
    /// One draw for each side's marks on each line, so that a threat is missed at both its ends.
    luck: HashMap<(bool, usize, i16), f64>,
    rng: &'a mut R,
}

impl Intuition {
    /// It always takes a win. `None` if the game is over.
    pub(super) fn choose(self, game: &Game, rng: &mut impl Rng) -> Option<Point> {
        if let Some(win) = game.winning_points(game.to_move()?).next() {
            return Some(win);
        }
        let sees_forks = rng.random_bool(self.fork_sight);
        let mut glance = Glance { intuition: self, game, sees_forks, luck: HashMap::new(), rng };
        let valued = candidates(game).into_iter().map(|point| (glance.value(point), point));
        valued.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, point)| point)
    }
}

fn candidates(game: &Game) -> Vec<Point> {
    let (marks, centre) = (Vec::from_iter(game.board().marks()), game.variant().size().centre());
    let is_near = |point: &Point| match marks[..] {
        [] => *point == centre || game.variant().is_tic_tac_toe(),
        _ => marks.iter().any(|(mark, _)| mark.distance(*point) <= REACH),
    };
    let near = game.board().open_points().filter(is_near).filter(|&it| game.check(it).is_ok());
    Some(Vec::from_iter(near)).filter(|near| !near.is_empty()).unwrap_or_else(|| game.legal_moves())
}

impl<R: Rng> Glance<'_, R> {
    fn value(&mut self, point: Point) -> f64 {
        let last_distance = self.game.last_point().map_or(0, |last| last.distance(point));
        let nearness = 1.0 / (1.0 + 0.06 * f64::from(last_distance));
        let whim = (self.intuition.temperature * self.rng.random::<f64>()).exp();
        (self.value_for(point, true) + self.value_for(point, false) + 0.1) * nearness * whim
    }

    fn value_for(&mut self, point: Point, is_own: bool) -> f64 {
        let side = self.game.next_mover().after(usize::from(!is_own));
        let (mut best, mut sum, mut threats) = (0.0_f64, 0.0, 0);
        for (axis, way) in Direction::OF_LINES.into_iter().enumerate() {
            let Some(mut prospect) = Prospect::of(self.game, point, way, side) else { continue };
            let line = i16::from(point.row) * i16::from(way.right)
                - i16::from(point.col) * i16::from(way.down);
            let luck = *self.luck.entry((is_own, axis, line)).or_insert_with(|| self.rng.random());
            if prospect.missing < 2
                && luck > self.intuition.attention.powf(prospect.difficulty(way, is_own))
            {
                (prospect.missing, prospect.is_open) = (3, false);
            }
            let value = prospect.value(is_own);
            (best, sum) = (best.max(value), sum + value);
            threats += usize::from(prospect.is_threat());
        }
        match threats {
            2.. if self.sees_forks => best.max(if is_own { 150.0 } else { 110.0 }),
            2.. => best,
            _ => best + SHARE_OF_OTHER_LINES * (sum - best),
        }
    }
}

impl Prospect {
    /// `None` if the line has no room for `side` to win through `point`.
    fn of(game: &Game, point: Point, way: Direction, side: Player) -> Option<Self> {
        let (board, length) = (game.board(), usize::from(game.variant().line_length()));
        let reach = |way| {
            let squares = board.size().ray(point, way).skip(1).take(length - 1);
            squares.take_while(move |&at| board[at] != Some(side.opponent()))
        };
        let mut squares = Vec::from_iter(reach(way.reversed()));
        squares.reverse();
        squares.extend([point].into_iter().chain(reach(way)));
        let count = |window: &&[Point]| window.iter().filter(|&&at| board[at].is_some()).count();
        let best = squares.windows(length).max_by_key(count)?;
        let marks = count(&best);
        let runs = best.split(|&at| board[at].is_none()).filter(|run| !run.is_empty()).count();
        Some(Self {
            missing: length - 1 - marks,
            is_open: squares.windows(length).filter(|window| count(window) == marks).count() > 1,
            is_split: runs > 1,
            has_last_move: game.last_point().is_some_and(|last| best.contains(&last)),
        })
    }

    fn difficulty(self, way: Direction, is_own: bool) -> f64 {
        let factors = [
            (way.down != 0 && way.right != 0, SLANTING),
            (self.is_split, SPLIT),
            (!self.has_last_move && !is_own, AWAY_FROM_LAST_MOVE),
            (self.missing == 0, ONE_FROM_WINNING),
            (is_own, OWN),
        ];
        factors.into_iter().filter_map(|(applies, factor)| applies.then_some(factor)).product()
    }

    /// A four or an open three.
    const fn is_threat(self) -> bool {
        self.missing == 1 || self.missing == 2 && self.is_open
    }

    /// For making it, or for keeping the opponent from making it.
    fn value(self, is_own: bool) -> f64 {
        let [making, stopping] = match (self.missing, self.is_open) {
            // A line of one's own that would win was taken already, so this one breaks the rule.
            (0, _) => [0.0, 10_000.0],
            (1, true) => [2_000.0, 400.0],
            (1, false) => [15.0, 9.0],
            (2, true) => [24.0, 17.0],
            (2, false) => [7.0, 4.0],
            (3, true) => [8.0, 6.0],
            (3, false) => [2.5, 1.5],
            (missing, _) => [4.0 / missing as f64, 3.0 / missing as f64],
        };
        if is_own { making } else { stopping }
    }
}
