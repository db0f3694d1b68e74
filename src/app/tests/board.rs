//! Picking with the mouse, and what the board then shows.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::Shape;

use super::driver::{Driver, variant};
use crate::app::board::{Animation, Cell, Highlight, Strike};
use crate::app::game::Verdict;
use crate::rules::{Outcome, Player, Point, Seat};

fn friends(rows: u8, cols: u8, line_length: u8, moves: &str) -> Driver {
    Driver::in_game(variant(rows, cols, line_length), Seat::Human, moves)
}

#[test]
fn clicks_put_alternating_marks_on_cells_of_a_board_that_is_not_square() {
    let mut driver = friends(7, 19, 5, "");
    let grid = driver.layout().grid();
    driver.click_at(Vec2::new(grid.min.x + 1.0, grid.max.y - 1.0));
    driver.click_at(Vec2::new(grid.max.x - 1.0, grid.min.y + 1.0));
    assert_eq!(driver.moves(), "a1 s7");
    assert_eq!(driver.game().board()[Point { row: 6, col: 0 }], Some(Player::X));
    assert_eq!(driver.game().board()[Point { row: 0, col: 18 }], Some(Player::O));
    driver.assert_cells_match_model();
}

#[test]
fn corner_clicks_land_on_the_cell_drawn_there_at_every_window_size_and_scale() {
    for (rows, cols) in [(3, 3), (7, 19), (30, 30)] {
        let mut driver = friends(rows, cols, 3, "");
        for (width, height, scale) in [
            (800.0, 600.0, 1.0),
            (800.0, 600.0, 1.5),
            (900.0, 1400.0, 1.0),
            (1920.0, 1080.0, 2.0),
            (3840.0, 2160.0, 1.0),
        ] {
            driver.resize(width, height, scale);
            for (row, col) in [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)] {
                let world = driver.app.world_mut();
                let mut cells = world.query::<(&Cell, &GlobalTransform)>();
                let corner = Point { row, col };
                let (_, place) = cells.iter(world).find(|(cell, _)| cell.0 == corner).unwrap();
                let drawn_at = place.translation().xy() * Vec2::new(1.0, -1.0);
                driver.click_at(drawn_at);
                assert_eq!(driver.game().last_point(), Some(corner));
            }
            driver.click(["New game"]);
            assert_eq!(driver.moves(), "");
        }
    }
}

#[test]
fn a_taken_square_the_margin_and_the_other_buttons_change_nothing() {
    let mut driver = friends(3, 3, 3, "b2");
    let revision = driver.model().revision();
    driver.click_squares("b2");
    driver.click_at(driver.layout().grid().min - 2.0);
    driver.send_move(driver.middle_of("a1"));
    driver.send_button(MouseButton::Right, Pressed);
    driver.frames(2);
    assert_eq!(driver.model().revision(), revision);
    assert_eq!(driver.game().to_move(), Some(Player::O));
}

#[test]
fn clicks_that_share_a_frame_each_land_where_they_were_made() {
    let mut driver = friends(3, 3, 3, "");
    for name in ["a1", "a2", "b1", "b2", "c1", "c2"] {
        driver.send_click(driver.middle_of(name));
    }
    driver.send_move(Vec2::ZERO);
    driver.frames(14);
    assert_eq!(driver.moves(), "a1 a2 b1 b2 c1", "the click after the win is refused");
}

#[test]
fn a_tap_plays_a_move() {
    let mut driver = friends(3, 3, 3, "");
    let (window, position) = (driver.window, driver.middle_of("c3"));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        driver.send(TouchInput { phase, position, window, force: None, id: 0 });
    }
    driver.frames(2);
    assert_eq!(driver.moves(), "c3");
}

#[test]
fn a_button_acts_only_when_let_go_over_itself() {
    let mut driver = friends(3, 3, 3, "b2");
    let undo = driver.control("Undo").center();
    driver.send_move(undo);
    driver.send_button(MouseButton::Left, Pressed);
    driver.send_move(driver.middle_of("a1"));
    driver.send_button(MouseButton::Left, Released);
    driver.frames(3);
    assert_eq!(driver.moves(), "b2");
}

#[test]
fn a_mark_is_written_over_several_frames_and_then_left_alone() {
    let mut driver = friends(3, 3, 3, "");
    let strokes = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        let shape = world.query_filtered::<&Shape, With<Cell>>().single(world).unwrap();
        shape.path.iter().filter(|event| event.is_edge()).count()
    };
    driver.send_click(driver.middle_of("b2"));
    driver.frames(1);
    assert_eq!((driver.count::<Animation>(), strokes(&mut driver)), (1, 1));
    driver.frames(4);
    assert_eq!((driver.count::<Animation>(), strokes(&mut driver)), (1, 2));
    driver.frames(4);
    assert_eq!(driver.count::<Animation>(), 0);
}

#[test]
fn a_win_on_the_last_square_is_struck_through_until_it_is_undone() {
    let mut driver = friends(3, 3, 3, "a3b3c3a2b2c2b1a1");
    driver.click_squares("c1");
    let verdict = driver.app.world().resource::<Verdict>();
    assert_eq!(verdict.outcome, Outcome::XWins);
    let ends: Vec<_> = verdict.lines.iter().map(|line| [line.from, line.to]).collect();
    assert_eq!(ends, [[driver.point("a3"), driver.point("c1")]]);
    assert_eq!(driver.count::<Strike>(), 1);

    driver.click(["Undo"]);
    assert_eq!(driver.count::<Strike>(), 0);
    driver.assert_cells_match_model();
}

#[test]
fn the_ghost_shows_the_next_mark_on_open_squares_only() {
    let mut driver = friends(3, 3, 3, "b2");
    let last = Highlight::LastMove(driver.point("b2"));
    driver.send_move(driver.middle_of("a1"));
    driver.frames(1);
    assert_eq!(driver.all::<Highlight>(), [last, Highlight::Ghost(driver.point("a1"), Player::O)]);

    driver.send_move(driver.middle_of("b2"));
    driver.frames(1);
    assert_eq!(driver.all::<Highlight>(), [last]);

    driver.send_move(driver.middle_of("a1"));
    driver.send(CursorLeft { window: driver.window });
    driver.frames(1);
    assert_eq!(driver.all::<Highlight>(), [last]);
}

#[test]
fn games_themes_and_menus_leave_no_entities_behind() {
    let mut driver = friends(3, 3, 3, "");
    let mut round = || {
        driver.click_squares("a1 a2 b1 b2 c1");
        driver.press("t F1 F1 Esc Esc t Ctrl+n");
        driver.app.world().entities().count_spawned()
    };
    let first = round();
    assert_eq!([round(), round()], [first, first]);
}
