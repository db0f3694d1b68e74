//! `pbrain-inarow`, driven as Yixin-Board and its fork drive it.

use super::brain::{Manager, is_move};
use super::{inarow, output};

const GREETING: &str = "info show_detail 1\nyxshowinfo";

/// `YXBOARD` with `points` played in turn.
fn position(points: &str) -> String {
    let points = Vec::from_iter(points.split_whitespace());
    let stone = |(index, point)| format!("{point},{}\n", 1 + (points.len() - index) % 2);
    format!("yxboard\n{}done", String::from_iter(points.iter().enumerate().map(stone)))
}

#[test]
fn every_way_of_starting_the_engine_takes_force_utf8() {
    let mut alone = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pbrain-inarow"));
    alone.arg("--force-utf8");
    let others = [&["brain"][..], &["brain", "--force-utf8"], &["--force-utf8"]].map(inarow);
    for mut command in others.into_iter().chain([alone]) {
        assert_eq!(output(command.write_stdin("START 15\nBEGIN\n")), "OK\n7,7\n");
    }
}

#[test]
fn the_row_comes_first_on_a_board_that_is_not_square() {
    let mut manager = Manager::started("start 19 7");
    assert_eq!(manager.ask("begin"), "3,9");
    assert_eq!(manager.ask("turn 9,3"), "ERROR 9,3 is off the board");
    assert_eq!(manager.ask("board\n0,15,2\n0,16,2\n0,17,2\n0,18,2\ndone"), "0,14");
    let double_three = position("3,15 0,0 3,14 0,2 4,16 0,4 2,16 0,6");
    assert_eq!(manager.ask(&format!("info rule 2\n{double_three}\nyxshowforbid")), "FORBID 0316.");
    assert!(manager.ask("start 40 7").starts_with("ERROR a board cannot be 7x40"));
    assert_eq!(manager.ask("RECTSTART 19,7"), "OK");
    assert_eq!(manager.ask("BEGIN"), "9,3");
}

#[test]
fn its_board_gets_no_reply_and_its_forbidden_points_end_with_a_dot() {
    let mut manager = Manager::started("START 15 15");
    manager.send("info rule 2\nyxshowinfo\nyxhashclear");
    assert_eq!(manager.ask("yxshowforbid"), "FORBID .");
    manager.send(&position("9,11 0,0 9,10 2,0 10,12 4,0 11,12 6,0"));
    assert_eq!(manager.ask("yxshowforbid"), "FORBID 0912.");
}

#[test]
fn what_it_sends_unasked_gets_no_reply() {
    let mut manager = Manager::started("START 15 15");
    let unasked = "info usedatabase 1\nyxquerydatabaseall\n7,7\n8,8\ndone\n\
        yxquerydatabaseallt\ndone\nyxblockreset\nyxblockpathreset\nyxresign";
    assert_eq!(manager.all_replies(unasked), [""; 0]);
}

#[test]
fn a_missing_feature_gets_one_message_and_its_lines_are_not_taken_for_commands() {
    let mut manager = Manager::started("START 15 15");
    for (command, word) in [
        ("yxquerydatabaseone\n7,7\ndone", "database"),
        ("yxdeletedatabaseall wlinstep 30\n7,7\n8,8\ndone", "database"),
        ("yxeditlabeldatabase 1,1 A\n7,7\ndone", "database"),
        ("yxedittextdatabase \"the\nend\nbegin \\\"here\\\"\"7,7\n8,8\ndone", "database"),
        ("yxedittextdatabase \"good\"done", "database"),
        ("yxsetdatabase\nend", "database"),
        ("yxlibtodb\nC:\\my games\\é.lib", "database"),
        ("yxsavedatabase", "database"),
        ("yxblock\n1,1\ndone\nyxblockpath\n1,1\n2,2\ndone\nyxforbid add 1 1 0", "blocked"),
        ("yxblock\n1,1", "blocked"),
        ("yxhashdump\nhash.bin\nyxshowhashusage", "table"),
        ("yxdraw", "draw"),
    ] {
        let replies = manager.all_replies(&format!("{command}\nstart 15 15"));
        let [notice, ok] = &replies[..] else { panic!("{command}: {replies:?}") };
        assert!(notice.starts_with("MESSAGE") && notice.contains(word) && ok == "OK", "{notice}");
    }
}

#[test]
fn swap2_is_played_in_three_steps() {
    let mut manager = Manager::started("START 15 15");
    manager.send("info rule 1\ninfo max_node 100000");
    let mut step =
        |points, number| manager.all_replies(&format!("{}\nyxswap2step{number}", position(points)));
    let offered = |replies: &[String], first: usize| {
        let point = |(line, number): (&String, usize)| {
            line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).unwrap().replace(' ', ",")
        };
        Vec::from_iter(replies.iter().zip(first..).map(point))
    };
    let offer = offered(&step("7,7", 1), 1);
    assert!(offer.len() == 3 && offer.iter().all(|point| is_move(point)), "{offer:?}");
    let offer = offer.join(" ");
    let answer = step(&offer, 2);
    assert!(answer[0].contains("SWAP1") || offered(&answer, 4).len() == 2, "{answer:?}");
    assert_eq!(step("7,7 0,0 8,8", 2), ["MESSAGE SWAP2 SWAP1 YES"]);
    assert_eq!(step("0,0 7,7 14,14", 2), ["MESSAGE SWAP2 SWAP1 NO"]);
    assert_eq!(step("7,7 0,0 8,8 14,0 8,6", 3), ["MESSAGE SWAP2 SWAP2 YES"]);
    assert_eq!(step("0,0 7,7 14,14 8,8 0,14", 3), ["MESSAGE SWAP2 SWAP2 NO"]);
    assert_eq!(step("7,7 0,0 8,8", 3), ["ERROR this step of the opening needs 5 stones, not 3"]);
}

#[test]
fn the_best_move_is_shown_live_and_named_as_on_its_board() {
    let mut manager = Manager::started(&format!("{GREETING}\nSTART 19 7"));
    let four = position("1,18 0,0 1,17 2,0 1,16 4,0 1,15 6,0");
    let replies = manager.all_replies(&format!("{four}\nyxnbest 1"));
    assert_eq!(
        replies,
        [
            "MESSAGE REALTIME BEST 1,14",
            "MESSAGE REALTIME VAL 29999",
            "MESSAGE REALTIME PV 1,14",
            "MESSAGE depth 1-1 ev +M1 n 0 n/ms 0 tm 0 pv o6",
            "1,14",
        ]
    );
    let replies = manager.exchange(&format!("info max_depth 3\n{}\nyxnbest 1", position("3,3")));
    assert!(replies.iter().filter(|line| line.starts_with("MESSAGE REALTIME BEST")).count() >= 3);
}

#[test]
fn the_fork_gets_a_block_for_each_line() {
    let mut manager = Manager::started("info show_detail 3\nyxshowinfo\nSTART 15");
    let open_four = position("1,5 0,0 1,6 2,0 1,7 4,0 1,8 6,0");
    let replies = manager.all_replies(&format!("{open_four}\nyxnbest 2")).join("\n");
    let block = "INFO PV 1\nINFO NUMPV 2\nINFO DEPTH 1\nINFO EVAL +M1\nINFO WINRATE 1.000\n\
        INFO BESTLINE 1,9\nINFO PV DONE\n";
    assert!(replies.contains(block) && replies.ends_with(" pv j14\n1,4"), "{replies}");
}

#[test]
fn every_defence_gets_a_score_and_those_that_lose_are_marked_once() {
    let mut manager = Manager::started(&format!("{GREETING}\nSTART 15 15"));
    let replies =
        manager.exchange(&format!("{}\nyxsearchdefend", position("7,6 0,0 7,7 0,14 7,8")));
    for defence in ["pv f8", "pv j8"] {
        assert!(replies.iter().any(|line| line.contains(defence)), "{replies:?}");
    }
    // Against an open four, every move loses at every depth.
    let open_four = position("7,6 0,0 7,7 0,14 7,8 14,0 7,9");
    let replies = manager
        .exchange(&format!("info max_node 0\ninfo max_depth 2\n{open_four}\nyxsearchdefend"));
    for block in ["7,5", "7,10"] {
        let mark = format!("MESSAGE REALTIME LOSE {block}");
        assert_eq!(replies.iter().filter(|&line| *line == mark).count(), 1);
    }
}

#[test]
fn a_balancing_move_evens_the_game_or_gives_the_lead_that_is_asked_for() {
    let mut manager = Manager::started("START 15\nINFO max_depth 2");
    // Only a block keeps the open three from winning.
    let three = position("7,6 0,0 7,7 0,14 7,8");
    let block = manager.ask(&format!("{three}\nyxbalanceone 0"));
    assert!(["7,5", "7,9"].contains(&block.as_str()), "{block}");
    let [ahead, behind] =
        [3000, -3000].map(|lead| manager.ask(&format!("{}\nyxbalanceone {lead}", position("7,7"))));
    assert_ne!(ahead, behind);

    let pair = manager.ask(&format!("{}\nyxbalancetwo 0", position("7,7")));
    let (first, second) = pair.split_once(' ').unwrap();
    assert!(is_move(first) && is_move(second) && first != second);
    assert_eq!(manager.ask(&format!("TURN {second}")), format!("ERROR {second} is taken"));
    // The original reads one move from a line.
    let replies = manager.all_replies("start 15 15\nyxbalancetwo 0");
    assert!(replies.len() == 3 && is_move(&replies[1]) && is_move(&replies[2]), "{replies:?}");

    assert!(manager.ask("yxbalanceone much").starts_with("ERROR YXBALANCEONE needs a score"));
    let won = position("7,5 0,0 7,6 0,2 7,7 0,4 7,8 0,6 7,9");
    assert!(manager.ask(&format!("{won}\nyxbalanceone 0")).starts_with("ERROR there is no move"));
}

#[test]
fn each_step_of_soosorv_gets_its_reply() {
    let mut manager = Manager::started("info rule 2\ninfo timeout_turn 300\nstart 15 15");
    let (three, four) = ("7,7\n6,7\n5,9\n", "7,7\n6,7\n5,9\n7,6\n");
    for (command, replies) in [
        ("yxsoosorvstep1".to_owned(), &["MOVE1 7 7", "MOVE2 ", "MOVE3 "][..]),
        (format!("yxsoosorvstep2\n{three}done"), &["SWAP1 "]),
        (format!("yxsoosorvstep3\n{three}done"), &["MOVE4 "]),
        (format!("yxsoosorvstep4 2\n{four}done"), &["SWAP2 "]),
        (format!("yxsoosorvstep5 2\n{four}done"), &["MOVE5 ", "MOVE5 ", "MOVE5 DONE"]),
        (format!("yxsoosorvstep6\n{four}6,8\n0,0\ndone"), &["MOVE5C 0 0"]),
    ] {
        let lines = manager.all_replies(&command);
        assert_eq!(lines.len(), replies.len(), "{lines:?}");
        for (line, reply) in lines.iter().zip(replies) {
            assert!(line.starts_with(&format!("MESSAGE SOOSORV {reply}")), "{command}: {line}");
        }
    }
    assert!(manager.ask(&format!("yxsoosorvstep5 9\n{four}done")).contains("do not fit Soosyrv-8"));
    assert!(manager.ask(&format!("yxsoosorvstep2\n{four}done")).contains("needs 3 stones, not 4"));
}
