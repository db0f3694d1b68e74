//! Says why, when a rule does something that a newcomer would not expect.

use bevy::prelude::*;

use crate::app::board::Aim;
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::ui::{Region, Type, Ui, View, column};
use crate::app::verdict::Verdict;
use crate::app::words;
use crate::record::PointName;
use crate::rules::{Flaw, Foul, Game, Point};

#[derive(PartialEq)]
pub(super) struct Notice {
    title: String,
    reason: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notice.in_set(Stage::Sync));
}

/// A forbidden square stays explained after the pointer has left it, until the next move.
fn show_notice(
    (model, verdict, aim): (Res<Model>, Res<Verdict>, Res<Aim>),
    mut tried: Local<Option<(Point, Foul)>>,
    mut region: Region<Notice>,
) {
    let aimed_at = verdict.forbidden.iter().copied().find(|&(point, _)| Some(point) == aim.0);
    *tried = aimed_at.or(tried.filter(|_| !model.is_changed()));
    let game = model.game();
    let fault = model.study().and_then(|study| study.fault()).filter(|_| !game.has_later_moves());
    region.show(match *tried {
        Some((point, foul)) => Some(Notice::of_foul(game, point, foul)),
        None if let Some(fault) = fault => {
            Some(Notice { title: "The line breaks off".to_owned(), reason: words::sentence(fault) })
        }
        None if verdict.lines.is_empty() => {
            Notice::of_no_move(game).or_else(|| Notice::of_flaw(game))
        }
        None => None,
    });
}

impl Notice {
    fn of_foul(game: &Game, point: Point, foul: Foul) -> Self {
        Self {
            title: format!("{} is forbidden", PointName::of(point, game.variant().size())),
            reason: format!("In Renju, whoever starts may not make {foul}."),
        }
    }

    fn of_no_move(game: &Game) -> Option<Self> {
        game.outcome().winner().map(|winner| Self {
            title: format!("{} has no move left", winner.opponent()),
            reason: "Renju forbids every empty square to whoever started.".to_owned(),
        })
    }

    /// It looks two moves back, or the computer's reply would wipe the notice away unread.
    fn of_flaw(game: &Game) -> Option<Self> {
        let mut recent = game.played().iter().rev().take(2);
        let (&point, flaw) = recent.find_map(|point| Some((point, game.flaw_at(*point)?)))?;
        let (variant, rule) = (game.variant(), game.variant().rule().name());
        let length = words::number(variant.line_length());
        Some(Self {
            title: format!("{} does not win", PointName::of(point, variant.size())),
            reason: match flaw {
                Flaw::TooLong => {
                    format!("The line is too long: {rule} needs exactly {length} in a row.")
                }
                Flaw::ShutIn => {
                    format!("In {rule}, a line that is blocked at both ends does not count.")
                }
            },
        })
    }
}

impl View for Notice {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        ui.card(Node { padding: UiRect::axes(px(18), px(14)), ..column(4.0) }, |ui| {
            ui.text(&self.title, Type::HEADING, theme.ink);
            ui.paragraph(&self.reason, Type::NOTE, theme.ink);
        })
        .insert(BackgroundColor(theme.highlight));
    }
}
