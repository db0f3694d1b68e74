//! Analysis: the best three lines, for as long as the position stays.

use bevy::prelude::*;

use crate::app::board::MarkIcon;
use crate::app::game::{GameView, Intent, Mode, Model, Worker};
use crate::app::platform::{Reporter, Stage};
use crate::app::ui::{Paint, TabStop, Type, Ui, View};
use crate::coach::{self, AnalysisSnapshot, Candidate, Effort};
use crate::text::tr;

const ROWS: usize = 3;
const ROW_HEIGHT: f32 = 50.0;
const MOVES_SHOWN: usize = 8;

pub(super) type Analyser = Worker<AnalysisSnapshot>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analyser>().add_systems(Update, schedule_analysis.in_set(Stage::Schedule));
}

fn schedule_analysis(model: Res<Model>, view: Res<GameView>, mut analyser: ResMut<Analyser>) {
    let is_wanted = matches!(model.mode(), Mode::Analysis) && *view != GameView::Hidden;
    analyser.keep(is_wanted.then(|| model.revision()), || {
        let game = model.game().clone();
        move |reporter: &Reporter<_>| {
            coach::analyse(&game, &Effort::full(reporter.stop.clone()), |it| reporter.post(it));
        }
    });
    analyser.collect();
}

pub(crate) fn analysis_card(ui: &mut Ui) {
    let mut card = ui.panel_card(Paint::Card).when(|v| matches!(v.mode(), Mode::Analysis));
    card.line(Type::HEADING, |v: View| match v.game().outcome().winner() {
        Some(winner) => Some(tr!(v.l, "has-won", winner = winner)),
        None => v.game().to_move().is_none().then(|| tr!(v.l, "its-a-draw")),
    });
    let mut lines = card.column(8.0).when(|v| v.game().to_move().is_some());
    let mut heading = lines.row(8.0);
    heading.mark(14.0, |v| MarkIcon::of(v.game().next_mover()));
    heading.line(Type::LABEL, "best-moves").quiet().grow();
    heading.line(Type::NOTE.sized(13.0), progress).quiet();
    // Always of one height, so that the move list keeps still.
    let rows = lines.column(5.0).height(ROWS as f32 * (ROW_HEIGHT + 5.0) - 5.0);
    let mut rows = rows.margin(UiRect::horizontal(px(-8)));
    (0..ROWS).for_each(|index| candidate_row(&mut rows, index));
}

fn progress(v: View) -> String {
    match v.res::<Analyser>().answer() {
        Some(snapshot) if snapshot.is_final => tr!(v.l, "done"),
        _ if v.res::<Analyser>().is_stopped() => tr!(v.l, "stopped"),
        snapshot => tr!(v.l, "analysis-depth", depth = snapshot.map_or(0, |it| it.depth)),
    }
}

fn candidate_row(ui: &mut Ui, index: usize) {
    let row = ui.row(8.0).height(ROW_HEIGHT).pad(8.0, 0.0).pressable().insert(TabStop);
    let (row, it) =
        row.showing(move |v| v.res::<Analyser>().answer()?.candidates.get(index).cloned());
    let mut row = row
        .named(move |v: View| tr!(v.l, "analysis-play", point = v.name_of(it.get(v).line[0])))
        .intends_if(move |v| Some(Intent::play(it.get(v).line[0])));
    let mut lines = row.column(2.0).clipped();
    lines.line(Type::HEADING.sized(16.0), move |v: View| verdict(it.get(v), v));
    let rest = move |v: View| {
        let moves = it.get(v).line.iter().take(MOVES_SHOWN).skip(1);
        moves.map(|&point| v.name_of(point)).collect::<Vec<_>>().join(" ")
    };
    lines.line(Type::NOTE.sized(13.0), rest).quiet();
    row.badge(move |v| Some(it.get(v).standing.certainty()));
}

/// Such as "h8 · 62%", or "c3 · win in 2".
fn verdict(Candidate { line, standing, moves_to_win }: &Candidate, v: View) -> String {
    let result = v.l.short_result(*standing, v.game().next_mover());
    let length = moves_to_win.map(|moves| tr!(v.l, "result-in", result = result, moves = moves));
    v.l.dotted([v.name_of(line[0]), length.unwrap_or(result)])
}
