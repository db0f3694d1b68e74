//! A card for each player: who they are, whether it is their turn, their score and their clock.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::board::Selected;
use crate::app::bots::Bots;
use crate::app::computer::Thinker;
use crate::app::model::{Mode, Model};
use crate::app::preferences::Preferred;
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::theme::{Theme, blend};
use crate::app::ui::{Region, Type, Ui, View, centred, column, row, sharing, sized};
use crate::app::words::{self, People};
use crate::rules::{Outcome, Player};

/// How often the thinking dots move on.
pub(in crate::app) const BLINK: Duration = Duration::from_millis(250);
const DOTS: u8 = 3;
/// A clock with less than this stands out.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

#[derive(PartialEq)]
pub(super) enum Players {
    Card(Card),
    Draws(u32),
}

#[derive(PartialEq)]
pub(super) struct Card {
    mark: Player,
    name: String,
    about: String,
    has_turn: bool,
    is_thinking: bool,
    /// An opened game has no score.
    wins: Option<u32>,
    /// What it reads, and whether that is little.
    clock: Option<(String, bool)>,
}

#[derive(Component)]
struct ThinkingDot {
    place: u8,
    player: Player,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_players.in_set(Stage::Sync), blink_dots.in_set(Stage::Animate)));
}

/// Each keeps their place, whichever mark a swap gives them.
fn show_players(
    (model, around, theme): (Res<Model>, Res<Surroundings>, Res<Theme>),
    (thinker, bots, selected): (Res<Thinker>, Res<Bots>, Res<Selected>),
    mut region: Region<Players>,
) {
    if model.mode() != Mode::Play {
        return region.show(None);
    }
    let (series, sitting) = (model.series(), model.series().sitting());
    let record = model.study().map(|study| study.record());
    // At the end of an opened game it may be one that only the file tells of.
    let stated = record.filter(|_| !around.is_variation && !model.game().has_later_moves());
    let outcome = match sitting.outcome() {
        Outcome::Ongoing => stated.map_or(Outcome::Ongoing, |record| record.result()),
        outcome => outcome,
    };
    let (people, score) = (
        People::of(series.agreed(), theme.black.is_some()),
        record.is_none().then(|| series.score()),
    );
    let card = |usual_mark: Player| {
        let (mark, seat) = (sitting.usual_mark(usual_mark), series.agreed().seats[usual_mark]);
        let has_turn = outcome == Outcome::Ongoing && sitting.to_act() == Some(mark);
        let is_thinking = has_turn && (thinker.is_thinking() || bots.is_thinking());
        let standing = match outcome.winner() {
            _ if has_turn && selected.0.is_some() => "Click it again",
            _ if has_turn && score.is_none() => "To move",
            _ if has_turn => "Your move",
            Some(winner) if winner == mark => "Won",
            Some(_) => "Lost",
            None if outcome == Outcome::Draw => "Draw",
            None => "Waiting",
        };
        let about =
            match seat.level().map(words::level_name).or(seat.is_bot().then(|| "Bot".to_owned())) {
                Some(kind) if is_thinking => format!("{kind} · thinking"),
                Some(kind) if score.is_none() && outcome != Outcome::Ongoing => {
                    format!("{kind} · {standing}")
                }
                Some(kind) => kind,
                None => standing.to_owned(),
            };
        let named = record.filter(|record| record.seats.is_none_or(|seats| seats[mark].is_bot()));
        let name = named
            .map(|record| words::shortened(record.name(mark), 19))
            .filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| people.name(usual_mark));
        let clock =
            sitting.time_left(mark).map(|left| (words::clock_face(left), left < SHORT_OF_TIME));
        let name = words::shortened(&name, if clock.is_some() { 12 } else { 20 });
        let wins = score.map(|score| score.wins[usual_mark]);
        Players::Card(Card { mark, name, about, has_turn, is_thinking, wins, clock })
    };
    let draws = score.map(|score| score.draws).filter(|&draws| draws > 0);
    region.show(Player::BOTH.map(card).into_iter().chain(draws.map(Players::Draws)));
}

impl View for Players {
    fn build(&self, ui: &mut Ui) {
        match self {
            Self::Card(card) => card.build(ui),
            Self::Draws(draws) => {
                let padding = UiRect::new(px(20), px(24), px(9), px(9));
                ui.card(Node { padding, ..row(0.0) }, |ui| {
                    ui.text("Draws", Type::LABEL, ui.theme.quiet_ink);
                    ui.spacer();
                    ui.text(draws.to_string(), Type::HEADING, ui.theme.ink);
                });
            }
        }
    }
}

impl Card {
    fn build(&self, ui: &mut Ui) {
        let (theme, colour) = (ui.theme, ui.theme.player(self.mark));
        let node = Node {
            height: px(if self.wins.is_some() { 72 } else { 56 }),
            padding: UiRect::new(
                px(18),
                px(if self.clock.is_some() { 10 } else { 22 }),
                px(0),
                px(0),
            ),
            border: UiRect::all(px(ui.snap(2.0))),
            ..row(if self.clock.is_some() { 12.0 } else { 18.0 })
        };
        let mut card = ui.card(node, |ui| {
            ui.mark(self.mark, 32.0, colour);
            ui.nest(Node { overflow: Overflow::clip_x(), ..sharing(column(2.0)) }, |ui| {
                ui.text(&self.name, Type::HEADING, theme.ink);
                ui.nest(row(4.0), |ui| {
                    ui.text(
                        &self.about,
                        Type::NOTE,
                        if self.has_turn { colour } else { theme.quiet_ink },
                    );
                    for place in (0..DOTS).filter(|_| self.is_thinking) {
                        let dot = Node {
                            border_radius: BorderRadius::MAX,
                            top: px(2),
                            ..sized(5.0, 5.0)
                        };
                        ui.add((dot, ThinkingDot { place, player: self.mark }));
                    }
                });
            });
            match (&self.clock, self.wins) {
                (Some(clock), wins) => self.clock(ui, clock, wins.unwrap_or_default()),
                (None, Some(wins)) => _ = ui.text(wins.to_string(), Type::SCORE, theme.ink),
                (None, None) => {}
            }
        });
        if self.has_turn {
            card.insert(BorderColor::all(colour));
        }
    }

    fn clock(&self, ui: &mut Ui, (face, is_short): &(String, bool), wins: u32) {
        let theme = ui.theme;
        let node = Node {
            min_width: px(76),
            padding: UiRect::axes(px(6), px(3)),
            border_radius: BorderRadius::all(px(8)),
            ..centred(column(0.0))
        };
        ui.nest(
            (node, BackgroundColor(if *is_short { theme.highlight } else { theme.card })),
            |ui| {
                ui.text(
                    face,
                    Type::TITLE,
                    if self.has_turn || *is_short { theme.ink } else { theme.quiet_ink },
                );
                ui.text(
                    words::counted(wins as usize, "win"),
                    Type::NOTE.sized(13.0),
                    theme.quiet_ink,
                );
            },
        );
    }
}

fn blink_dots(
    (time, theme, preferred): (Res<Time<Real>>, Res<Theme>, Res<Preferred>),
    mut dots: Query<(&ThinkingDot, &mut BackgroundColor)>,
) {
    let lit = time.elapsed().as_millis() / BLINK.as_millis() % u128::from(DOTS);
    for (dot, mut background) in &mut dots {
        let strength =
            if preferred.reduces_motion || u128::from(dot.place) == lit { 1.0 } else { 0.3 };
        background.0 = blend(theme.card, theme.player(dot.player), strength);
    }
}
