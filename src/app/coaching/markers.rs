//! Publishes what the coach marks on the board. `board/` draws it.

use std::time::Duration;

use bevy::prelude::*;

use super::aids::{Results, SeenThreats};
use super::{Reviewer, analysis};
use crate::app::board::Aim;
use crate::app::job::Worker;
use crate::app::model::Model;
use crate::app::preferences::Preferred;
use crate::app::stage::Stage;
use crate::coach::{Certainty, Exercise, Finding, Form, Hint, Outlook, Phase, Standing, Threats};
use crate::rules::{Game, Line, Player, Point};

/// A long line is played out faster.
const STEP_TIME: Duration = Duration::from_millis(500);
const LONGEST_SLOW_LINE: usize = 10;
/// Of the line of a move in analysis.
const MOVES_FORESEEN: usize = 6;

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(in crate::app) struct Markers {
    /// Squares that are lit, because their marks are being spoken of.
    pub lit: Vec<Point>,
    pub bands: Vec<Band>,
    pub signs: Vec<(Point, Sign)>,
    /// More numbered marks are to come.
    pub is_playing_out: bool,
}

/// Runs along the marks of a threat.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::app) struct Band {
    pub ends: [Point; 2],
    pub owner: Player,
    /// `None` for an arm of a fork.
    pub form: Option<Form>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::app) enum Sign {
    /// A move that is suggested.
    Tick,
    /// On a move that was bad.
    Badge(&'static str),
    Step(usize, Player),
    Fork(Player),
    /// What a move leads to.
    Label {
        text: String,
        certainty: Certainty,
        stands_out: bool,
    },
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Markers>().add_systems(Update, publish_markers.in_set(Stage::Mark));
}

fn publish_markers(
    (model, reviewer, threats, aim): (Res<Model>, Res<Reviewer>, Res<SeenThreats>, Res<Aim>),
    (hint, results): (Res<Worker<Hint>>, Res<Worker<Results>>),
    (outlook, preferred): (Res<Worker<Outlook>>, Res<Preferred>),
    (time, mut changed_at): (Res<Time<Real>>, Local<Duration>),
    mut published: ResMut<Markers>,
) {
    if model.is_changed() {
        *changed_at = time.elapsed();
    }
    let (game, mut markers) = (model.game(), Markers::default());
    let age = (!preferred.reduces_motion).then(|| time.elapsed() - *changed_at);
    let player = game.next_mover();
    let results = results.answer().and_then(Option::as_deref).unwrap_or_default();
    for owner in Player::BOTH {
        // A square has no room for both a fork and a result.
        threats
            .0
            .iter()
            .for_each(|threats| markers.add_threats(&threats[owner], owner, results.is_empty()));
    }
    for &(point, standing) in results {
        markers.add_label(point, standing, player, standing == Standing::Won(player));
    }
    if let Some(hint) = hint.answer() {
        markers.signs.retain(|&(point, _)| point != hint.point);
        // Bands pick out the same marks, and the two together are a muddle.
        markers.add_answer(&[hint.point], if markers.bands.is_empty() { &hint.marks } else { &[] });
    }
    if let Some(outlook) = outlook.answer() {
        markers.add_outlook(outlook, aim.0, player);
    }
    if let Some(exercise) = model.lessons().exercise() {
        markers.add_exercise(exercise, age);
    }
    if let Some(mistake) = reviewer.mistake(&model) {
        if game.played().len() == mistake.number {
            markers.signs.push((mistake.point, Sign::Badge(mistake.fault.sign())));
        }
        match model.lessons().review().and_then(|review| review.demonstrated) {
            Some(_) => markers.play_out(&mistake.why, game, age),
            None => markers.add_answer(&mistake.advice.moves, &mistake.why.marks),
        }
    }
    published.set_if_neq(markers);
}

impl Markers {
    fn add_threats(&mut self, threats: &Threats, owner: Player, with_forks: bool) {
        let band = |marks: &[Point], form| {
            Some(Band { ends: [*marks.first()?, *marks.last()?], owner, form })
        };
        self.bands
            .extend(threats.shapes.iter().filter_map(|shape| band(&shape.marks, Some(shape.form))));
        for fork in threats.forks.iter().filter(|_| with_forks) {
            self.bands.extend(fork.shapes.iter().filter_map(|shape| band(&shape.marks, None)));
            self.signs.push((fork.square, Sign::Fork(owner)));
        }
    }

    fn add_label(&mut self, point: Point, standing: Standing, player: Player, stands_out: bool) {
        let text = analysis::verdict(standing, player);
        self.signs.push((point, Sign::Label { text, certainty: standing.certainty(), stands_out }));
    }

    fn add_answer(&mut self, moves: &[Point], marks: &[Point]) {
        self.lit.extend(marks);
        self.signs.extend(moves.iter().map(|&point| (point, Sign::Tick)));
    }

    /// The best move's line is shown as far as it keeps clear of the others. Pointing at any of
    /// the moves shows its line in their place.
    fn add_outlook(&mut self, outlook: &Outlook, aim: Option<Point>, player: Player) {
        let aimed = outlook.candidates.iter().find(|candidate| Some(candidate.line[0]) == aim);
        let shown =
            || outlook.candidates.iter().filter(|&it| aimed.is_none_or(|aimed| aimed == it));
        for candidate in shown() {
            let is_best = outlook.candidates.first() == Some(candidate);
            self.add_label(candidate.line[0], candidate.standing, player, is_best);
        }
        let line =
            shown().take(1).flat_map(|it| it.line.iter().enumerate().take(MOVES_FORESEEN).skip(1));
        let clear = line.take_while(|&(_, &point)| shown().all(|it| it.line[0] != point));
        self.signs.extend(
            clear.map(|(index, &point)| (point, Sign::Step(index + 1, player.after(index)))),
        );
    }

    fn add_exercise(&mut self, exercise: &Exercise, age: Option<Duration>) {
        let game = exercise.series().game();
        if let Some((moves, finding)) = exercise.answer() {
            self.add_answer(&moves, &finding.marks);
        }
        if let Phase::Failed(finding) = exercise.phase() {
            self.signs.extend(game.played().last().map(|&point| (point, Sign::Badge("?"))));
            self.play_out(finding, game, age);
        }
    }

    /// With no `age`, the whole line shows at once.
    fn play_out(&mut self, finding: &Finding, game: &Game, age: Option<Duration>) {
        let step = if finding.line.len() > LONGEST_SLOW_LINE { STEP_TIME / 2 } else { STEP_TIME };
        let (count, first) = (
            age.map_or(usize::MAX, |age| 1 + age.div_duration_f32(step) as usize),
            game.next_mover(),
        );
        let shown = finding.line.iter().take(count).enumerate();
        self.signs.extend(
            shown.map(|(index, &point)| (point, Sign::Step(index + 1, first.after(index)))),
        );
        self.lit.extend(&finding.marks);
        self.is_playing_out = count < finding.line.len();
        if !self.is_playing_out
            && let Ok(end) =
                finding.line.iter().try_fold(game.clone(), |game, &point| game.with_move(point))
        {
            let band = |line: Line| Band {
                ends: [line.from, line.to],
                owner: line.owner,
                form: Some(Form::Four),
            };
            self.bands.extend(end.winning_lines().into_iter().map(band));
        }
    }
}
