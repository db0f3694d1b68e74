//! What controls and keys can ask for, and the system that carries it out.

use bevy::prelude::*;

use super::alerts::Alerts;
use super::bots::BotAction;
use super::coaching::CoachAction;
use super::files::FileAction;
use super::lists::ListAction;
use super::menu::{Draft, Field};
use super::model::{Intent, LessonIntent, Model};
use super::preferences::Preferred;
use super::screen::{Dialog, Page, Screen};
use super::stage::Stage;
use super::theme::Theme;
use super::ui::{Adjustment, Dial};

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub(super) enum Action {
    Game(Intent),
    /// The same, from a card. A button is known by its action, and the two can show together.
    Offer(Intent),
    Coach(CoachAction),
    Bot(BotAction),
    /// The next or the last game of the opened file, or variation of the last move.
    StepGame(Step),
    StepVariation(Step),
    /// Brings this share of the way down the list into view.
    Scroll(f32),
    File(FileAction),
    List(ListAction),
    OpenMenu,
    /// Closes the lesson as well.
    LeaveForMenu,
    Adjust(Dial, Adjustment),
    PlayDraft,
    /// Opens the editor on an empty board of the menu's game.
    SetUpDraft,
    /// Opens it on the position that is showing.
    EditPosition,
    Continue,
    Show(Dialog),
    ShowHelp,
    /// Closes the help, the dialog or the list, whichever is on top.
    Back,
    DismissAlert,
    SwitchTheme,
    Quit,
    /// For a card that keeps clicks from what is behind it.
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Back,
    Forward,
}

impl Step {
    /// The place next to `place` in a ring of `count`.
    pub(super) const fn around(self, place: usize, count: usize) -> usize {
        match self {
            Self::Back => (place + count - 1) % count,
            Self::Forward => (place + 1) % count,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, carry_out_actions.in_set(Stage::Dispatch));
}

pub(super) fn carry_out_actions(
    mut actions: MessageReader<Action>,
    (mut screen, mut draft, mut alerts): (ResMut<Screen>, ResMut<Draft>, ResMut<Alerts>),
    (model, theme, mut preferred): (Res<Model>, Res<Theme>, ResMut<Preferred>),
    mut intents: MessageWriter<Intent>,
    mut exit: MessageWriter<AppExit>,
) {
    for &action in actions.read() {
        match action {
            Action::Game(intent) | Action::Offer(intent) => _ = intents.write(intent),
            Action::StepGame(step) => {
                let index =
                    model.study().map(|study| step.around(study.chosen(), study.records().len()));
                intents.write_batch(index.map(Intent::ChooseGame));
            }
            Action::StepVariation(step) => _ = intents.write_batch(other_variation(&model, step)),
            // The lists, the files, the bots and the coach read these themselves.
            Action::Scroll(_)
            | Action::Coach(_)
            | Action::Bot(_)
            | Action::File(_)
            | Action::List(_)
            | Action::Nothing => {}
            Action::OpenMenu | Action::LeaveForMenu => {
                intents.write_batch(
                    (action == Action::LeaveForMenu).then_some(Intent::Lesson(LessonIntent::Leave)),
                );
                draft.adopt(model.own().series.agreed());
                screen.page = Page::Menu;
            }
            Action::Adjust(Dial::Menu(field), adjustment) => {
                draft.adjust(field, adjustment);
                if let Some(mark) = draft.lacks_command().filter(|_| field == Field::Bot) {
                    screen.dialog = Some(Dialog::Command(mark));
                }
            }
            Action::Adjust(Dial::Setting(setting), adjustment) => {
                preferred.adjust(setting, adjustment)
            }
            Action::SetUpDraft | Action::EditPosition => {
                let is_blank = action == Action::SetUpDraft;
                let setup = match is_blank {
                    true => draft.setup(),
                    false => {
                        draft.carried_over(model.own().series.agreed(), model.game().variant())
                    }
                };
                intents.write(Intent::Lesson(LessonIntent::Edit { setup, is_blank }));
                screen.show_game();
            }
            Action::PlayDraft if let Some(mark) = draft.lacks_command() => {
                screen.dialog = Some(Dialog::Command(mark))
            }
            Action::PlayDraft => {
                intents.write(Intent::Start(draft.setup()));
                screen.show_game();
            }
            Action::Continue => screen.show_game(),
            Action::Show(dialog) => screen.dialog = Some(dialog),
            Action::ShowHelp => screen.shows_help = true,
            Action::Back => screen.close_top(),
            Action::DismissAlert => alerts.dismiss(),
            Action::SwitchTheme => preferred.theme = Some(theme.shade.other()),
            Action::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

/// An alternative to the last move or, if it has none, to the next.
fn other_variation(model: &Model, step: Step) -> Option<Intent> {
    let (study, now) = (model.study()?, model.game().played().len());
    now.checked_sub(1).into_iter().chain([now]).find_map(|played| {
        let branches = Some(study.branches(played)).filter(|branches| branches.len() > 1)?;
        let place = branches.iter().position(|branch| branch.is_followed);
        Some(Intent::TakeBranch {
            played,
            index: place.map_or(0, |place| step.around(place, branches.len())),
        })
    })
}
