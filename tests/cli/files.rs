//! Game files, and `inarow convert`.

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::{assert_fails, inarow, object, output};

const TWO_GAMES: &str =
    "(;SZ[3]RU[0]PB[Ann\u{1b}[2J]C[Hi];B[aa](;W[bb])(;W[cc]))(;SZ[20]RU[Renju]RE[W+R];B[tt])";

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn file(folder: &TempDir, name: &str, text: &str) -> String {
    fs::write(path(folder, name), text).unwrap();
    path(folder, name)
}

/// Standard output and standard error.
#[track_caller]
fn run(arguments: &[&str], input: &str, status: i32) -> [String; 2] {
    let output = inarow(arguments).write_stdin(input).assert().code(status).get_output().clone();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_command_answers_for_each_game_of_a_file() {
    let [shown, warnings] = run(&["show", "-", "--json"], TWO_GAMES, 0);
    let [first, second] = &objects(&shown)[..] else { panic!("{shown}") };
    assert_eq!(
        (&first["rows"], &first["players"]["x"], warnings.as_str()),
        (&3.into(), &"Ann[2J".into(), "")
    );
    assert_eq!(
        ["rule", "outcome", "result"].map(|key| second[key].as_str().unwrap()),
        ["renju", "ongoing", "o_wins"]
    );
    for command in ["move", "solve"] {
        assert_eq!(
            objects(&run(&[command, "-", "--json", "--nodes", "500"], TWO_GAMES, 0)[0]).len(),
            2
        );
    }
    let [text, _] = run(&["show", "-"], TWO_GAMES, 0);
    assert!(
        text.contains("Players: Ann[2J (X)") && text.ends_with("Result in the file: O wins\n"),
        "{text}"
    );
}

#[test]
fn a_bad_game_among_others_is_named_and_fails_the_command() {
    let [shown, errors] =
        run(&["show", "-", "--json"], &format!("(;B[aa];W[aa];B[bb]){TWO_GAMES}"), 1);
    assert!(
        objects(&shown).len() == 2 && errors.contains("error: game 1: move 2, a15"),
        "{errors}"
    );
}

#[test]
fn assumptions_go_to_standard_error_and_an_option_settles_them() {
    let psq = "Piskvorky 20x20, 11:11, 0\r\n10,10,5\r\n11,11,5\r\n10,10,5\r\n";
    let [shown, warnings] = run(&["show", "-", "--json"], psq, 0);
    assert_eq!(objects(&shown)[0]["moves"].as_array().unwrap().len(), 2);
    assert!(
        warnings.contains("freestyle was assumed") && warnings.contains("move 3, j11"),
        "{warnings}"
    );
    assert!(!run(&["show", "-", "--rule", "renju"], psq, 0)[1].contains("assumed"));
}

#[test]
fn a_game_on_32_lines_survives_a_chain_of_every_format() {
    let folder = tempdir().unwrap();
    let typed =
        ["af32a1aa27", "--size", "32", "--win", "6", "--rule", "standard", "--to-move", "x"];
    let expected = object(&[&["show"], &typed[..]].concat());
    let names = ["a.sgf", "b.PSQ", "c.txt", "d.sgf", "e.board"].map(|name| path(&folder, name));
    output(inarow(&["convert", typed[0], &names[0]]).args(&typed[1..]));
    for [from, to] in names.array_windows() {
        assert_eq!(object(&["show", from]), expected, "{from}");
        output(&mut inarow(&["convert", from, to]));
    }
    let board = object(&["show", &names[4]]);
    assert!(["board", "win", "rule", "to_move"].into_iter().all(|key| board[key] == expected[key]));
}

#[test]
fn convert_keeps_everything_in_sgf_and_says_what_other_formats_lose() {
    let [sgf, _] = run(&["convert", "-", "-"], TWO_GAMES, 0);
    assert!(sgf.contains("C[Hi]") && sgf.contains("(;W[cc])") && sgf.contains("RE[W+R]"), "{sgf}");
    let [moves, warning] = run(&["convert", "-", "-", "--format", "moves"], TWO_GAMES, 0);
    assert!(
        moves == "3x3, Freestyle\na3 b2\n" && warning.contains("other games, variations, comments")
    );
    let [psq, _] = run(&["convert", "-", "-", "--format", "psq", "--number", "2"], TWO_GAMES, 0);
    assert!(psq.starts_with("Piskvorky 20x20, 0:0, 0\r\n20,20,0\r\n"), "{psq:?}");
}

#[test]
fn a_failed_conversion_leaves_the_target_as_it_was() {
    let folder = tempdir().unwrap();
    let (old, newer) =
        (file(&folder, "old.psq", "precious"), file(&folder, "newer.sgf", "(;INAROW[9])"));
    let (empty, nowhere) = (file(&folder, "empty.sgf", ""), path(&folder, "no/where.sgf"));
    for (arguments, status, cause) in [
        (&["h8h8i9", &old][..], 1, "move 2, h8"),
        (&["X--/---", &old], 1, "set-up position"),
        (&[&empty, &old], 1, "it is empty"),
        (&[&newer, &old], 1, "a newer inarow"),
        (&["h8", &old, "--number", "2"], 1, "there is no game 2"),
        (&["h8", &newer], 1, "left as it is"),
        (&["h8", &nowhere], 1, "no such file"),
        (&["h8", "game.doc"], 2, ".sgf, .psq"),
    ] {
        assert_fails(&[&["convert"], arguments].concat(), status, cause);
    }
    assert_eq!(
        [old, newer].map(|path| fs::read_to_string(path).unwrap()),
        ["precious", "(;INAROW[9])"]
    );
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert_fails(&["show", "/dev/zero"], 1, "128 MiB");
}

#[test]
fn a_warning_or_an_error_that_many_games_share_is_printed_once_with_a_count() {
    let games = "(;SZ[3];B[aa])(;SZ[3]RU[Freestyle];B[aa];W[aa];B[bb])".repeat(500);
    for command in [&["show", "-"][..], &["convert", "-", "-"]] {
        let finished = inarow(command).write_stdin(games.clone()).output().unwrap();
        let text = String::from_utf8_lossy(&finished.stderr);
        assert!(text.contains("warning: 500 games (1, 3, 5, …): no known rule"), "{text}");
        assert!(
            text.contains("500 games (2, 4, 6, …): move 2") && text.lines().count() <= 3,
            "{text}"
        );
    }
}

/// Each would otherwise take more than an hour.
#[cfg(target_os = "linux")]
#[test]
fn a_search_stops_when_its_answer_would_not_be_read() {
    for command in ["move", "solve", "review"] {
        let (reader, writer) = std::io::pipe().unwrap();
        let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_inarow"))
            .args([command, "a1g7b2", "--size=7", "--win=5", "--time=4000000"])
            .stdout(writer)
            .spawn()
            .unwrap();
        drop(reader);
        let status = (0..6_000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            child.try_wait().unwrap()
        });
        let _ = (child.kill(), child.wait());
        assert!(status.is_some_and(|status| status.success()), "{command}: {status:?}");
    }
}
