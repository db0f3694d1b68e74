//! Turns the mouse and the keys into moves.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::input::{Device, KeyPress, Pointer};
use crate::app::layout::Layout;
use crate::app::model::{Intent, Mode, Model};
use crate::app::panel::banner_action;
use crate::app::preferences::Preferred;
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::surroundings::Surroundings;
use crate::app::ui::{Focus, FocusKeys, Stop};
use crate::app::verdict::Verdict;
use crate::rules::{Direction, Game, Point};

/// The square that the pointer or the keyboard's cursor is on.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Aim(pub Option<Point>);

/// The square that has been clicked once, where moves have to be confirmed.
#[derive(Resource, Debug, Default)]
pub(in crate::app) struct Selected(pub Option<Point>);

/// Where the keys left the cursor. `None` until they are used on this board.
#[derive(Resource, Default)]
struct KeyCursor(Option<Point>);

impl KeyCursor {
    fn on(&self, game: &Game) -> Point {
        let size = game.variant().size();
        let placed = self.0.filter(|&point| size.contains(point));
        placed.or(game.played().last().copied()).unwrap_or(size.centre())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .init_resource::<Selected>()
        .init_resource::<KeyCursor>()
        .add_systems(
            Update,
            (
                (pick_with_mouse, pick_with_keys.after(FocusKeys)).in_set(Stage::Pick),
                take_aim.in_set(Stage::Detect),
            ),
        );
}

fn pick_with_mouse(
    (pointer, layout, screen): (Res<Pointer>, Res<Layout>, Res<Screen>),
    (model, preferred, mut selected): (Res<Model>, Res<Preferred>, ResMut<Selected>),
    mut intents: MessageWriter<Intent>,
) {
    let Some(position) = pointer.pressed_at().filter(|_| screen.is_playing()) else { return };
    let (clicked, before) = (layout.point_at(position), selected.0.take());
    // In the editor and in analysis no move is final.
    if preferred.confirms_moves
        && matches!(model.mode(), Mode::Play | Mode::Exercise)
        && clicked != before
    {
        selected.0 = clicked.filter(|&point| model.mark_for(point).is_some());
    } else {
        intents.write_batch(clicked.map(Intent::Play));
    }
}

fn pick_with_keys(
    mut keys: MessageReader<KeyPress>,
    (model, verdict, screen, aim): (Res<Model>, Res<Verdict>, Res<Screen>, Res<Aim>),
    around: Res<Surroundings>,
    (mut cursor, mut focus, mut device): (ResMut<KeyCursor>, ResMut<Focus>, ResMut<Device>),
    mut intents: MessageWriter<Intent>,
) {
    let game = model.game();
    for press in keys.read().filter(|_| screen.is_playing()) {
        let from = aim.0.unwrap_or_else(|| cursor.on(game));
        let step = |direction| game.variant().size().step(from, direction).unwrap_or(from);
        let (point, stop) = match press.key {
            Key::ArrowLeft => (step(Direction::RIGHT.reversed()), Stop::Board),
            Key::ArrowRight => (step(Direction::RIGHT), Stop::Board),
            Key::ArrowUp => (step(Direction::DOWN.reversed()), Stop::Board),
            Key::ArrowDown => (step(Direction::DOWN), Stop::Board),
            Key::Enter | Key::Space if focus.0 == Stop::Board && !press.is_repeat => {
                // With no square aimed at, this only brings the cursor into view.
                intents.write_batch(aim.0.map(Intent::Play));
                // A key meant as a move must not wipe away a result that has just appeared.
                (from, banner_action(&model, (&verdict, &around)).map_or(Stop::Board, Stop::Button))
            }
            _ => continue,
        };
        (cursor.0, focus.0, *device) = (Some(point), stop, Device::Keyboard);
    }
}

fn take_aim(
    (pointer, device, focus): (Res<Pointer>, Res<Device>, Res<Focus>),
    (model, layout, screen): (Res<Model>, Res<Layout>, Res<Screen>),
    mut cursor: ResMut<KeyCursor>,
    (mut aim, mut selected): (ResMut<Aim>, ResMut<Selected>),
) {
    selected.0.take_if(|_| model.is_changed() || *device == Device::Keyboard);
    if model.is_changed() && model.game().all_moves().is_empty() {
        cursor.0 = None;
    }
    let point = match *device {
        Device::Pointer => pointer.position.and_then(|position| layout.point_at(position)),
        Device::Keyboard => (focus.0 == Stop::Board).then(|| cursor.on(model.game())),
    };
    aim.set_if_neq(Aim(point.filter(|_| screen.is_playing())));
}
