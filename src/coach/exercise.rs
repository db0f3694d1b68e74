//! A puzzle, or a second try at a move: the player answers, and the coach rules.

use super::proof::advanced;
use super::{Attempt, Certainty, Finding, Goal, Mistake, Ruling};
use crate::engine::Ply;
use crate::rules::{Game, Level, PerPlayer, Player, Point, Seat, Series, Setup};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Task {
    /// The player is to move.
    pub game: Game,
    pub goal: Goal,
    /// What was played here in the game; a puzzle has none.
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    Judging,
    Failed(Finding),
    /// The move was accepted, and the game goes on against the computer.
    PlayingOn(Finding),
    Solved,
}

#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    task: Task,
    series: Series,
    phase: Phase,
    /// The goal at each of the player's turns so far.
    goals: Vec<Goal>,
    shows_answer: bool,
    was_helped: bool,
}

impl Exercise {
    /// The computer plays on at `level` after a move that holds.
    pub(crate) fn new(task: Task, level: Level) -> Self {
        let player = task.game.next_mover();
        let seats =
            PerPlayer::from_fn(
                |side| if side == player { Seat::Human } else { Seat::Computer(level) },
            );
        let series = Series::from_game(Setup::usual(task.game.variant(), seats), task.game.clone());
        let goals = vec![task.goal.clone()];
        Self { task, series, phase: Phase::Asking, goals, shows_answer: false, was_helped: false }
    }

    pub(crate) const fn task(&self) -> &Task {
        &self.task
    }

    pub(crate) const fn series(&self) -> &Series {
        &self.series
    }

    pub(crate) const fn phase(&self) -> &Phase {
        &self.phase
    }

    pub(crate) fn player(&self) -> Player {
        self.task.game.next_mover()
    }

    pub(crate) const fn was_helped(&self) -> bool {
        self.was_helped
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.game().played().len() > self.start()
    }

    /// How many more moves the win needs at most, where that is the goal and it is known.
    pub(crate) fn moves_left(&self) -> Option<Ply> {
        let Goal::Win(win) = self.goal() else { return None };
        win.moves()
    }

    pub(crate) const fn is_playing_on(&self) -> bool {
        matches!(self.phase, Phase::PlayingOn(_))
    }

    pub(crate) fn takes_moves(&self) -> bool {
        self.phase == Phase::Asking || self.is_playing_on()
    }

    /// The answer that waits for a ruling.
    pub(crate) fn attempt(&self) -> Option<Attempt> {
        (self.phase == Phase::Judging).then(|| {
            let mut recommended =
                self.task.mistake.iter().flat_map(|mistake| &mistake.advice.moves);
            let is_recommended =
                recommended.any(|point| self.game().played().last() == Some(point));
            Attempt { game: self.game().clone(), goal: self.goal().clone(), is_recommended }
        })
    }

    /// The moves that work and why, once they have been asked for.
    pub(crate) fn answer(&self) -> Option<(Vec<Point>, Finding)> {
        let (game, goal) = self.shows_answer.then(|| (self.game(), self.goal()))?;
        if let Goal::Win(win) = goal {
            return Finding::of_promise(game, win)
                .map(|finding| (finding.line[..1].to_vec(), finding));
        }
        let advice = &self.task.mistake.as_ref()?.advice;
        Some((advice.moves.clone(), Finding::plain(advice.text.clone(), advice.certainty)))
    }

    /// Takes back an answer that is wrong or not yet ruled on, and shows a right one.
    pub(crate) fn reveal(&mut self) {
        if matches!(self.phase, Phase::Judging | Phase::Failed(_)) {
            self.go_back_to(self.game().played().len() - 1);
        }
        self.shows_answer = self.phase == Phase::Asking;
        self.was_helped |= self.shows_answer;
    }

    /// Says whether the move was made.
    pub(crate) fn play(&mut self, point: Point) -> bool {
        if !self.takes_moves() || self.series.play(point).is_err() {
            return false;
        }
        self.shows_answer = false;
        if self.phase == Phase::Asking {
            self.phase = match (&self.task.mistake, self.goal()) {
                _ if self.game().outcome().winner() == Some(self.player()) => Phase::Solved,
                // The review may have proved more than a single look can.
                (Some(mistake), Goal::Hold | Goal::Outlast(_) | Goal::Keep(_))
                    if mistake.point == point =>
                {
                    let text = format!("That is the move from the game. {}", mistake.why.text);
                    Phase::Failed(Finding { text, ..mistake.why.clone() })
                }
                _ => Phase::Judging,
            };
        }
        true
    }

    pub(crate) fn rule(&mut self, ruling: Ruling) {
        self.phase = match ruling {
            Ruling::Holds(finding) => Phase::PlayingOn(finding),
            Ruling::Fails(finding) => Phase::Failed(finding),
            Ruling::Wins(win) => match win.line.first().map(|&reply| self.series.play(reply)) {
                Some(Ok(_)) if self.game().to_move().is_some() => {
                    self.goals.push(Goal::Win(advanced(&win)));
                    Phase::Asking
                }
                _ if self.game().outcome().winner() == Some(self.player()) => Phase::Solved,
                _ => Phase::Failed(Finding::plain(
                    "The win has gone.".to_owned(),
                    Certainty::Estimated,
                )),
            },
        };
    }

    /// Starts again, with no help taken.
    pub(crate) fn restart(&mut self) {
        self.go_back_to(0);
        (self.shows_answer, self.was_helped) = (false, false);
    }

    /// Goes to the player's last turn with no more than `played` moves made, if that is earlier.
    pub(crate) fn go_back_to(&mut self, played: usize) {
        if played >= self.game().played().len() || !self.has_begun() {
            return;
        }
        let turns = played.saturating_sub(self.start()) / 2;
        self.series.go_to(self.start() + 2 * turns);
        self.series.drop_later_moves();
        self.goals.truncate(turns + 1);
        self.shows_answer = false;
        if turns == 0 || !self.is_playing_on() {
            self.phase = Phase::Asking;
        }
    }

    fn start(&self) -> usize {
        self.task.game.played().len()
    }

    const fn game(&self) -> &Game {
        self.series.game()
    }

    fn goal(&self) -> &Goal {
        self.goals.last().unwrap_or(&self.task.goal)
    }
}
