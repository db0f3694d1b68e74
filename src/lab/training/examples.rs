//! Positions as the network sees them, drawn from games.

use std::ops::Range;

use rand::Rng;
use rand::seq::SliceRandom;

use super::super::teaching::{self, Target};
use super::super::{PlayedGame, UnplayableGame};
use super::ties::Ties;
use crate::engine::five::nearness::Nearness;
use crate::engine::five::network::input::Inputs;
use crate::engine::five::weights::{Camp, Mood};
use crate::engine::five::{Position, SQUARES, Square, SquareSet};

/// How a move lies from each side's last, by turn.
pub(super) type Follows = [Option<Nearness>; 2];

#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    /// As the side to move sees them: the best move, the other moves, then the rest that count.
    pub squares: &'a [Inputs],
    /// For each of those moves. There are none if all lose.
    pub moves: &'a [Follows],
    pub camp: Camp,
    pub mood: Mood,
    pub chance: Option<f32>,
}

struct Entry {
    squares: Range<usize>,
    moves: Range<usize>,
    camp: Camp,
    mood: Mood,
    chance: Option<f32>,
}

/// Three long lists, so that drawing again allocates nothing.
#[derive(Default)]
pub(super) struct Examples {
    entries: Vec<Entry>,
    squares: Vec<Inputs>,
    moves: Vec<Follows>,
}

impl Examples {
    /// Replaces the examples with those of `games`.
    pub(super) fn draw(&mut self, games: &[&PlayedGame]) -> Result<(), UnplayableGame> {
        self.entries.clear();
        self.squares.clear();
        self.moves.clear();
        for game in games {
            let mut view = View::default();
            teaching::replay(game, |position, target| {
                view.catch_up(position);
                self.add(position, &view, target);
            })?;
        }
        Ok(())
    }

    fn add(&mut self, position: &Position, view: &View, Target { chance, best }: Target) {
        let (us, (mood, candidates)) = (position.to_move(), position.legal_candidates());
        let (first_square, first_move) = (self.squares.len(), self.moves.len());
        let seen = |square: Square| view.inputs[square.index()].map(|input| input.seen_by(us));
        let last_moves = position.turns().map(|(role, _)| position.last_move(role));
        let mut rest = &view.active & position.open();
        if let Some(best) = best {
            for square in [best].into_iter().chain(candidates.iter().filter(|&other| other != best))
            {
                self.squares.push(seen(square));
                self.moves.push(last_moves.map(|last| Some(Nearness::between(last?, square))));
                rest.set(square, false);
            }
        }
        self.squares.extend(rest.iter().map(seen));
        let (squares, moves) = (first_square..self.squares.len(), first_move..self.moves.len());
        self.entries.push(Entry { squares, moves, camp: position.camp(us), mood, chance });
    }

    pub(super) fn shuffle(&mut self, rng: &mut impl Rng) {
        self.entries.shuffle(rng);
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Example<'_>> {
        self.entries.iter().map(|&Entry { ref squares, ref moves, camp, mood, chance }| Example {
            squares: &self.squares[squares.clone()],
            moves: &self.moves[moves.clone()],
            camp,
            mood,
            chance,
        })
    }
}

/// Each open square's inputs in the course of one game.
struct View {
    /// A square that no stone bears on has rows of zeros, as the default inputs do.
    inputs: [Inputs; SQUARES],
    /// The squares with a row that is not held at zero.
    active: SquareSet,
    height: usize,
}

impl Default for View {
    fn default() -> Self {
        Self { inputs: [Inputs::default(); _], active: SquareSet::default(), height: 0 }
    }
}

impl View {
    fn catch_up(&mut self, position: &Position) {
        for square in position.touched_since(self.height) {
            let inputs = position.inputs(square);
            self.inputs[square.index()] = inputs;
            self.active
                .set(square, inputs.into_iter().any(|input| Ties::shared().is_learnt(input)));
        }
        self.height = position.height();
    }
}
