//! `inarow tournament`.

use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::grade::STARTER;
use super::{assert_fails, inarow, object};

fn tournament(folder: &TempDir, arguments: &[&str]) -> std::process::Output {
    let mut command = inarow(&["tournament", "--size=3", "--run-with=python3"]);
    command.args(arguments).current_dir(folder).env("INAROW_HOME", folder.path()).output().unwrap()
}

fn column(results: &Value, key: &str) -> Value {
    results["standings"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn the_table_is_the_same_however_many_games_run_at_once() {
    let play =
        |jobs| object(&["tournament", "beginner", "hard", "easy", "--games=6", "--jobs", jobs]);
    let results = play("1");
    assert_eq!(results, play("3"));
    assert_eq!(column(&results, "name"), json!(["hard", "easy", "beginner"]));
    assert_eq!(column(&results, "games"), json!([12, 12, 12]));
    let points =
        |row: &Value| row.as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>();
    let sums: Value = results["crosstable"].as_array().unwrap().iter().map(points).collect();
    assert_eq!(sums, column(&results, "points"));
}

#[test]
fn repeated_games_change_no_rating() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.py"), STARTER.replace("max(free, key=worth)", "free[0]"))
        .unwrap();
    let ratings = |games| {
        let finished = tournament(&folder, &["a.py", "textbook", "--json", games]);
        let results: Value = serde_json::from_slice(&finished.stdout).unwrap();
        ["elo", "elo_margin"].map(|key| column(&results, key))
    };
    let few = ratings("--games=2");
    assert!(few[0][0].as_f64() > Some(0.0) && few == ratings("--games=20"));
}

#[cfg(unix)]
#[test]
fn broken_bots_lose_and_their_names_and_output_stay_text() {
    let (folder, evil) = (tempdir().unwrap(), "=1+1 <img src=x onerror=alert(1)>.py");
    let script = "import sys\nsys.exit('</script><script>alert(2)</script>\\x1b[2J')";
    fs::write(folder.path().join(evil), script).unwrap();
    fs::write(folder.path().join("ann.py"), STARTER).unwrap();
    let files = ["--csv=t.csv", "--html=t.html", "--sgf=t.sgf", "--json"];
    let finished = tournament(&folder, &[&[evil, "ann.py", "ann.py"][..], &files].concat());
    assert!(finished.status.success() && !finished.stderr.contains(&0x1b));
    let results: Value = serde_json::from_slice(&finished.stdout).unwrap();
    assert_eq!(column(&results, "name"), json!(["ann.py", "ann.py (2)", evil]));
    assert_eq!(column(&results, "rank"), json!([1, 1, 3]));
    assert_eq!(column(&results, "points"), json!([3.0, 3.0, 0.0]));
    assert_eq!(column(&results, "forfeits"), json!([0, 0, 4]));

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("t.csv").contains(&format!("\n3,'{evil},0,4,0,0,4,4,-")), "{}", read("t.csv"));
    let page = read("t.html");
    assert!(page.matches("<script").count() == 2 && !page.contains("<img"));
    let shown = inarow(&["show", "t.sgf", "--json"]).current_dir(&folder).assert().success();
    let shown = String::from_utf8_lossy(&shown.get_output().stdout);
    assert_eq!((shown.lines().count(), shown.matches(evil).count()), (6, 4));
}

#[cfg(unix)]
#[test]
fn a_tournament_that_is_killed_or_interrupted_finishes_with_the_same_table() {
    let folder = tempdir().unwrap();
    // It counts its games, and signals inarow at the start of the seventh.
    let saboteur = "import os, sys
with open('starts', 'a') as starts:
    print(file=starts)
if os.path.getsize('starts') == 7 and os.path.exists('signal'):
    os.kill(os.getppid(), int(open('signal').read()))
    sys.stdin.read()";
    fs::write(folder.path().join("ann.py"), STARTER.replace("import sys", saboteur)).unwrap();
    let play = |extra: &[&str]| {
        let players = ["beginner", "ann.py", "easy", "2", "--games=4", "--jobs=1", "--html=t.html"];
        tournament(&folder, &[&players[..], extra].concat())
    };
    let [starts, page] = ["starts", "t.html"].map(|name| folder.path().join(name));
    let whole = (play(&[]).stdout, fs::read(&page).unwrap());
    for (signal, extra, games) in [("9", &[][..], 13), ("2", &[], 13), ("9", &["--fresh"], 19)] {
        fs::write(folder.path().join("signal"), signal).unwrap();
        [&starts, &page].into_iter().for_each(|path| fs::remove_file(path).unwrap());
        assert!(!play(&[]).status.success() && !page.exists());
        assert_eq!((play(extra).stdout, fs::read(&page).unwrap()), whole);
        assert_eq!(fs::read(&starts).unwrap().len(), games);
        assert_eq!(fs::read_dir(folder.path().join("tournaments")).unwrap().count(), 0);
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_game() {
    for (arguments, status, cause) in [
        (&["easy"][..], 2, "from 2 to 300 players"),
        (&["easy", "hard", "3", "--games=100001"], 2, "can have --games 100000"),
        (&["easy", "hard", "--html=no/such/folder.html"], 1, "cannot write"),
        (&["easy", "a.py", "--run-with=pyton3"], 1, "no program called pyton3"),
        (&["easy", "hard", "--csv=."], 1, "cannot write"),
        (&["easy", "hard", "--csv=same", "--html=./same"], 2, "two kinds of output"),
    ] {
        assert_fails(&[&["tournament"], arguments].concat(), status, cause);
    }
    let folder = tempdir().unwrap();
    assert_eq!(tournament(&folder, &["no.py", "none.py"]).status.code(), Some(1));
    ["a.py", "b.py"].iter().for_each(|name| fs::write(folder.path().join(name), STARTER).unwrap());
    assert_eq!(tournament(&folder, &["--csv", "a.py", "b.py", "easy"]).status.code(), Some(2));
    assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), STARTER);
}
