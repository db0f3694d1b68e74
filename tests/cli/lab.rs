//! `inarow lab`, from self-play to weights, networks, openings and puzzles.

use std::fs;

use tempfile::TempDir;

use super::{SCRATCH, assert_fails, inarow, object, output};

#[test]
fn weights_are_fitted_to_self_play_and_can_play_in_turn() {
    let (games, weights) = (format!("{SCRATCH}/games.jsonl"), format!("{SCRATCH}/fitted.weights"));
    let play = |with: &[&str]| output(inarow(&["lab", "self-play", "--nodes", "200"]).args(with));
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/five.weights");
    fs::write(&games, play(&["200", "--weights", built_in])).unwrap();

    // This few games train a policy that generalises, but not a value.
    let losses = |epochs| -> Vec<f32> {
        let report =
            output(&mut inarow(&["lab", "fit", &games, "--out", &weights, "--epochs", epochs]));
        report
            .split([' ', ',', '\n'])
            .filter(|word| word.contains('.'))
            .map(|it| it.parse().unwrap())
            .collect()
    };
    // A pass is only a few steps here, and the first steps overshoot.
    let (blank, fitted, value_training, policy_validation) = (losses("0"), losses("20"), 0, 3);
    assert!(fitted[value_training] < blank[value_training], "{blank:?} became {fitted:?}");
    assert!(fitted[policy_validation] < 0.8 * blank[policy_validation], "{fitted:?}");

    let with_fitted = play(&["2", "--weights", &weights]);
    assert_eq!(with_fitted, play(&["2", "--weights", &weights]));
    assert_ne!(with_fitted, play(&["2", "--blank"]));
    assert_fails(&["lab", "self-play", "1", "--weights", &games], 1, "not a weights file");
    assert_fails(&["lab", "fit", &weights, "--out", &games], 1, "cannot read");
    assert_fails(&["lab", "fit", &games, "--out", &games], 1, "also the input");
    fs::write(&games, "").unwrap();
    assert_fails(&["lab", "fit", &games, "--out", &weights], 1, "too few games");
}

/// A new folder, and the path of each name in it.
fn files<const COUNT: usize>(names: [&str; COUNT]) -> (TempDir, [String; COUNT]) {
    let folder = TempDir::new().unwrap();
    let paths = names.map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    (folder, paths)
}

fn lab(arguments: &[&str]) -> String {
    output(inarow(&["lab"]).args(arguments))
}

#[test]
fn a_network_is_trained_on_self_play_and_gated() {
    let (_folder, [games, checkpoint, network, first, second]) =
        files(["games", "checkpoint", "network", "first", "second"]);
    lab(&["self-play", "100", "--nodes", "200", "--jobs", "2", "--out", &games]);
    let train = ["train", &games, "--out", &checkpoint, "--epochs", "6"];
    let report = lab(&train);
    let policy_validation = |line: &str| line.rsplit(' ').next().unwrap().parse().unwrap();
    let losses: Vec<f32> = report.lines().map(policy_validation).collect();
    assert!(losses.len() == 6 && losses[5] < 0.9 * losses[0], "{report}");
    assert_eq!(lab(&train), "", "nothing is left to do");
    assert_fails(&["lab", "train", &games, "--out", &checkpoint], 1, "other games or arguments");

    assert_fails(&["lab", "quantise", &checkpoint, "--out", &checkpoint], 1, "also the input");
    lab(&["quantise", &checkpoint, "--out", &network]);
    let play = ["self-play", "1", "--nodes", "200"];
    assert_ne!(lab(&[&play[..], &["--network", &network]].concat()), lab(&play));

    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/five.network");
    let gate = |sides: &[&str], seed, out| {
        lab(&[&["gate", "6", "--nodes", "200", "--seed", seed, "--out", out], sides].concat())
    };
    gate(&["--network", built_in, "--against", &network], "1", &first);
    gate(&["--network", built_in, "--against", &network], "2", &second);
    let verdict = lab(&["verdict", &first, &second, &first]);
    assert!(verdict.lines().last().unwrap().contains(" 24 games"), "{verdict}");

    fs::remove_file(&first).unwrap();
    gate(&["--network", &network], "1", &first);
    inarow(&["lab", "verdict", &first]).assert().code(1);
    assert_fails(&["lab", "verdict", &first, &second], 1, "different networks");
}

#[test]
fn the_search_is_tuned_and_gated_by_games_that_can_be_trained_on() {
    let (_folder, [tuned, again, games, results, checkpoint]) =
        files(["tuned", "again", "games", "results", "checkpoint"]);
    let tune = ["tune", "120", "--nodes", "50"];
    lab(&[&tune[..], &["--out", &tuned, "--games", &games, "--jobs", "2"]].concat());
    lab(&[&tune[..], &["--out", &again]].concat());
    let text = |path: &str| fs::read_to_string(path).unwrap();
    assert_eq!(text(&tuned), text(&again));
    assert_ne!(text(&tuned), text(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/five.tuning.json")));

    lab(&["gate", "3", "--nodes", "50", "--tuning", &tuned, "--games", &games, "--out", &results]);
    assert_eq!([&games, &results].map(|path| text(path).lines().count()), [246, 3]);
    assert!(lab(&["train", &games, "--out", &checkpoint, "--epochs", "1"]).starts_with("pass 1"));

    assert_fails(&["lab", "tune", "1", "--out", &games], 1, "there already");
    assert_fails(
        &["lab", "gate", "1", "--tuning", &tuned, "--out", &games, "--games", &games],
        2,
        "different files",
    );
    assert_fails(
        &["lab", "tune", "1", "--from", &again, "--out", &again, "--games", &results],
        1,
        "line 1",
    );
    assert_eq!([&games, &results].map(|path| text(path).lines().count()), [246, 3]);
    let mut parameters: serde_json::Value = serde_json::from_str(&text(&tuned)).unwrap();
    parameters["max_history"] = 0.into();
    fs::write(&again, format!("\u{feff}{parameters}\r\n")).unwrap();
    assert_fails(&["lab", "self-play", "1", "--tuning", &again], 1, "max_history must be from");
}

#[test]
fn a_shard_that_was_cut_off_anywhere_is_finished_as_if_it_had_not_been() {
    let (_folder, [shard]) = files(["shard"]);
    let play = ["lab", "self-play", "5", "--nodes", "100"];
    let whole = output(&mut inarow(&play));
    let resume = [&play[..], &["--jobs", "2", "--out", &shard]].concat();
    let first_line = whole.find('\n').unwrap();
    for length in [0, 7, first_line, first_line + 1, whole.len() / 2, whole.len()] {
        fs::write(&shard, &whole[..length]).unwrap();
        output(&mut inarow(&resume));
        assert_eq!(fs::read_to_string(&shard).unwrap(), whole);
    }
    assert_fails(&[&resume[..], &["--seed", "1"]].concat(), 1, "not begun by these arguments");
    assert_eq!(fs::read_to_string(&shard).unwrap(), whole);
}

#[test]
fn a_file_of_the_wrong_kind_is_named_and_left_as_it_is() {
    let (_folder, [games, broken, out]) = files(["games", "broken", "out"]);
    let text = lab(&["self-play", "3", "--nodes", "100"]);
    fs::write(&games, &text).unwrap();
    assert_fails(&["lab", "train", &games, "--out", &games], 1, "not a checkpoint");
    assert_fails(&["lab", "train", &games, "--out", &out, "--from", &games], 1, "not a network");
    assert_fails(&["lab", "quantise", &games, "--out", &out], 1, "not a checkpoint");
    assert_fails(&["lab", "gate", "1", "--network", &games], 1, "not a network");
    assert_fails(&["lab", "verdict", &games], 1, "line 1: missing field");
    assert_eq!(fs::read_to_string(&games).unwrap(), text);

    let twice = r#"{"rule":0,"side":15,"steps":[{"played":[1,1]},{"played":[1,1]}]}"#;
    for (contents, cause) in
        [(format!("{text}{twice}\n"), "line 4: a game breaks"), (text[..9].into(), "too few games")]
    {
        fs::write(&broken, contents).unwrap();
        assert_fails(&["lab", "train", &broken, "--out", &out], 1, cause);
    }
}

#[test]
fn openings_are_games_in_progress() {
    let openings =
        output(&mut inarow(&["lab", "openings", "3", "--nodes", "500", "--rule", "renju"]));
    let outcome = |moves| object(&["show", moves, "--rule", "renju"])["outcome"].clone();
    assert_eq!(openings.lines().map(outcome).collect::<Vec<_>>(), ["ongoing"; 3]);
}

#[test]
fn puzzles_are_won_by_the_side_to_move() {
    let puzzles = output(&mut inarow(&["lab", "puzzles", "3", "--nodes", "500"]));
    for (line, moves) in puzzles.lines().zip(["2", "3", "4"]) {
        let words: Vec<&str> = line.split(' ').collect();
        assert_eq!((words[0], &object(&["solve", words[1]])["result"]), (moves, &"win".into()));
    }
    assert_eq!(puzzles.lines().count(), 3);
}

/// The rule and the number of moves of each line, in a new book made with `args`.
fn book(args: &[&str]) -> Vec<String> {
    let shape =
        |line: &str| format!("{} {}", line.split(' ').next().unwrap(), line.matches(',').count());
    lab(&[&["book", "--nodes", "500", "--jobs", "2"], args].concat()).lines().map(shape).collect()
}

#[test]
fn the_book_begins_with_an_offer_for_freestyle() {
    assert_eq!(book(&["1"]), ["Freestyle 3"]);
}

#[test]
fn a_book_for_one_rule_goes_through_the_lengths() {
    let mut lines = book(&["2", "--rule", "caro"]);
    lines.sort();
    assert_eq!(lines, ["Caro 3", "Caro 4"]);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_the_book_has_a_line_for_each_rule() {
    assert_eq!(book(&["4"]), ["Caro 3", "Freestyle 3", "Renju 3", "Standard 3"]);
}
