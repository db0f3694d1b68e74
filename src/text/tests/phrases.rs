//! Arguments and names.

use std::time::Duration;

use crate::coach::{Chance, Standing};
use crate::engine::tests::support::variant;
use crate::rules::{IllegalMove, ImpossiblePosition, Player, Rule, SeatName};
use crate::text::{Localize, Localizer, shortened, tr};

const ENGLISH: Localizer = Localizer::english();

#[test]
fn with_stones_a_side_is_a_colour_and_a_name_is_untouched() {
    let stones = ENGLISH.with_black(Some(Player::O));
    let pair =
        |l: Localizer, name: &dyn Localize| tr!(l, "list-and", first = name, second = Player::O);
    assert_eq!(pair(stones, &"O'Brien"), "O'Brien and Black");
    assert_eq!(pair(stones, &SeatName::new("X")), "X and Black");
    assert_eq!(pair(ENGLISH, &"{ $second }"), "{ $second } and O");
    let standing = Standing::Estimated(Chance::of_percent(60));
    assert_eq!(standing.localize(stones), "Chances: White 60%, Black 40%");
    assert_eq!(standing.localize(ENGLISH), "Chances: X 60%, O 40%");
}

#[test]
fn an_error_is_a_clause_on_the_command_line_and_a_sentence_in_the_window() {
    assert_eq!(IllegalMove::Taken.to_string(), "that square is already taken");
    assert_eq!(ENGLISH.sentence(&IllegalMove::Taken), "That square is already taken.");
    assert_eq!(
        ENGLISH.with_black(Some(Player::X)).sentence(&ImpossiblePosition { line_length: 5 }),
        "Both Black and White have 5 in a row, which no game can reach."
    );
}

#[test]
fn numbers_choose_plurals_and_keep_their_digits() {
    let takes = |moves: &dyn Localize| tr!(ENGLISH, "loss-long", moves = moves);
    assert_eq!(takes(&1), "That takes 1 move.");
    assert_eq!(takes(&12_000_usize), "That takes 12000 moves.");
    assert_eq!(takes(&0.1_f32), "That takes 0.1 moves.");
    assert_eq!(takes(&u64::MAX), "That takes 18446744073709551615 moves.");
}

#[test]
fn a_variant_is_named_and_summarised() {
    let described = |variant| {
        [
            ENGLISH.variant_name(variant),
            ENGLISH.board_summary(variant),
            ENGLISH.rule_summary(variant),
        ]
    };
    assert_eq!(
        described(variant(3, 3, 3)),
        ["Tic-tac-toe", "3 × 3 · three in a row", "Three in a line wins."]
    );
    assert_eq!(
        described(variant(19, 19, 5)),
        ["Gomoku", "19 × 19 · five in a row", "Five or more in a line wins."]
    );
    assert_eq!(
        described(variant(9, 20, 12).under(Rule::Standard).unwrap()),
        ["Custom", "9 × 20 · 12 in a row", "Exactly 12 in a line wins. A longer line does not."]
    );
}

#[test]
fn a_clock_shows_zero_only_when_the_time_is_up() {
    let faces = [0, 1, 247_000].map(|ms| ENGLISH.clock_face(Duration::from_millis(ms)));
    assert_eq!(faces, ["0:00", "0:01", "4:07"]);
}

#[test]
fn long_text_is_cut_between_characters() {
    assert_eq!([shortened("李 白\n詩", 5), shortened("李 白\n詩", 4)], ["李 白 詩", "李 白…"]);
}
