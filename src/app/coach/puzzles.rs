//! Choosing a puzzle, and ticking it off.

use bevy::prelude::*;

use crate::app::game::{Intent, Model, PuzzlePlace, Storage, StudyIntent};
use crate::app::platform::Stage;
use crate::app::ui::{ButtonStyle, Paint, RING_ROOM, Step, Type, Ui, View};
use crate::coach::{Phase, Progress, Puzzle, PuzzleEvent, PuzzleSet};
use crate::storage::Change;
use crate::text::{Localize, tr};

#[derive(Resource)]
pub(crate) struct Puzzles(pub Progress);

#[derive(Message, Clone, Copy)]
pub(crate) enum GoToPuzzle {
    /// The one that is open, or else the easiest that is unsolved.
    Current,
    FirstUnsolvedIn(PuzzleSet),
    NextUnsolved,
    Neighbour(Step),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GoToPuzzle>()
        .add_systems(PreUpdate, go_to_puzzle.in_set(Stage::Input))
        .add_systems(Update, tick_off.run_if(resource_changed::<Model>).in_set(Stage::Schedule));
}

impl Puzzles {
    /// Saves it if it is new, and returns whether it was.
    pub(super) fn add(&mut self, event: PuzzleEvent, storage: &Storage) -> bool {
        let is_new = self.0.add(event.clone());
        if is_new {
            storage.save(Change::Puzzles(event));
        }
        is_new
    }

    fn at(&self, place: PuzzlePlace) -> Option<&Puzzle> {
        self.0.puzzles_in(place.set).get(place.index)
    }

    fn neighbour(&self, place: PuzzlePlace, step: Step) -> PuzzlePlace {
        PuzzlePlace { index: step.around(place.index, self.0.puzzles_in(place.set).len()), ..place }
    }

    /// From `start` on, through the later sets and then the earlier ones. `start` if all are solved.
    fn next_unsolved(&self, start: PuzzlePlace) -> PuzzlePlace {
        let later = PuzzleSet::all().skip_while(|&set| set != start.set).skip(1);
        let others = later.chain(PuzzleSet::all()).map(|set| PuzzlePlace { set, index: 0 });
        let unsolved = |PuzzlePlace { set, index }| {
            Some(PuzzlePlace { set, index: self.0.next_unsolved(set, index)? })
        };
        [start].into_iter().chain(others).find_map(unsolved).unwrap_or(start)
    }
}

fn go_to_puzzle(
    mut requests: MessageReader<GoToPuzzle>,
    (model, puzzles): (Res<Model>, Res<Puzzles>),
    mut intents: MessageWriter<Intent>,
) {
    let first = PuzzlePlace { set: PuzzleSet::WinIn(*Puzzle::BUILT_IN_MOVES.start()), index: 0 };
    for &request in requests.read() {
        let place = match (request, model.puzzle()) {
            (GoToPuzzle::FirstUnsolvedIn(set), _) => {
                PuzzlePlace { set, index: puzzles.0.next_unsolved(set, 0).unwrap_or_default() }
            }
            (GoToPuzzle::Current, Some(now)) => now,
            (GoToPuzzle::Neighbour(step), Some(now)) => puzzles.neighbour(now, step),
            (GoToPuzzle::NextUnsolved, Some(now)) => {
                puzzles.next_unsolved(puzzles.neighbour(now, Step::Forward))
            }
            (_, None) => puzzles.next_unsolved(first),
        };
        let start = |puzzle: &Puzzle| {
            Intent::Study(StudyIntent::Exercise(puzzle.task().into(), Some(place)))
        };
        intents.write_batch(puzzles.at(place).map(start));
    }
}

fn tick_off(model: Res<Model>, storage: Res<Storage>, mut puzzles: ResMut<Puzzles>) {
    let solved = model.exercise().filter(|it| *it.phase() == Phase::Solved && !it.was_helped());
    if let Some(id) = solved.and(model.puzzle()).and_then(|place| puzzles.at(place)).map(Puzzle::id)
    {
        puzzles.add(PuzzleEvent::Solved(id), &storage);
    }
}

pub(crate) fn puzzles_card(ui: &mut Ui) {
    let (mut card, place) = ui.panel_card(Paint::Card).showing(|v| v.model().puzzle());
    let opens = |button: Ui, set| {
        let button =
            button.height(34.0).styled_if(ButtonStyle::Strong, move |v| place.get(v).set == set);
        button.enabled(move |v| has_puzzles(v, set)).sends(GoToPuzzle::FirstUnsolvedIn(set));
    };
    card.line(Type::LABEL, "puzzles-win-in").quiet();
    let mut lengths = card.row(RING_ROOM);
    for moves in Puzzle::BUILT_IN_MOVES {
        let button = lengths.button(move |v: View| moves.localize(v.l)).pad(0.0, 0.0);
        opens(button, PuzzleSet::WinIn(moves));
    }
    let missed = |v: View| tr!(v.l, "puzzles-missed", has_any = has_puzzles(v, PuzzleSet::Missed));
    opens(card.button(missed), PuzzleSet::Missed);
    card.line(Type::NOTE, move |v: View| summary(*place.get(v), v)).quiet();
}

fn has_puzzles(v: View, set: PuzzleSet) -> bool {
    !v.res::<Puzzles>().0.puzzles_in(set).is_empty()
}

fn summary(place @ PuzzlePlace { set, index }: PuzzlePlace, v: View) -> String {
    let puzzles @ Puzzles(progress) = v.res();
    let is_solved = puzzles.at(place).is_some_and(|puzzle| progress.solved.contains(&puzzle.id()));
    let (number, count, solved) =
        (index + 1, progress.puzzles_in(set).len(), progress.solved_in(set));
    tr!(
        v.l,
        "puzzles-summary",
        is_solved = is_solved,
        number = number,
        count = count,
        solved = solved
    )
}
