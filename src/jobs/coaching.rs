//! The coach's jobs.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::coach::{
    self, AnalysisSnapshot, Attempt, Audience, Candidate, Effort, Hint, Question, Review, Ruling,
    Solved, Standing,
};
use crate::engine::StopFlag;
use crate::rules::{Game, Player, Point};

#[derive(Serialize, Deserialize)]
pub(crate) struct FindHint(pub Game);

impl Job for FindHint {
    type Answer = Hint;

    fn run(self, stop: StopFlag, post: impl FnMut(Hint)) {
        /// On a slow computer the hint is weaker and not later.
        const MAX_TIME: Duration = Duration::from_millis(750);
        coach::hint(&self.0, &Effort::full(stop).ending_in(MAX_TIME)).into_iter().for_each(post);
    }
}

/// What each square leads to. The answer is `None` if the position is too hard to solve.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindResults(pub Game);

impl Job for FindResults {
    type Answer = Option<Vec<(Point, Standing)>>;

    fn run(self, stop: StopFlag, mut post: impl FnMut(Self::Answer)) {
        post(coach::results(&self.0, &Effort::full(stop)));
    }
}

/// Whether the computer, which plays this side, accepts.
#[derive(Serialize, Deserialize)]
pub(crate) struct ConsiderDraw(pub Game, pub Player);

impl Job for ConsiderDraw {
    type Answer = bool;

    fn run(self, stop: StopFlag, mut post: impl FnMut(bool)) {
        post(coach::accepts_draw(&self.0, self.1, &Effort::full(stop)));
    }
}

impl Job for Attempt {
    type Answer = Ruling;

    fn run(self, stop: StopFlag, mut post: impl FnMut(Ruling)) {
        post(self.judge(&Effort::full(stop)));
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewGame {
    pub game: Game,
    pub opening_moves: usize,
    /// `None` asks for the full review.
    pub audience: Option<Audience>,
    /// Nobody is waiting for it, so it keeps to one thread.
    pub is_in_background: bool,
}

impl Job for ReviewGame {
    type Answer = Review;

    fn run(self, stop: StopFlag, mut post: impl FnMut(Review)) {
        let (Self { game, opening_moves, .. }, effort) = (&self, Effort::full(stop));
        let effort = if self.is_in_background { effort.on_one_thread() } else { effort };
        match self.audience {
            Some(audience) => post(coach::brief_review(game, *opening_moves, audience, &effort)),
            None => _ = coach::review(game, *opening_moves, &effort, |it| post(it.clone())),
        }
    }
}

/// This many of the best lines.
#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse(pub Game, pub NonZeroUsize);

impl Job for Analyse {
    type Answer = AnalysisSnapshot;

    fn run(self, stop: StopFlag, post: impl FnMut(AnalysisSnapshot)) {
        coach::analyse(&self.0, self.1, &Effort::full(stop), post);
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreMove(pub Game, pub Point);

impl Job for ScoreMove {
    type Answer = Candidate;

    fn run(self, stop: StopFlag, post: impl FnMut(Candidate)) {
        coach::score_move(&self.0, self.1, &Effort::full(stop), post);
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Solve(pub Game, pub Question);

impl Job for Solve {
    type Answer = Solved;

    fn run(self, stop: StopFlag, mut post: impl FnMut(Solved)) {
        post(coach::solve(&self.0, self.1, &Effort::full(stop)));
    }
}
