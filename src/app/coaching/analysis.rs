//! Analysis: the best three lines, for as long as the position stays.

use bevy::prelude::*;

use super::cards;
use crate::app::action::Action;
use crate::app::job::{Desk, Worker};
use crate::app::model::{Intent, Mode, Model};
use crate::app::screen::{Page, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{Control, Look, Region, Stop, Type, Ui, View, column, row, sharing};
use crate::coach::{self, Candidate, Effort, Outlook, Standing};
use crate::record::PointName;
use crate::rules::{BoardSize, Outcome, Player};

const ROW_HEIGHT: f32 = 50.0;
const MOVES_SHOWN: usize = 8;

#[derive(PartialEq)]
pub(in crate::app) struct Lines {
    outlook: Outlook,
    to_move: Option<Player>,
    outcome: Outcome,
    size: BoardSize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Worker<Outlook>>().add_systems(
        Update,
        (schedule_analysis.in_set(Stage::Schedule), show_lines.in_set(Stage::Sync)),
    );
}

fn schedule_analysis(model: Res<Model>, screen: Res<Screen>, mut worker: ResMut<Worker<Outlook>>) {
    let is_wanted = model.mode() == Mode::Analysis && screen.page == Page::Game;
    worker.keep(is_wanted.then(|| model.revision()), || {
        let game = model.game().clone();
        move |desk: Desk<Outlook>| {
            coach::analyse(&game, &Effort::full(desk.stop.clone()), |outlook| desk.post(outlook))
        }
    });
    worker.collect();
}

fn show_lines(model: Res<Model>, worker: Res<Worker<Outlook>>, mut region: Region<Lines>) {
    let game = model.game();
    region.show((model.mode() == Mode::Analysis).then(|| Lines {
        outlook: worker.answer().cloned().unwrap_or_default(),
        to_move: game.to_move(),
        outcome: game.outcome(),
        size: game.variant().size(),
    }));
}

/// Short enough for a square: "62%", or a word for what is proven.
pub(super) fn verdict(standing: Standing, player: Player) -> String {
    match standing {
        Standing::Won(winner) if winner == player => "win".to_owned(),
        Standing::Won(_) => "loss".to_owned(),
        Standing::Drawn => "draw".to_owned(),
        Standing::Estimated(_) => standing.chance(player).to_string(),
    }
}

impl View for Lines {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let Outlook { ref candidates, depth, is_final } = self.outlook;
        cards::card(ui, |ui| {
            let Some(player) = self.to_move else {
                let title = self
                    .outcome
                    .winner()
                    .map_or("It’s a draw".to_owned(), |winner| format!("{winner} has won"));
                return cards::heading(ui, &title, None);
            };
            ui.nest(row(8.0), |ui| {
                ui.mark(player, 14.0, ui.theme.player(player));
                ui.text("Best moves", Type::LABEL, ui.theme.quiet_ink);
                ui.spacer();
                let state =
                    if is_final { "Done".to_owned() } else { format!("Thinking, depth {depth}") };
                ui.text(state, Type::NOTE.sized(13.0), ui.theme.quiet_ink);
            });
            // Always of one height, so that the move list keeps still.
            let rows = Node {
                height: px(3.0 * ROW_HEIGHT + 10.0),
                margin: UiRect::horizontal(px(-8)),
                ..column(5.0)
            };
            ui.nest(rows, |ui| {
                candidates.iter().for_each(|candidate| self.row(ui, candidate, player))
            });
        });
    }
}

impl Lines {
    fn row(&self, ui: &mut Ui, candidate: &Candidate, player: Player) {
        let (theme, action) = (ui.theme, Action::Game(Intent::Play(candidate.line[0])));
        let mut names =
            candidate.line.iter().map(|&point| PointName::of(point, self.size).to_string());
        let first = names.next().unwrap_or_default();
        let length =
            candidate.moves_to_win.map_or_else(String::new, |moves| format!(" in {moves}"));
        let node = Node {
            height: px(ROW_HEIGHT),
            padding: UiRect::horizontal(px(8)),
            border_radius: BorderRadius::all(px(7)),
            ..row(8.0)
        };
        let control =
            (Name::new(format!("Play {first}")), Control::Button(action), Stop::Button(action));
        ui.nest((node, control, Look::tinted(theme.card, theme)), |ui| {
            ui.nest(Node { overflow: Overflow::clip_x(), ..sharing(column(2.0)) }, |ui| {
                ui.text(
                    format!("{first} · {}{length}", verdict(candidate.standing, player)),
                    Type::HEADING.sized(16.0),
                    theme.ink,
                );
                ui.text(
                    names.take(MOVES_SHOWN - 1).collect::<Vec<_>>().join(" "),
                    Type::NOTE.sized(13.0),
                    theme.quiet_ink,
                );
            });
            cards::pill(ui, candidate.standing.certainty());
        });
    }
}
