//! Choosing a puzzle, and ticking it off.

use bevy::prelude::*;

use super::{CoachAction, cards};
use crate::app::action::{Action, Step};
use crate::app::model::{Handout, Model, Place};
use crate::app::saving::Saver;
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, RING_ROOM, Region, Type, Ui, View, row, sharing, tall};
use crate::coach::{Achievement, Phase, Progress, Puzzle, Shelf};
use crate::storage::Change;

#[derive(Resource)]
pub(in crate::app) struct Puzzles(pub Progress);

#[derive(PartialEq)]
pub(in crate::app) struct Shelves {
    chosen: Shelf,
    has_missed: bool,
    summary: String,
}

impl Puzzles {
    /// Says whether it was new.
    pub(super) fn add(&mut self, achievement: Achievement, saver: &Saver) -> bool {
        let is_new = self.0.add(achievement.clone());
        if is_new {
            saver.save(Change::Puzzles(achievement));
        }
        is_new
    }

    fn at(&self, place: Place) -> Option<&Puzzle> {
        self.0.on(place.shelf).get(place.index)
    }

    /// From `start` on, through the later shelves and then the earlier ones.
    fn next_unsolved(&self, start: Place) -> Option<Place> {
        let later = Shelf::all().skip_while(|&shelf| shelf != start.shelf).skip(1);
        let mut starts = [start]
            .into_iter()
            .chain(later.chain(Shelf::all()).map(|shelf| Place { shelf, index: 0 }));
        starts.find_map(|Place { shelf, index }| {
            Some(Place { shelf, index: self.0.next_unsolved(shelf, index)? })
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            choose_puzzle.in_set(Stage::Dispatch),
            tick_off.run_if(resource_changed::<Model>).in_set(Stage::Schedule),
            show_shelves.in_set(Stage::Sync),
        ),
    );
}

fn choose_puzzle(
    mut actions: MessageReader<Action>,
    (model, puzzles, mut screen): (Res<Model>, Res<Puzzles>, ResMut<Screen>),
    mut handouts: MessageWriter<Handout>,
) {
    let first = Place { shelf: Shelf::WinIn(*Puzzle::BUILT_IN_MOVES.start()), index: 0 };
    for &action in actions.read() {
        let (Action::Coach(action), now) = (action, model.lessons().puzzle()) else { continue };
        let stepped = |step: Step, place: Place| Place {
            index: step.around(place.index, puzzles.0.on(place.shelf).len()),
            ..place
        };
        let place = match (action, now) {
            (CoachAction::OpenPuzzles(None), _) => {
                now.or(puzzles.next_unsolved(first)).unwrap_or(first)
            }
            (CoachAction::OpenPuzzles(Some(shelf)), _) => {
                Place { shelf, index: puzzles.0.next_unsolved(shelf, 0).unwrap_or_default() }
            }
            (CoachAction::StepPuzzle(step), Some(now)) => stepped(step, now),
            (CoachAction::NextUnsolved, Some(now)) => {
                let next = stepped(Step::Forward, now);
                puzzles.next_unsolved(next).unwrap_or(next)
            }
            _ => continue,
        };
        if let Some(puzzle) = puzzles.at(place) {
            handouts.write(Handout::Exercise(puzzle.task().into(), Some(place)));
            if !screen.is_playing() {
                screen.show_game();
            }
        }
    }
}

fn tick_off(model: Res<Model>, saver: Res<Saver>, mut puzzles: ResMut<Puzzles>) {
    let solved =
        model.lessons().exercise().filter(|it| *it.phase() == Phase::Solved && !it.was_helped());
    if let Some(id) =
        solved.and(model.lessons().puzzle()).and_then(|place| puzzles.at(place)).map(Puzzle::id)
    {
        puzzles.add(Achievement::Solved(id), &saver);
    }
}

fn show_shelves(model: Res<Model>, puzzles: Res<Puzzles>, mut region: Region<Shelves>) {
    region.show(model.lessons().puzzle().map(|place| {
        let (progress, shelf) = (&puzzles.0, place.shelf);
        let is_solved =
            puzzles.at(place).is_some_and(|puzzle| progress.solved.contains(&puzzle.id()));
        let (count, solved, tick) = (
            progress.on(shelf).len(),
            progress.solved_on(shelf),
            if is_solved { " ✓" } else { "" },
        );
        Shelves {
            chosen: shelf,
            has_missed: !progress.missed.is_empty(),
            summary: format!("Puzzle {} of {count}{tick} · {solved} solved", place.index + 1),
        }
    }));
}

impl View for Shelves {
    fn build(&self, ui: &mut Ui) {
        let open = |shelf| Action::Coach(CoachAction::OpenPuzzles(Some(shelf)));
        cards::card(ui, |ui| {
            ui.text("Win in", Type::LABEL, ui.theme.quiet_ink);
            ui.nest(row(RING_ROOM), |ui| {
                for moves in Puzzle::BUILT_IN_MOVES {
                    let (shelf, node) = (Shelf::WinIn(moves), sharing(tall(34.0)));
                    ui.button(
                        &moves.to_string(),
                        open(shelf),
                        Emphasis::strong_if(shelf == self.chosen),
                        node,
                    );
                }
            });
            let (label, emphasis) = match self.has_missed {
                true => ("My missed wins", Emphasis::strong_if(self.chosen == Shelf::Missed)),
                false => ("My missed wins: none yet", Emphasis::Disabled),
            };
            ui.button(label, open(Shelf::Missed), emphasis, tall(34.0));
            ui.text(&self.summary, Type::NOTE, ui.theme.quiet_ink);
        });
    }
}
