//! The variation tree, the engine's controls, a game's details, the search and the explorer.

use std::fs;

use super::driver::Driver;
use crate::app::board::{Annotations, Sign};
use crate::app::game::Settings;
use crate::rules::{Preset, Seat};
use crate::storage::Start;

fn analysing(moves: &str) -> Driver {
    let mut driver = Driver::in_game(Preset::Gomoku.variant(), Seat::Human, moves);
    driver.click(["Analyse"]);
    driver
}

fn sign_on(driver: &Driver, name: &str) -> Option<Sign> {
    let signs = &driver.app.world().resource::<Annotations>().signs;
    signs.iter().find(|(point, _)| *point == driver.point(name)).map(|(_, sign)| sign.clone())
}

fn save_as(driver: &mut Driver, keys: &str, name: &str) -> String {
    let path = driver.home.path().join(name);
    driver.press(&format!("{keys} Ctrl+a"));
    driver.type_text(path.to_str().unwrap());
    driver.press("Enter");
    driver.wait_to_read(&format!("Saved {name}"));
    fs::read_to_string(path).unwrap()
}

#[test]
fn variations_comments_labels_and_names_stay_with_the_game() {
    let mut driver = analysing("h8 i9");
    driver.click(["Pause", "Back"]);
    driver.click_squares("h9 a1");
    driver.click(["Delete", "Delete", "Start", "Undo"]);
    driver.press("Ctrl+z Ctrl+z Ctrl+y");
    driver.click(["Edit the comment"]);
    driver.type_text("Far");
    driver.press("Enter");
    driver.type_text("away");
    driver.click(["Save", "Label"]);
    driver.click_squares("c3 d4 c3");
    driver.press("Esc Ctrl+i");
    driver.type_text("Ann");
    driver.press("Tab Tab");
    driver.type_text("Cup");
    driver.press("Enter");
    let saved = save_as(&mut driver, "Ctrl+s", "study.sgf");
    assert!(
        ["PB[Ann]", "EV[Cup]", "C[Far\naway]LB[dl:B]"].iter().all(|it| saved.contains(it)),
        "{saved}"
    );
    assert!(save_as(&mut driver, "Ctrl+b", "study.svg").contains("X: Ann"));
    driver.click(["Promote", "Close"]);
    assert!(driver.moves() == "h8 i9" && driver.shows("Ann"));

    let mut driver = driver.restart(Start::Menu);
    driver.click(["Continue game", "Analyse", "Move 3, a1"]);
    assert!(driver.moves() == "h8 h9 a1" && driver.reads("Far away"));
    assert_eq!(sign_on(&driver, "d4"), Some(Sign::Label("B".to_owned())));
}

#[test]
fn analysis_shows_the_lines_asked_for_scores_any_square_and_solves() {
    let mut driver = analysing("h8 a1 i8 c1 j8 e1");
    driver.click(["More lines"]);
    driver.wait_until(|it| {
        it.app
            .world()
            .resource::<Annotations>()
            .signs
            .iter()
            .filter(|it| matches!(it.1, Sign::Result { .. }))
            .count()
            == 4
    });
    driver.click(["Pause"]);
    driver.send_move(driver.middle_of("o15"));
    driver.wait_until(|it| matches!(sign_on(it, "o15"), Some(Sign::Result { .. })));
    driver.click(["VCF"]);
    driver.wait_to_read("X wins by continuous fours, in 2 moves.");
    driver.click(["Add line", "End"]);
    assert!(driver.shows("X has won"));
    driver.click(["Move 5", "VCF"]);
    driver.wait_to_read("O has no win by continuous fours.");
}

#[test]
fn an_outside_engine_analyses_and_its_failure_is_named() {
    let mut driver = analysing("h8 i9");
    let script = driver.home.path().join("engine.py");
    let lines = [
        "for line in open(0):",
        "    word = line.split()[0].upper()",
        "    if word in ('START', 'RESTART'): print('OK', flush=True)",
        "    if word == 'YXSHOWINFO': print('UNKNOWN', flush=True)",
        "    if word == 'DONE': print('MESSAGE depth 3-5 ev 123 n 1 n/ms 1 tm 1 pv a1 b2\\n0,0', flush=True)",
        "    if word == 'END': break",
    ];
    fs::write(&script, lines.join("\n")).unwrap();
    driver.click(["Engine"]);
    driver.type_text(&format!("python3 '{}'", script.display()));
    driver.press("Enter");
    driver.wait_to_read("a15 · +123");
    driver.app.world_mut().resource_mut::<Settings>().analysis.engine = "no-such-engine".to_owned();
    driver.wait_to_read("could not be started");
}

#[test]
fn a_collection_is_searched_by_player_and_explored() {
    let mut driver = Driver::at_menu();
    driver.drop_file("e=[Ann,Bob,+,8889,,,]\ne=[Cy,Ann,-,8878,,,]\ne=[Cy,Bob,=,8899,,,]");
    driver.wait_to_read("Game 1 of 3");
    driver.click(["Game 1 of 3"]);
    driver.press("Ctrl+f");
    driver.type_text("cy ANN");
    assert!(driver.shows("3 games · 1 found") && driver.shows("Ann won"));
    driver.click(["2 moves: Ann won"]);
    assert_eq!(driver.moves(), "h8 g8");
    driver.click(["Game 2 of 3", "Explorer"]);
    driver.wait_to_read("3 games reached this position");
    driver.click(["Play h8"]);
    driver.wait_to_read("+1 =0 −1");
    driver.click(["Play h9", "My games"]);
    driver.wait_to_read("in My games reached this position");
}
