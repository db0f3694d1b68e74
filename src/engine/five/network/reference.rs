//! The network with no vectors and no memory: each answer is worked out afresh from the file.

use super::super::judgement::{MOST_POINTS, Promise};
use super::super::nearness::Nearness;
use super::super::weights::{Camp, Mood, PROMISE_PER_NAT};
use super::super::{Position, Square};
use super::file::Contents;
use super::{CHANNELS, HALF, HIDDEN, ONE, ROW_ONE};
use crate::engine::Score;

type Table = Vec<Vec<i16>>;

pub(super) struct Reference {
    rows: Vec<[i8; HALF]>,
    gist: Table,
    gist_bias: Table,
    verdict: Table,
    verdict_bias: Table,
    worth: Table,
    worth_bias: Table,
    taste: [Table; 2],
    taste_bias: Table,
    pulls: [Table; 2],
}

impl Reference {
    pub(super) fn new(contents: Contents) -> Self {
        let mut head = contents.head();
        let mut table =
            |rows, columns| (0..rows).map(|_| head.by_ref().take(columns).collect()).collect();
        Self {
            rows: contents.rows().collect(),
            gist: table(CHANNELS, HIDDEN),
            gist_bias: table(Camp::ALL.len(), HIDDEN),
            verdict: table(HIDDEN, HIDDEN),
            verdict_bias: table(1, HIDDEN),
            worth: table(1, HIDDEN),
            worth_bias: table(1, 1),
            taste: Mood::BOTH.map(|_| table(HIDDEN, CHANNELS)),
            taste_bias: table(2, CHANNELS),
            pulls: Mood::BOTH.map(|_| table(2, Nearness::COUNT)),
        }
    }

    pub(super) fn estimate(&self, position: &Position) -> Score {
        let verdict = layer(&self.verdict, &self.verdict_bias[0], &self.gist(position), 0);
        let lead = dot(verdict, &self.worth[0]) / ONE + i32::from(self.worth_bias[0][0]);
        Score::estimate((lead * Score::POINTS_PER_NAT / ONE).clamp(-MOST_POINTS, MOST_POINTS))
    }

    /// For each open square.
    pub(super) fn promises(&self, position: &Position, mood: Mood) -> Vec<(Square, Promise)> {
        let mood = mood as usize;
        let taste =
            layer(&self.taste[mood], &self.taste_bias[mood], &self.gist(position), i16::MIN);
        let promise = |square| {
            let pulls = position.turns().into_iter().filter_map(|(role, turn)| {
                let nearness = Nearness::between(position.last_move(role)?, square);
                Some(
                    i32::from(self.pulls[mood][turn as usize][nearness.index()]) * PROMISE_PER_NAT
                        / ONE,
                )
            });
            let shape = dot(self.activation(position, square), &taste);
            shape.div_euclid(ONE * ROW_ONE / PROMISE_PER_NAT) + pulls.sum::<i32>()
        };
        position.open().iter().map(|square| (square, promise(square))).collect()
    }

    fn activation(&self, position: &Position, square: Square) -> [i16; CHANNELS] {
        let (inputs, views) = (position.inputs(square), position.turns());
        std::array::from_fn(|channel| {
            let (role, _) = views[channel / HALF];
            let terms = inputs.map(|input| self.rows[input.seen_by(role).index()][channel % HALF]);
            let pairs = terms.chunks(2).map(|pair| pair[0].saturating_add(pair[1]));
            pairs.fold(0, i8::saturating_add).max(0).into()
        })
    }

    fn gist(&self, position: &Position) -> Vec<i16> {
        let mut pool = [0u16; CHANNELS];
        for square in position.open().iter() {
            for (sum, number) in pool.iter_mut().zip(self.activation(position, square)) {
                *sum = sum.wrapping_add_signed(number);
            }
        }
        let pool = pool.map(|sum| i16::try_from(sum).unwrap_or(i16::MAX));
        layer(&self.gist, &self.gist_bias[position.camp(position.to_move()) as usize], &pool, 0)
    }
}

fn dot(one: impl IntoIterator<Item = i16>, other: &[i16]) -> i32 {
    let products =
        one.into_iter().zip(other).map(|(one, &other)| i32::from(one) * i32::from(other));
    products.fold(0, i32::wrapping_add)
}

fn layer(weights: &Table, bias: &[i16], inputs: &[i16], floor: i16) -> Vec<i16> {
    let output = |(place, &bias): (usize, &i16)| {
        let sum = dot(weights.iter().map(|row| row[place]), inputs);
        let scaled = sum.wrapping_add(ONE / 2).div_euclid(ONE);
        (scaled.clamp(i16::MIN.into(), i16::MAX.into()) as i16).saturating_add(bias).max(floor)
    };
    bias.iter().enumerate().map(output).collect()
}
