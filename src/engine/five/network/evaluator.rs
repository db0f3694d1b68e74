//! Keeps the network's sums in step with a position.
//!
//! Many of a search's positions are never judged, so it catches up only when it is asked, and then
//! works out just the squares in line with the new stones. Nothing is overwritten: each change is
//! a new *version* of its square, and taking back a move forgets versions.

use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};

use super::super::cells::{MOST_NEIGHBOURS, Step};
use super::super::judgement::{MOST_POINTS, Promise};
use super::super::position::Position;
use super::super::set::SquareSet;
use super::super::square::{Axis, SQUARES, Square};
use super::super::weights::{Mood, PROMISE_PER_NAT};
use super::input::{Input, LineInputs};
use super::kernels::{Activation, Pool, activate, dot};
use super::{HALF, HIDDEN, Network, ONE, ROW_ONE};
use crate::engine::key::Key;
use crate::engine::score::{Ply, Score};
use crate::rules::Role;

/// The place of a [`Version`], and of its activation.
type Place = u16;

#[derive(Clone, Copy, Default)]
struct Version {
    square: Square,
    replaces: Place,
    lines: [Input; 4],
}

/// A position that has been judged, on the way to the current one.
struct Judged {
    height: usize,
    stones: Key,
    /// The versions from here on came with this position.
    first_version: usize,
    pool: Pool,
    gist: [i16; HIDDEN],
    estimate: Score,
}

/// An estimate that may be asked for again. One in 65,536 of the misses passes for a hit.
#[derive(Clone, Copy, Zeroable)]
struct Recent {
    low_key: u16,
    estimate: i16,
}

impl Recent {
    const BITS: u32 = 14;
}

pub(crate) struct Evaluator {
    network: &'static Network,
    line_inputs: &'static LineInputs,
    instructions: Level,
    /// By square. It is left as it was while a stone stands there.
    latest: Box<[Place; SQUARES]>,
    versions: Vec<Version>,
    /// By version. Those beyond the last are stale.
    activations: Vec<Activation>,
    path: Vec<Judged>,
    /// By the high bits of a key.
    recent: Box<[Recent; 1 << Recent::BITS]>,
}

impl Evaluator {
    /// It can follow `position` for `plies` without allocating, but not back beyond this point.
    pub(crate) fn new(network: &'static Network, position: &Position, plies: Ply) -> Self {
        Self::with_instructions(Level::new(), network, position, plies)
    }

    pub(super) fn with_instructions(
        instructions: Level,
        network: &'static Network,
        position: &Position,
        plies: Ply,
    ) -> Self {
        let room = position.open_count() + usize::from(plies) * MOST_NEIGHBOURS;
        let mut evaluator = Self {
            network,
            line_inputs: LineInputs::shared(),
            instructions,
            latest: Box::new([0; SQUARES]),
            versions: Vec::with_capacity(room),
            activations: Vec::with_capacity(room),
            path: Vec::with_capacity(usize::from(plies) + 1),
            recent: bytemuck::zeroed_box(),
        };
        dispatch!(instructions, simd => evaluator.set_up(simd, position));
        evaluator
    }

    /// The worth of `position` to the side to move.
    pub(crate) fn estimate(&mut self, position: &Position) -> Score {
        let Key(key) = position.key();
        // The empty board's key is zero, like an unused place.
        let (place, low_key) = ((key >> (u64::BITS - Recent::BITS)) as usize, !key as u16);
        if self.recent[place].low_key != low_key {
            self.recent[place] =
                Recent { low_key, estimate: self.catch_up(position).estimate.to_bits() };
        }
        Score::from_bits(self.recent[place].estimate)
    }

    /// Tells `hear` the promise of each of `squares`.
    pub(crate) fn rate(
        &mut self,
        position: &Position,
        mood: Mood,
        squares: &SquareSet,
        mut hear: impl FnMut(Square, Promise),
    ) {
        let (gist, network) = (self.catch_up(position).gist, self.network);
        let [ours, theirs] = position
            .turns()
            .map(|(role, turn)| network.pulls.of(mood, turn, position.last_move(role)));
        let (layer, bias) = (&network.taste[mood as usize], &network.taste_bias[mood as usize]);
        let (activations, latest) = (&self.activations[..], &*self.latest);
        dispatch!(self.instructions, simd => {
            let mut taste = layer.apply(simd, &gist, bias, i16::MIN);
            if position.to_move() == Role::White {
                let (own, other) = taste.split_at_mut(HALF);
                own.swap_with_slice(other);
            }
            for square in squares.iter() {
                let activation = activations[usize::from(latest[square.index()])].widened(simd);
                let shape = dot(simd, &taste, &activation) >> (ONE * ROW_ONE / PROMISE_PER_NAT).ilog2();
                hear(square, shape + i32::from(ours.at(square)) + i32::from(theirs.at(square)));
            }
        });
    }

    fn catch_up(&mut self, position: &Position) -> &Judged {
        let is_off_path =
            |judged: &mut Judged| position.stones_key_at(judged.height) != Some(judged.stones);
        while let Some(left) = self.path.pop_if(is_off_path) {
            let latest = &mut *self.latest;
            for version in self.versions.drain(left.first_version..) {
                latest[version.square.index()] = version.replaces;
            }
        }
        if self.last_judged().height < position.height() {
            dispatch!(self.instructions, simd => self.advance(simd, position));
        }
        self.last_judged()
    }

    fn last_judged(&self) -> &Judged {
        self.path.last().expect("the first position is never taken back")
    }

    #[inline(always)]
    fn set_up<S: Simd>(&mut self, simd: S, position: &Position) {
        let mut pool = Pool::default();
        for square in position.open().iter() {
            let lines = position.line_inputs(square);
            let activation =
                activate(simd, self.network.rows(), position.inputs_with(square, lines));
            pool.exchange(simd, &Activation::default(), &activation);
            self.latest[square.index()] = self.versions.len() as Place;
            self.versions.push(Version { square, replaces: 0, lines });
            self.activations.push(activation);
        }
        self.judge(simd, position, pool, 0);
    }

    /// Goes from the last position judged to `position`, however many moves lie between.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, position: &Position) {
        let &Judged { height, mut pool, .. } = self.last_judged();
        let first = self.versions.len();
        for stone in position.stones_since(height) {
            let covered = &self.activations[usize::from(self.latest[stone.index()])];
            pool.exchange(simd, covered, &Activation::default());
            self.read_lines_through(stone, position, first);
        }
        if self.activations.len() < self.versions.len() {
            self.activations.resize(self.versions.len(), Activation::default());
        }
        let (rows, (older, newer)) = (self.network.rows(), self.activations.split_at_mut(first));
        for (version, activation) in self.versions[first..].iter().zip(newer) {
            *activation = activate(simd, rows, position.inputs_with(version.square, version.lines));
            pool.exchange(simd, &older[usize::from(version.replaces)], activation);
        }
        self.judge(simd, position, pool, first);
    }

    /// Gives each open square in line with `stone` a version from `first` on.
    #[inline(always)]
    fn read_lines_through(&mut self, stone: Square, position: &Position, first: usize) {
        let stretches = Axis::ALL.map(|axis| position.stretch(stone, axis));
        let (latest, line_inputs, mut count) =
            (&mut *self.latest, self.line_inputs, self.versions.len());
        self.versions.resize(count + MOST_NEIGHBOURS, Version::default());
        let versions = &mut self.versions[..];
        for Step { axis, offset, gap, .. } in Step::to_open(stretches, position.patterns().reach())
        {
            let square = stone.shifted(gap);
            let place = &mut latest[square.index()];
            if usize::from(*place) < first {
                let lines = versions[usize::from(*place)].lines;
                versions[count] = Version { square, replaces: *place, lines };
                (*place, count) = (count as Place, count + 1);
            }
            versions[usize::from(*place)].lines[axis as usize] =
                line_inputs.at(stretches[axis as usize], offset.into());
        }
        self.versions.truncate(count);
    }

    #[inline(always)]
    fn judge<S: Simd>(&mut self, simd: S, position: &Position, pool: Pool, first_version: usize) {
        let (network, us) = (self.network, position.to_move());
        let bias = &network.gist_bias[position.camp(us) as usize];
        let gist = network.gist.apply(simd, &pool.seen_by(simd, us), bias, 0);
        let verdict = network.verdict.apply(simd, &gist, &network.verdict_bias, 0);
        let lead = dot(simd, &verdict, &network.worth) / ONE + i32::from(network.worth_bias);
        let points = (lead * Score::POINTS_PER_NAT / ONE).clamp(-MOST_POINTS, MOST_POINTS);
        self.path.push(Judged {
            height: position.height(),
            stones: position.stones_key(),
            first_version,
            pool,
            gist,
            estimate: Score::estimate(points),
        });
    }
}
