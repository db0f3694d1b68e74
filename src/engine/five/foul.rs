//! Renju's forbidden moves, found with the pattern table. `rules::Foul` is the simple, slow version
//! of the same rule, and tests check that the two agree.

use super::lines::Segment;
use super::pattern::Pattern;
use super::position::Position;
use super::square::{Axis, Square};
use crate::rules::Role::Black;

/// Black stones that the recursion has tried, newest first.
struct Trial<'a> {
    square: Square,
    earlier: Option<&'a Trial<'a>>,
}

enum Effect {
    Five,
    Foul,
    Allowed,
}

pub(super) fn is_foul(position: &Position, square: Square) -> bool {
    matches!(effect(position, &Trial { square, earlier: None }), Effect::Foul)
}

fn effect(position: &Position, trial: &Trial) -> Effect {
    let table = position.patterns();
    let segments = Axis::ALL.map(|axis| trial.segment(position, axis));
    let patterns = segments.map(|segment| table.get(segment, 0, Black));
    let count = |is: fn(Pattern) -> bool| patterns.into_iter().filter(|&it| is(it)).count();
    if patterns.contains(&Pattern::Five) {
        return Effect::Five;
    }
    if patterns.contains(&Pattern::Foul) || count(Pattern::is_four) > 1 {
        return Effect::Foul;
    }
    let is_real_three = |&axis: &Axis| {
        let segment = segments[axis as usize];
        patterns[axis as usize].is_open_three()
            && segment.open_ends(Black).any(|end| {
                let next = Trial { square: trial.square.along(axis, end), earlier: Some(trial) };
                table.get(segment, end, Black) == Pattern::OpenFour
                    && matches!(effect(position, &next), Effect::Allowed)
            })
    };
    let is_double_three = count(Pattern::is_open_three) > 1
        && Axis::ALL.into_iter().filter(is_real_three).nth(1).is_some();
    if is_double_three { Effect::Foul } else { Effect::Allowed }
}

impl Trial<'_> {
    /// The line through the newest stone, with all the tried stones on it.
    fn segment(&self, position: &Position, axis: Axis) -> Segment {
        std::iter::successors(Some(self), |trial| trial.earlier)
            .filter_map(|trial| self.square.offset_to(trial.square, axis))
            .fold(position.segment(self.square, axis), |segment, offset| {
                segment.with(offset, Black)
            })
    }
}
