//! A card for each player: who they are, whether it is their turn, and their score.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::computer::Thinker;
use crate::app::model::{Mode, Model};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::theme::{Theme, blend};
use crate::app::ui::{Region, Type, Ui, View, column, row, sharing, sized};
use crate::app::words;
use crate::rules::{Outcome, PerPlayer, Player, Score, Seat, Setup};

/// How often the thinking dots move on.
pub(in crate::app) const BLINK: Duration = Duration::from_millis(250);
const DOTS: u8 = 3;

#[derive(PartialEq)]
pub(super) struct Players {
    setup: Setup,
    /// An opened game has none.
    score: Option<Score>,
    /// From a file.
    names: PerPlayer<String>,
    to_move: Option<Player>,
    /// At the end of an opened game it may be one that only the file tells of.
    outcome: Outcome,
    is_thinking: bool,
}

#[derive(Component)]
struct ThinkingDot {
    place: u8,
    player: Player,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_players.in_set(Stage::Sync), blink_dots.in_set(Stage::Animate)));
}

fn show_players(
    model: Res<Model>,
    (thinker, around): (Res<Thinker>, Res<Surroundings>),
    mut region: Region<Players>,
) {
    let record = model.study().map(|study| study.record()).filter(|record| record.seats.is_none());
    let at_end = model.study().filter(|_| !around.is_variation && !model.game().has_later_moves());
    let outcome = match model.game().outcome() {
        Outcome::Ongoing => at_end.map_or(Outcome::Ongoing, |study| study.record().result()),
        outcome => outcome,
    };
    region.show((model.mode() == Mode::Play).then(|| Players {
        setup: model.series().setup(),
        score: model.opened().is_none().then(|| model.series().score()),
        names: PerPlayer::from_fn(|player| {
            record.map_or_else(String::new, |record| words::shortened(record.name(player), 19))
        }),
        to_move: model.game().to_move().filter(|_| outcome == Outcome::Ongoing),
        outcome,
        is_thinking: thinker.is_thinking(),
    }));
}

impl View for Players {
    fn build(&self, ui: &mut Ui) {
        for player in Player::BOTH {
            self.card(ui, player);
        }
        if let Some(draws @ 1..) = self.score.map(|score| score.draws) {
            let padding = UiRect::new(px(20), px(24), px(9), px(9));
            ui.card(Node { padding, ..row(0.0) }, |ui| {
                ui.text("Draws", Type::LABEL, ui.theme.quiet_ink);
                ui.spacer();
                ui.text(draws.to_string(), Type::HEADING, ui.theme.ink);
            });
        }
    }
}

impl Players {
    fn card(&self, ui: &mut Ui, player: Player) {
        let (theme, colour) = (ui.theme, ui.theme.player(player));
        let has_turn = self.to_move == Some(player);
        let name = match (self.setup.lone_human(), self.setup.seats[player]) {
            _ if !self.names[player].is_empty() => self.names[player].clone(),
            (Some(_), _) => words::side_name(player, self.setup),
            (None, Seat::Computer(_)) => format!("Computer {player}"),
            (None, Seat::Human) => format!("Player {player}"),
        };
        let standing = match (self.to_move, self.outcome.winner()) {
            _ if has_turn && self.score.is_none() => "To move",
            _ if has_turn => "Your move",
            (Some(_), _) => "Waiting",
            (None, Some(winner)) if winner == player => "Won",
            (None, Some(_)) => "Lost",
            (None, None) => "Draw",
        };
        let about = match self.setup.seats[player].level().map(words::level_name) {
            Some(level) if self.score.is_none() && self.to_move.is_none() => {
                format!("{level} · {standing}")
            }
            Some(level) => level,
            None => standing.to_owned(),
        };
        let is_thinking = has_turn && self.is_thinking;
        let about = if is_thinking { format!("{about} · thinking") } else { about };
        let node = Node {
            height: px(if self.score.is_some() { 72 } else { 56 }),
            padding: UiRect::new(px(18), px(22), px(0), px(0)),
            border: UiRect::all(px(ui.snap(2.0))),
            ..row(18.0)
        };
        let mut card = ui.card(node, |ui| {
            ui.mark(player, 32.0, colour);
            ui.nest(Node { overflow: Overflow::clip_x(), ..sharing(column(2.0)) }, |ui| {
                ui.text(name, Type::HEADING, theme.ink);
                ui.nest(row(4.0), |ui| {
                    ui.text(about, Type::NOTE, if has_turn { colour } else { theme.quiet_ink });
                    for place in (0..DOTS).filter(|_| is_thinking) {
                        let dot = Node {
                            border_radius: BorderRadius::MAX,
                            top: px(2),
                            ..sized(5.0, 5.0)
                        };
                        ui.add((dot, ThinkingDot { place, player }));
                    }
                });
            });
            if let Some(score) = self.score {
                ui.text(score.wins[player].to_string(), Type::SCORE, theme.ink);
            }
        });
        if has_turn {
            card.insert(BorderColor::all(colour));
        }
    }
}

fn blink_dots(
    (time, theme): (Res<Time<Real>>, Res<Theme>),
    mut dots: Query<(&ThinkingDot, &mut BackgroundColor)>,
) {
    let lit = time.elapsed().as_millis() / BLINK.as_millis() % u128::from(DOTS);
    for (dot, mut background) in &mut dots {
        let strength = if u128::from(dot.place) == lit { 1.0 } else { 0.3 };
        background.0 = blend(theme.card, theme.player(dot.player), strength);
    }
}
