//! Decides what the coach marks on the board. `board/` draws it.

use std::time::Duration;

use bevy::prelude::*;

use super::analysis::{self, Analyser, Worth, outside_score};
use super::explorer::Explorer;
use super::hint::{Hinter, ShowsSquare};
use super::threats::{ShownThreats, Solver};
use crate::app::board::{Annotations, Band, HoveredCell, Sign};
use crate::app::game::{Revision, Variations};
use crate::app::platform::{Alarm, Stage};
use crate::app::ui::View;
use crate::coach::{Mistake, Phase, ShapeKind, Standing, Threats};
use crate::record::MoveSign;
use crate::rules::{Game, IllegalMove, Line, Player, Point};
use crate::text::{Localize, tr};

/// Between the moves of a line that is played out. A long line goes twice as fast.
const STEP_TIME: Duration = Duration::from_millis(500);
const LONGEST_SLOW_LINE: usize = 10;
/// Of a line in analysis.
const MOVES_SHOWN: usize = 6;
const MOVES_EXPLORED: usize = 20;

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
        let square = Vec::from_iter(v.res::<ShowsSquare>().0.then_some(hint.point));
        notes.signs.retain(|(point, _)| !square.contains(point));
        // Bands pick out the same marks, and the two together are a muddle.
        notes.add_answer(&square, if notes.bands.is_empty() { &hint.marks } else { &[] });
    }
    notes.add_analysis(v);
    let explored = v.res::<Explorer>().moves().iter().take(MOVES_EXPLORED);
    notes.signs.extend(
        explored.filter_map(|(made, it)| Some((made.point()?, Sign::Label(count(it.games, v))))),
    );
    notes.signs.extend(v.round().offers().into_iter().map(|point| (point, Sign::Step(5, player))));
    // A label must not be lost beneath what the engine has to say.
    let labels = &v.res::<Variations>().labels;
    notes.signs.retain(|(point, _)| !labels.contains_key(point));
    for (&point, label) in labels {
        // It would hide an X or an O, but not a stone.
        let is_beside = game.board()[point].is_some() && !v.settings().preferences.has_stones;
        notes
            .signs
            .push((point, (if is_beside { Sign::Badge } else { Sign::Label })(label.to_string())));
    }
    if let Some(exercise) = v.model().exercise() {
        if let Some((moves, finding)) = exercise.answer(v.model().tree()) {
            notes.add_answer(&moves, &finding.marks);
        }
        if let Phase::Failed(finding) = exercise.phase() {
            let badge = Sign::Badge(MoveSign::Mistake.localize(v.l));
            notes
                .signs
                .extend(exercise.answers(v.model().tree()).pop().map(|point| (point, badge)));
            // The first move of the line is on the board.
            let rest = finding.line.get(1..).unwrap_or_default();
            let step = if rest.len() > LONGEST_SLOW_LINE { STEP_TIME / 2 } else { STEP_TIME };
            let count =
                age.map_or(rest.len(), |age| age.div_duration_f32(step) as usize).min(rest.len());
            notes.add_line(&rest[..count], &finding.marks, game);
            wait = age
                .filter(|_| count < rest.len())
                .map(|age| (step * (count as u32 + 1)).saturating_sub(age));
        }
    }
    let sign = v.move_sign(game.played().len()).map(|sign| Sign::Badge(sign.localize(v.l)));
    notes.signs.extend(game.last_point().zip(sign));
    match (v.mistake(), v.demonstration()) {
        (Some(Mistake { why, .. }), Some(it)) => {
            notes.add_line(why.line.get(..it.shown).unwrap_or_default(), &why.marks, game)
        }
        (Some(mistake), None) => notes.add_answer(&mistake.advice.moves, &mistake.why.marks),
        (None, _) => {}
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

    /// The best move's line is shown as far as it keeps clear of the other moves. Pointing at any
    /// move shows its line in their place, and so does a solution.
    fn add_analysis(&mut self, v: View) {
        let (analyser, player) = (v.res::<Analyser>(), v.game().next_mover());
        if let Some(win) = analyser.solution() {
            return self.signs.extend(numbered(&win.line, player));
        }
        let hovered = v.res::<HoveredCell>().0.and_then(|point| analyser.line_at(point));
        let shown = hovered.map_or(analyser.lines(), std::slice::from_ref);
        let sign = |line: &analysis::Line| match line.worth {
            Worth::Own(standing, _) => Sign::Result {
                standing,
                player,
                stands_out: analyser.lines().first() == Some(line),
            },
            Worth::Outside(score) => {
                score.map_or(Sign::Tick, |score| Sign::Label(outside_score(score, v)))
            }
        };
        self.signs.extend(shown.iter().map(|line| (line.moves[0], sign(line))));
        let line = shown
            .iter()
            .take(1)
            .flat_map(|it| numbered(&it.moves, player).take(MOVES_SHOWN).skip(1));
        self.signs
            .extend(line.take_while(|&(point, _)| shown.iter().all(|it| it.moves[0] != point)));
    }

    /// Numbers the moves, and shows what they lead to: a five, or a block that is forbidden.
    fn add_line(&mut self, line: &[Point], marks: &[Point], game: &Game) {
        self.signs.extend(numbered(line, game.next_mover()));
        let mut end = game.clone();
        for &point in line {
            let _ = end.play(point);
            let threats = end.winning_points(end.next_mover().opponent());
            self.forbidden.extend(
                threats.filter(|&it| matches!(end.check(it), Err(IllegalMove::Forbidden(_)))),
            );
        }
        let kind = Some(ShapeKind::Four);
        let band = |Line { from, to, owner, .. }| Band { ends: [from, to], owner, kind };
        self.bands.extend(end.winning_lines().into_iter().filter(|_| !line.is_empty()).map(band));
        if self.bands.is_empty() {
            self.lit.extend(marks);
        }
    }
}

/// Short enough for a square.
fn count(games: usize, v: View) -> String {
    if games < 1_000 {
        games.localize(v.l)
    } else {
        tr!(v.l, "number-thousands", count = games / 1_000)
    }
}

fn numbered(line: &[Point], first: Player) -> impl Iterator<Item = (Point, Sign)> {
    line.iter()
        .enumerate()
        .map(move |(index, &point)| (point, Sign::Step(index + 1, first.after(index))))
}
