//! Opens and closes reviews, analysis and exercises.

use super::intent::{PuzzlePlace, Revision, StudyIntent};
use super::model::{Mode, Model, StackedTree};
use crate::coach::{Exercise, Task};
use crate::record::GameTree;
use crate::rules::Level;

impl Model {
    pub(crate) fn can_review(&self) -> bool {
        self.shows_game() && self.allows_help() && !self.game().all_moves().is_empty()
    }

    /// Of the game beneath the studies: how many moves an opening rule had a say in.
    pub(crate) fn opening_moves(&self) -> usize {
        self.record().opening_moves()
    }

    pub(super) fn change_study(&mut self, intent: StudyIntent) -> bool {
        if matches!(intent, StudyIntent::Analyse) {
            return self.analyse();
        }
        let (now, can_review) = (self.revision, self.can_review());
        let StackedTree { tree, mode } = self.top_mut();
        match (intent, mode) {
            (StudyIntent::Review, _) if can_review => {
                let mut tree = tree.with_seats(tree.series().final_seats());
                tree.go_to(usize::MAX);
                let mode = Mode::Review {
                    began: Revision(now.0 + 1),
                    is_full: false,
                    demonstration: None,
                };
                self.layers.push(StackedTree { tree, mode });
            }
            (StudyIntent::Leave, Mode::Play | Mode::File { .. }) => return false,
            (StudyIntent::Leave, _) => _ = self.layers.pop(),
            (StudyIntent::Exercise(task, place), _) => self.start_exercise(*task, place),
            (StudyIntent::FullReview, mode @ Mode::Review { is_full: false, .. }) => {
                *mode =
                    Mode::Review { began: Revision(now.0 + 1), is_full: true, demonstration: None };
            }
            (
                StudyIntent::Demonstrate { demonstration: new, played },
                Mode::Review { demonstration, .. },
            ) => {
                *demonstration = Some(new);
                tree.go_to(played);
            }
            (StudyIntent::Judged(revision, ruling), Mode::Exercise(exercise, _))
                if revision == now =>
            {
                exercise.rule(tree, *ruling)
            }
            (StudyIntent::ShowAnswer, Mode::Exercise(exercise, _)) => exercise.reveal(tree),
            (StudyIntent::Restart, Mode::Exercise(exercise, _)) => exercise.restart(tree),
            _ => return false,
        }
        true
    }

    fn analyse(&mut self) -> bool {
        let tree = match self.mode() {
            _ if !self.allows_help() => return false,
            Mode::Analysis | Mode::Exercise(..) => return false,
            Mode::File { .. } => self.tree().clone(),
            // Edits that were taken back are no part of the position.
            Mode::Editor { .. } => GameTree::of_series(self.series().clone()),
            Mode::Play | Mode::Review { .. } => GameTree::along(self.record(), self.game()),
        };
        (self.label_tool, self.history) = Default::default();
        self.layers.push(StackedTree { tree: tree.for_analysis(), mode: Mode::Analysis });
        true
    }

    /// A second try lies on top of its review, and is played on against that game's level.
    fn start_exercise(&mut self, task: Task, place: Option<PuzzlePlace>) {
        if place.is_some() || !matches!(self.mode(), Mode::Review { .. }) {
            self.close_studies();
        }
        let enemy = task.game.next_mover().opponent();
        let level = self.review().and_then(|(_, series)| series.seats()[enemy].level());
        let tree = task.tree(level.unwrap_or(Level::usual_for(task.game.variant())));
        self.layers
            .push(StackedTree { tree, mode: Mode::Exercise(Exercise::new(task).into(), place) });
    }
}
