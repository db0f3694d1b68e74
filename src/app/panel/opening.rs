//! Says what the opening rule asks for at each step, and takes the picks of Swap2.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::bots::Bots;
use crate::app::model::{Intent, Model};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column};
use crate::app::words::{self, People};
use crate::rules::{Demand, Opening, Pick, Player, Role, Series};

#[derive(PartialEq)]
pub(super) struct Prompt {
    title: String,
    text: String,
    black: Player,
    picks: Vec<Pick>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_prompt.in_set(Stage::Sync));
}

fn show_prompt(
    (model, theme, bots): (Res<Model>, Res<Theme>, Res<Bots>),
    mut region: Region<Prompt>,
) {
    let series = model.series();
    let people = People::of(series.agreed(), theme.black.is_some());
    let words =
        series.sitting().to_act().filter(|_| model.shows_own() && bots.fault().is_none()).and_then(
            |mark| {
                let who = (!model.awaits_human() || series.setup().lone_human().is_none())
                    .then(|| people.name(series.sitting().usual_mark(mark)));
                asked(series, who, model.awaits_human())
                    .or_else(|| settled(series, people, model.is_dealt()))
            },
        );
    let picks = match series.sitting().demand().filter(|_| model.awaits_human()) {
        Some(Demand::Pick { may_add }) => {
            Role::BOTH.map(Pick::Take).into_iter().chain(may_add.then_some(Pick::AddTwo)).collect()
        }
        _ => Vec::new(),
    };
    region.show(words.map(|(title, text)| Prompt {
        title,
        text,
        black: series.game().black(),
        picks,
    }));
}

/// A title and a text. `who` is to act, unless that is "you".
fn asked(series: &Series, who: Option<String>, is_person: bool) -> Option<(String, String)> {
    let (game, rule) = (series.game(), words::opening_name(series.agreed().opening));
    let (mark, white) = (game.next_mover(), game.black().opponent());
    let (task, doing, text) = match series.sitting().demand()? {
        Demand::Offer { up_to } => (
            format!("place mark {} of {up_to}", game.played().len() + 1),
            "is placing the opening",
            format!(
                "This one is for {mark}. The other player picks a side next, so keep the sides even."
            ),
        ),
        Demand::Pick { may_add } => {
            let more = if may_add { " Or add two marks, and the other player picks." } else { "" };
            ("pick a side".to_owned(), "is picking a side", format!("{white} moves next.{more}"))
        }
        Demand::Centre => (
            "play in the centre".to_owned(),
            "starts in the centre",
            "The reply can be anywhere.".to_owned(),
        ),
        Demand::Distance(least) => (
            "play away from the centre".to_owned(),
            "must leave the centre",
            format!(
                "This move must be at least {} squares from the centre, outside the shaded area.",
                words::number(least)
            ),
        ),
    };
    Some(match who {
        Some(who) if !is_person => (rule.to_owned(), format!("{who} {doing}.")),
        Some(who) => (format!("{who}: {task}"), text),
        None => (words::capitalised(&task), text),
    })
}

/// It stays until the move after next, or the computer's reply would wipe it away unread.
fn settled(series: &Series, people: People, is_dealt: bool) -> Option<(String, String)> {
    let (sitting, game) = (series.sitting(), series.game());
    let (picks, played) =
        (&sitting.picks()[..sitting.step() - game.played().len()], game.played().len());
    match (series.agreed().opening, picks) {
        (Opening::Swap2, &[.., Pick::Take(role)]) if played <= 2 * picks.len() + 2 => {
            let (taken, other) = (role.player(game.black()), role.opponent().player(game.black()));
            let picker = people.name(sitting.usual_mark(taken));
            let text = format!(
                "{picker} took {taken}. {} {other}.",
                people.does(sitting.usual_mark(other), "play")
            );
            Some(("The sides are settled".to_owned(), text))
        }
        (opening @ (Opening::Pro | Opening::LongPro), _)
            if played == 1 && sitting.ends_in_opening() =>
        {
            Some((
                words::opening_name(opening).to_owned(),
                "The second move can be anywhere.".to_owned(),
            ))
        }
        (Opening::Balanced, _) if !series.has_begun() && is_dealt => Some((
            "A balanced opening".to_owned(),
            "These marks give both sides about the same chances.".to_owned(),
        )),
        _ => None,
    }
}

impl View for Prompt {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        let label = |&pick: &Pick| match pick {
            Pick::Take(role) => format!("Take {}", role.player(self.black)),
            Pick::AddTwo => "Add two marks".to_owned(),
        };
        let labels: Vec<String> = self.picks.iter().map(label).collect();
        let mut buttons = labels.iter().zip(&self.picks).map(|(label, &pick)| {
            (label.as_str(), Action::Game(Intent::Pick(pick)), Emphasis::Paper)
        });
        ui.card(Node { padding: UiRect::axes(px(18), px(14)), ..column(8.0) }, |ui| {
            ui.paragraph(&self.title, Type::HEADING, theme.ink);
            ui.paragraph(&self.text, Type::NOTE, theme.ink);
            ui.buttons(buttons.by_ref().take(Role::BOTH.len()));
            ui.buttons(buttons);
        })
        .insert(BackgroundColor(theme.highlight));
    }
}
