//! Moves the cursor: undo, redo, jumps and variations.

use std::time::Duration;

use super::history::History;
use super::intent::Navigate;
use super::model::{Mode, Model, StackedTree};

impl Model {
    /// Whether the game is only being looked at, so that undo and redo go one move at a time.
    pub(crate) fn is_browsing(&self) -> bool {
        matches!(self.mode(), Mode::File { is_playing_on: false, .. } | Mode::Review { .. })
    }

    pub(crate) fn can_undo(&self) -> bool {
        match self.mode() {
            Mode::Editor { .. } => self.tree().can_undo_set_up(),
            Mode::Exercise(exercise, _) => exercise.has_begun(self.tree()),
            _ => self.can_undo_new_game() || self.undo_target().is_some(),
        }
    }

    pub(crate) fn can_undo_new_game(&self) -> bool {
        self.shows_own() && self.abandoned.is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    /// Whether the tree's other lines can be seen and taken. In play they would only confuse.
    pub(crate) fn shows_variations(&self) -> bool {
        matches!(self.mode(), Mode::File { .. } | Mode::Analysis)
    }

    /// Whether there is no move to make, so that the arrow keys are free to step through the game.
    pub(crate) fn is_for_looking(&self) -> bool {
        self.is_browsing() || self.is_analysing() || self.shows_own() && self.series().is_finished()
    }

    pub(super) fn navigate(&mut self, step: Navigate) -> bool {
        // An online game can only be looked through, and only once it is over.
        let step = match (step, self.shown_online()) {
            (_, None) => step,
            (Navigate::PlayOn, _) => return false,
            (_, Some(online)) if !online.is_finished() => return false,
            (Navigate::Undo, _) => Navigate::Back,
            _ => step,
        };
        if let (
            Navigate::Back | Navigate::Forward,
            Mode::Review { demonstration: Some(line), .. },
        ) = (step, &mut self.top_mut().mode)
        {
            let (shown, number) = (line.shown, line.number);
            line.shown =
                if step == Navigate::Back { shown - 1 } else { line.length.min(shown + 1) };
            return if line.shown == 0 { self.go_to_step(number) } else { line.shown != shown };
        }
        let (played, round) = (self.game().played().len(), self.series().round());
        let ends_off_the_board = round.is_lost_on_time() || round.concession().is_some();
        let target = match step {
            Navigate::Undo if matches!(self.mode(), Mode::Editor { .. }) => {
                return self.undo_edit();
            }
            Navigate::Undo if self.history().is_some_and(History::can_undo) => {
                return self.travel(History::undo);
            }
            Navigate::Redo if self.history().is_some_and(History::can_redo) => {
                return self.travel(History::redo);
            }
            Navigate::Undo if self.can_undo_new_game() => return self.restore_abandoned(),
            Navigate::Undo if ends_off_the_board && !round.has_later_steps() => {
                return self.undo_ending();
            }
            Navigate::Visit(node) => return self.is_analysing() && self.top_mut().tree.visit(node),
            Navigate::TakeBranch { played, index } => return self.take_branch(played, index),
            Navigate::PlayOn => return self.play_on(),
            Navigate::Undo => self.undo_target(),
            Navigate::Redo => self.redo_target(),
            Navigate::Back => played.checked_sub(1).map(|played| round.step_after(played)),
            Navigate::Forward => Some(round.step_after(played + 1)),
            Navigate::GoTo(played) => Some(round.step_after(played)),
        };
        target.is_some_and(|step| self.go_to_step(step))
    }

    fn undo_target(&self) -> Option<usize> {
        let one_back = self.game().played().len().checked_sub(1);
        if self.is_browsing() { one_back } else { self.series().undo_target() }
    }

    fn redo_target(&self) -> Option<usize> {
        let one_on = self.game().has_later_moves().then(|| self.game().played().len() + 1);
        if self.is_browsing() { one_on } else { self.series().redo_target() }
    }

    /// Only the own game has choices in its opening, so elsewhere a step is a move.
    fn go_to_step(&mut self, step: usize) -> bool {
        let StackedTree { tree, mode } = self.top_mut();
        let before = tree.series().round().step();
        match mode {
            Mode::Exercise(exercise, _) => exercise.go_back_to(tree, step),
            _ => tree.go_to_step(step),
        }
        let ends_demonstration = match mode {
            Mode::Review { demonstration, .. } => demonstration.take().is_some(),
            _ => false,
        };
        ends_demonstration || tree.series().round().step() != before
    }

    /// The finished game stays in the archive, and the rest is played as another.
    fn undo_ending(&mut self) -> bool {
        let tree = &mut self.top_mut().tree;
        tree.concede(None);
        tree.charge_only(Duration::ZERO);
        self.begin_replay();
        true
    }

    fn take_branch(&mut self, played: usize, index: usize) -> bool {
        if !self.shows_variations() {
            return false;
        }
        let StackedTree { tree, mode } = self.top_mut();
        tree.take_branch(played, index);
        if let Mode::File { is_playing_on, .. } = mode {
            *is_playing_on = false;
        }
        true
    }

    fn play_on(&mut self) -> bool {
        let rewrites_finished_game = self.looks_back_at_finished_game();
        match &mut self.top_mut().mode {
            Mode::Play if rewrites_finished_game => self.begin_replay(),
            Mode::Play => {}
            Mode::File { is_playing_on, .. } => *is_playing_on = true,
            _ => return false,
        }
        self.top_mut().tree.end_line_here();
        true
    }
}
