//! Evaluates positions with the NNUE, updating its accumulator incrementally.
//!
//! Updates are lazy, since many positions of a search are never evaluated, and recompute only the
//! squares in line with the new stones. Each change adds a new *version* of its square, so taking
//! back a move just drops the newest versions.

use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};

use super::input::{Input, LineInputs};
use super::kernels::{Accumulator, Activation, activate, dot};
use super::{Evaluation, HALF, HIDDEN, Network, ONE, ROW_ONE, Sharpness};
use crate::engine::five::cells::{MAX_NEIGHBOURS, Step};
use crate::engine::five::linear::{Logit, MAX_POINTS};
use crate::engine::five::position::Position;
use crate::engine::five::square::{Axis, SQUARES, Square};
use crate::engine::five::square_set::SquareSet;
use crate::engine::five::weights::{POLICY_SCALE, ThreatState};
use crate::engine::score::{Ply, Score};
use crate::engine::zobrist::ZobristKey;
use crate::rules::Role;

/// An index into both `versions` and `activations`.
type VersionIndex = u16;

/// One square's line inputs, and the version of that square which they replace.
#[derive(Clone, Copy, Default)]
struct Version {
    square: Square,
    replaces: VersionIndex,
    lines: [Input; 4],
}

/// An evaluated position on the path from the root to the current position.
struct Evaluated {
    height: usize,
    stones: ZobristKey,
    /// The first of the versions that this position added.
    first_version: usize,
    accumulator: Accumulator,
    hidden: [i16; HIDDEN],
    evaluation: Evaluation,
}

/// An entry of the evaluation cache. With a 16-bit check, one miss in 65,536 is taken for a hit.
#[derive(Clone, Copy, Zeroable)]
struct CachedEval {
    low_key: u16,
    score: i16,
    sharpness: Sharpness,
}

impl CachedEval {
    const BITS: u32 = 14;
}

pub(crate) struct Evaluator {
    network: &'static Network,
    line_inputs: &'static LineInputs,
    instructions: Level,
    /// Each square's newest version. It is not updated while a stone stands on the square.
    latest: Box<[VersionIndex; SQUARES]>,
    versions: Vec<Version>,
    /// One for each version. Any beyond the last version are stale.
    activations: Vec<Activation>,
    path: Vec<Evaluated>,
    /// Indexed by the high bits of the Zobrist key.
    cache: Box<[CachedEval; 1 << CachedEval::BITS]>,
}

impl Evaluator {
    /// An evaluator rooted at `position`. It goes `plies` deep without allocating, and cannot go
    /// back past the root.
    pub(crate) fn new(network: &'static Network, position: &Position, plies: Ply) -> Self {
        Self::with_instructions(Level::new(), network, position, plies)
    }

    pub(super) fn with_instructions(
        instructions: Level,
        network: &'static Network,
        position: &Position,
        plies: Ply,
    ) -> Self {
        let room = position.open_count() + usize::from(plies) * MAX_NEIGHBOURS;
        let mut evaluator = Self {
            network,
            line_inputs: LineInputs::shared(),
            instructions,
            latest: Box::new([0; SQUARES]),
            versions: Vec::with_capacity(room),
            activations: Vec::with_capacity(room),
            path: Vec::with_capacity(usize::from(plies) + 1),
            cache: bytemuck::zeroed_box(),
        };
        dispatch!(instructions, simd => evaluator.set_up(simd, position));
        evaluator
    }

    pub(crate) fn evaluate(&mut self, position: &Position) -> Evaluation {
        let ZobristKey(key) = position.key();
        // The check is inverted, or an unused entry would match the empty board's key of zero.
        let (place, low_key) = ((key >> (u64::BITS - CachedEval::BITS)) as usize, !key as u16);
        if self.cache[place].low_key != low_key {
            let Evaluation { score, sharpness } = self.update(position).evaluation;
            self.cache[place] = CachedEval { low_key, score: score.to_bits(), sharpness };
        }
        let CachedEval { score, sharpness, .. } = self.cache[place];
        Evaluation { score: Score::from_bits(score), sharpness }
    }

    /// Calls `on_move` with each of `squares` and its policy logit.
    pub(crate) fn score_moves(
        &mut self,
        position: &Position,
        state: ThreatState,
        squares: &SquareSet,
        mut on_move: impl FnMut(Square, Logit),
    ) {
        let (hidden, network) = (self.update(position).hidden, self.network);
        let [ours, theirs] = position.perspectives().map(|(role, perspective)| {
            network.distance_biases.of(state, perspective, position.last_move(role))
        });
        let (layer, bias) = (&network.policy[state as usize], &network.policy_bias[state as usize]);
        let (activations, latest) = (&self.activations[..], &*self.latest);
        dispatch!(self.instructions, simd => {
            let mut policy = layer.apply(simd, &hidden, bias, i16::MIN);
            if position.to_move() == Role::White {
                let (own, other) = policy.split_at_mut(HALF);
                own.swap_with_slice(other);
            }
            for square in squares.iter() {
                let activation = activations[usize::from(latest[square.index()])].widened(simd);
                let by_pattern = dot(simd, &policy, &activation) >> (ONE * ROW_ONE / POLICY_SCALE).ilog2();
                on_move(square, by_pattern + i32::from(ours.at(square)) + i32::from(theirs.at(square)));
            }
        });
    }

    fn update(&mut self, position: &Position) -> &Evaluated {
        let is_off_path = |evaluated: &mut Evaluated| {
            position.stones_key_at(evaluated.height) != Some(evaluated.stones)
        };
        while let Some(left) = self.path.pop_if(is_off_path) {
            let latest = &mut *self.latest;
            for version in self.versions.drain(left.first_version..) {
                latest[version.square.index()] = version.replaces;
            }
        }
        if self.last_evaluated().height < position.height() {
            dispatch!(self.instructions, simd => self.advance(simd, position));
        }
        self.last_evaluated()
    }

    fn last_evaluated(&self) -> &Evaluated {
        self.path.last().expect("the first position is never taken back")
    }

    #[inline(always)]
    fn set_up<S: Simd>(&mut self, simd: S, position: &Position) {
        let mut accumulator = Accumulator::default();
        for square in position.open().iter() {
            let lines = position.line_inputs(square);
            let activation =
                activate(simd, self.network.rows(), position.inputs_with(square, lines));
            accumulator.exchange(simd, &Activation::default(), &activation);
            self.latest[square.index()] = self.versions.len() as VersionIndex;
            self.versions.push(Version { square, replaces: 0, lines });
            self.activations.push(activation);
        }
        self.push_evaluation(simd, position, accumulator, 0);
    }

    /// Updates from the last evaluated position to `position`, which may be several moves later.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, position: &Position) {
        let &Evaluated { height, mut accumulator, .. } = self.last_evaluated();
        let first = self.versions.len();
        for stone in position.stones_since(height) {
            let covered = &self.activations[usize::from(self.latest[stone.index()])];
            accumulator.exchange(simd, covered, &Activation::default());
            self.read_lines_through(stone, position, first);
        }
        if self.activations.len() < self.versions.len() {
            self.activations.resize(self.versions.len(), Activation::default());
        }
        let (rows, (older, newer)) = (self.network.rows(), self.activations.split_at_mut(first));
        for (version, activation) in self.versions[first..].iter().zip(newer) {
            *activation = activate(simd, rows, position.inputs_with(version.square, version.lines));
            accumulator.exchange(simd, &older[usize::from(version.replaces)], activation);
        }
        self.push_evaluation(simd, position, accumulator, first);
    }

    /// Updates each open square in line with `stone`. One whose version is older than `first` gets
    /// a new version.
    #[inline(always)]
    fn read_lines_through(&mut self, stone: Square, position: &Position, first: usize) {
        let segments = Axis::ALL.map(|axis| position.segment(stone, axis));
        let (latest, line_inputs, mut count) =
            (&mut *self.latest, self.line_inputs, self.versions.len());
        self.versions.resize(count + MAX_NEIGHBOURS, Version::default());
        let versions = &mut self.versions[..];
        for Step { axis, offset, gap, .. } in Step::to_open(segments, position.patterns().reach()) {
            let square = stone.shifted(gap);
            let place = &mut latest[square.index()];
            if usize::from(*place) < first {
                let lines = versions[usize::from(*place)].lines;
                versions[count] = Version { square, replaces: *place, lines };
                (*place, count) = (count as VersionIndex, count + 1);
            }
            versions[usize::from(*place)].lines[axis as usize] =
                line_inputs.at(segments[axis as usize], offset.into());
        }
        self.versions.truncate(count);
    }

    #[inline(always)]
    fn push_evaluation<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        accumulator: Accumulator,
        first_version: usize,
    ) {
        let (network, us) = (self.network, position.to_move());
        let bias = &network.hidden_bias[position.bucket(us) as usize];
        let hidden = network.hidden.apply(simd, &accumulator.seen_by(simd, us), bias, 0);
        let value_hidden = network.value_hidden.apply(simd, &hidden, &network.value_hidden_bias, 0);
        let logit = dot(simd, &value_hidden, &network.value) / ONE + i32::from(network.value_bias);
        let points = (logit * Score::POINTS_PER_NAT / ONE).clamp(-MAX_POINTS, MAX_POINTS);
        let sharpness = Sharpness::of_output(
            dot(simd, &value_hidden, &network.sharpness) / ONE + i32::from(network.sharpness_bias),
        );
        self.path.push(Evaluated {
            height: position.height(),
            stones: position.stones_key(),
            first_version,
            accumulator,
            hidden,
            evaluation: Evaluation { score: Score::estimate(points), sharpness },
        });
    }
}
