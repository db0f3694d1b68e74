use std::collections::BTreeSet;

use super::*;
use crate::record::typed_game;
use crate::rules::{BoardSize, Opening, Player, Preset, Role, Rule, Seat, Series, Setup, Variant};

fn score_of(game: &Game) -> i32 {
    search_score(&mut Engine::default(), game, Limits { nodes: Some(150_000), ..Limits::default() })
}

/// The computer acts for both sides until the opening ends or has had `steps` actions.
fn opened(opening: Opening, variant: Variant, steps: usize, seed: Seed) -> Series {
    let mut series = Series::new(Setup { opening, ..Setup::against(Seat::Human, variant) });
    while let Some(phase) = series.round().phase().filter(|_| series.round().step() < steps) {
        let request = Request::new(Level::EASY, seed.for_next_move(&series));
        series.act(choose_action(phase, series.game(), &request, seed).unwrap()).unwrap();
    }
    series
}

#[test]
fn the_better_side_is_picked() {
    for (moves, side) in [
        ("h8a1i9", Role::Black),
        ("a1h8o15", Role::White),
        ("h8a1i9o1i7", Role::Black),
        ("a1h8o15i9a15", Role::White),
    ] {
        let game = typed_game(moves, Preset::Gomoku.variant()).unwrap();
        assert_eq!(
            pick(&game, true, &Request::new(Level::BEGINNER, Seed(1))),
            OpeningChoice::Take(side),
            "{moves}"
        );
    }
}

#[test]
fn offers_are_about_even_with_the_book_and_without() {
    assert_offers_vary_and_are_even(15, 4);
    assert_offers_vary_and_are_even(11, 1);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_offers_vary_and_are_about_even_without_the_book() {
    assert_offers_vary_and_are_even(11, 4);
}

fn assert_offers_vary_and_are_even(side: u8, count: usize) {
    let variant = Variant::nearest(BoardSize::nearest(side, side), 5);
    let offers: Vec<Series> =
        (0..count as u64).map(|seed| opened(Opening::Swap2, variant, 3, Seed(seed))).collect();
    assert_eq!(BTreeSet::from_iter(offers.iter().map(|it| it.game().points())).len(), count);
    let mean = offers.iter().map(|it| score_of(it.game()).abs()).sum::<i32>() / count as i32;
    assert!(mean < 150, "{mean} on {side}x{side}");
}

#[test]
fn pro_is_obeyed_whatever_the_reply() {
    let variant = Variant::nearest(BoardSize::nearest(9, 10), 5).under(Rule::Renju).unwrap();
    for opening in [Opening::Pro, Opening::LongPro] {
        let mut series = opened(opening, variant, 1, Seed(1));
        series.play(Point { row: 0, col: 5 }).unwrap();
        let (phase, request) =
            (series.round().phase().unwrap(), Request::new(Level::HARD, Seed(1)));
        assert!(
            series.act(choose_action(phase, series.game(), &request, Seed(1)).unwrap()).is_ok()
        );
    }
}

#[test]
fn every_rule_has_openings_that_are_legal_and_leave_the_starter_to_move() {
    for rule in Rule::ALL {
        let variant = Preset::Gomoku.variant().under(rule).unwrap();
        assert!(book::all(variant).count() >= 30);
        for marks in book::all(variant) {
            let played = marks
                .iter()
                .try_fold(Game::new(variant, Player::X), |game, &point| game.with_move(point));
            assert!(played.is_ok_and(|game| game.to_move().is_some()), "{marks:?}");
        }
        for (first, seed) in Player::BOTH.into_iter().cycle().zip(0..20) {
            let game = book::position(variant, first, Seed(seed)).unwrap();
            let [black, white] =
                [game.black(), game.black().opponent()].map(|it| game.board().count(it));
            assert_eq!(
                (game.to_move(), black),
                (Some(first), white + usize::from(first != game.black()))
            );
        }
    }
    assert!(book::position(Preset::TicTacToe.variant(), Player::X, Seed(1)).is_none());
}

/// Who acts never matters to the computer, so this covers both seats.
fn play_renju_opening(opening: Opening, seed: u64) -> Series {
    let variant = Preset::Gomoku.variant().under(Rule::Renju).unwrap();
    let mut series = Series::new(Setup { opening, ..Setup::against(Seat::Human, variant) });
    while series.round().ends_in_opening() {
        let request = Request::new(Level::EASY, Seed(seed).for_next_move(&series));
        let ordinary =
            || Some(Action::Place(crate::engine::choose_move(series.game(), &request)?.point));
        series.act(act(series.round(), &request, Seed(seed)).or_else(ordinary).unwrap()).unwrap();
    }
    series
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_the_computer_takes_every_step_of_renjus_openings() {
    for opening in Opening::ALL.into_iter().filter(|opening| opening.is_renju()) {
        let series = play_renju_opening(opening, 1);
        assert_eq!(series.game().played().len(), if opening == Opening::Rif { 5 } else { 6 });
    }
}

#[test]
fn white_keeps_the_worst_offer() {
    use OpeningChoice::{Offer, Take};
    let game =
        typed_game("h8 h9 i9 g7", Preset::Gomoku.variant().under(Rule::Renju).unwrap()).unwrap();
    let [good, bad] = [Point { row: 7, col: 9 }, Point { row: 0, col: 0 }];
    let choices = [Take(Role::White), Offer(good), Offer(bad)];
    let round = Round::replayed(&game, (Opening::Rif, &choices), None, false).unwrap();
    assert_eq!(
        act(&round, &Request::new(Level::BEGINNER, Seed(1)), Seed(1)),
        Some(Action::Place(bad))
    );
}
