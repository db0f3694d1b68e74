//! `pbrain-inarow`, driven as a Gomocup manager drives it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// Limits that never end a search, so a test that passes has ended it some other way.
const FOR_EVER: &str = "INFO max_node 0\nINFO timeout_turn 86400000";

pub(super) struct Manager {
    engine: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Manager {
    /// The engine is held to a few nodes, so that it answers at once.
    fn new() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut manager = Self { engine, lines };
        manager.send("INFO max_node 2000");
        manager
    }

    pub(super) fn started(start: &str) -> Self {
        let mut manager = Self::new();
        assert_eq!(manager.ask(start), "OK");
        manager
    }

    pub(super) fn send(&mut self, text: &str) {
        write!(self.engine.stdin.as_mut().unwrap(), "{text}\r\n").unwrap();
    }

    pub(super) fn ask(&mut self, text: &str) -> String {
        self.exchange(text).pop().unwrap()
    }

    /// The messages that follow `text`, and then its reply.
    pub(super) fn exchange(&mut self, text: &str) -> Vec<String> {
        self.send(text);
        self.read_until(|line| !line.starts_with("MESSAGE"))
    }

    /// All that `text` makes the engine print, which may be nothing.
    pub(super) fn all_replies(&mut self, text: &str) -> Vec<String> {
        self.send(&format!("{text}\nABOUT"));
        let mut lines = self.read_until(|line| line.starts_with("name="));
        lines.pop();
        lines
    }

    fn read_until(&mut self, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| is_last(line)) {
            lines.push(self.lines.next().unwrap().unwrap());
        }
        lines
    }

    /// The last message before the move that answers `text`.
    fn result_of(&mut self, text: &str) -> String {
        let mut lines = self.exchange(text);
        assert!(is_move(&lines.pop().unwrap()), "{text}");
        lines.pop().unwrap()
    }

    /// The reply to a board whose top row is `row`, with X for the engine's stones.
    fn reply_to_row(&mut self, row: &str) -> String {
        let owner = |stone| if stone == 'X' { 1 } else { 2 };
        let stones = row.char_indices().filter(|&(_, stone)| stone != '.');
        let lines: String = stones.map(|(x, stone)| format!("{x},0,{}\n", owner(stone))).collect();
        self.ask(&format!("BOARD\n{lines}DONE"))
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        let _ = self.engine.kill();
        let _ = self.engine.wait();
    }
}

pub(super) fn is_move(reply: &str) -> bool {
    reply.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}

#[test]
fn it_plays_restarts_and_takes_back() {
    let mut manager = Manager::new();
    assert!(manager.ask("ABOUT").starts_with("name=\"inarow\", version=\""));
    assert_eq!(manager.ask("START 20"), "OK");
    assert_eq!(manager.ask("BEGIN"), "10,10");
    let reply = manager.ask("TURN 9,9");
    assert_eq!(manager.ask(&format!("TURN {reply}")), format!("ERROR {reply} is taken"));
    for stone in [&reply, "9,9"] {
        assert_eq!(manager.ask(&format!("TAKEBACK {stone}")), "OK");
    }
    assert!(is_move(&manager.ask("TURN 9,9")));
    for restart in ["RESTART", "START 20"] {
        assert_eq!(manager.ask(restart), "OK");
        assert!(is_move(&manager.ask("TURN 10,10")));
    }
    manager.send("END");
    assert!(manager.engine.wait().unwrap().success());
}

#[test]
fn x_is_the_column_on_a_board_that_is_not_square() {
    for start in ["RECTSTART 19,7", "rectstart 19 7", "START 19,7"] {
        let mut manager = Manager::started(start);
        assert_eq!(manager.ask("begin"), "9,3");
        assert_eq!(manager.ask("TURN 3,9"), "ERROR 3,9 is off the board");
        assert_eq!(manager.reply_to_row("...............OOOO"), "14,0");
    }
}

#[test]
fn each_rule_number_has_its_own_idea_of_a_win() {
    let mut manager = Manager::started("START 20");
    // The engine takes the win on 3,0 if it is one, and otherwise blocks on 19,0.
    let (six, shut_in) = ("XXX.XX........XOOOO.", "OXX.XXO.......XOOOO.");
    for (rule, wins) in [
        (0, [true, true]),
        (1, [false, true]),
        (8, [true, false]),
        (9, [false, false]),
        (2, [false, true]),
        (4, [false, true]),
    ] {
        manager.send(&format!("INFO rule {rule}"));
        let replies = [six, shut_in].map(|row| manager.reply_to_row(row));
        assert_eq!(replies, wins.map(|wins| if wins { "3,0" } else { "19,0" }), "rule {rule}");
    }
}

#[test]
fn it_plays_other_line_lengths() {
    let mut manager = Manager::started("START 3");
    assert_eq!(manager.reply_to_row("OO."), "2,0");
    assert_eq!(manager.ask("START 9"), "OK");
    manager.send("INFO win_length 4");
    assert_eq!(manager.reply_to_row("XXX."), "3,0");
    assert_eq!(manager.ask("TURN 5,5"), "ERROR the game is over");
    manager.send("INFO rule 4");
    assert_eq!(manager.reply_to_row("X"), "ERROR Renju needs five in a row, not 4");
}

#[test]
fn rule_2_means_what_the_manager_means_by_it_and_a_message_says_which() {
    // A sixth stone on 3,0 wins only in freestyle.
    for (before, rule, meaning, reply) in [
        ("START 20", 2, "taken as Renju", "19,0"),
        ("yxshowinfo\nSTART 20\nINFO game_type 0", 2, "taken as Renju", "19,0"),
        ("START 20\nINFO game_type 0", 2, "continuous game: inarow plays Freestyle", "3,0"),
        ("START 20\nINFO game_type 2", 3, "continuous game: inarow plays Standard", "19,0"),
        ("START 20\nINFO game_type 1", 6, "continuous game: inarow plays Renju", "19,0"),
    ] {
        let mut manager = Manager::started(before);
        let said = manager.all_replies(&format!("INFO rule {rule}"));
        assert!(matches!(&said[..], [it] if it.starts_with("MESSAGE") && it.contains(meaning)));
        assert_eq!(manager.reply_to_row("XXX.XX........XOOOO."), reply, "{before}, {rule}");
        assert_eq!(manager.all_replies("INFO rule 4\nINFO rule 9"), [""; 0]);
    }
    // Rapfi's 6 is freestyle with Swap2.
    let reply = Manager::started("START 15").ask("INFO rule 6\nBEGIN");
    assert_eq!(reply, "ERROR INFO rule cannot be \"6\"");
}

#[test]
fn each_depth_is_reported_as_pygomo_reads_it() {
    let mut manager = Manager::started("START 15");
    manager.send("INFO max_node 0\nINFO max_depth 3\nYXBOARD\n11,3,2\nDONE");
    let mut lines = manager.exchange("YXNBEST 2");
    let best = lines.pop().unwrap();
    assert_eq!(lines.len(), 8, "three depths and the result: {lines:?}");
    for (line, rank) in lines.iter().zip(["1", "2"].iter().cycle()) {
        let words = Vec::from_iter(line.split(' ').skip(1));
        let (keys, values): (Vec<_>, Vec<_>) =
            words[..14].chunks(2).map(|it| (it[0], it[1])).unzip();
        assert_eq!(keys, ["depth", "multipv", "ev", "n", "n/ms", "tm", "pv"]);
        let (depth, reach) = values[0].split_once('-').unwrap();
        assert!([depth, reach].iter().chain(&values[1..6]).all(|it| it.parse::<i64>().is_ok()));
        assert_eq!(values[1], *rank);
    }
    let (x, y) = best.split_once(',').unwrap();
    let [x, y] = [x, y].map(|number| number.parse::<u8>().unwrap());
    assert!(lines[6].contains(&format!(" pv {}{}", char::from(b'a' + x), y + 1)), "{lines:?}");
}

#[test]
fn a_match_between_engines_gets_only_the_result_unless_it_asks() {
    for (setting, messages) in [
        ("game_type 0", 4),
        ("game_type 1", 1),
        ("show_detail 0", 1),
        ("game_type 2\nINFO show_detail 1", 4),
    ] {
        let mut manager = Manager::started("START 15");
        let lines = manager
            .exchange(&format!("INFO max_node 0\nINFO max_depth 3\nINFO {setting}\nTURN 7,7"));
        assert_eq!(lines.iter().filter(|it| it.contains(" depth ")).count(), messages, "{setting}");
    }
}

#[test]
fn a_turn_of_no_time_ends_the_search_under_way_and_no_later_one() {
    let mut manager = Manager::started("START 15");
    manager.send(&format!("{FOR_EVER}\nINFO max_memory 20000000\nTURN 7,7"));
    manager.read_until(|line| line.starts_with("MESSAGE depth 2-"));
    assert!(is_move(&manager.ask("info TIMEOUT_TURN 0")));
    let result = manager.result_of(&format!("{FOR_EVER}\nINFO max_node 2000\nTURN 0,14"));
    assert!(result.contains(" n 2000 "), "{result}");
}

#[test]
fn a_new_game_keeps_the_time_left_that_was_sent_for_it() {
    for start in ["START 15", "start 15 15", "RECTSTART 15,14", "RESTART"] {
        let mut manager = Manager::started("START 15");
        assert_eq!(
            manager.ask(&format!("INFO timeout_turn 86400000\nINFO time_left 20\n{start}")),
            "OK"
        );
        assert!(manager.result_of("TURN 7,7").contains(" n 0 "), "{start}");
        assert_eq!(manager.ask(start), "OK");
        assert!(manager.result_of("TURN 7,7").contains(" n 2000 "), "{start}");
    }
}

#[test]
fn a_search_ends_on_yxstop_on_end_and_when_the_input_closes() {
    let mut manager = Manager::started("START 15");
    manager.send(&format!("{FOR_EVER}\nINFO max_memory 20000000\nTURN 7,7"));
    assert!(is_move(&manager.ask("YXSTOP")));
    manager.send("TURN 0,14\nEND");
    assert!(manager.engine.wait().unwrap().success());

    let mut manager = Manager::started("START 15");
    manager.send(&format!("{FOR_EVER}\nINFO max_memory 20000000\nTURN 7,7"));
    manager.engine.stdin = None;
    assert!(manager.engine.wait().unwrap().success());
}

#[test]
fn a_stop_between_searches_does_not_cut_the_next_one_short() {
    let mut manager = Manager::started("START 15");
    assert!(manager.result_of("YXSTOP\nTURN 7,7").contains(" n 2000 "));
}

#[test]
fn each_limit_ends_a_search_that_would_otherwise_never_end() {
    for (start, limits, report) in [
        ("START 15", "timeout_turn 0", " n 0 "),
        ("START 4", "timeout_turn 0", " n 0 "),
        ("START 15", "time_left -5", " n 0 "),
        ("START 15", "time_left 20\nINFO timeout_match 86400000", " n 0 "),
        ("START 15", "max_depth 3\nINFO max_node 18446744073709551615", " depth 3-"),
        ("START 15", "max_node 500\nINFO max_memory 1\nINFO thread_num 9999", " n 500 "),
    ] {
        let mut manager = Manager::started(start);
        let result = manager.result_of(&format!("{FOR_EVER}\nINFO {limits}\nTURN 2,2"));
        assert!(result.contains(report), "{limits}: {result}");
    }
}

#[test]
fn a_bad_line_gets_one_reply_and_changes_nothing() {
    let mut manager = Manager::new();
    assert_eq!(manager.ask("TURN 1,1"), "ERROR there is no board yet: send START first");
    assert_eq!(manager.ask("START 15"), "OK");
    assert_eq!(manager.ask("BEGIN"), "7,7");
    for (line, reply) in [
        ("HELLO there", "UNKNOWN HELLO"),
        ("DONE", "UNKNOWN DONE"),
        ("START", "ERROR START needs a size"),
        ("START 33", "ERROR a board cannot be 33x33"),
        ("RECTSTART 15", "ERROR RECTSTART needs a width and a height"),
        ("TURN 1", "ERROR TURN needs a point"),
        ("TURN 99999999999999999999,1", "ERROR TURN needs a point"),
        ("TURN -1,1", "ERROR -1,1 is off the board"),
        ("TAKEBACK 1,1", "ERROR there is no stone at 1,1"),
        ("BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "ERROR 1,1 is taken"),
        ("BOARD\n1,1,3\nrubbish\nDONE", "ERROR \"1,1,3\" is not a stone"),
        ("INFO rule 77\nTURN 1,1", "ERROR INFO rule cannot be \"77\""),
        ("INFO timeout_turn soon\nINFO colour blue\nBEGIN", "ERROR INFO timeout_turn cannot be"),
        ("BOARD\n1,1,1\nYXHASHCLEAR", "ERROR BOARD was not ended by DONE"),
    ] {
        let answer = manager.ask(line);
        assert!(answer.starts_with(reply), "{line:?} got {answer:?}");
        assert_eq!(manager.ask("TURN 7,7"), "ERROR 7,7 is taken", "after {line:?}");
    }
    assert!(is_move(&manager.ask("TURN 1,1")));
}

#[test]
fn swap2board_gets_an_offer_the_better_side_or_an_error() {
    let mut manager = Manager::started("START 15");
    manager.send("INFO max_node 100000");
    let mut swap2 =
        |stones: &str| manager.ask(&format!("SWAP2BOARD\n{}\nDONE", stones.replace(' ', "\n")));
    let offer = swap2("");
    assert!(offer.split(' ').all(is_move) && offer.split(' ').count() == 3, "{offer}");
    let answer = swap2(&offer);
    assert!(
        answer == "SWAP"
            || answer.split(' ').all(|it| is_move(it) && !offer.split(' ').any(|own| own == it)),
        "{answer}"
    );
    assert_eq!([swap2("7,7 0,0 8,8"), swap2("7,7 0,0 8,8 14,0 8,6")], ["SWAP"; 2]);
    for (stones, cause) in [("7,7", "not 1"), ("7,7 7,7 1,1", "is taken"), ("7,7,1", "not a point")]
    {
        assert!(swap2(stones).contains(cause), "{stones}");
    }
    assert!(is_move(&swap2("0,0 7,7 14,14 8,8 0,14")));
    let own = swap2("0,0 7,7 14,14");
    assert_eq!(manager.ask(&format!("TURN {own}")), format!("ERROR {own} is taken"));

    for start in ["START 3", "START 7", "RECTSTART 20,9"] {
        let mut manager = Manager::started(start);
        manager.send("INFO timeout_turn 300");
        assert!(manager.ask("SWAP2BOARD\nDONE").split(' ').all(is_move), "{start}");
    }
}
