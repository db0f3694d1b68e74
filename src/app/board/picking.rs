//! Turns the mouse and the keys into moves.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::app::input::{Device, KeyPress, Pointer};
use crate::app::layout::Layout;
use crate::app::model::{Intent, Model};
use crate::app::screen::Screen;
use crate::app::stage::Stage;
use crate::app::ui::{Focus, Stop};
use crate::rules::{Direction, Game, Point};

/// The square that the pointer or the keyboard's cursor is on.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Aim(pub Option<Point>);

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
    app.init_resource::<Aim>().init_resource::<KeyCursor>().add_systems(
        Update,
        (
            (pick_with_mouse, pick_with_keys).in_set(Stage::Pick),
            take_aim.after(Stage::Detect).before(Stage::Sync),
        ),
    );
}

fn pick_with_mouse(
    (pointer, layout, screen): (Res<Pointer>, Res<Layout>, Res<Screen>),
    mut intents: MessageWriter<Intent>,
) {
    let position = pointer.pressed_at().filter(|_| screen.is_playing());
    intents.write_batch(position.and_then(|position| layout.point_at(position)).map(Intent::Play));
}

fn pick_with_keys(
    mut keys: MessageReader<KeyPress>,
    (model, screen, aim): (Res<Model>, Res<Screen>, Res<Aim>),
    (mut cursor, mut focus, mut device): (ResMut<KeyCursor>, ResMut<Focus>, ResMut<Device>),
    mut intents: MessageWriter<Intent>,
) {
    let game = model.game();
    for press in keys.read().filter(|_| screen.is_playing()) {
        let from = aim.0.unwrap_or_else(|| cursor.on(game));
        let step = |direction| game.variant().size().step(from, direction).unwrap_or(from);
        cursor.0 = Some(match press.key {
            Key::ArrowLeft => step(Direction::RIGHT.reversed()),
            Key::ArrowRight => step(Direction::RIGHT),
            Key::ArrowUp => step(Direction::DOWN.reversed()),
            Key::ArrowDown => step(Direction::DOWN),
            Key::Enter | Key::Space if focus.0 == Stop::Board && !press.is_repeat => {
                intents.write(intent_of_enter(&model, from));
                from
            }
            _ => continue,
        });
        (focus.0, *device) = (Stop::Board, Device::Keyboard);
    }
}

/// When there is no move to make, Enter does what the banner offers.
fn intent_of_enter(model: &Model, point: Point) -> Intent {
    match model.game().to_move() {
        None => Intent::NewGame,
        Some(_) if model.awaits_human() => Intent::Play(point),
        Some(_) => Intent::PlayOn,
    }
}

fn take_aim(
    (pointer, device, focus): (Res<Pointer>, Res<Device>, Res<Focus>),
    (model, layout, screen): (Res<Model>, Res<Layout>, Res<Screen>),
    mut cursor: ResMut<KeyCursor>,
    mut aim: ResMut<Aim>,
) {
    if model.is_changed() && model.game().all_moves().is_empty() {
        cursor.0 = None;
    }
    let point = match *device {
        Device::Pointer => pointer.position.and_then(|position| layout.point_at(position)),
        Device::Keyboard => (focus.0 == Stop::Board).then(|| cursor.on(model.game())),
    };
    aim.set_if_neq(Aim(point.filter(|_| screen.is_playing())));
}
