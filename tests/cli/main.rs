//! The programs, run as a script runs them.

mod brain;
mod engine;
mod files;
mod grade;
#[cfg(feature = "lab")]
mod lab;
mod matches;
#[cfg(feature = "online")]
mod online;
mod released;
mod review;
mod tournament;
mod yixin_board;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn inarow(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.args(arguments).env("INAROW_HOME", SCRATCH);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn output(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap()
}

fn object(arguments: &[&str]) -> Value {
    let text = output(inarow(arguments).arg("--json"));
    assert_eq!(text.lines().count(), 1);
    serde_json::from_str(&text).unwrap()
}

fn best_move(arguments: &[&str]) -> String {
    output(inarow(&["move"]).args(arguments)).trim_end().to_owned()
}

#[track_caller]
fn assert_fails(arguments: &[&str], status: i32, cause: &str) {
    let failure = inarow(arguments).assert().code(status).stdout("");
    let message = String::from_utf8_lossy(&failure.get_output().stderr);
    assert!(message.contains(cause) && !message.contains("panicked"), "{arguments:?}: {message}");
}

#[test]
fn show_draws_a_board_that_is_not_square() {
    let diagram = output(&mut inarow(&["show", "a1d2", "--size", "2x4"]));
    assert_eq!(diagram, " 2 - - - O\n 1 X - - -\n   a b c d\nX to move\n");
}

#[test]
fn show_has_all_its_json_keys() {
    let expected = json!({
        "rows": 2, "cols": 4, "win": 3, "rule": "freestyle", "moves": ["a1", "d2", "b1"],
        "board": "---O\nXX--\n", "to_move": "o", "outcome": "ongoing", "forbidden": [], "opening": null,
        "result": "ongoing", "players": { "x": null, "o": null },
    });
    assert_eq!(object(&["show", "A1 d2,b1", "--size", "2x4", "--win", "3"]), expected);
}

#[test]
fn the_line_length_is_five_or_the_longer_side() {
    for (options, expected) in [
        (&[][..], [15, 15, 5]),
        (&["--size", "3"], [3, 3, 3]),
        (&["--size", "3x4"], [3, 4, 4]),
        (&["--game", "paper"], [30, 30, 5]),
        (&["--game", "tictactoe"], [3, 3, 3]),
    ] {
        let shown = object(&[&["show", ""], options].concat());
        assert_eq!(["rows", "cols", "win"].map(|key| shown[key].as_u64().unwrap()), expected);
    }
}

#[test]
fn outcomes_are_told_apart() {
    for (size, moves, outcome) in [
        ("3", "a3b3c3a2b2c2b1a1c1", "x_wins"),
        ("3", "c1b2b1a1b3c3", "o_wins"),
        ("3", "a3b3c3b2a2c2b1a1c1", "draw"),
        ("15", "c8a1d8c1e8e1g8g1h8i1f8", "x_wins"),
    ] {
        let shown = object(&["show", moves, "--size", size]);
        assert_eq!((&shown["outcome"], &shown["to_move"]), (&json!(outcome), &Value::Null));
    }
}

#[test]
fn a_board_string_is_a_position_even_when_it_begins_with_a_dash() {
    for board in ["---\n-X-\n---\n", "---/-x-/---", "--/-X", "-X/--"] {
        assert_eq!(object(&["show", board])["to_move"], "o");
        assert_eq!(object(&["show", "--to-move", "x", board])["to_move"], "x");
    }
    assert_eq!(best_move(&["--O/XX-/O--", "--level", "beginner"]), "c2");
}

#[test]
fn a_position_can_come_from_a_file_or_standard_input() {
    let path = Path::new(SCRATCH).join("a gamé.txt");
    fs::write(&path, "\u{feff}h8 i9\r\nj10\r\n").unwrap();
    let expected = output(&mut inarow(&["show", "h8i9j10"]));
    assert_eq!(output(inarow(&["show"]).arg(&path)), expected);
    assert_eq!(output(inarow(&["show", "-"]).write_stdin("h8i9j10")), expected);
}

#[test]
fn move_wins_blocks_and_avoids_the_fork() {
    assert_eq!(best_move(&["c1b2b1a1b3", "--size", "3"]), "c3");
    assert_eq!(best_move(&["h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"]), "e7");
    assert!(["a2", "b1", "b3", "c2"].contains(&best_move(&["a3b2c1", "--size", "3"]).as_str()));
    assert_eq!(best_move(&["a3b2c1", "--size", "3", "--level", "TEXTBOOK"]), "c3");
    assert_eq!(object(&["move", "XOX/XOO/OX-"])["move"], "c1");
}

#[test]
fn move_varies_without_a_seed_and_repeats_with_one() {
    let different_moves = |options: &[&str]| {
        let arguments = [&["h8", "--level", "medium"], options].concat();
        let moves: Vec<_> = (0..20).map(|_| best_move(&arguments)).collect();
        moves.iter().any(|name| *name != moves[0])
    };
    assert!(different_moves(&[]));
    assert!(!different_moves(&["--seed", "7"]));
}

#[test]
fn move_reports_its_search_if_it_made_one() {
    let answer = object(&["move", "h8i9", "--nodes", "5000"]);
    let search = &answer["search"];
    assert_eq!((&search["nodes"], &search["line"][0]), (&json!(5000), &answer["move"]));
    assert!(search["depth"].as_u64() > Some(1) && search["nodes_per_second"].is_u64());
    assert_eq!(object(&["move", "h8i9", "--level", "easy"]).get("search"), Some(&Value::Null));
}

#[test]
fn move_answers_with_no_time_at_all() {
    let name = best_move(&["h8i9", "--time", "0"]);
    assert_eq!(object(&["show", &format!("h8i9{name}")])["to_move"], "o");
}

#[test]
fn bad_input_exits_1_and_names_the_cause() {
    for (arguments, cause) in [
        (&["show", "h8h8i9"][..], "move 2, h8"),
        (&["show", "h8z9"], "move 2, z9, is off the 15x15 board"),
        (&["show", "h8?"], "move 2"),
        (&["show", "a1a2b1b2c1c2", "--size", "3"], "move 6"),
        (&["show", "", "--size", "33"], "from 2 to 32"),
        (&["show", "", "--size", "3", "--win", "4"], "from 2 to 3"),
        (&["show", "XX-/O-"], "row 2"),
        (&["show", "---/-Q-/---"], "'Q'"),
        (&["show", "XXX/OOO/---"], "both X and O"),
        (&["show", "X--/---/---", "--size", "4"], "3x3"),
        (&["show", "missing.txt"], "cannot read \"missing.txt\""),
        (&["show", "./no/such"], "cannot read"),
        (&["move", "a1a2b1b2c1", "--size", "3"], "X wins"),
        (&["NONE", "--size", "1x5"], "1x5"),
    ] {
        assert_fails(arguments, 1, cause);
    }
}

#[test]
fn bad_usage_exits_2_and_says_what_is_valid() {
    for (arguments, cause) in [
        (&["genius"][..], "NONE, COMPUTER, beginner, easy, medium, hard, expert"),
        (&["genius", "--size", "3"], "textbook"),
        (&["move", "", "--level", "textbook"], "beginner, easy, medium, hard, expert"),
        (&["textbook"], "--game tictactoe"),
        (&["shwo", "h8"], "the commands are show, move, solve"),
        (&["--size", "3", "show", "b2"], "the command comes first"),
        (&["show", "--jsno", "h8"], "--jsno"),
        (&["show", "", "--size", "big"], "ROWSxCOLS"),
        (&["show"], "POSITION"),
    ] {
        assert_fails(arguments, 2, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_gives_one_plain_line() {
    let cause = if cfg!(feature = "gui") { "no display" } else { "no window" };
    // The line fits the file's board, though not the usual one.
    let path = Path::new(SCRATCH).join("wide.txt");
    fs::write(&path, format!("{}\n", "-".repeat(30)).repeat(2)).unwrap();
    let on_file = [path.to_str().unwrap(), "--win", "20"];
    for arguments in [&[][..], &["computer", "--game", "tictactoe"], &on_file] {
        let failure = inarow(arguments).assert().code(1);
        let message = String::from_utf8_lossy(&failure.get_output().stderr);
        assert!(message.lines().count() == 1 && message.contains(cause), "{message}");
    }
}
