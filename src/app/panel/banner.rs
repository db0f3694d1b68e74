//! The result of the game, or why the computer is waiting. It never covers the board.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::model::{Intent, LessonIntent, Mode, Model};
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::theme::Theme;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column, row, sharing, sized};
use crate::app::verdict::Verdict;
use crate::app::words::{self, People};
use crate::rules::{Outcome, Player, Seat, Setup};

#[derive(PartialEq)]
pub(super) enum Banner {
    Result {
        winner: Option<Player>,
        /// Such as "You win".
        feat: String,
        /// Who ran out of time, if anyone.
        flagged: Option<String>,
        /// Such as "You start".
        next_starter: String,
        setup: Setup,
    },
    /// It is the computer's turn, but a move would wipe out the ones that follow.
    Paused,
    /// It is the computer's turn at the end of an opened game.
    Unfinished,
    /// The opened game has clocks or an opening to go on with.
    Adjourned,
}

impl Banner {
    fn of(
        model: &Model,
        (verdict, around): (&Verdict, &Surroundings),
        has_stones: bool,
    ) -> Option<Self> {
        let series = model.series();
        let (named, usual) =
            (People::of(series.agreed(), false), |mark| series.sitting().usual_mark(mark));
        match verdict.outcome {
            _ if model.mode() != Mode::Play => None,
            _ if around.can_resume => Some(Self::Adjourned),
            Outcome::Ongoing if model.awaits_human() || model.program_to_move().is_some() => None,
            Outcome::Ongoing if series.sitting().has_later_steps() => Some(Self::Paused),
            Outcome::Ongoing => Some(Self::Unfinished),
            // The players' cards tell it, and the next game is none of its business.
            _ if model.opened().is_some() => None,
            outcome => Some(Self::Result {
                winner: outcome.winner(),
                feat: outcome
                    .winner()
                    .map(|winner| named.does(usual(winner), "win"))
                    .unwrap_or_default(),
                flagged: outcome
                    .winner()
                    .filter(|_| series.sitting().is_lost_on_time())
                    .map(|winner| words::side_name(winner.opponent(), series.setup())),
                next_starter: People::of(series.agreed(), has_stones)
                    .does(series.next_starter(), "start"),
                setup: series.setup(),
            }),
        }
    }

    /// What a review would answer.
    fn question(&self) -> Option<&'static str> {
        let Self::Result { winner, setup, ref flagged, .. } = *self else { return None };
        Some(match winner {
            Some(_) if flagged.is_some() => "Review the game",
            Some(winner) if setup.lone_human() == Some(winner.opponent()) => "Why did I lose?",
            Some(_) => "Which move decided it?",
            None => "Was there a win?",
        })
    }

    const fn action(&self) -> Action {
        match self {
            Self::Result { .. } => Action::Offer(Intent::NewGame),
            Self::Paused | Self::Unfinished => Action::Game(Intent::PlayOn),
            Self::Adjourned => Action::Game(Intent::Resume),
        }
    }
}

/// What the banner's button does, if there is a banner.
pub(in crate::app) fn banner_action(
    model: &Model,
    facts: (&Verdict, &Surroundings),
) -> Option<Action> {
    Banner::of(model, facts, false).map(|banner| banner.action())
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_banner.in_set(Stage::Sync));
}

fn show_banner(
    model: Res<Model>,
    (verdict, around): (Res<Verdict>, Res<Surroundings>),
    theme: Res<Theme>,
    mut region: Region<Banner>,
) {
    region.show(Banner::of(&model, (&verdict, &around), theme.black.is_some()));
}

impl View for Banner {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        let (title, note, (ground, ink), label) = match *self {
            Self::Result { winner, ref feat, ref flagged, ref next_starter, setup } => (
                winner.map_or("It’s a draw".to_owned(), |winner| {
                    let cheer = if setup.seats[winner] == Seat::Human { "!" } else { "" };
                    format!("{feat}{cheer}")
                }),
                match flagged {
                    Some(loser) => format!("{loser} ran out of time. {next_starter} next."),
                    None => format!("{next_starter} next"),
                },
                winner.map_or((theme.highlight, theme.ink), |winner| {
                    (theme.player(winner), theme.card)
                }),
                "Play again",
            ),
            Self::Adjourned => (
                "Unfinished".to_owned(),
                "Go on with its opening rule and its clocks".to_owned(),
                (theme.highlight, theme.ink),
                "Resume",
            ),
            Self::Paused | Self::Unfinished => (
                "Paused".to_owned(),
                if *self == Self::Paused { "At an earlier move" } else { "The computer is next" }
                    .to_owned(),
                (theme.button, theme.ink),
                "Play on",
            ),
        };
        let padding = UiRect::new(px(18), px(14), px(14), px(14));
        ui.card(Node { padding, ..column(10.0) }, |ui| {
            ui.nest(row(8.0), |ui| {
                ui.nest(sharing(column(2.0)), |ui| {
                    ui.paragraph(title, Type::TITLE.sized(22.0), ink);
                    ui.paragraph(note, Type::NOTE, ink);
                });
                ui.button(label, self.action(), Emphasis::Paper, sized(108.0, 46.0));
            });
            let review = Action::Offer(Intent::Lesson(LessonIntent::Review));
            ui.buttons(self.question().map(|question| (question, review, Emphasis::Paper)));
        })
        .insert(BackgroundColor(ground));
    }
}
