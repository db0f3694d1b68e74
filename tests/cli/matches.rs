//! `inarow match`, between levels, our own engine, and bots that misbehave.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{SCRATCH, assert_fails, inarow, object, output};

pub(super) const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

pub(super) fn scratch_file(name: &str, text: &str) -> PathBuf {
    let folder = Path::new(SCRATCH).join("été bots");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

fn tally(results: &Value) -> Value {
    json!([results["wins"], results["draws"], results["losses"]])
}

#[test]
fn a_seeded_match_repeats_however_many_games_run_at_once() {
    let play = |jobs| {
        object(&["match", "easy", "beginner", "--games", "30", "--seed", "1", "--jobs", jobs])
    };
    let results = play("1");
    assert_eq!((tally(&results), &results["games"]), (tally(&play("3")), &json!(30)));
    assert!(results["elo_low"].as_f64() < results["elo"].as_f64());
}

#[test]
fn the_sprt_ends_a_clear_match_early() {
    for (a, b, verdict) in [("hard", "beginner", "passed"), ("beginner", "hard", "failed")] {
        let mut contest = inarow(&["match", a, b, "--games", "1000", "--sprt", "-10,50", "--json"]);
        let results: Value = serde_json::from_slice(&contest.output().unwrap().stdout).unwrap();
        assert!(results["sprt"] == verdict && results["games"].as_u64() < Some(100), "{results}");
    }
}

#[test]
fn repeated_games_count_once_for_the_margin_and_the_advice_brings_variety() {
    let play = |options: &[&str]| {
        object(&[&["match", "textbook", "textbook", "--size=3", "--seed=1"], options].concat())
    };
    let (two, hundred) = (play(&["--games=2"]), play(&["--games=100", "--sprt=-5,5"]));
    assert_eq!((&hundred["games"], &hundred["distinct_games"]), (&json!(100), &json!(2)));
    assert_eq!(hundred["score_margin"], two["score_margin"]);
    let text = output(&mut inarow(&["match", "textbook", "textbook", "--size=3"]));
    assert!(text.contains("Distinct  2 of them") && text.contains("--openings random"), "{text}");
    assert_eq!(play(&["--games=100", "--openings=random"])["distinct_games"], 18);
}

#[test]
fn the_move_cap_makes_a_draw() {
    let text = output(&mut inarow(&["match", "hard", "easy", "--games", "4", "--max-moves", "6"]));
    assert!(text.contains("A won 0, drew 4, lost 0") && text.contains("Elo       +0,"), "{text}");
}

#[test]
fn our_engine_plays_each_opening_from_both_sides_under_every_rule() {
    let (openings, log) =
        (scratch_file("openings.txt", "0,0, 1,1, 2,0\n"), scratch_file("log", ""));
    let files = ["--openings", openings.to_str().unwrap(), "--log", log.to_str().unwrap()];
    for game in ["--rule=renju", "--rule=caro", "--rule=standard", "--size=9x19", "--win=4"] {
        let arguments = ["match", BRAIN, "beginner", "--games", "2", "--nodes", "3000", game];
        let results = object(&[&arguments[..], &files].concat());
        assert_eq!(results["games"], 2, "{game}");
    }
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("1 A > BOARD\n1 A > 7,7,1\n1 A > 8,8,2\n1 A > 9,7,1\n"), "{log}");
    assert!(
        log.contains("2 A > BOARD\n2 A > 7,7,2\n2 A > 8,8,1\n2 A > 9,7,2\n2 A > DONE\n"),
        "{log}"
    );
    assert!(log.contains("1 = A was X") && log.contains("2 = B was X"), "{log}");
}

#[test]
fn each_side_is_told_its_own_time_and_what_is_left_on_its_clock() {
    let log = scratch_file("times.log", "");
    let limits = ["--time", "7000", "--time-b", "9000", "--clock", "10+0.5", "--nodes", "300"];
    let rest = ["--games", "1", "--max-moves", "4", "--log", log.to_str().unwrap()];
    assert_eq!(object(&[&["match", BRAIN, BRAIN], &limits[..], &rest].concat())["draws"], 1);
    let log = fs::read_to_string(log).unwrap();
    for line in [
        "A > INFO timeout_turn 7000",
        "B > INFO timeout_turn 9000",
        "B > INFO timeout_match 600000",
        "B > INFO time_increment 500",
    ] {
        assert!(log.contains(line), "{line} in {log}");
    }
    let left = log.lines().filter_map(|line| line.strip_prefix("1 B > INFO time_left "));
    let left: Vec<u32> = left.map(|millis| millis.parse().unwrap()).collect();
    assert!(
        left.len() == 2 && left[0] == 600_000 && left[1] != left[0] && left[1] < 600_500,
        "{log}"
    );
}

#[test]
fn the_games_are_saved_as_sgf_with_their_names_and_results() {
    let saved = scratch_file("games.sgf", "kept");
    let path = saved.to_str().unwrap();
    assert_fails(
        &["match", "easy", "genius", "--sgf", path],
        1,
        "there is no program called genius",
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "kept");

    let results =
        object(&["match", "hard", "easy", "--games=4", "--openings=balanced", "--sgf", path]);
    let shown = output(&mut inarow(&["show", path, "--json"]));
    let games: Vec<Value> = shown.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let hard_won =
        |game: &&Value| game["players"][&game["result"].as_str().unwrap()[..1]] == "hard";
    assert_eq!((games.len(), &json!(games.iter().filter(hard_won).count())), (4, &results["wins"]));
    assert_eq!(games[1]["players"], json!({ "x": "easy", "o": "hard" }));
    assert_eq!(games[0]["moves"][2], games[1]["moves"][2]);
}

#[test]
fn a_match_that_cannot_start_says_why() {
    assert_fails(&["match", "easy", "genius"], 1, "Give a level (beginner, easy, medium");
    assert_fails(&["match", "easy", "bot 'open"], 2, "leaves a quote open");
    assert_fails(&["match", "easy", "hard", "--sprt", "5,0"], 2, "the lower first");
    let openings = scratch_file("bad.txt", "h8\nh8h8\n");
    assert_fails(
        &["match", "easy", "hard", "--openings", openings.to_str().unwrap()],
        1,
        "line 2: move 2",
    );
}

#[cfg(target_os = "linux")]
mod misbehaving {
    use std::process::{Command, Stdio};

    use super::*;

    /// A bot that says OK, starts a child process, and runs `on_move` when asked to move. Both
    /// process ids are written to the file that is returned.
    fn bot(name: &str, on_move: &str) -> (String, PathBuf) {
        let numbers = scratch_file(&format!("{name}.pids"), "");
        let script = format!(
            "sleep 600 >/dev/null & echo $$ $! >> '{}'
            while read -r line; do case $line in
                START*) echo OK;;
                BEGIN*|TURN*|DONE*) {on_move};;
            esac; done",
            numbers.display()
        );
        (format!("sh '{}'", scratch_file(&format!("my {name}.sh"), &script).display()), numbers)
    }

    /// A killed process lingers for a moment, and as a zombie until it is reaped.
    fn assert_all_gone(numbers: &Path) {
        let numbers = fs::read_to_string(numbers).unwrap();
        assert!(!numbers.is_empty());
        for number in numbers.split_whitespace() {
            let is_gone = |_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                !fs::read_to_string(format!("/proc/{number}/stat"))
                    .is_ok_and(|it| !it.contains(") Z"))
            };
            assert!((0..3_000).any(is_gone), "process {number} was left behind");
        }
    }

    #[test]
    fn a_bot_that_hangs_crashes_floods_or_cheats_forfeits_and_leaves_nothing_behind() {
        for (name, on_move, cause) in [
            ("hang", "sleep 600", "gave no answer within 1010 ms"),
            (
                "crash",
                "echo oops >&2; sleep 0.2; exit 3",
                "crashed, or closed its output; its last error was \"oops\"",
            ),
            ("flood", "yes blah", "flooded its output with lines such as \"blah\""),
            ("mumble", "echo blah", "said \"blah\", but never a move"),
            ("babble", "yes | tr -d '\\n'", "flooded its output"),
            ("moan", "yes oh dear me >&2", "flooded its output with lines such as \"oh"),
            ("refuse", "echo ERROR no", "answered BEGIN with \"ERROR no\""),
            ("repeat", "echo 0,0", "played 0,0, but that square is already taken"),
            ("stray", "echo 15,3", "played 15,3, but that square is off the board"),
        ] {
            let (command, numbers) = bot(name, on_move);
            let mut contest = inarow(&[
                "match",
                "easy",
                &command,
                "--games=2",
                "--jobs=2",
                "--time=10",
                "--json",
            ]);
            let finished = contest.assert().code(1);
            let results: Value = serde_json::from_slice(&finished.get_output().stdout).unwrap();
            let message = String::from_utf8_lossy(&finished.get_output().stderr);
            assert!(message.contains(cause), "{name}: {message}");
            assert_eq!((&results["b"]["forfeits"], tally(&results)), (&json!(2), json!([0, 0, 0])));
            assert_all_gone(&numbers);
        }
    }

    #[test]
    fn a_bot_whose_clock_runs_out_forfeits_even_within_the_tolerance() {
        let (slow, _) = bot("slow", "sleep 1.1; echo 0,0");
        let limits = ["--games", "1", "--clock", "0.017", "--tolerance", "60000", "--json"];
        let played = inarow(&["match", &slow, "easy"]).args(limits).output().unwrap();
        let results: Value = serde_json::from_slice(&played.stdout).unwrap();
        assert_eq!(results["a"]["forfeits"], 1, "{results}");
        assert!(String::from_utf8_lossy(&played.stderr).contains("ran out of time"));
    }

    #[test]
    fn forfeits_are_named_beside_the_score_or_counted_as_losses() {
        // X wins at once, so this bot crashes only when it is about to lose.
        let (sore, _) = bot(
            "sore",
            "if [ $last = 1 ]; then echo 11,7; else exit; fi;; 7,7,*) last=$(echo $line | cut -c5)",
        );
        let four = scratch_file("open four.txt", &"h8a1i8a2j8a3k8a5\n".repeat(4));
        let play = |options: &[&str]| {
            let mut contest = inarow(&["match", &sore, "hard", "--games=8", "--openings"]);
            let finished = contest.arg(&four).args(options).assert().success();
            [&finished.get_output().stdout, &finished.get_output().stderr]
                .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
        };
        let [text, notes] = play(&[]);
        let score = text.lines().find(|line| line.starts_with("Score")).unwrap();
        assert!(score.contains("100.0%") && score.contains("--forfeits-as-losses"), "{text}");
        assert!(notes.matches("crashed").count() == 1 && notes.contains("in 3 more"), "{notes}");
        let [text, _] = play(&["--forfeits-as-losses"]);
        assert!(text.contains("A won 4, drew 0, lost 4") && text.contains("50.0%"), "{text}");
    }

    #[test]
    fn a_forbidden_move_loses_and_is_no_forfeit() {
        let (command, _) = bot("foul", "echo 5,7");
        let openings = scratch_file("six.txt", "c8a1d8c1e8e1g8g1h8i1");
        let options = ["--rule=renju", "--games=1", "--openings", openings.to_str().unwrap()];
        assert_eq!(
            tally(&object(&[&["match", &command, "easy"][..], &options].concat())),
            json!([0, 0, 1])
        );
    }

    #[test]
    fn a_bot_that_refuses_the_rule_forfeits_even_if_it_would_not_have_moved() {
        let four = scratch_file("four.txt", "h8a1i8a2j8a3k8a5");
        for (name, cases) in [
            ("at once", "'INFO rule'*) echo ERROR no Renju;; BEGIN*|TURN*|DONE*) echo 6,7"),
            ("later", "BEGIN*|TURN*|DONE*) echo ERROR no Renju"),
        ] {
            let script = format!(
                "while read -r line; do case $line in START*) echo OK;; {cases};; esac; done"
            );
            let command = format!("sh '{}'", scratch_file(name, &script).display());
            // X wins with its first move, so in the second game the bot is never to move.
            let mut contest =
                inarow(&["match", &command, "easy", "--rule=renju", "--games=2", "--json"]);
            let finished = contest.arg("--openings").arg(&four).output().unwrap();
            let results: Value = serde_json::from_slice(&finished.stdout).unwrap();
            assert_eq!(
                (&results["a"]["forfeits"], &results["games"]),
                (&json!(2), &json!(0)),
                "{name}"
            );
            assert!(String::from_utf8_lossy(&finished.stderr).contains("ERROR no Renju"), "{name}");
        }
    }

    #[test]
    fn a_match_of_nothing_but_forfeits_is_given_up() {
        let failure = inarow(&["match", "easy", "sh -c false"]).assert().code(1);
        assert!(
            String::from_utf8_lossy(&failure.get_output().stdout).contains("Forfeits  A 0, B 10 ")
        );
    }

    #[test]
    fn an_interrupted_match_ends_its_engines_and_still_reports() {
        let (command, numbers) = bot("patient", "kill -INT $PPID; sleep 600");
        let mut contest = Command::new(env!("CARGO_BIN_EXE_inarow"));
        let finished = contest
            .args(["match", &command, "easy", "--time=600000"])
            .stdin(Stdio::null())
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&finished.stdout).contains("Forfeits  A 0, B 0"));
        assert_eq!(finished.status.code(), Some(1));
        assert_all_gone(&numbers);
    }
}
