//! Checks against other people's games and positions, which are not in this repository.
//! `INAROW_TEST_DATA` names the folder that holds them.

mod club;
mod games;

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::arena::Openings;
use crate::engine::Limits;
use crate::engine::five::Position;
use crate::engine::five::weights::Weights;
use crate::engine::solver;
use crate::record::PointName;
use crate::rules::{
    Board, BoardSize, Game, IllegalMove, Player, Point, Preset, Role, Rule, Variant,
};

fn bytes(name: &str) -> Vec<u8> {
    let folder =
        PathBuf::from(std::env::var_os("INAROW_TEST_DATA").expect("INAROW_TEST_DATA is set"));
    fs::read(folder.join(name)).expect(name)
}

fn read(name: &str) -> String {
    String::from_utf8_lossy(&bytes(name)).into_owned()
}

fn objects(name: &str) -> Vec<Value> {
    read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn point(name: &str) -> Point {
    PointName::parse(name).unwrap().on(Preset::Gomoku.variant().size()).unwrap()
}

fn rule_named(name: &str) -> Rule {
    Rule::OFFERED.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name)).unwrap()
}

fn square_board(side: &str, rule: &str) -> Variant {
    let side = side.parse().unwrap();
    Variant::nearest(BoardSize::nearest(side, side), 5).under(rule_named(rule)).unwrap()
}

fn set_up(object: &Value, rule: Rule, to_move: &Value) -> Game {
    let variant = Preset::Gomoku.variant().under(rule).unwrap();
    let mut board = Board::empty(variant.size());
    for (key, player) in [("black", Player::X), ("white", Player::O)] {
        for name in object[key].as_str().unwrap().split_whitespace() {
            board[point(name)] = Some(player);
        }
    }
    Game::set_up(variant, board, if to_move == "white" { Player::O } else { Player::X }).unwrap()
}

#[test]
#[ignore = "needs outside data"]
fn the_rules_and_the_engine_find_every_forbidden_point() {
    let files = ["alphagomoku", "mintaka", "quintet"];
    let cases: Vec<Value> =
        files.iter().flat_map(|name| objects(&format!("forbidden/{name}.jsonl"))).collect();
    assert_eq!(cases.len(), 57);
    for case in cases {
        let (game, id) = (set_up(&case, Rule::Renju, &Value::Null), &case["id"]);
        let (found, expected) = (game.forbidden(), case["forbidden"].as_object().unwrap());
        for (name, kind) in expected {
            let Err(IllegalMove::Forbidden(foul)) = game.check(point(name)) else {
                panic!("{name} in {id}")
            };
            let kind = kind.as_str().unwrap().replace('-', "");
            assert!(
                kind == "forbidden" || format!("{foul:?}").eq_ignore_ascii_case(&kind),
                "{name} in {id}"
            );
        }
        for name in case["legal"].as_array().unwrap() {
            assert!(game.check(point(name.as_str().unwrap())).is_ok(), "{name} in {id}");
        }
        assert!(case["complete"] == false || found.len() == expected.len(), "{found:?} in {id}");
        let position = Position::new(&game, Weights::built_in());
        let engines =
            game.board().open_points().filter(|&at| position.is_forbidden(at.into(), Role::Black));
        assert!(engines.eq(found.iter().map(|&(point, _)| point)), "{id}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn caro_moves_win_exactly_when_they_should() {
    let cases = objects("puzzles/caro-win-checks.jsonl");
    assert_eq!(cases.len(), 37);
    for case in cases {
        let rule = if case["info_rule"] == 9 { Rule::Caro } else { Rule::CaroWithOverlines };
        let outcome =
            set_up(&case, rule, &case["side"]).play(point(case["move"].as_str().unwrap()));
        assert_eq!(case["wins"], outcome.unwrap().winner().is_some(), "{case}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_file_of_openings_opens() {
    for (source, rule, side) in [
        ("cgomokucli-offset", "freestyle", "20"),
        ("cgomokucli-pos", "freestyle", "20"),
        ("gomocup2021", "renju", "15"),
        ("gomocup2025", "caro", "15"),
        ("gomocup2025", "standard", "15"),
        ("gomocup2026", "freestyle", "15"),
    ] {
        let file = bytes(&format!("openings/{source}-{rule}{side}.txt"));
        let openings = Openings::read(&file, square_board(side, rule)).unwrap();
        assert!((0..96).all(|number| openings.nth(number).played().len() >= 2));
    }
}

/// Limited by nodes, so that a slow machine passes too. The benchmark uses a time limit.
#[test]
#[ignore = "needs outside data"]
fn the_solver_wins_the_puzzles_with_lines_that_replay() {
    for (file, nodes) in
        [("lfz084-vcf-solved", 1_000_000), ("mintaka-vcf", 1_000_000), ("quintet", 30_000_000)]
    {
        for puzzle in objects(&format!("puzzles/{file}.jsonl")) {
            let mut game = set_up(&puzzle, Rule::Renju, &puzzle["to_move"]);
            let (attacker, limits) =
                (game.to_move(), Limits { nodes: Some(nodes), ..Limits::default() });
            for point in solver::solve(&game, &limits).unwrap().line {
                assert!(game.play(point).is_ok(), "{}", puzzle["id"]);
            }
            assert_eq!(game.outcome().winner(), attacker, "{}", puzzle["id"]);
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn quick_wins_by_threats_hold_against_every_defence() {
    let at_most = |nodes| Limits { nodes: Some(nodes), ..Limits::default() };
    let puzzles = objects("puzzles/lfz084-vct.jsonl").into_iter().step_by(20);
    let games = puzzles.map(|puzzle| set_up(&puzzle, Rule::Renju, &puzzle["to_move"]));
    let is_quick =
        |game: &Game| solver::solve(game, &at_most(1_000)).unwrap().verdict == solver::Verdict::Win;
    let verify =
        |game: &Game| assert!(solver::verifier::wins(game, &at_most(3_000_000)), "{game:?}");
    assert!(games.filter(is_quick).inspect(verify).count() >= 5);
}
