//! Measures the review on other people's games, through the real program.
//!
//! It reads `psq/index.tsv` in the folder that `INAROW_TEST_DATA` names. A number says how many games
//! to review. The argument `defences` adds the search for a defence to each proven loss, and
//! `advice` the search for a refutation of each recommended move.

use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

const USUAL_GAMES: usize = 100;
const LONG_GAME: usize = 60;
/// Ten times the most that the review spends on refuting a move.
const REFUTATION_NODES: &str = "7000000";

struct Reviewed {
    file: String,
    game: Value,
    review: Value,
    brief: Value,
}

fn main() {
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    let folder = env::var("INAROW_TEST_DATA").expect("INAROW_TEST_DATA is set") + "/psq";
    let index = fs::read_to_string(format!("{folder}/index.tsv")).unwrap();
    let rows = index.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let fives: Vec<Vec<&str>> = rows.filter(|row| row[4] == "five").collect();
    let games = env::args().find_map(|word| word.parse().ok()).unwrap_or(USUAL_GAMES);
    let review = |place: usize| {
        let row = &fives[(2 * place + 1) * fives.len() / (2 * games)];
        let (path, terms) = (format!("{folder}/{}", row[0]), ["--rule", row[1], "--size", row[2]]);
        let ask = |command: &[&str]| inarow(&[command, &[&path], &terms].concat());
        let [game, review, brief] =
            [&["show"][..], &["review"], &["review", "--level", "medium"]].map(ask);
        Reviewed { file: row[0].to_owned(), game, review, brief }
    };
    let reviews: Vec<Reviewed> = (0..games).map(review).collect();
    report(&reviews);
    if env::args().any(|word| word == "defences") {
        let held: Vec<&str> =
            reviews.iter().filter(|it| it.is_defended()).map(|it| &it.file[..]).collect();
        println!("a longer search defends {} of them: {held:?}", held.len());
    }
    if env::args().any(|word| word == "advice") {
        let advised =
            reviews.iter().flat_map(|it| it.advised().into_iter().map(move |at| (it, at)));
        let (refuted, held): (Vec<_>, Vec<_>) = advised.partition(|(it, at)| it.is_lost(at));
        println!("recommended moves: {} refuted, {} not", refuted.len(), held.len());
        refuted.iter().for_each(|(it, position)| println!("  {} {position}", it.file));
    }
}

fn inarow(arguments: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_inarow")).args(arguments).arg("--json").output();
    serde_json::from_slice(&output.unwrap().stdout).expect("the program answers")
}

fn report(reviews: &[Reviewed]) {
    let spread = |of: &dyn Fn(&Reviewed) -> Option<f64>| {
        let mut values: Vec<f64> = reviews.iter().filter_map(of).collect();
        values.sort_by(f64::total_cmp);
        let [least, median, most] =
            [0, values.len() / 2, values.len() - 1].map(|place| values[place]);
        format!("median {median:.1}, from {least:.1} to {most:.1}, in {} games", values.len())
    };
    let seconds = |it: &Reviewed, key: &str| Some(it.review[key].as_f64()? / 1e3);
    let is_long = |it: &Reviewed| it.moves().len().abs_diff(LONG_GAME) <= 10;
    let proven = || reviews.iter().filter(|it| it.review["losing_move"]["proven"] == true);
    let ahead_by =
        |moves| proven().filter(|it| it.losing_number() + moves <= it.first_closing_four()).count();
    println!("proven: {}", proven().count());
    println!(
        "before the closing run of fours: {}; not just before it: {}",
        ahead_by(1),
        ahead_by(2)
    );
    println!(
        "moves from the end: {}",
        spread(&|it| Some((it.moves().len() - it.losing_number()) as f64))
    );
    println!(
        "moves not refuted: {}",
        spread(&|it| Some(it.review["losing_move"]["better"].as_array()?.len() as f64))
    );
    println!("seconds to the losing move: {}", spread(&|it| seconds(it, "losing_move_ms")));
    println!("seconds in all: {}", spread(&|it| seconds(it, "ms")));
    println!("with 50 to 70 moves: {}", spread(&|it| seconds(it, "ms").filter(|_| is_long(it))));
    println!(
        "seconds for the short review: {}",
        spread(&|it| Some(it.brief["ms"].as_f64()? / 1e3))
    );
}

impl Reviewed {
    fn moves(&self) -> Vec<&str> {
        self.game["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
    }

    fn losing_number(&self) -> usize {
        self.review["losing_move"]["number"].as_u64().unwrap() as usize
    }

    fn ask(&self, command: &str, position: &str, more: &[&str]) -> Value {
        let (size, rule) = (self.game["rows"].to_string(), self.game["rule"].as_str().unwrap());
        inarow(&[&[command, position, "--size", &size, "--rule", rule], more].concat())
    }

    /// The position after each move that either review says would have been better.
    fn advised(&self) -> BTreeSet<String> {
        let (moves, mut positions) = (self.moves(), BTreeSet::new());
        let list = |value: &Value| value.as_array().unwrap().clone();
        for mistake in [&self.review, &self.brief].into_iter().flat_map(|it| list(&it["mistakes"]))
        {
            let before = moves[..mistake["number"].as_u64().unwrap() as usize - 1].concat();
            // These say only that the move lasts longer.
            if mistake["kind"] != "overlooked" && !list(&mistake["better"]).is_empty() {
                let advised = list(&mistake["advised"]).into_iter();
                positions.extend(advised.map(|name| before.clone() + name.as_str().unwrap()));
            }
        }
        positions
    }

    /// For the side that moved last.
    fn is_lost(&self, position: &str) -> bool {
        let limits = ["--nodes", REFUTATION_NODES, "--time", "600000"];
        self.ask("show", position, &[])["outcome"] == "ongoing"
            && self.ask("solve", position, &limits)["result"] == "win"
    }

    /// A four is a move after which the same side could win at once.
    fn first_closing_four(&self) -> usize {
        let moves = self.moves();
        let winner = if moves.len() % 2 == 1 { "x" } else { "o" };
        let is_four = |&number: &usize| {
            let board = self.ask("show", &moves[..number].concat(), &[])["board"]
                .as_str()
                .unwrap()
                .replace('\n', "/");
            let proof = self.ask("solve", &board, &["--to-move", winner, "--nodes", "1"]);
            proof["line"].as_array().unwrap().len() == 1
        };
        (1..moves.len() - 1).rev().step_by(2).take_while(is_four).last().unwrap_or(moves.len())
    }

    /// Expert defends with five times the review's hardest try for each move, and the solver attacks.
    fn is_defended(&self) -> bool {
        let line = self.review["losing_move"]["line"].as_array().unwrap();
        let mut moves = self.moves()[..self.losing_number()].concat() + line[0].as_str().unwrap();
        let search = |moves: &str| {
            self.ask("move", moves, &["--nodes", "6000000", "--seed", "1"])["move"].clone()
        };
        for is_defender in [true, false].into_iter().cycle() {
            let outcome = self.ask("show", &moves, &[])["outcome"].clone();
            if outcome != "ongoing" {
                return outcome != self.game["outcome"];
            }
            let proof = (!is_defender)
                .then(|| self.ask("solve", &moves, &[]))
                .filter(|it| it["result"] == "win");
            moves += proof
                .map_or_else(|| search(&moves), |proof| proof["line"][0].clone())
                .as_str()
                .unwrap();
        }
        unreachable!("the board fills up")
    }
}
