//! The tools of the position editor, and the ways out of it.

use bevy::prelude::*;

use crate::app::action::Action;
use crate::app::model::{Brush, EditorIntent, Intent, LessonIntent, Mode, Model};
use crate::app::screen::Dialog;
use crate::app::stage::Stage;
use crate::app::ui::{Emphasis, Region, Type, Ui, View, column};
use crate::rules::{Outcome, Player};

#[derive(PartialEq)]
pub(super) struct Tools {
    brush: Brush,
    to_move: Player,
    /// The one who starts comes first.
    sides: [Player; 2],
    remark: String,
}

#[derive(PartialEq)]
pub(super) struct Footer {
    can_undo: bool,
    can_clear: bool,
    can_play: bool,
    /// For a lone person to choose from.
    sides: Option<[Player; 2]>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_editor.in_set(Stage::Sync));
}

fn show_editor(model: Res<Model>, (mut tools, mut footer): (Region<Tools>, Region<Footer>)) {
    let (editor, game) =
        (model.lessons().editor().filter(|_| model.mode() == Mode::Editor), model.game());
    let sides = [game.black(), game.black().opponent()];
    tools.show(editor.map(|editor| {
        let remark = match game.outcome().winner() {
            _ if editor.has_refused => "No game can have a winning line for both sides.".to_owned(),
            Some(winner) => format!("{winner} has already won. Remove a mark to play on."),
            None if game.outcome() == Outcome::Draw => {
                "The board is full. Remove a mark to play on.".to_owned()
            }
            None => {
                sides.map(|side| format!("{side} has {}", game.board().count(side))).join(", and ")
                    + "."
            }
        };
        Tools { brush: editor.brush, to_move: game.next_mover(), sides, remark }
    }));
    footer.show(editor.map(|editor| Footer {
        can_undo: editor.can_undo(),
        can_clear: game.board().marks().next().is_some(),
        can_play: game.to_move().is_some(),
        sides: model.series().setup().lone_human().map(|_| sides),
    }));
}

const fn edit(intent: EditorIntent) -> Action {
    Action::Game(Intent::Edit(intent))
}

impl View for Tools {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        let theme = ui.theme;
        let (only, moves) = (
            self.sides.map(|side| format!("Only {side}")),
            self.sides.map(|side| format!("{side} to move")),
        );
        let brush = |label, brush| {
            (label, edit(EditorIntent::Use(brush)), Emphasis::strong_if(brush == self.brush))
        };
        ui.card(Node { padding: UiRect::all(px(16)), ..column(10.0) }, |ui| {
            ui.paragraph(
                "Click an empty square to place a mark. Click a mark to remove it.",
                Type::BODY,
                theme.ink,
            );
            ui.text("Place", Type::LABEL, theme.quiet_ink);
            ui.buttons([brush("Both in turn", Brush::InTurn)]);
            ui.buttons(
                only.iter().zip(self.sides).map(|(label, side)| brush(label, Brush::Only(side))),
            );
            ui.text("Whose turn", Type::LABEL, theme.quiet_ink);
            ui.buttons(moves.iter().zip(self.sides).map(|(label, side)| {
                (
                    label.as_str(),
                    edit(EditorIntent::GiveMove(side)),
                    Emphasis::strong_if(side == self.to_move),
                )
            }));
            ui.paragraph(&self.remark, Type::NOTE, theme.ink);
        });
    }
}

impl View for Footer {
    const NAMES_SIDES: bool = true;

    fn build(&self, ui: &mut Ui) {
        ui.buttons([
            ("Undo", edit(EditorIntent::Undo), Emphasis::plain_if(self.can_undo)),
            ("Clear", edit(EditorIntent::Clear), Emphasis::plain_if(self.can_clear)),
            ("File", Action::Show(Dialog::FileMenu), Emphasis::Plain),
            (
                "Analyse",
                Action::Game(Intent::Lesson(LessonIntent::Analyse)),
                Emphasis::plain_if(self.can_play),
            ),
        ]);
        let ways = match self.sides {
            Some(sides) => sides.map(|side| (format!("Play as {side}"), side)).into(),
            None => vec![("Play from here".to_owned(), Player::X)],
        };
        let emphasis = if self.can_play { Emphasis::Strong } else { Emphasis::Disabled };
        ui.buttons(ways.iter().map(|(label, side)| {
            (label.as_str(), Action::Game(Intent::PlayPosition(*side)), emphasis)
        }));
    }
}
