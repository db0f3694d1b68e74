//! `inarow grade`, and the starter bot in the docs.

use std::fs;

use serde_json::{Value, json};

use super::matches::{BRAIN, scratch_file};
use super::{assert_fails, inarow, object, output};

pub(super) const STARTER: &str = include_str!("../../docs/bot.py");

/// The starter bot with one change, in a folder with a space and an accent.
pub(super) fn bot(name: &str, old: &str, new: &str) -> String {
    assert!(STARTER.contains(old), "{old}");
    python(&format!("my {name}.py"), &STARTER.replace(old, new))
}

fn failed(command: &str, options: &[&str]) -> Value {
    let mut grade = inarow(&["grade", command, "--json"]);
    let finished = grade.env_remove("PYTHONUNBUFFERED").args(options).assert().code(1);
    assert!(finished.get_output().stderr.starts_with(b"error: the bot failed."));
    let report: Value = serde_json::from_slice(&finished.get_output().stdout).unwrap();
    assert_eq!(report["passed"], false);
    report
}

fn failed_checks(report: &Value) -> Vec<&str> {
    let checks = report["checks"].as_array().unwrap().iter();
    checks.filter(|it| it["failed"] != 0).map(|it| it["check"].as_str().unwrap()).collect()
}

#[test]
fn our_expert_passes_tic_tac_toe_over_the_protocol() {
    let report = object(&["grade", BRAIN, "--game", "tictactoe"]);
    assert_eq!((&report["passed"], &report["failures"]), (&json!(true), &json!([])));
    assert_eq!(report["checks"][2], json!({ "check": "wins", "asked": 2_358, "failed": 0 }));
}

#[test]
fn our_expert_passes_gomoku_over_the_protocol_and_is_placed() {
    let report = object(&["grade", BRAIN, "--games=2", "--time=20"]);
    assert_eq!((&report["passed"], report["checks"].as_array().unwrap().len()), (&json!(true), 6));
    assert_eq!(
        report["matches"][0],
        json!({ "level": "beginner", "wins": 2, "draws": 0, "losses": 0 })
    );
}

#[test]
fn textbook_fails_on_the_fork_and_the_lost_game_opens() {
    let report = failed("textbook", &["--size=3"]);
    let lost = &report["failures"][0];
    assert_eq!(failed_checks(&report), ["every_line"]);
    assert!(lost["reason"].as_str().unwrap().contains("loses in 7 moves, to a fork"), "{lost}");

    let finished = inarow(&["grade", "textbook", "--size=3"]).assert().code(1);
    let text = String::from_utf8_lossy(&finished.get_output().stdout);
    let (board, command) =
        text.split_once("at once.\n").unwrap().1.split_once("To see it: inarow ").unwrap();
    let arguments: Vec<&str> = command.lines().next().unwrap().split(' ').collect();
    for shown in [object(&["show", board]), object(&[&["show"], &arguments[..]].concat())] {
        assert_eq!((&shown["board"], &shown["outcome"]), (&lost["board"], &json!("x_wins")));
    }
    // It gets as far as the window.
    assert_fails(&arguments, 1, "window");
}

#[test]
fn the_starter_bot_plays_any_board_and_has_only_forks_to_learn() {
    let starter = bot("starter", "", "");
    assert_eq!(failed_checks(&failed(&starter, &["--game=tictactoe"])), ["every_line"]);
    let finished = inarow(&["grade", &starter, "--games=2", "--json"]).output().unwrap();
    let report: Value = serde_json::from_slice(&finished.stdout).unwrap();
    assert!(failed_checks(&report).iter().all(|check| check.contains("forks")), "{report}");
    assert_eq!(report["matches"][0]["level"], "beginner");
    let text =
        output(&mut inarow(&["match", &starter, "beginner", "--games=2", "--size=6x9", "--win=4"]));
    assert!(text.contains("Forfeits  A 0, B 0"), "{text}");
}

/// The starter bot with a full search in place of its guess.
fn perfect() -> String {
    let search = "
from functools import cache
@cache
def value(board, square, owner):
    stones[square] = owner
    free = [(x, y) for y in range(3) for x in range(3) if (x, y) not in stones]
    replies = (value(frozenset(stones.items()), it, 3 - owner) for it in free)
    result = 10 + len(free) if longest(*square, owner) >= 3 else -max(replies, default=0)
    del stones[square]
    return result
def worth(square):
    return value(frozenset(stones.items()), square, ME)
for line in";
    STARTER.replace("\nfor line in", search)
}

fn python(name: &str, script: &str) -> String {
    format!("python3 '{}'", scratch_file(name, script).display())
}

/// The same bot, but it refuses a second `START`, so each new game needs a new process.
fn starting_once(script: &str) -> String {
    script.replace("\"RECTSTART\"):", "\"RECTSTART\") and not width:")
}

#[test]
fn a_perfect_bot_passes_but_not_if_it_mistakes_a_turn() {
    assert_eq!(object(&["grade", &python("perfect.py", &perfect()), "--size=3"])["passed"], true);
    let muddled = python("muddled.py", &perfect().replace("words[1])] = THEM", "words[1])] = ME"));
    assert_eq!(failed_checks(&failed(&muddled, &["--size=3"])), ["every_line"]);
}

#[test]
fn a_bot_that_starts_only_once_can_pass() {
    let bot = python("once.py", &starting_once(STARTER));
    assert_eq!(object(&["grade", &bot, "--size=2", "--games=1"])["passed"], true);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_a_perfect_bot_that_starts_only_once_passes() {
    let bot = python("perfect once.py", &starting_once(&perfect()));
    assert_eq!(object(&["grade", &bot, "--size=3"])["passed"], true);
}

#[test]
fn each_kind_of_fault_is_named() {
    let ticks = ["--size=3", "--tolerance=1000"];
    let gomoku = ["--games=1", "--tolerance=1000"];
    for (name, old, new, options, check, reason) in [
        (
            "timid",
            "return mine >= goal, theirs >= goal,",
            "return theirs >= goal,",
            ticks,
            "wins",
            "wins at once",
        ),
        ("rash", "theirs >= goal, max(mine, theirs),", "", ticks, "blocks", "unless it blocks at"),
        ("mute", "print(f\"{x},{y}\", flush=True)", "pass", ticks, "manners", "within 1100 ms."),
        (
            "slow",
            "x, y = max(",
            "__import__('time').sleep(1.2); x, y = max(",
            ticks,
            "manners",
            "within 1100 ms.",
        ),
        (
            "buffered",
            "{y}\", flush=True)",
            "{y}\")",
            ["--size=3", "--tolerance=3000"],
            "manners",
            "must flush",
        ),
        (
            "broken",
            "max(free, key=worth)",
            "max(free, key=wroth)",
            ticks,
            "manners",
            "my broken.py, line 37; its last error was \"NameError",
        ),
        (
            "forgetful",
            "        stones[x, y] = ME\n",
            "",
            ticks,
            "manners",
            "It played b2, but that square is already taken",
        ),
        (
            "rude",
            "print(\"UNKNOWN\", command, flush=True)",
            "pass",
            gomoku,
            "manners",
            "should answer UNKNOWN",
        ),
        ("clinging", "        break", "        pass", gomoku, "manners", "did not exit after END"),
    ] {
        let report = failed(&bot(name, old, new), &options);
        let found = report["failures"].as_array().unwrap().iter().find(|it| it["check"] == check);
        assert!(
            found.is_some_and(|it| it["reason"].as_str().unwrap().contains(reason)),
            "{name}: {report}"
        );
    }
}

#[test]
fn a_bot_that_keeps_its_stones_after_restart_is_told_so_and_blamed_for_nothing_else() {
    let restart = "    elif command == \"RESTART\":\n        print(\"OK\", flush=True)\n    elif command == \"END\":";
    let keeping = |script: &str| script.replace("    elif command == \"END\":", restart);
    let on_board_too =
        |script: &str| keeping(script).replace("        stones = {}", "        pass");
    for (name, script, options) in [
        ("keeps.py", keeping(&perfect()), "--size=3"),
        (
            "varies.py",
            keeping(&perfect())
                .replace("x, y = max(", "__import__('random').shuffle(free); x, y = max("),
            "--size=3",
        ),
        ("hoards.py", on_board_too(&perfect()), "--size=3"),
        ("hoards five.py", on_board_too(STARTER), "--only=manners,wins,blocks"),
    ] {
        let report = failed(&python(name, &script), &[options]);
        assert_eq!(failed_checks(&report), ["manners"], "{name}: {report}");
        assert!(report["failures"][0]["reason"].as_str().unwrap().contains("RESTART"), "{name}");
    }
    // Its random numbers outlast a game too, but that is not why it loses.
    let guessing = STARTER.replace("max(free, key=worth)", "random.choice(free)");
    let guessing = guessing.replace("import sys", "import random, sys\nrandom.seed(1)");
    let guessing =
        keeping(&guessing).replace("\"RESTART\":\n", "\"RESTART\":\n        stones = {}\n");
    let report = failed(&python("guesses.py", &guessing), &["--size=3"]);
    assert_eq!(failed_checks(&report), ["every_line", "wins", "blocks"]);
}

#[test]
fn only_a_bot_that_holds_back_its_ok_is_told_to_flush() {
    let late = "__import__('time').sleep(5.15); print(\"OK\", flush=True)";
    std::thread::scope(|scope| {
        for (name, new, reason) in
            [("unflushed", "print(\"OK\")", "must flush"), ("loads", late, "no answer")]
        {
            scope.spawn(move || {
                let report =
                    failed(&bot(name, "print(\"OK\", flush=True)", new), &["--tolerance=0"]);
                assert!(
                    report["failures"][0]["reason"].as_str().unwrap().contains(reason),
                    "{report}"
                );
            });
        }
    });
}

#[test]
fn a_bot_that_wins_slowly_passes_if_it_is_asked_only_never_to_lose() {
    let slow = python("dawdles.py", &perfect().replace("10 + len(free)", "1"));
    let finished = inarow(&["grade", &slow, "--size=3"]).assert().code(1);
    let text = String::from_utf8_lossy(&finished.get_output().stdout);
    assert!(text.contains("add --only never-loses"), "{text}");
    assert_eq!(object(&["grade", &slow, "--size=3", "--only=never-loses"])["passed"], true);
    assert_fails(&["grade", &slow, "--only=never-loses"], 2, "the checks are manners, wins");
}

#[test]
fn a_crash_has_its_traceback_and_its_command_and_the_report_says_what_was_not_asked() {
    let crashing = bot("crashes", "max(free, key=worth)", "free[99]");
    let finished = inarow(&["grade", &crashing, "--size=3"]).assert().code(1);
    let text = String::from_utf8_lossy(&finished.get_output().stdout);
    for part in ["the check stopped early", "skip  Never loses", "  |     x, y = free[99]"] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let report = failed(&crashing, &["--size=3"]);
    assert_eq!(report["skipped"], json!(["every_line", "wins", "blocks"]));
    let words = shlex::split(report["failures"][0]["command"].as_str().unwrap()).unwrap();
    assert_eq!(shlex::split(words.last().unwrap()), shlex::split(&crashing));
    assert_fails(&Vec::from_iter(words[1..].iter().map(String::as_str)), 1, "window");
}

#[test]
fn a_lost_game_opens_before_the_move_that_lost_it() {
    let report = failed(&bot("forked", "", ""), &["--size=3", "--only=every_line"]);
    let words = shlex::split(report["failures"][0]["command"].as_str().unwrap()).unwrap();
    let played = report["failures"][0]["moves"][words[1].len() / 2].as_str().unwrap();
    let result = |moves: &str| object(&["solve", moves, "--size=3"])["result"].clone();
    assert_eq!([result(&words[1]), result(&format!("{}{played}", words[1]))], ["draw", "win"]);
}

#[test]
fn several_bots_get_a_row_each_in_order_and_no_formula() {
    let scripts = [("good.py", perfect()), ("=evil.py", "print('=1+1', flush=True)".to_owned())];
    let folder = scripts.map(|(name, script)| scratch_file(name, &script))[0].with_file_name("");
    let mut grade = inarow(&["grade", "good.py", "=evil.py", "textbook", "--run-with=python3"]);
    let finished = grade.current_dir(folder).args(["--size=3", "--csv=-"]).assert().code(1);
    let text = String::from_utf8_lossy(&finished.get_output().stdout);
    let rows = Vec::from_iter(
        text.lines().map(|row| row.split(',').take(6).collect::<Vec<_>>().join(",")),
    );
    assert_eq!(
        rows[0],
        "name,passed,manners_failed,manners_asked,every_line_failed,every_line_asked"
    );
    assert!(rows[1].starts_with("good.py,true,0,2,0,"), "{text}");
    assert_eq!(rows[2..], ["'=evil.py,false,1,1,,", "textbook,false,0,2,12,583"]);
    assert!(finished.get_output().stderr.ends_with(b"2 of the 3 bots failed\n"));
    assert_fails(&["grade", "python3", "good.py"], 2, "in quotes");
}

#[cfg(unix)]
#[test]
fn an_interrupted_class_keeps_the_grades_that_were_finished() {
    let saboteur = python("signals.py", "import os\nos.kill(os.getppid(), 2)\ninput(); input()");
    let mut grade = inarow(&["grade", "textbook", &saboteur, "easy", "--size=3", "--jobs=1"]);
    let finished = grade.arg("--csv=-").assert().code(1);
    let [rows, error] = [&finished.get_output().stdout, &finished.get_output().stderr]
        .map(|bytes| String::from_utf8_lossy(bytes));
    assert!(rows.lines().count() == 2 && rows.contains("\ntextbook,false"), "{rows}");
    assert!(error.ends_with(&format!("left out: {saboteur}, easy\n")), "{error}");
}

#[test]
fn a_command_that_cannot_run_fails_and_no_shell_reads_it() {
    let (script, mark) = (scratch_file("plain.py", STARTER), scratch_file("untouched", "kept"));
    let reason =
        |command: &str| failed(command, &["--size=3"])["failures"][0]["reason"].to_string();
    assert!(reason(script.to_str().unwrap()).contains("put its interpreter first"));
    assert!(
        reason(&format!("nosuchbot > '{}'", mark.display()))
            .contains("no program called nosuchbot")
    );
    assert_eq!(fs::read_to_string(mark).unwrap(), "kept");
}

#[test]
fn club_options_that_do_not_fit_are_refused_before_the_window_opens() {
    for (arguments, cause) in [
        (&["--opening=swap2", "--size=3"][..], "needs five in a row on at least 9x9"),
        (&["--opening=swap3"], "the openings are free, swap2"),
        (&["--clock=0"], "such as 5+3"),
        (&["easy", "--bot=a", "--bot=b"], "only two seats"),
        (&["--bot=a 'b"], "leaves a quote open"),
        (&["h8i9", "--clock=5"], "for a new game"),
    ] {
        assert_fails(arguments, 2, cause);
    }
}
