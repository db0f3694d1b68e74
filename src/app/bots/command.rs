//! The dialog for a bot's command. Given over the board, it takes the seat in mid-game.

use bevy::prelude::*;

use super::{BotAction, Bots};
use crate::app::action::{Action, carry_out_actions};
use crate::app::files::FileAction;
use crate::app::input::KeyPress;
use crate::app::menu::Draft;
use crate::app::model::Intent;
use crate::app::screen::{Dialog, Page, Screen};
use crate::app::stage::Stage;
use crate::app::ui::{
    Emphasis, Focus, FocusKeys, Region, Stop, TextField, Type, Ui, View, row, sized, spawn_dialog,
};
use crate::protocol::CommandLine;
use crate::rules::Player;

const HINT: &str = "The program and its arguments, as in “python3 bots/bot.py”. Put \
    quotes around a path that has spaces. No shell runs it.";

#[derive(Resource, Clone, Default, PartialEq)]
pub(in crate::app) struct CommandField {
    pub text: TextField,
    /// The usual mark of the seat, while the dialog is open.
    seat: Option<Player>,
    is_refused: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandField>()
        .add_systems(Startup, spawn_dialog::<CommandField>)
        .add_systems(
            Update,
            (
                type_command.before(FocusKeys).in_set(Stage::Pick),
                submit_command.after(carry_out_actions).in_set(Stage::Dispatch),
                show_dialog.in_set(Stage::Sync),
            ),
        );
}

fn type_command(
    mut keys: MessageReader<KeyPress>,
    (screen, focus): (Res<Screen>, Res<Focus>),
    mut field: ResMut<CommandField>,
    mut actions: MessageWriter<Action>,
) {
    let has_keys = field.seat.is_some() && screen.has_field() && focus.0 == Stop::Field;
    for press in keys.read().filter(|_| has_keys) {
        if press.is_paste() {
            actions.write(Action::File(FileAction::Paste));
        } else {
            field.text.press(press);
        }
    }
}

fn submit_command(
    mut actions: MessageReader<Action>,
    (mut field, mut screen): (ResMut<CommandField>, ResMut<Screen>),
    (mut draft, mut bots): (ResMut<Draft>, ResMut<Bots>),
    mut intents: MessageWriter<Intent>,
) {
    let is_submitted = actions.read().any(|&action| action == Action::Bot(BotAction::Submit));
    let Some(mark) = field.seat.filter(|_| is_submitted) else { return };
    let text = field.text.text().trim().to_owned();
    field.is_refused = !text.is_empty() && CommandLine::parse(&text).is_none();
    if !field.is_refused {
        draft.bots[mark] = text;
        let is_in_game = screen.page == Page::Game;
        intents.write_batch(is_in_game.then(|| Intent::RenameBot(mark, draft.bot_name(mark))));
        bots.worker.forget();
        screen.close_top();
    }
}

fn show_dialog(
    (screen, draft): (Res<Screen>, Res<Draft>),
    mut field: ResMut<CommandField>,
    mut region: Region<CommandField>,
) {
    let seat = if let Some(Dialog::Command(mark)) = screen.dialog { Some(mark) } else { None };
    if field.seat != seat {
        let text = seat.map(|mark| TextField::holding(&draft.bots[mark])).unwrap_or_default();
        *field = CommandField { text, seat, is_refused: false };
    }
    region.show(seat.map(|_| field.clone()));
}

impl View for CommandField {
    fn build(&self, ui: &mut Ui) {
        ui.dialog("The bot’s command", 680.0, |ui| {
            ui.paragraph(HINT, Type::NOTE, ui.theme.quiet_ink);
            ui.field(&self.text);
            ui.nest(row(10.0), |ui| {
                if self.is_refused {
                    ui.text("A quote is left open.", Type::LABEL, ui.theme.ink);
                }
                ui.spacer();
                ui.button("Cancel", Action::Back, Emphasis::Plain, sized(130.0, 46.0));
                ui.button(
                    "Use it",
                    Action::Bot(BotAction::Submit),
                    Emphasis::Strong,
                    sized(150.0, 46.0),
                );
            });
        });
    }
}
