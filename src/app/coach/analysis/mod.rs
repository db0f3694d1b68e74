//! Analysis: the best lines for as long as the position stays, and answers about it on request.

mod card;
mod outside;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

pub(crate) use self::card::analysis_card;
pub(super) use self::card::outside_score;
use self::outside::OutsideEngine;
use super::explorer::Explorer;
use crate::app::board::HoveredCell;
use crate::app::game::{GameView, Model, Settings};
use crate::app::platform::{Dismissed, RUNS_PROGRAMS, Reporter, Stage, Timing, Worker};
use crate::coach::{AnalysisSnapshot, Candidate, Question, Solved, Standing};
use crate::engine::Ply;
use crate::jobs::{Analyse, ScoreMove, Solve};
use crate::protocol::{BotFault, CommandLine, Evaluation};
use crate::rules::{Game, Point};
use crate::storage::AnalysisSettings;

/// A pointer that only crosses a square starts no search.
const HOVER_TIME: Duration = Duration::from_millis(150);

/// Each worker's key begins with `serial`, so an edit of the tree does not restart it.
#[derive(Resource)]
pub(super) struct Analyser {
    lines: Worker<(u64, NonZeroUsize), Lines>,
    hovered: Worker<(u64, Point), Line>,
    solver: Worker<(u64, Question), Solved>,
    /// After the workers, so that they have been stopped when it is dropped.
    outside: OutsideEngine,
    dismissed: Dismissed,
    /// The position, and the outside engine's command.
    subject: Option<(Game, String)>,
    serial: u64,
    is_paused: bool,
    question: Option<Question>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Lines {
    /// Best first.
    pub lines: Vec<Line>,
    depth: Ply,
    is_final: bool,
    fault: Option<Arc<BotFault>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Line {
    /// Never empty.
    pub moves: Vec<Point>,
    pub worth: Worth,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Worth {
    /// With the moves that a proven win takes.
    Own(Standing, Option<Ply>),
    /// On an outside engine's scale, if it gives a score.
    Outside(Option<Evaluation>),
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let analyser = Analyser {
        lines: Worker::from_world(world),
        hovered: Worker::from_world(world),
        solver: Worker::from_world(world),
        outside: default(),
        dismissed: default(),
        subject: None,
        serial: 0,
        is_paused: false,
        question: None,
    };
    let systems = (follow_position, schedule_lines, schedule_hovered, schedule_solver).chain();
    app.insert_resource(analyser).add_systems(Update, systems.in_set(Stage::Schedule));
}

fn follow_position(
    (model, view, settings, explorer): (Res<Model>, Res<GameView>, Res<Settings>, Res<Explorer>),
    mut analyser: ResMut<Analyser>,
) {
    let is_wanted = model.is_analysing() && *view != GameView::Hidden && !explorer.is_open();
    let game = is_wanted.then(|| model.game().after(model.game().played().len()));
    let subject = game.map(|game| (game, settings.analysis.engine.clone()));
    if subject != analyser.subject {
        if subject.as_ref().is_none_or(|(_, engine)| engine.is_empty()) {
            analyser.lines.forget();
            let process = analyser.outside.take();
            analyser.dismissed.add(process);
        }
        analyser.is_paused &= model.is_analysing();
        (analyser.subject, analyser.serial, analyser.question) =
            (subject, analyser.serial + 1, None);
    }
}

fn schedule_lines(settings: Res<Settings>, mut analyser: ResMut<Analyser>) {
    let Analyser { lines: worker, outside, subject, serial, is_paused, .. } = &mut *analyser;
    let AnalysisSettings { lines, engine } = &settings.analysis;
    let key = Some((*serial, *lines)).filter(|&key| !*is_paused || worker.key() == Some(key));
    let Some((game, _)) = subject.as_ref().filter(|(game, _)| game.to_move().is_some()) else {
        return worker.forget();
    };
    worker.keep(key, || {
        let outside = CommandLine::parse(engine).map(|it| outside.job(it, &settings.preferences));
        let (game, lines) = (game.clone(), *lines);
        move |reporter: &Reporter<Lines>| match outside {
            Some(job) if RUNS_PROGRAMS => job.run(&game, lines, reporter),
            _ => reporter.run(Analyse(game, lines), Lines::from),
        }
    });
    worker.collect();
}

/// A square that is not among the best moves gets a search of its own.
fn schedule_hovered(
    (model, hovered): (Res<Model>, Res<HoveredCell>),
    mut analyser: ResMut<Analyser>,
) {
    let is_unscored =
        |&point: &Point| model.mark_for(point).is_some() && analyser.best_line(point).is_none();
    let (point, serial) = (hovered.0.filter(is_unscored), analyser.serial);
    let Analyser { hovered: worker, subject, .. } = &mut *analyser;
    let Some(((game, _), point)) = subject.as_ref().zip(point) else { return worker.forget() };
    worker.keep(Some((serial, point)), || {
        let (job, timing) =
            (ScoreMove(game.clone(), point), Timing { delay: HOVER_TIME, ..default() });
        move |it: &Reporter<_>| it.timed(timing).run(job, Line::from)
    });
    worker.collect();
}

fn schedule_solver(mut analyser: ResMut<Analyser>) {
    let Analyser { solver: worker, subject, serial, question, .. } = &mut *analyser;
    let Some(((game, _), question)) = subject.as_ref().zip(*question) else {
        return worker.forget();
    };
    worker.keep_job(Some((*serial, question)), || Solve(game.clone(), question));
    worker.collect();
}

impl Analyser {
    pub(super) fn lines(&self) -> &[Line] {
        self.lines.answer().map_or(&[], |it| &it.lines)
    }

    /// The line that begins on the square that is pointed at.
    pub(super) fn line_at(&self, point: Point) -> Option<&Line> {
        self.best_line(point).or(self.hovered.answer().filter(|line| line.moves[0] == point))
    }

    /// The win that Solve or VCF has found.
    pub(super) fn solution(&self) -> Option<&Candidate> {
        let Solved::Won(win) = self.solver.answer()? else { return None };
        Some(win)
    }

    fn best_line(&self, point: Point) -> Option<&Line> {
        self.lines().iter().find(|line| line.moves[0] == point)
    }

    /// The lines so far stay in view. Going on starts the search again.
    fn toggle_pause(&mut self) {
        self.is_paused ^= true;
        if self.is_paused { self.lines.stop() } else { self.lines.forget() }
    }

    /// Asking again withdraws the question.
    fn ask(&mut self, question: Question) {
        self.question = Some(question).filter(|&it| self.question != Some(it));
    }
}

impl From<Candidate> for Line {
    fn from(Candidate { line, standing, moves_to_win }: Candidate) -> Self {
        Self { moves: line, worth: Worth::Own(standing, moves_to_win) }
    }
}

impl From<AnalysisSnapshot> for Lines {
    fn from(AnalysisSnapshot { candidates, depth, is_final }: AnalysisSnapshot) -> Self {
        Self {
            lines: candidates.into_iter().map(Line::from).collect(),
            depth,
            is_final,
            fault: None,
        }
    }
}
