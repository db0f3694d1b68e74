//! The graph of winning chances, and the review's progress. A click on it goes to that move.

use bevy::prelude::*;

use super::{CoachAction, Reviewer, cards};
use crate::app::action::Action;
use crate::app::layout::Layout;
use crate::app::model::{Mode, Model};
use crate::app::stage::Stage;
use crate::app::theme::blend;
use crate::app::ui::{Control, Emphasis, Region, Type, Ui, View, placed, row, sized};
use crate::coach::{Certainty, Standing};
use crate::rules::Player;

const HEIGHT: f32 = 76.0;
/// For the marks that label the top and the bottom.
const GUTTER: f32 = 20.0;

#[derive(PartialEq)]
pub(in crate::app) struct Graph {
    standings: Vec<Option<Standing>>,
    mistakes: Vec<usize>,
    played: usize,
    /// Whose chances rise towards the top.
    viewer: Player,
    width: f32,
    work: Work,
}

#[derive(PartialEq)]
enum Work {
    Running { percent: usize },
    Cancelled,
    Finished,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_graph.in_set(Stage::Sync));
}

fn show_graph(
    (model, reviewer, layout): (Res<Model>, Res<Reviewer>, Res<Layout>),
    mut region: Region<Graph>,
) {
    let review = reviewer.answer();
    region.show((model.mode() == Mode::Review).then(|| {
        Graph {
            standings: review.map(|review| review.standings.clone()).unwrap_or_default(),
            mistakes: review
                .iter()
                .flat_map(|review| &review.mistakes)
                .map(|mistake| mistake.number)
                .collect(),
            played: model.game().played().len(),
            viewer: model.series().setup().lone_human().unwrap_or(Player::X),
            width: layout.panel.width() / layout.zoom - 2.0 * cards::PADDING - GUTTER,
            work: match review {
                Some(review) if review.is_finished() => Work::Finished,
                _ if reviewer.is_cancelled() => Work::Cancelled,
                _ => Work::Running { percent: review.map_or(0, |review| review.percent_done) },
            },
        }
    }));
}

impl View for Graph {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        cards::card(ui, |ui| {
            ui.nest(Node { height: px(28), ..row(4.0) }, |ui| self.heading(ui));
            ui.nest(Node { margin: UiRect::bottom(px(2)), ..row(0.0) }, |ui| {
                let ends = Node {
                    flex_direction: FlexDirection::Column,
                    justify_content: JustifyContent::SpaceBetween,
                    ..sized(GUTTER, HEIGHT + 8.0)
                };
                ui.nest(ends, |ui| {
                    for player in [self.viewer, self.viewer.opponent()] {
                        ui.mark(player, 10.0, ui.theme.player(player));
                    }
                });
                // Taller than the plot, since proven results lie on its very edges.
                let plot = (sized(self.width, HEIGHT + 16.0), Name::new("Graph"), Control::Graph);
                ui.nest(plot, |ui| self.plot(ui))
                    .entry::<Node>()
                    .and_modify(|mut node| node.margin = UiRect::vertical(px(-4)));
            });
        });
    }
}

impl Graph {
    fn heading(&self, ui: &mut Ui) {
        let (theme, small) = (ui.theme, Type::NOTE.sized(12.0));
        let title = match self.work {
            Work::Running { percent } => format!("Reviewing… {percent}%"),
            Work::Cancelled => "Cancelled".to_owned(),
            Work::Finished => "Winning chances".to_owned(),
        };
        ui.text(title, Type::LABEL.sized(14.5), theme.quiet_ink);
        ui.spacer();
        let mut button = |label, action| {
            _ = ui.button(label, Action::Coach(action), Emphasis::Plain, sized(104.0, 28.0))
        };
        match self.work {
            Work::Running { .. } => button("Cancel", CoachAction::CancelReview),
            Work::Cancelled => button("Start again", CoachAction::RestartReview),
            Work::Finished => {
                for certainty in [Certainty::Estimated, Certainty::Proven] {
                    let (width, ink) = self.pen(certainty, ui);
                    ui.add((
                        Node { margin: UiRect::left(px(2)), ..sized(10.0, width) },
                        BackgroundColor(ink),
                    ));
                    ui.text(certainty.name(), small, theme.quiet_ink);
                }
            }
        }
    }

    fn pen(&self, certainty: Certainty, ui: &Ui) -> (f32, Color) {
        match certainty {
            Certainty::Proven => (4.5, ui.theme.player(self.viewer)),
            Certainty::Estimated => (1.6, ui.theme.player(self.viewer)),
        }
    }

    fn across(&self, played: usize) -> f32 {
        self.width * played as f32 / self.standings.len().saturating_sub(1).max(1) as f32
    }

    fn point(&self, played: usize) -> Option<(Vec2, Certainty)> {
        let standing = (*self.standings.get(played)?)?;
        let down = f32::from(standing.chance(self.viewer).for_other_side().percent()) / 100.0;
        Some((Vec2::new(self.across(played), 8.0 + HEIGHT * down), standing.certainty()))
    }

    fn plot(&self, ui: &mut Ui) {
        let (theme, hair) = (ui.theme, ui.snap(1.0));
        let middle = Rect::new(0.0, 8.0 + HEIGHT / 2.0, self.width, 8.0 + HEIGHT / 2.0 + hair);
        ui.add((placed(middle), BackgroundColor(theme.grid)));
        if !self.standings.is_empty() {
            let now = Rect::new(
                self.across(self.played),
                2.0,
                self.across(self.played) + hair,
                HEIGHT + 14.0,
            );
            ui.add((placed(now), BackgroundColor(blend(theme.card, theme.ink, 0.6))));
        }
        for played in 1..self.standings.len() {
            if let Some(((from, first), (to, second))) =
                self.point(played - 1).zip(self.point(played))
            {
                let (width, ink) =
                    self.pen(if first == second { first } else { Certainty::Estimated }, ui);
                ui.stroke(from, to, width, ink);
            }
        }
        for (centre, _) in self.mistakes.iter().filter_map(|&number| self.point(number)) {
            let dot = Node {
                border: UiRect::all(px(1.5)),
                border_radius: BorderRadius::MAX,
                ..placed(Rect::from_center_size(centre, Vec2::splat(11.0)))
            };
            ui.add((dot, BackgroundColor(theme.ink), BorderColor::all(theme.card)));
        }
    }
}
