//! Measures the figures of docs/engine.md that need no opponent, through the real programs.
//!
//! Arguments choose among `speed`, `brain`, `boards`, `vcf`, `quintet` and `vct`. The last three
//! read puzzles from the folder that `INAROW_TEST_DATA` names.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const PARTS: [(&str, fn()); 6] = [
    ("speed", speed),
    ("brain", brain),
    ("boards", boards),
    ("vcf", || puzzles("lfz084-vcf-solved", "100")),
    ("quintet", || puzzles("quintet", "5000")),
    ("vct", || puzzles("lfz084-vct", "1000")),
];

/// The solver is tuned on every so-manyth VCT puzzle, from the first.
const TUNED_ON: usize = 4;

fn main() {
    let asked: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    let is_benchmark = env::args().any(|word| word == "--bench");
    for (name, measure) in PARTS {
        if is_benchmark && (asked.is_empty() || asked.iter().any(|word| word == name)) {
            measure();
        }
    }
}

/// `None` if the program fails.
fn inarow(arguments: &[&str]) -> Option<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_inarow")).args(arguments).arg("--json").output();
    serde_json::from_slice(&output.ok()?.stdout).ok()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn speed() {
    let run = |threads| {
        let search = &inarow(&["move", "h8i9j8i8i7", "--time", "2000", "--threads", threads])
            .unwrap()["search"];
        search["nodes_per_second"].as_f64().unwrap()
    };
    let (one, two): (Vec<f64>, Vec<f64>) = (0..5).map(|_| (run("1"), run("2"))).unzip();
    let (one, two) = (median(one), median(two));
    println!("nodes a second: {one:.0} on one thread, {two:.0} on two ({:.2} times)", two / one);
}

fn brain() {
    let launch = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
    };
    // Milliseconds from the launch to the last reply, and the peak of resident memory.
    let converse = |commands: &[&str]| {
        let (started, mut engine) = (Instant::now(), launch());
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        for command in commands {
            writeln!(engine.stdin.as_ref().unwrap(), "{command}").unwrap();
            assert!(
                lines
                    .find(|line| !line.starts_with("MESSAGE"))
                    .is_some_and(|it| !it.starts_with("ERROR"))
            );
        }
        let time = 1e3 * started.elapsed().as_secs_f64();
        let status =
            fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap_or_default();
        engine.wait().unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
        (time, peak.trim().to_owned())
    };
    let slowest = |commands| (0..20).map(|_| converse(commands).0).fold(0.0, f64::max);
    println!("launch, START and OK: at most {:.1} ms", slowest(&["START 20"]));
    let at_once = ["START 32", "INFO rule 4\nINFO timeout_turn 0\nTURN 9,9"];
    println!("with a first move at timeout_turn 0: at most {:.1} ms", slowest(&at_once));
    let limited = "INFO max_memory 70000000\nINFO timeout_turn 10000\nINFO thread_num 2\nINFO rule 4\nTURN 9,9";
    let (time, peak) = converse(&["START 32", limited]);
    println!("10 s on two threads within 70,000,000 bytes: {time:.0} ms, peak {peak}");
}

fn boards() {
    let four = ["4x6", "4x7", "7x4", "6x5", "6x6"].map(|size| (size, "4"));
    for (size, length) in four.into_iter().chain([("6x6", "5")]) {
        let solution =
            inarow(&["solve", "", "--size", size, "--win", length, "--time", "60000"]).unwrap();
        println!(
            "{size} with {length}: {} in {:.1} ms",
            solution["result"],
            solution["ms"].as_f64().unwrap()
        );
    }
}

fn puzzles(file: &str, milliseconds: &str) {
    let Ok(folder) = env::var("INAROW_TEST_DATA") else {
        return println!("{file}: no INAROW_TEST_DATA");
    };
    let text = fs::read_to_string(format!("{folder}/puzzles/{file}.jsonl")).unwrap();
    let (mut times, mut others) = (Vec::new(), std::collections::BTreeMap::<_, u32>::new());
    let mut won_of_the_rest = 0;
    for (number, line) in text.lines().enumerate() {
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let mut board = [['.'; 15]; 15];
        for (side, mark) in [("black", 'X'), ("white", 'O')] {
            puzzle[side]
                .as_str()
                .unwrap()
                .split_whitespace()
                .for_each(|name| place(&mut board, name, mark));
        }
        let attacker = if puzzle["to_move"] == "black" { "x" } else { "o" };
        let options = ["--rule", "renju", "--to-move", attacker, "--time", milliseconds];
        let position = board.map(String::from_iter).join("/");
        let solution = inarow(&[&["solve", &position][..], &options].concat()).unwrap();
        match solution["result"].as_str().unwrap() {
            "win" => {
                times.push(solution["ms"].as_f64().unwrap());
                won_of_the_rest += usize::from(number % TUNED_ON != 0);
            }
            other => *others.entry(other.to_owned()).or_default() += 1,
        }
    }
    let (won, slowest) = (times.len(), times.iter().copied().fold(0.0, f64::max));
    println!(
        "{file} at {milliseconds} ms: {won} of {} won, median {:.1} ms, slowest {slowest:.0} ms; others {others:?}",
        text.lines().count(),
        median(times)
    );
    let all = text.lines().count();
    println!("  without every {TUNED_ON}th: {won_of_the_rest} of {}", all - all.div_ceil(TUNED_ON));
}

fn place(board: &mut [[char; 15]; 15], name: &str, mark: char) {
    let (col, rank) = (name.as_bytes()[0] - b'a', name[1..].parse::<usize>().unwrap());
    board[15 - rank][usize::from(col)] = mark;
}
