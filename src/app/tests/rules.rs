//! The four rules, as the window shows and explains them.

use super::driver::{Driver, variant};
use crate::app::board::Highlight;
use crate::rules::{Level, Outcome, Rule, Seat};

/// X's f8 would make six.
const BEFORE_SIX: &str = "c8a1d8c1e8e1g8g1h8i1";

fn under(rule: Rule, opponent: Seat, moves: &str) -> Driver {
    Driver::in_game(variant(15, 15, 5).under(rule).unwrap(), opponent, moves)
}

fn forbidden(driver: &mut Driver) -> Vec<Highlight> {
    driver.all().into_iter().filter(|it| matches!(it, Highlight::Forbidden(_))).collect()
}

#[test]
fn the_menu_offers_each_rule_and_the_game_names_it() {
    let mut driver = Driver::at_menu();
    for (rule, name) in [(Rule::Standard, "Standard"), (Rule::Renju, "Renju"), (Rule::Caro, "Caro")]
    {
        driver.click([name, "Play"]);
        assert_eq!(Ok(driver.game().variant()), variant(15, 15, 5).under(rule));
        let limits = if rule == Rule::Renju { " · limits X" } else { "" };
        assert!(driver.shows(&format!("{name} rule{limits}")));
        driver.click(["Menu"]);
    }
}

#[test]
fn renju_waits_while_the_line_is_not_five_long() {
    let mut driver = Driver::at_menu();
    driver.click(["Renju", "Tic-tac-toe"]);
    assert!(!driver.shows("Renju") && !driver.shows("Freestyle"));
    driver.click(["Custom"]);
    assert!(!driver.offers("Renju") && !driver.offers("Caro") && driver.offers("Standard"));
    driver.click(["Tic-tac-toe", "Play"]);
    assert_eq!(driver.game().variant(), variant(3, 3, 3));
    driver.click(["Menu", "Squared paper", "Play"]);
    assert_eq!(driver.game().variant().rule(), Rule::Renju);
}

#[test]
fn a_forbidden_square_is_marked_refused_and_explained() {
    let mut driver = under(Rule::Renju, Seat::Human, BEFORE_SIX);
    assert_eq!(forbidden(&mut driver), [Highlight::Forbidden(driver.point("f8"))]);
    driver.click_squares("f8");
    assert_eq!(driver.game().played().len(), 10);
    driver.send_move(driver.middle_of("m13"));
    driver.frames(2);
    assert!(driver.shows("f8 is forbidden"));
    assert!(driver.shows("In Renju, whoever starts may not make six or more in a row."));

    driver.click_squares("m13");
    assert!(forbidden(&mut driver).is_empty() && !driver.shows("f8 is forbidden"));
    driver.click_squares("f8");
    assert_eq!(driver.game().played().len(), 12, "nothing is forbidden to the second player");
}

#[test]
fn six_in_a_row_is_explained_and_the_reply_does_not_wipe_that_away() {
    let mut driver = under(Rule::Standard, Seat::Computer(Level::EASY), BEFORE_SIX);
    driver.click_squares("f8");
    driver.wait_for_computer();
    assert_eq!(driver.game().outcome(), Outcome::Ongoing);
    assert!(driver.shows("The line is too long: Standard needs exactly five in a row."));
    driver.press("u");
    assert!(!driver.shows("f8 does not win"));
}

#[test]
fn a_caro_five_that_is_shut_in_is_explained() {
    let mut driver = under(Rule::Caro, Seat::Human, "d8c8e8i8f8a1g8c1");
    driver.click_squares("h8");
    assert!(driver.shows("In Caro, a line that is blocked at both ends does not count."));
}
