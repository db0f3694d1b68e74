//! The top and the bottom of the panel during a lesson.

use bevy::prelude::*;

use super::{ChosenAids, CoachAction, Reviewer};
use crate::app::action::{Action, Step};
use crate::app::files::{FileAction, Purpose};
use crate::app::model::{Intent, LessonIntent, Mode, Model};
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column, row, sized};
use crate::app::words;
use crate::rules::{Outcome, Rule};

#[derive(PartialEq)]
pub(in crate::app) struct Header {
    title: &'static str,
    about: String,
    close: Action,
}

#[derive(PartialEq)]
pub(in crate::app) struct Footer(Vec<(&'static str, Action, Emphasis)>);

/// What closes the lesson on top. Puzzles were opened from the menu, and go back to it.
pub(in crate::app) const fn leave(model: &Model) -> Action {
    match model.lessons().puzzle() {
        Some(_) => Action::LeaveForMenu,
        None => Action::Game(Intent::Lesson(LessonIntent::Leave)),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_header, show_footer).in_set(Stage::Sync));
}

fn show_header(model: Res<Model>, mut region: Region<Header>) {
    let variant = model.game().variant();
    let terms = || match variant.rule() {
        Rule::Freestyle => words::board_summary(variant),
        rule => format!("{} · {}", words::board_summary(variant), rule.name()),
    };
    let heading = match model.mode() {
        Mode::Play => None,
        Mode::Review => Some(("Review", result(&model))),
        Mode::Analysis => {
            Some(("Analysis", "Move for both sides. The game stays as it is.".to_owned()))
        }
        Mode::Editor => Some(("Set up", terms())),
        Mode::Exercise if model.lessons().puzzle().is_some() => Some(("Puzzles", terms())),
        Mode::Exercise => Some(("Try again", terms())),
    };
    region.show(heading.map(|(title, about)| Header { title, about, close: leave(&model) }));
}

/// Such as "You (X) lost to Computer, Medium".
fn result(model: &Model) -> String {
    let (setup, outcome) = (model.series().setup(), model.game().final_outcome());
    let Some(human) = setup.lone_human() else {
        let moves = words::counted(model.game().all_moves().len(), "move");
        return match outcome.winner() {
            Some(winner) => format!("{winner} won in {moves}"),
            None if outcome == Outcome::Draw => format!("Drawn in {moves}"),
            None => format!("A game of {moves}"),
        };
    };
    let verb = match outcome.winner() {
        Some(winner) if winner == human => "beat",
        Some(_) => "lost to",
        None if outcome == Outcome::Draw => "drew with",
        None => "against",
    };
    let level = setup.seats[human.opponent()]
        .level()
        .map(|level| format!(", {}", words::level_name(level)));
    format!(
        "You ({human}) {verb} {}{}",
        words::side_name(human.opponent(), setup),
        level.unwrap_or_default()
    )
}

fn show_footer(
    (model, reviewer, aids): (Res<Model>, Res<Reviewer>, Res<ChosenAids>),
    mut region: Region<Footer>,
) {
    let (game, plain, lesson) =
        (model.game(), Emphasis::Plain, |intent| Action::Game(Intent::Lesson(intent)));
    let back = Emphasis::plain_if(model.undo_target().is_some());
    let forward = Emphasis::plain_if(game.has_later_moves());
    let travel = Footer(vec![
        ("Start", Action::Game(Intent::GoTo(0)), back),
        ("Back", Action::Game(Intent::Undo), back),
        ("Forward", Action::Game(Intent::Redo), forward),
        ("End", Action::Game(Intent::GoTo(usize::MAX)), forward),
    ]);
    let has_mistakes = reviewer.answer().is_some_and(|review| !review.mistakes.is_empty());
    let step_puzzle = |label, step| (label, Action::Coach(CoachAction::StepPuzzle(step)), plain);
    region.show(match model.mode() {
        Mode::Play | Mode::Editor => vec![],
        Mode::Review => vec![
            Footer(vec![
                (
                    "Next mistake",
                    Action::Coach(CoachAction::StepMistake(Step::Forward)),
                    Emphasis::plain_if(has_mistakes),
                ),
                ("Analyse", lesson(LessonIntent::Analyse), plain),
                ("Save…", Action::File(FileAction::Ask(Purpose::Save)), plain),
            ]),
            travel,
        ],
        Mode::Analysis => {
            let threats = (
                "Threats",
                Action::Coach(CoachAction::SwitchThreats),
                Emphasis::lit_if(aids.0.threats),
            );
            vec![Footer(vec![threats]), travel]
        }
        Mode::Exercise => {
            let can_restart =
                model.lessons().exercise().is_some_and(|it| it.has_begun() || it.was_helped());
            let again = Footer(vec![
                ("Undo", Action::Game(Intent::Undo), back),
                ("Start again", lesson(LessonIntent::Restart), Emphasis::plain_if(can_restart)),
            ]);
            let others = model.lessons().puzzle().map(|_| {
                Footer(vec![
                    step_puzzle("‹ Previous", Step::Back),
                    step_puzzle("Next ›", Step::Forward),
                ])
            });
            [again].into_iter().chain(others).collect()
        }
    });
}

impl View for Header {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        ui.nest(Node { padding: UiRect::left(px(4)), ..column(5.0) }, |ui| {
            ui.nest(row(8.0), |ui| {
                ui.text(self.title, Type::TITLE, ui.theme.ink);
                ui.spacer();
                ui.button("Close", self.close, Emphasis::Plain, sized(74.0, 36.0));
                ui.button("Menu", Action::OpenMenu, Emphasis::Plain, sized(74.0, 36.0));
            });
            ui.text(&self.about, Type::NOTE, ui.theme.quiet_ink);
        });
    }
}

impl View for Footer {
    fn build(&self, ui: &mut Ui) {
        ui.buttons(self.0.iter().copied());
    }
}
