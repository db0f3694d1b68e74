//! Decides what the coach marks on the board. `board/` draws it.

use std::time::Duration;

use bevy::prelude::*;

use super::analysis::Analyser;
use super::hint::Hinter;
use super::threats::{ShownThreats, Solver};
use crate::app::board::{Annotations, Band, HoveredCell, Sign};
use crate::app::game::Revision;
use crate::app::platform::{Alarm, Stage};
use crate::app::ui::View;
use crate::coach::{AnalysisSnapshot, Finding, MistakeKind, Phase, ShapeKind, Standing, Threats};
use crate::rules::{Game, Line, Player, Point};
use crate::text::Localize;

/// Between the moves of a line that is played out. A long line goes twice as fast.
const STEP_TIME: Duration = Duration::from_millis(500);
const LONGEST_SLOW_LINE: usize = 10;
/// Of a line in analysis.
const MOVES_SHOWN: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, annotate_board.after(Stage::Schedule).before(Stage::Draw));
}

fn annotate_board(world: &mut World, mut changed: Local<(Revision, Duration)>) {
    let (v, now) = (View::of(world), world.resource::<Time<Real>>().elapsed());
    if changed.0 != v.model().revision() {
        *changed = (v.model().revision(), now);
    }
    let age = (!v.settings().preferences.reduces_motion).then(|| now - changed.1);
    let (notes, wait) = annotations(v, age);
    world.resource_mut::<Annotations>().set_if_neq(notes);
    wait.into_iter().for_each(|wait| world.resource_mut::<Alarm>().wake_within(wait));
}

/// With the time until the next move of a line that is being played out.
fn annotations(v: View, age: Option<Duration>) -> (Annotations, Option<Duration>) {
    let (game, player) = (v.game(), v.game().next_mover());
    let (mut notes, mut wait) = (Annotations::default(), None);
    let results = v.res::<Solver>().answer().and_then(Option::as_deref).unwrap_or_default();
    if let Some(threats) = &v.res::<ShownThreats>().0 {
        // A square has no room for both a fork and a result.
        Player::BOTH
            .into_iter()
            .for_each(|owner| notes.add_threats(&threats[owner], owner, results.is_empty()));
    }
    notes.signs.extend(results.iter().map(|&(point, standing)| {
        (point, Sign::Result { standing, player, stands_out: standing == Standing::Won(player) })
    }));
    if let Some(hint) = v.res::<Hinter>().answer() {
        notes.signs.retain(|&(point, _)| point != hint.point);
        // Bands pick out the same marks, and the two together are a muddle.
        notes.add_answer(&[hint.point], if notes.bands.is_empty() { &hint.marks } else { &[] });
    }
    if let Some(snapshot) = v.res::<Analyser>().answer() {
        notes.add_analysis(snapshot, v.res::<HoveredCell>().0, player);
    }
    if let Some(exercise) = v.model().exercise() {
        if let Some((moves, finding)) = exercise.answer(v.model().tree()) {
            notes.add_answer(&moves, &finding.marks);
        }
        if let Phase::Failed(finding) = exercise.phase() {
            let badge = Sign::Badge(MistakeKind::Inaccuracy.localize(v.l));
            notes.signs.extend(game.played().last().map(|&point| (point, badge)));
            wait = notes.play_out(finding, game, age);
        }
    }
    if let Some(mistake) = v.mistake() {
        if game.played().len() == mistake.number {
            notes.signs.push((mistake.point, Sign::Badge(mistake.kind.localize(v.l))));
        }
        match v.demonstrated() {
            Some(_) => wait = notes.play_out(&mistake.why, game, age),
            None => notes.add_answer(&mistake.advice.moves, &mistake.why.marks),
        }
    }
    (notes, wait)
}

impl Annotations {
    fn add_threats(&mut self, threats: &Threats, owner: Player, with_forks: bool) {
        let band = |marks: &[Point], kind| {
            Some(Band { ends: [*marks.first()?, *marks.last()?], owner, kind })
        };
        self.bands
            .extend(threats.shapes.iter().filter_map(|shape| band(&shape.marks, Some(shape.kind))));
        for fork in threats.forks.iter().filter(|_| with_forks) {
            self.bands.extend(fork.shapes.iter().filter_map(|shape| band(&shape.marks, None)));
            self.signs.push((fork.square, Sign::Fork(owner)));
        }
    }

    fn add_answer(&mut self, moves: &[Point], marks: &[Point]) {
        self.lit.extend(marks);
        self.signs.extend(moves.iter().map(|&point| (point, Sign::Tick)));
    }

    /// The best move's line is shown as far as it keeps clear of the other moves. Hovering over any
    /// of the moves shows its line in their place.
    fn add_analysis(
        &mut self,
        AnalysisSnapshot { candidates, .. }: &AnalysisSnapshot,
        hovered: Option<Point>,
        player: Player,
    ) {
        let hovered = candidates.iter().find(|candidate| Some(candidate.line[0]) == hovered);
        let shown = || candidates.iter().filter(|&it| hovered.is_none_or(|hovered| hovered == it));
        self.signs.extend(shown().map(|it| {
            (
                it.line[0],
                Sign::Result {
                    standing: it.standing,
                    player,
                    stands_out: candidates.first() == Some(it),
                },
            )
        }));
        let line =
            shown().take(1).flat_map(|it| numbered(&it.line, player).take(MOVES_SHOWN).skip(1));
        self.signs.extend(line.take_while(|&(point, _)| shown().all(|it| it.line[0] != point)));
    }

    /// With no `age`, the whole line shows at once. Returns the time until its next move.
    fn play_out(&mut self, why: &Finding, game: &Game, age: Option<Duration>) -> Option<Duration> {
        let step = if why.line.len() > LONGEST_SLOW_LINE { STEP_TIME / 2 } else { STEP_TIME };
        let count = age.map_or(why.line.len(), |age| 1 + age.div_duration_f32(step) as usize);
        self.signs.extend(numbered(&why.line, game.next_mover()).take(count));
        self.lit.extend(&why.marks);
        if count < why.line.len() {
            return Some((step * count as u32).saturating_sub(age?));
        }
        let end = why.line.iter().try_fold(game.clone(), |game, &it| game.with_move(it)).ok()?;
        let kind = Some(ShapeKind::Four);
        let band = |Line { from, to, owner, .. }| Band { ends: [from, to], owner, kind };
        self.bands.extend(end.winning_lines().into_iter().map(band));
        None
    }
}

fn numbered(line: &[Point], first: Player) -> impl Iterator<Item = (Point, Sign)> {
    line.iter()
        .enumerate()
        .map(move |(index, &point)| (point, Sign::Step(index + 1, first.after(index))))
}
