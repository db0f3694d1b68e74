//! Training examples for the NNUE.

use std::ops::Range;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::labels::{self, Target};
use super::super::{PlayedGame, UnplayableGame};
use super::factoriser::Factoriser;
use crate::engine::five::distance::DistanceClass;
use crate::engine::five::nnue::input::Inputs;
use crate::engine::five::weights::{ThreatState, WeightBucket};
use crate::engine::five::{Position, SQUARES, Square, SquareSet};

/// A move's distance from each side's last move, by perspective.
pub(super) type Distances = [Option<DistanceClass>; 2];

#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    /// Inputs from the mover's perspective: the best move, the other moves, then the other active
    /// squares.
    pub squares: &'a [Inputs],
    /// One for each move in `squares`. Empty if every move loses.
    pub moves: &'a [Distances],
    pub bucket: WeightBucket,
    pub state: ThreatState,
    pub chance: Option<f32>,
    pub searched: f32,
}

struct Entry {
    squares: Range<usize>,
    moves: Range<usize>,
    bucket: WeightBucket,
    state: ThreatState,
    chance: Option<f32>,
    searched: f32,
}

/// Stored in three flat lists, so that reloading allocates nothing.
#[derive(Default)]
pub(super) struct Examples {
    entries: Vec<Entry>,
    squares: Vec<Inputs>,
    moves: Vec<Distances>,
}

impl Examples {
    /// Replaces the examples with those of `games`.
    pub(super) fn load(&mut self, games: &[&PlayedGame]) -> Result<(), UnplayableGame> {
        self.entries.clear();
        self.squares.clear();
        self.moves.clear();
        for game in games {
            let mut view = BoardInputs::default();
            labels::replay(game, |position, target| {
                view.update(position);
                self.add(position, &view, target);
            })?;
        }
        Ok(())
    }

    fn add(&mut self, position: &Position, view: &BoardInputs, target: Target) {
        let Target { chance, searched, best } = target;
        let (us, (state, candidates)) = (position.to_move(), position.legal_candidates());
        let (first_square, first_move) = (self.squares.len(), self.moves.len());
        let seen = |square: Square| view.inputs[square.index()].map(|input| input.seen_by(us));
        let last_moves = position.perspectives().map(|(role, _)| position.last_move(role));
        let mut rest = &view.active & position.open();
        if let Some(best) = best {
            for square in [best].into_iter().chain(candidates.iter().filter(|&other| other != best))
            {
                self.squares.push(seen(square));
                self.moves.push(last_moves.map(|last| Some(DistanceClass::between(last?, square))));
                rest.set(square, false);
            }
        }
        self.squares.extend(rest.iter().map(seen));
        let (squares, moves) = (first_square..self.squares.len(), first_move..self.moves.len());
        self.entries.push(Entry {
            squares,
            moves,
            bucket: position.bucket(us),
            state,
            chance,
            searched,
        });
    }

    pub(super) fn shuffle(&mut self, rng: &mut impl Rng) {
        self.entries.shuffle(rng);
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Example<'_>> {
        self.entries.iter().map(
            |&Entry { ref squares, ref moves, bucket, state, chance, searched }| Example {
                squares: &self.squares[squares.clone()],
                moves: &self.moves[moves.clone()],
                bucket,
                state,
                chance,
                searched,
            },
        )
    }
}

/// Each open square's inputs, updated as one game is replayed.
struct BoardInputs {
    /// A square far from all stones keeps the default inputs, whose rows are zero.
    inputs: [Inputs; SQUARES],
    /// The squares with at least one trainable row.
    active: SquareSet,
    height: usize,
}

impl Default for BoardInputs {
    fn default() -> Self {
        Self { inputs: [Inputs::default(); _], active: SquareSet::default(), height: 0 }
    }
}

impl BoardInputs {
    fn update(&mut self, position: &Position) {
        for square in position.touched_since(self.height) {
            let inputs = position.inputs(square);
            self.inputs[square.index()] = inputs;
            self.active.set(
                square,
                inputs.into_iter().any(|input| Factoriser::shared().is_trainable(input)),
            );
        }
        self.height = position.height();
    }
}
