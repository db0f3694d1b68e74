//! A puzzle, or a retry of a mistake: the player moves, and the coach judges the move.

use super::proof::advanced;
use super::{Attempt, Certainty, Explanation, Finding, Goal, Mistake, Purpose, Ruling};
use crate::engine::Ply;
use crate::record::GameTree;
use crate::rules::{Action, Game, Level, PerPlayer, Player, Point, Seat, Series};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Task {
    /// The player is to move.
    pub game: Game,
    pub goal: Goal,
    /// What was played here in the game; a puzzle has none.
    pub mistake: Option<Mistake>,
    /// Moves that are known to reach a goal other than a win.
    pub answers: Vec<Point>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    Judging,
    /// The first move of the finding's line has been made in reply, if it has one.
    Failed(Finding),
    /// The move was accepted, and the game goes on against the computer.
    PlayingOn(Finding),
    Solved,
}

/// The moves are in a tree from [`Task::tree`], which its methods are given.
#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    task: Task,
    phase: Phase,
    /// The goal at each of the player's turns so far.
    goals: Vec<Goal>,
    shows_answer: bool,
    was_helped: bool,
}

impl Task {
    /// The computer plays on at `level` after a move that holds.
    pub(crate) fn tree(&self, level: Level) -> GameTree {
        let player = self.game.next_mover();
        let seat = |side| if side == player { Seat::Human } else { Seat::Computer(level) };
        GameTree::of_series(Series::casual(self.game.clone(), PerPlayer::from_fn(seat)))
    }
}

impl Exercise {
    pub(crate) fn new(task: Task) -> Self {
        let goals = vec![task.goal.clone()];
        Self { task, phase: Phase::Asking, goals, shows_answer: false, was_helped: false }
    }

    pub(crate) const fn task(&self) -> &Task {
        &self.task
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

    pub(crate) fn has_begun(&self, tree: &GameTree) -> bool {
        tree.game().played().len() > self.start()
    }

    /// An upper bound on the moves still needed, if the goal is a win of known length.
    pub(crate) fn moves_left(&self) -> Option<Ply> {
        self.goal().win()?.moves()
    }

    /// The player's moves so far.
    pub(crate) fn answers(&self, tree: &GameTree) -> Vec<Point> {
        tree.game().played()[self.start()..].iter().step_by(2).filter_map(|it| it.point()).collect()
    }

    pub(crate) const fn is_playing_on(&self) -> bool {
        matches!(self.phase, Phase::PlayingOn(_))
    }

    pub(crate) fn takes_moves(&self) -> bool {
        self.phase == Phase::Asking || self.is_playing_on()
    }

    /// The answer that waits for a ruling.
    pub(crate) fn attempt(&self, tree: &GameTree) -> Option<Attempt> {
        (self.phase == Phase::Judging).then(|| {
            let is_recommended =
                tree.game().last_point().is_some_and(|it| self.task.answers.contains(&it));
            Attempt { game: tree.game().clone(), goal: self.goal().clone(), is_recommended }
        })
    }

    /// The moves that work and why, once they have been asked for.
    pub(crate) fn answer(&self, tree: &GameTree) -> Option<(Vec<Point>, Finding)> {
        let (game, goal) = self.shows_answer.then(|| (tree.game(), self.goal()))?;
        if let Some(win) = goal.win() {
            return Finding::of_win(game, win).map(|finding| (finding.line[..1].to_vec(), finding));
        }
        let finding = match &self.task.mistake {
            Some(Mistake { advice, .. }) => {
                Finding::plain(Explanation::Advice(advice.clone()), advice.certainty)
            }
            None => {
                let point = *self.task.answers.first()?;
                let (purpose, marks) = Purpose::of(game, point);
                Finding {
                    marks,
                    ..Finding::plain(Explanation::Defends(point, purpose), Certainty::Estimated)
                }
            }
        };
        Some((self.task.answers.clone(), finding))
    }

    /// Takes back an answer that is wrong or not yet ruled on, and shows a right one.
    pub(crate) fn reveal(&mut self, tree: &mut GameTree) {
        if matches!(self.phase, Phase::Judging | Phase::Failed(_)) {
            let before_answer = tree.game().played().len() - 1;
            self.go_back_to(tree, before_answer);
        }
        self.shows_answer = self.phase == Phase::Asking;
        self.was_helped |= self.shows_answer;
    }

    /// Says whether the move was made.
    pub(crate) fn play(&mut self, tree: &mut GameTree, point: Point) -> bool {
        if !self.takes_moves() || tree.act(Action::Place(point)).is_err() {
            return false;
        }
        self.shows_answer = false;
        if self.phase == Phase::Asking {
            let has_won = tree.game().outcome().winner() == Some(self.player());
            self.phase = if has_won { Phase::Solved } else { Phase::Judging };
            // Reuse the review's verdict, which may rest on a deeper proof than the judge's.
            if let Some(Mistake { why, .. }) =
                self.task.mistake.as_ref().filter(|it| it.point == point)
                && self.goal().win().is_none()
            {
                let explanation = Explanation::SameMove(why.explanation.clone().into());
                self.rule(tree, Ruling::Fails(Finding { explanation, ..why.clone() }));
            }
        }
        true
    }

    pub(crate) fn rule(&mut self, tree: &mut GameTree, ruling: Ruling) {
        self.phase = match ruling {
            Ruling::Holds(_) if self.task.mistake.is_none() => Phase::Solved,
            Ruling::Holds(finding) => Phase::PlayingOn(finding),
            Ruling::Fails(finding) => {
                finding
                    .line
                    .first()
                    .into_iter()
                    .for_each(|&reply| _ = tree.act(Action::Place(reply)));
                Phase::Failed(finding)
            }
            Ruling::Wins(win) => {
                match win.line.first().map(|&reply| tree.act(Action::Place(reply))) {
                    Some(Ok(_)) if tree.game().to_move().is_some() => {
                        let is_strict = matches!(self.task.goal, Goal::WinAsFast(_));
                        self.goals.push(if is_strict { Goal::WinAsFast } else { Goal::Win }(
                            advanced(&win),
                        ));
                        Phase::Asking
                    }
                    _ if tree.game().outcome().winner() == Some(self.player()) => Phase::Solved,
                    _ => Phase::Failed(Finding::plain(Explanation::WinGone, Certainty::Estimated)),
                }
            }
        };
    }

    /// An answer that has been seen stays seen.
    pub(crate) fn restart(&mut self, tree: &mut GameTree) {
        self.go_back_to(tree, 0);
        self.shows_answer = false;
    }

    /// Goes to the player's last turn with no more than `played` moves made, if that is earlier.
    pub(crate) fn go_back_to(&mut self, tree: &mut GameTree, played: usize) {
        if played >= tree.game().played().len() || !self.has_begun(tree) {
            return;
        }
        let turns = played.saturating_sub(self.start()) / 2;
        tree.go_to(self.start() + 2 * turns);
        tree.end_line_here();
        self.goals.truncate(turns + 1);
        self.shows_answer = false;
        if turns == 0 || !self.is_playing_on() {
            self.phase = Phase::Asking;
        }
    }

    fn start(&self) -> usize {
        self.task.game.played().len()
    }

    fn goal(&self) -> &Goal {
        self.goals.last().unwrap_or(&self.task.goal)
    }
}
