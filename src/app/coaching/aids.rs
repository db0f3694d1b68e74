//! Help during play: the hint, both sides' threats, and what each square leads to.

use std::time::Duration;

use bevy::prelude::*;

use super::{CoachAction, cards};
use crate::app::action::Action;
use crate::app::alerts::Alerts;
use crate::app::bots::Bots;
use crate::app::job::{Desk, Worker};
use crate::app::model::{Mode, Model};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column, row, sharing, sized};
use crate::app::words;
use crate::coach::{self, Certainty, Effort, Exercise, Hint, Standing, Threats};
use crate::engine::solver;
use crate::record::PointName;
use crate::rules::{PerPlayer, Player, Point};
use crate::storage::Aids;

/// On a slow computer the hint is weaker and not later.
const MOST_HINT_TIME: Duration = Duration::from_millis(750);

#[derive(Resource)]
pub(in crate::app) struct ChosenAids(pub Aids);

/// `None` while they are not to be shown.
#[derive(Resource, Default, PartialEq)]
pub(super) struct SeenThreats(pub Option<PerPlayer<Threats>>);

/// `None` if the board cannot be solved.
pub(super) type Results = Option<Vec<(Point, Standing)>>;

#[derive(PartialEq)]
pub(in crate::app) enum Advice {
    /// `None` while it is being worked out.
    Hint(Option<(String, Certainty)>),
    Threats {
        summaries: PerPlayer<String>,
        results: Option<Solving>,
    },
}

#[derive(PartialEq, Clone, Copy)]
pub(in crate::app) enum Solving {
    Off,
    Waiting,
    Busy,
    TooHard,
    Shown(Player),
}

pub(in crate::app) fn can_hint(model: &Model) -> bool {
    let is_playing = model.mode() == Mode::Play
        || model.lessons().exercise().is_some_and(Exercise::is_playing_on);
    let sitting = model.series().sitting();
    is_playing
        && sitting.to_act().is_some()
        && sitting.demand().is_none()
        && model.program_to_move().is_none()
}

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Model>.or_eager(resource_changed::<ChosenAids>);
    app.init_resource::<SeenThreats>()
        .init_resource::<Worker<Hint>>()
        .init_resource::<Worker<Results>>()
        .add_systems(
            Update,
            (
                switch_aids.in_set(Stage::Dispatch),
                detect_threats.run_if(is_outdated).in_set(Stage::Detect),
                (schedule_hint, schedule_results).in_set(Stage::Schedule),
                show_advice.in_set(Stage::Sync),
            ),
        );
}

fn switch_aids(mut actions: MessageReader<Action>, mut aids: ResMut<ChosenAids>) {
    for action in actions.read() {
        match action {
            Action::Coach(CoachAction::SwitchThreats) => aids.0.threats ^= true,
            Action::Coach(CoachAction::SwitchResults) => aids.0.results ^= true,
            _ => {}
        }
    }
}

/// They would give away the answer to an exercise, and crowd a review's markers.
fn detect_threats(model: Res<Model>, aids: Res<ChosenAids>, mut seen: ResMut<SeenThreats>) {
    let (game, has_room) = (model.game(), matches!(model.mode(), Mode::Play | Mode::Analysis));
    let are_shown = aids.0.threats && has_room && game.to_move().is_some();
    seen.set_if_neq(SeenThreats(
        are_shown.then(|| PerPlayer::from_fn(|player| Threats::of(game, player))),
    ));
}

fn schedule_hint(
    mut actions: MessageReader<Action>,
    model: Res<Model>,
    mut worker: ResMut<Worker<Hint>>,
) {
    let is_asked =
        actions.read().filter(|&&action| action == Action::Coach(CoachAction::Hint)).count() > 0;
    let now = Some(model.revision());
    let is_wanted = is_asked && can_hint(&model) || worker.revision() == now;
    worker.keep(now.filter(|_| is_wanted), || {
        let game = model.game().clone();
        move |desk: Desk<Hint>| {
            let effort = Effort::full(desk.stop.clone()).ending_in(MOST_HINT_TIME);
            coach::hint(&game, &effort).into_iter().for_each(|hint| desk.post(hint));
        }
    });
    worker.collect();
}

fn schedule_results(
    (model, aids, seen): (Res<Model>, Res<ChosenAids>, Res<SeenThreats>),
    mut worker: ResMut<Worker<Results>>,
) {
    let is_wanted =
        seen.0.is_some() && aids.0.results && can_hint(&model) && solver::is_small(model.game());
    worker.keep(is_wanted.then(|| model.revision()), || {
        let game = model.game().clone();
        move |desk: Desk<Results>| {
            desk.post(coach::results(&game, &Effort::full(desk.stop.clone())))
        }
    });
    worker.collect();
}

fn show_advice(
    (model, aids, seen): (Res<Model>, Res<ChosenAids>, Res<SeenThreats>),
    (hint, results): (Res<Worker<Hint>>, Res<Worker<Results>>),
    (around, alerts, bots): (Res<Surroundings>, Res<Alerts>, Res<Bots>),
    mut region: Region<Advice>,
) {
    let game = model.game();
    let told = |hint: &Hint| {
        (
            format!(
                "Play {}: it {}.",
                PointName::of(hint.point, game.variant().size()),
                hint.reason
            ),
            hint.certainty,
        )
    };
    let solving = || match results.answer() {
        _ if !aids.0.results => Solving::Off,
        None if results.revision().is_none() => Solving::Waiting,
        None => Solving::Busy,
        Some(None) => Solving::TooHard,
        Some(Some(_)) => Solving::Shown(game.next_mover()),
    };
    let has_room = around.comment.is_empty()
        && around.last_moves.len() < 2
        && !alerts.is_showing()
        && bots.fault().is_none()
        && model.series().sitting().demand().is_none();
    let threats = seen.0.as_ref().filter(|_| has_room).map(|threats| Advice::Threats {
        summaries: PerPlayer::from_fn(|player| threats[player].summary(game)),
        results: (model.mode() == Mode::Play && solver::is_small(game)).then(solving),
    });
    // The board shows the threats too, so their card gives way to any other.
    region.show(hint.revision().map(|_| Advice::Hint(hint.answer().map(told))).or(threats));
}

impl View for Advice {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        cards::card(ui, |ui| match self {
            Self::Hint(hint) => {
                cards::heading(ui, "Hint", hint.as_ref().map(|&(_, certainty)| certainty));
                ui.paragraph(
                    hint.as_ref().map_or("Thinking…", |(text, _)| text),
                    Type::NOTE,
                    theme.ink,
                );
            }
            Self::Threats { summaries, results } => {
                for player in Player::BOTH {
                    let (text, ink) = match summaries[player].as_str() {
                        "" => ("No threats".to_owned(), theme.quiet_ink),
                        summary => (words::capitalised(summary), theme.ink),
                    };
                    ui.nest(row(10.0), |ui| {
                        ui.mark(player, 14.0, theme.player(player));
                        ui.nest(sharing(column(0.0)), |ui| ui.paragraph(text, Type::NOTE, ink));
                    });
                }
                results.iter().for_each(|solving| solving.build(ui));
            }
        });
    }
}

impl Solving {
    fn build(self, ui: &mut Ui) {
        let text = match self {
            Self::Off => "Win, draw or loss on each square".to_owned(),
            Self::Waiting => "Results are shown on your turn".to_owned(),
            Self::Busy => "Solving…".to_owned(),
            Self::TooHard => "Too many ways to go on to solve it from here".to_owned(),
            Self::Shown(player) => format!("Proven results for {player}, with best play"),
        };
        ui.nest(row(8.0), |ui| {
            ui.nest(sharing(column(0.0)), |ui| ui.paragraph(text, Type::NOTE, ui.theme.quiet_ink));
            let label = if self == Self::Off { "Show" } else { "Hide" };
            ui.button(
                label,
                Action::Coach(CoachAction::SwitchResults),
                Emphasis::Plain,
                sized(68.0, 34.0),
            );
        });
    }
}
