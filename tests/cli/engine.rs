//! The rules, `solve`, `bench` and the engine's options.

use serde_json::json;

use super::{assert_fails, inarow, object, output};

const BEFORE_SIX: &str = "c8a1d8c1e8e1g8g1h8i1";

#[test]
fn each_rule_treats_six_in_a_row_its_own_way() {
    let six = format!("{BEFORE_SIX}f8");
    for (rule, outcome) in [("freestyle", "x_wins"), ("standard", "ongoing"), ("caro", "ongoing")] {
        let shown = object(&["show", &six, "--rule", rule]);
        assert_eq!([&shown["rule"], &shown["outcome"]], [rule, outcome]);
    }
    assert_eq!(object(&["show", BEFORE_SIX, "--rule", "RENJU"])["forbidden"], json!(["f8"]));
    let diagram = output(&mut inarow(&["show", BEFORE_SIX, "--rule", "renju"]));
    assert!(diagram.ends_with("X to move\nForbidden: f8\n"));
    assert_fails(
        &["show", &six, "--rule", "renju"],
        1,
        "move 11, f8, cannot be played: Renju forbids",
    );
    assert_fails(
        &["show", "", "--rule", "caro", "--win", "4"],
        1,
        "Caro needs five in a row, not 4",
    );
}

#[test]
fn solve_gives_each_result_and_a_line_that_show_accepts() {
    let solved = |moves: &str| object(&["solve", moves, "--size", "3"]);
    assert_eq!((&solved("")["result"], &solved("")["line"]), (&json!("draw"), &json!([])));
    for (moves, result) in [("b2b1", "win"), ("b2b1a1", "loss")] {
        let solution = solved(moves);
        assert_eq!(solution["result"], result);
        let line = solution["line"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let whole: String = [moves].into_iter().chain(line).collect();
        assert_eq!(object(&["show", &whole, "--size", "3"])["outcome"], "x_wins");
    }
    assert_eq!(object(&["solve", "h8i9", "--time", "0"])["result"], "unknown");
    let text = output(&mut inarow(&["solve", "a1b1a2b2", "--size", "3"]));
    assert_eq!(text, "win: X, to move, wins by force\na3\n");
    assert_fails(&["solve", "a1b1a2b2a3", "--size", "3"], 1, "the game is over");
}

#[test]
fn the_bench_repeats_its_node_count() {
    let nodes =
        |rule| object(&["bench", "--depth", "8", "--rule", rule])["nodes"].as_u64().unwrap();
    for rule in ["freestyle", "standard", "renju", "caro"] {
        assert!(nodes(rule) > 1_000 && nodes(rule) == nodes(rule));
    }
    assert_fails(&["bench", "--size", "9"], 2, "15x15 or more");
}

#[test]
fn move_gives_several_lines_on_request() {
    let arguments = ["move", "h8i9", "--nodes", "20000", "--lines", "3", "--seed", "1"];
    let (choice, text) = (object(&arguments), output(&mut inarow(&arguments)));
    let lines = choice["search"]["lines"].as_array().unwrap();
    assert!(lines.len() == 3 && lines.iter().all(|line| line["score"].is_i64()));
    assert_eq!(lines[0]["line"][0], choice["move"]);
    assert_eq!(text.lines().count(), 4);
    assert_fails(&["move", "", "--threads", "100000"], 2, "from 1 to 256");
}
