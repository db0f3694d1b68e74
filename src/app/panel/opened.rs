//! What an opened game adds to the panel: which game it is, and the variations of the last move.

use bevy::prelude::*;

use crate::app::action::{Action, Step};
use crate::app::lists::{List, ListAction};
use crate::app::model::{Intent, Mode, Model};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, row, sharing, sized, tall};
use crate::app::words;
use crate::record::PointName;
use crate::storage::Opened;

const HEIGHT: f32 = 36.0;
const MOST_VARIATIONS_SHOWN: usize = 4;

#[derive(PartialEq)]
pub(super) struct Source {
    label: String,
    has_more_games: bool,
}

#[derive(PartialEq)]
pub(super) struct Variations {
    played: usize,
    /// Each with its place among them all.
    shown: Vec<(usize, PointName)>,
    followed: usize,
    count: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_source, show_variations).in_set(Stage::Sync));
}

fn show_source(model: Res<Model>, mut region: Region<Source>) {
    region.show(model.opened().filter(|_| model.mode() == Mode::Play).map(
        |Opened { study, ids }| {
            let (games, title) = (study.records().len(), &study.record().title);
            let label = match ids.get(&0) {
                _ if games > 1 => format!("Game {} of {games}", study.chosen() + 1),
                _ if !title.is_empty() => words::shortened(title, 24),
                Some(id) => id.date("Game of %-d %b %Y, %H:%M"),
                None => "Opened game".to_owned(),
            };
            Source { label, has_more_games: games > 1 }
        },
    ));
}

fn show_variations(model: Res<Model>, around: Res<Surroundings>, mut region: Region<Variations>) {
    let (game, branches) = (model.game(), &around.last_moves);
    let followed =
        branches.iter().position(|branch| branch.is_followed).filter(|_| branches.len() > 1);
    region.show(followed.map(|followed| {
        let page = branches
            .iter()
            .enumerate()
            .skip(followed - followed % MOST_VARIATIONS_SHOWN)
            .take(MOST_VARIATIONS_SHOWN);
        let shown =
            page.map(|(index, branch)| (index, PointName::of(branch.point, game.variant().size())));
        Variations {
            played: game.played().len() - 1,
            shown: shown.collect(),
            followed,
            count: branches.len(),
        }
    }));
}

fn bar(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    ui.card(Node { padding: UiRect::all(px(7)), ..row(5.0) }, fill);
}

fn arrow(ui: &mut Ui, step: Step, action: fn(Step) -> Action, what: &str) {
    let (sign, word) = if step == Step::Back { ("‹", "Previous") } else { ("›", "Next") };
    ui.button(sign, action(step), Emphasis::Plain, sized(32.0, HEIGHT))
        .insert(Name::new(format!("{word} {what}")));
}

impl View for Source {
    fn build(&self, ui: &mut Ui) {
        bar(ui, |ui| {
            if self.has_more_games {
                arrow(ui, Step::Back, Action::StepGame, "game");
                let list = Action::List(ListAction::Show(List::Contents));
                ui.button(&self.label, list, Emphasis::Plain, sharing(tall(HEIGHT)));
                arrow(ui, Step::Forward, Action::StepGame, "game");
            } else {
                let room = Node {
                    padding: UiRect::left(px(13)),
                    overflow: Overflow::clip_x(),
                    ..sharing(row(0.0))
                };
                ui.nest(room, |ui| _ = ui.text(&self.label, Type::NOTE, ui.theme.ink));
            }
            ui.button("Close", Action::Game(Intent::Close), Emphasis::Plain, sized(66.0, HEIGHT));
        });
    }
}

impl View for Variations {
    fn build(&self, ui: &mut Ui) {
        let Self { played, ref shown, followed, count } = *self;
        bar(ui, |ui| {
            ui.nest(Node { width: px(70), padding: UiRect::left(px(13)), ..row(0.0) }, |ui| {
                ui.text(format!("{} of {count}", followed + 1), Type::NOTE, ui.theme.quiet_ink);
            });
            for &(index, name) in shown {
                let (action, emphasis) = (
                    Action::Game(Intent::TakeBranch { played, index }),
                    Emphasis::strong_if(index == followed),
                );
                ui.clickable(&name.to_string(), action, emphasis, sharing(tall(HEIGHT)));
            }
            arrow(ui, Step::Forward, Action::StepVariation, "variation");
        });
    }
}
