//! The four rules, on positions that tell them apart.

use super::*;
use crate::record::{self, PointName};

fn variant(rule: Rule) -> Variant {
    Preset::Gomoku.variant().under(rule).unwrap()
}

fn point(name: &str) -> Point {
    PointName::parse(name).unwrap().on(Preset::Gomoku.variant().size()).unwrap()
}

fn played(rule: Rule, moves: &str) -> Game {
    record::typed_game(moves, variant(rule)).unwrap()
}

/// `row` along the bottom of the board, with X to play on the `*`.
fn result_in_row(rule: Rule, row: &str) -> Result<Outcome, IllegalMove> {
    let text = format!("{}{:.<15}", format!("{:.<15}\n", "").repeat(14), row.replace('*', "."));
    let mut game = record::typed_game(&format!("{text}\nX to move"), variant(rule)).unwrap();
    game.play(Point { row: 14, col: row.find('*').unwrap() as u8 })
}

#[test]
fn each_rule_judges_long_and_blocked_lines_its_own_way() {
    let (win, on) = (Ok(Outcome::XWins), Ok(Outcome::Ongoing));
    let overline = Err(IllegalMove::Forbidden(Foul::Overline));
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroWithOverlines];
    for (row, results) in [
        (".XX*XX.", [win, win, win, win, win]),
        ("XX*XXO", [win, win, win, win, win]),
        ("OXX*XX.O", [win, win, win, win, win]),
        ("OXX*XXO", [win, win, win, on, on]),
        (".XX*XXX.", [win, on, overline, on, win]),
        ("OXX*XXXO", [win, on, overline, on, win]),
    ] {
        assert_eq!(rules.map(|rule| result_in_row(rule, row)), results, "{row}");
    }
}

#[test]
fn two_fours_can_lie_on_one_line_but_a_straight_four_is_one() {
    for row in [".X.X*X.X.", ".XX.*X.XX.", ".XXX.*.XXX."] {
        assert_eq!(result_in_row(Rule::Renju, row), Err(IllegalMove::Forbidden(Foul::DoubleFour)));
    }
    for row in ["..XX*X..", "XX.X*X.X."] {
        assert_eq!(result_in_row(Rule::Renju, row), Ok(Outcome::Ongoing), "{row}");
    }
}

#[test]
fn a_three_counts_only_if_it_can_lawfully_become_a_straight_four() {
    let game = played(Rule::Renju, "e10a1f9c1h9e1f8g1i8i1g7k1h7m1g6o1g5a15g4c15");
    let forbidden: Vec<Point> = game.forbidden().into_iter().map(|(point, _)| point).collect();
    assert_eq!(forbidden, ["f11", "e9", "f7", "j7", "h6"].map(point));
    assert_eq!(game.check(point("h8")), Ok(Player::X));
}

#[test]
fn renju_binds_whoever_starts_and_frees_the_other() {
    let o_started = played(Rule::Renju, "15x15, O starts\nc8a1d8c1e8e1g8g1h8i1");
    assert_eq!(o_started.to_move(), Some(Player::O));
    assert_eq!(o_started.check(point("f8")), Err(IllegalMove::Forbidden(Foul::Overline)));

    let mut white_makes_six = played(Rule::Renju, "a1c8c1d8e1e8g1g8i1h8k1");
    assert!(white_makes_six.forbidden().is_empty());
    assert_eq!(white_makes_six.play(point("f8")), Ok(Outcome::OWins));
}

#[test]
fn black_loses_when_only_forbidden_squares_are_left() {
    let variant = Variant::nearest(BoardSize::nearest(2, 6), 5).under(Rule::Renju).unwrap();
    let mut game = record::typed_game("XXX-XX/OOXOO-\nO to move", variant).unwrap();
    assert_eq!(game.play(Point { row: 1, col: 5 }), Ok(Outcome::OWins));
    assert!(game.winning_lines().is_empty());
}

#[test]
fn a_line_that_does_not_win_is_not_struck_through_later() {
    let mut game = played(Rule::Standard, "c8a1d8b1e8c1g8d1h8i1f8");
    assert_eq!(game.flaw_at(point("f8")), Some(Flaw::Overline));
    game.play(point("e1")).unwrap();
    assert_eq!(
        game.winning_lines(),
        [Line { owner: Player::O, from: point("a1"), to: point("e1") }]
    );
}

#[test]
fn renju_and_caro_need_five_in_a_row() {
    let four = Variant::nearest(BoardSize::nearest(9, 9), 4);
    assert!(four.under(Rule::Standard).is_ok() && four.under(Rule::Caro).is_err());
    assert_eq!(
        four.under(Rule::Renju).unwrap_err().to_string(),
        "Renju needs five in a row, not 4"
    );
}
