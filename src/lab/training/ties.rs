//! Each input's row is a sum of parameters: one of its own, and some that it shares with its kin.
//! So a rare input gets a sensible row from the common ones.
//!
//! What an empty board shows has no parameters, and so a row of zeros. That is why one network
//! fits every size of board.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::numbers::{Row, add_scaled};
use crate::engine::five::code::Code;
use crate::engine::five::network::input::{Arm, Input, LineInputs, Surroundings};
use crate::engine::five::pattern::Pattern;
use crate::engine::five::weights::{Camp, Turn};

/// One parameter's part in a row.
#[derive(Clone, Copy)]
struct Tie {
    parameter: u32,
    factor: f32,
}

pub(super) struct Ties {
    /// By input, its own parameter first.
    by_input: Vec<Vec<Tie>>,
    numbers: HashMap<Trait, u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    OwnCode(Camp, Turn, [Pattern; 4]),
    /// In any camp.
    Code(Turn, [Pattern; 4]),
    One(Turn, Pattern),
    Two(Turn, Pattern, Pattern),
    OwnLine(Surroundings),
    Arm(Arm),
}

impl Trait {
    /// The greater it is, the faster such a parameter moves its rows.
    const fn factor(self) -> f32 {
        match self {
            Self::OwnCode(..) => 0.25,
            Self::Two(..) | Self::Arm(_) => 0.3,
            Self::Code(..) | Self::One(..) | Self::OwnLine(_) => 0.5,
        }
    }
}

impl Ties {
    pub(super) fn shared() -> &'static Self {
        static SHARED: LazyLock<Ties> = LazyLock::new(Ties::new);
        &SHARED
    }

    fn new() -> Self {
        let mut ties = Self { by_input: vec![Vec::new(); Input::ROOM], numbers: HashMap::new() };
        for patterns in Pattern::choices_of_four() {
            let is_foul = patterns.contains(&Pattern::Foul);
            let is_telling = patterns[3] > Pattern::OpenOne && patterns[3] != Pattern::Five;
            for camp in Camp::ALL {
                let occurs = !is_foul || camp == Camp::RenjuBlack;
                if occurs && (is_telling || is_foul) {
                    ties.add_code(camp, patterns);
                }
            }
        }
        for line in Surroundings::all().filter(|&line| line <= line.mirrored()) {
            let traits = [Trait::OwnLine(line)].into_iter().chain(line.arms().map(Trait::Arm));
            ties.add(LineInputs::shared().get(line), traits);
        }
        ties
    }

    fn add_code(&mut self, camp: Camp, patterns: [Pattern; 4]) {
        let own = Input::own_code(camp, Code::number_of(patterns));
        for (input, turn) in [(own, Turn::Moving), (own.twin(), Turn::Waiting)] {
            let whole = [Trait::OwnCode(camp, turn, patterns), Trait::Code(turn, patterns)];
            let ones = patterns.map(|pattern| Trait::One(turn, pattern));
            let twos = Pattern::pairs_in(patterns).map(|[low, high]| Trait::Two(turn, low, high));
            self.add(input, whole.into_iter().chain(ones).chain(twos));
        }
    }

    fn add(&mut self, input: Input, traits: impl Iterator<Item = Trait>) {
        for shared in traits {
            let next = self.numbers.len() as u32;
            let parameter = *self.numbers.entry(shared).or_insert(next);
            self.by_input[input.index()].push(Tie { parameter, factor: shared.factor() });
        }
    }

    pub(super) fn parameters(&self) -> usize {
        self.numbers.len()
    }

    pub(super) fn is_learnt(&self, input: Input) -> bool {
        !self.by_input[input.index()].is_empty()
    }

    /// The row of the input with this `index`.
    #[inline(always)]
    pub(super) fn row(&self, index: usize, parameters: &[Row]) -> Row {
        let mut row = Row::ZERO;
        for &Tie { parameter, factor } in &self.by_input[index] {
            add_scaled(&mut row.0, factor, &parameters[parameter as usize].0);
        }
        row
    }

    /// Hands the gradient of a row on to its parameters.
    #[inline(always)]
    pub(super) fn share_out(&self, index: usize, gradient: &Row, parameters: &mut [Row]) {
        for &Tie { parameter, factor } in &self.by_input[index] {
            add_scaled(&mut parameters[parameter as usize].0, factor, &gradient.0);
        }
    }

    /// Adds `row` to one input alone.
    pub(super) fn imprint(&self, index: usize, row: &Row, parameters: &mut [Row]) {
        if let Some(&Tie { parameter, factor }) = self.by_input[index].first() {
            add_scaled(&mut parameters[parameter as usize].0, factor.recip(), &row.0);
        }
    }
}
