//! Line patterns: what a move makes along one line. The lookup table is derived from the rule, by
//! classifying each line by what one more stone would make of it.

use super::lines::{self, Segment};
use crate::rules::{Role, Rule};

/// The examples show the line after the move, under the freestyle rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pattern {
    /// `O.X..O`: no room for five.
    Dead,
    /// `XXXXXX` or `X.XXX.X`, where Renju forbids them.
    Foul,
    /// `OX....`
    ClosedOne,
    /// `..X...`
    OpenOne,
    /// `OXX...`
    ClosedTwo,
    /// `X...X...X`: four or more ways to a closed three.
    LooseClosedTwo,
    /// `.X..X.`: two ways to an open three.
    OpenTwo,
    /// `..X.X..`: three ways.
    FairTwo,
    /// `...XX...`: four ways.
    WideTwo,
    /// `OXXX..`: two ways to a four.
    ClosedThree,
    /// `X..XX..X`: more ways to a four, but none to an open one.
    LooseClosedThree,
    /// `.XX.X.`: one way to an open four.
    OpenThree,
    /// `..XXX..`: two ways.
    WideThree,
    /// `OXXXX.`: one move from five.
    Four,
    /// `.XXXX.`: no one stone stops the five.
    OpenFour,
    Five,
}

impl Pattern {
    pub(crate) const ALL: [Self; 16] = [
        Self::Dead,
        Self::Foul,
        Self::ClosedOne,
        Self::OpenOne,
        Self::ClosedTwo,
        Self::LooseClosedTwo,
        Self::OpenTwo,
        Self::FairTwo,
        Self::WideTwo,
        Self::ClosedThree,
        Self::LooseClosedThree,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// From the low four bits.
    pub(super) const fn from_bits(bits: u32) -> Self {
        Self::ALL[bits as usize % 16]
    }

    pub(super) const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub(super) const fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

const LONGEST_REACH: i32 = 5;
const KEYS: usize = 1 << (4 * LONGEST_REACH);

/// Both sides' patterns for every arrangement of a square's neighbours along a line.
#[derive(Clone, Copy)]
pub(super) struct PatternTable {
    reach: i32,
    /// Black's pattern in the low four bits, and White's in the high four.
    pairs: &'static [u8; KEYS],
}

impl PatternTable {
    /// The table lives as long as the program.
    pub(super) fn new(rule: Rule) -> Self {
        // Except in freestyle, the fifth neighbour matters: it can make an overline, or block a
        // five.
        let reach = if rule == Rule::Freestyle { LONGEST_REACH - 1 } else { LONGEST_REACH };
        let mut pairs = vec![0; KEYS];
        for role in Role::BOTH {
            let mut classifier =
                Classifier { rule, role, known: vec![None; Arm::COUNT * Arm::COUNT] };
            let (before, after) = (arms(reach, role, true), arms(reach, role, false));
            for &(high, right) in &after {
                for &(low, left) in &before {
                    let pattern = classifier.pattern([left, right]) as u8;
                    pairs[high << (2 * reach) | low] |= pattern << (4 * role as u8);
                }
            }
        }
        Self { reach, pairs: pairs.leak().first_chunk().expect("there is one for each key") }
    }

    /// How many neighbours on each side affect a pattern.
    pub(super) const fn reach(&self) -> i32 {
        self.reach
    }

    /// Both patterns of a move at `offset`: Black's in the low four bits, then White's.
    pub(super) fn pair(&self, segment: Segment, offset: i32) -> u8 {
        let (bits, arm) = (segment.from(offset - self.reach), (1 << (2 * self.reach)) - 1);
        self.pairs[(bits & arm | bits >> 2 & arm << (2 * self.reach)) as usize % KEYS]
    }

    pub(super) fn get(&self, segment: Segment, offset: i32, role: Role) -> Pattern {
        Pattern::from_bits(u32::from(self.pair(segment, offset)) >> (4 * role as u32))
    }
}

/// One side of a line, outwards from the move and as far as the first obstacle.
#[derive(Clone, Copy)]
struct Arm {
    /// The mover's stones, nearest in the lowest bit.
    stones: u8,
    room: u8,
    /// The obstacle is an opposing stone, and not the edge.
    is_opposed: bool,
}

impl Arm {
    const COUNT: usize = 4 << LONGEST_REACH;

    const fn index(self) -> usize {
        ((1 << self.room | self.stones) as usize) << 1 | self.is_opposed as usize
    }

    const fn run(self) -> u8 {
        self.stones.trailing_ones() as u8
    }

    const fn is_shut(self) -> bool {
        self.is_opposed && self.run() == self.room
    }

    fn open_places(self) -> impl Iterator<Item = u8> {
        (0..self.room).filter(move |place| self.stones >> place & 1 == 0)
    }

    const fn extended(self, place: u8) -> Self {
        Self { stones: self.stones | 1 << place, ..self }
    }

    const fn blocked(self, place: u8) -> Self {
        Self { stones: self.stones & ((1 << place) - 1), room: place, is_opposed: true }
    }
}

/// Every possible half of a table index, with the arm that it gives `role`.
fn arms(reach: i32, role: Role, is_reversed: bool) -> Vec<(usize, Arm)> {
    let read = |key: usize| {
        let content = |place| {
            let from_low_end = if is_reversed { reach - 1 - place } else { place };
            (key >> (2 * from_low_end)) as u8 & lines::EDGE
        };
        let mut past_edge = (0..reach).map(content).skip_while(|&square| square != lines::EDGE);
        let is_free = |&place: &i32| [lines::OPEN, lines::stone(role)].contains(&content(place));
        let room = (0..reach).take_while(is_free).count() as i32;
        let arm = Arm {
            stones: (0..room).map(|place| u8::from(content(place) != lines::OPEN) << place).sum(),
            room: room as u8,
            is_opposed: room < reach && content(room) != lines::EDGE,
        };
        past_edge.all(|square| square == lines::EDGE).then_some((key, arm))
    };
    (0..1 << (2 * reach)).filter_map(read).collect()
}

/// Classifies lines by memoised recursion.
struct Classifier {
    rule: Rule,
    role: Role,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    fn pattern(&mut self, arms: [Arm; 2]) -> Pattern {
        let index = arms[0].index() * Arm::COUNT + arms[1].index();
        let pattern = self.known[index].unwrap_or_else(|| self.derive(arms));
        *self.known[index].insert(pattern)
    }

    /// The pattern after `change` at each open square in turn.
    fn after(&mut self, [left, right]: [Arm; 2], change: fn(Arm, u8) -> Arm) -> Vec<Pattern> {
        (left.open_places().map(|place| [change(left, place), right]))
            .chain(right.open_places().map(|place| [left, change(right, place)]))
            .map(|arms| self.pattern(arms))
            .collect()
    }

    fn derive(&mut self, arms: [Arm; 2]) -> Pattern {
        use Pattern::*;

        let (run, has_fouls) =
            (1 + arms[0].run() + arms[1].run(), self.rule.has_fouls_for(self.role));
        if self.rule.wins(self.role, run.cmp(&5), arms.iter().all(|arm| arm.is_shut())) {
            return Five;
        }
        let next = self.after(arms, Arm::extended);
        let ways = |from, to| next.iter().filter(|next| (from..=to).contains(*next)).count();
        if has_fouls && (run > 5 || (ways(Five, Five) > 1 && run < 4)) {
            return Foul;
        }
        match next.iter().copied().max().unwrap_or(Dead) {
            Five if self.after(arms, Arm::blocked).iter().all(|left| left.is_four()) => OpenFour,
            Five => Four,
            OpenFour if ways(OpenFour, OpenFour) > 1 => WideThree,
            OpenFour => OpenThree,
            Four if ways(Four, Four) > 2 => LooseClosedThree,
            Four => ClosedThree,
            OpenThree | WideThree => match ways(OpenThree, WideThree) {
                ..=2 => OpenTwo,
                3 => FairTwo,
                _ => WideTwo,
            },
            ClosedThree | LooseClosedThree => match ways(ClosedThree, LooseClosedThree) {
                ..=3 => ClosedTwo,
                _ => LooseClosedTwo,
            },
            OpenTwo | FairTwo | WideTwo => OpenOne,
            ClosedTwo | LooseClosedTwo => ClosedOne,
            Dead | Foul | ClosedOne | OpenOne => Dead,
        }
    }
}
