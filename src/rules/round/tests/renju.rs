//! Renju's opening rules, passes, and the endings that the players agree on.

use super::*;
use crate::record::{PointName, typed_game};
use crate::rules::SeatId::{First, Second};
use crate::rules::{OpeningName, Preset, Role, Rule, Variant};

fn renju() -> Variant {
    Preset::Gomoku.variant().under(Rule::Renju).unwrap()
}

fn point(name: &str) -> Point {
    PointName::parse(name).unwrap().on(renju().size()).unwrap()
}

fn action(round: &Round, word: &str) -> Action {
    Action::Choose(match word {
        "black" => OpeningChoice::Take(Role::Black),
        "white" => OpeningChoice::Take(Role::White),
        "ten" => OpeningChoice::OfferTen,
        "pass" => return Action::Pass,
        _ if let Ok(count) = word.parse() => OpeningChoice::Count(count),
        _ => return round.action_at(point(word)),
    })
}

/// Also gives the seat that took each step, as `A` or `B`.
fn played(opening: Opening, words: &str) -> (Round, String) {
    let mut round = Round::new(Game::new(renju(), Player::X), opening, "1+5".parse().ok());
    let seats = words.split_whitespace().map(|word| {
        let seat = round.to_act().unwrap();
        round
            .act(action(&round, word))
            .unwrap_or_else(|cause| panic!("{word} in {words}: {cause}"));
        if seat == First { 'A' } else { 'B' }
    });
    let seats = seats.collect();
    (round, seats)
}

const TEN: &str = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

#[test]
fn each_rule_asks_the_right_player_at_every_step_and_can_be_walked_and_replayed() {
    for (opening, words, seats, black) in [
        (Opening::Rif, "h8 h9 j10 white g8 i7 j7 j7 k7", "AAABBAABB", First),
        (Opening::Rif, "h8 h9 j10 black g8 i7 j7 i7 k7", "AAABABBAA", Second),
        (Opening::Yamaguchi, "h8 i9 g6 3 black g8 i7 j7 k7 j7 a1", "AAAABABBBAA", Second),
        (Opening::Soosyrv8, "h8 i9 g6 white g8 2 black i7 j7 j7 a1", "AAABBBAAABB", First),
        (Opening::Soosyrv8, "h8 i9 g6 white g8 1 white i7 i7 a1", "AAABBBABAA", Second),
        (Opening::Soosyrv8, "h8 i9 g6 black g8 1 white i7 i7 a1", "AAABAABABB", First),
        (
            Opening::Taraguchi10,
            "h8 white h9 black j10 white e5 black l12 white a1",
            "ABBAABBAABB",
            First,
        ),
        (
            Opening::Taraguchi10,
            "h8 black h9 white j10 black e5 white l12 black a1",
            "ABABABABABA",
            Second,
        ),
        (
            Opening::Taraguchi10,
            &format!("h8 white h9 black j10 white e5 ten {TEN} a4 o1"),
            "ABBAABBAAAAAAAAAAABB",
            First,
        ),
    ] {
        let (mut round, found) = played(opening, words);
        assert_eq!((found.as_str(), round.to_act()), (seats, Some(black)), "{words}");
        assert_eq!((round.game().played().len(), round.phase(), round.offers()), (6, None, vec![]));
        let again = Round::replayed(
            round.game(),
            (opening, round.choices()),
            round.clock,
            round.ends_swapped(),
        );
        assert_eq!(again.as_ref(), Some(&round));
        let words = Vec::from_iter(words.split(' '));
        for step in (0..words.len()).rev() {
            round.go_to_step(step);
            let (shorter, _) = played(opening, &words[..step].join(" "));
            let state = |it: &Round| {
                (
                    it.phase(),
                    it.to_act(),
                    it.offers(),
                    it.offer_count(),
                    it.game().board().clone(),
                    it.time_left(First),
                )
            };
            assert_eq!(state(&round), state(&shorter), "{words:?} at {step}");
        }
    }
}

#[test]
fn what_a_step_does_not_ask_for_is_refused() {
    for (opening, words, refused) in [
        (Opening::Rif, "", "h9 pass black"),
        (Opening::Rif, "h8", "h10 pass"),
        (Opening::Rif, "h8 h9", "h11 pass"),
        (Opening::Rif, "h8 h9 j10", "g8 pass ten 2"),
        (Opening::Rif, "h8 h9 j10 white g8 i7 j7", "k7 pass"),
        (Opening::Yamaguchi, "h8 h9 j10", "0 17 white g8"),
        (Opening::Soosyrv8, "h8 h9 j10 white", "pass 2"),
        (Opening::Soosyrv8, "h8 h9 j10 white g8", "0 9"),
        (Opening::Soosyrv8, "h8 h9 j10 white g8 1 black", "h8 pass"),
        (Opening::Soosyrv8, "h8 h9 j10 white g8 1 black i7 i7", "pass"),
        (Opening::Taraguchi10, "h8 white h9 black j10 white", "d4 ten"),
        (Opening::Taraguchi10, "h8 white h9 black j10 white e5 black", "c3"),
    ] {
        let (mut round, _) = played(opening, words);
        for word in refused.split(' ') {
            assert!(round.act(action(&round, word)).is_err(), "{word} after {words}");
        }
    }
    played(Opening::Rif, "h8 h9 j10 white pass i7 j7 j7 pass");
}

#[test]
fn mirror_images_count_as_one_offer_only_in_a_symmetric_position() {
    let (symmetric, _) = played(Opening::Rif, "h8 h9 h10 white h7 g9");
    for twin in ["i9", "g9"] {
        assert_eq!(symmetric.check(point(twin)), Err(IllegalMove::SameAsOffer(point("g9"))));
    }
    assert!(symmetric.check(point("g7")).is_ok());
    assert!(played(Opening::Rif, "h8 h9 h10 white g7 g9").0.check(point("i9")).is_ok());
}

#[test]
fn another_number_of_offers_replaces_the_later_steps() {
    let (mut round, _) = played(Opening::Soosyrv8, "h8 i9 g6 white g8 3 black i7 j7");
    round.go_to_step(5);
    for word in ["1", "black", "a1"] {
        round.act(action(&round, word)).unwrap();
    }
    assert_eq!((round.phase(), round.offers()), (Some(OpeningPhase::KeepFifth), vec![point("a1")]));
}

#[test]
fn two_passes_in_a_row_draw_and_only_renju_has_passes() {
    let (mut round, _) = played(Opening::Free, "h8 pass h9 pass");
    assert_eq!(
        (round.game().to_move(), round.game().board().count(Player::X)),
        (Some(Player::X), 2)
    );
    assert_eq!(round.act(Action::Pass), Ok(Outcome::Draw));
    round.go_to_step(1);
    assert_eq!((round.outcome(), round.game().points()), (Outcome::Ongoing, vec![point("h8")]));
    assert_eq!(
        Game::new(Preset::Gomoku.variant(), Player::X).make(Move::Pass),
        Err(IllegalMove::NoPassing)
    );
}

#[test]
fn a_resignation_counts_against_the_seat_whatever_its_colour_until_a_step_replaces_it() {
    let (mut round, _) = played(Opening::Rif, "h8 h9 j10 black");
    round.concede(Some(Concession::Resigned(First)));
    round.concede(Some(Concession::DrawAgreed));
    assert_eq!(
        (round.outcome(), round.winner(), round.to_act()),
        (Outcome::XWins, Some(Second), None)
    );
    round.go_to_step(2);
    round.act(action(&round, "j9")).unwrap();
    assert_eq!(round.final_outcome(), Outcome::Ongoing);
}

#[test]
fn every_opening_has_one_of_the_26_names_however_it_is_turned() {
    let name =
        |moves: &str| OpeningName::of(&typed_game(moves, renju()).ok()?).map(|it| it.to_string());
    for (moves, expected) in [
        ("h8 h9 i9", "D4 Kagetsu"),
        ("h8 g8 g7 a1", "D4 Kagetsu"),
        ("h8 h9 j6", "D13 Yusei"),
        ("h8 i9 i7", "I7 Hogetsu"),
        ("h8 g7 j10", "I13 Suisei"),
    ] {
        assert_eq!(name(moves).as_deref(), Some(expected));
    }
    assert_eq!(["h8 h9", "h8 h10 h9", "h9 h8 h7", "h8 h9 h11"].map(name), [None, None, None, None]);
    let near = |reach| {
        renju().size().points().filter(move |it| (1..=reach).contains(&it.distance(point("h8"))))
    };
    let pairs = near(1).flat_map(|second| {
        near(2).filter(move |&it| it != second).map(move |third| [second, third])
    });
    let names = pairs
        .map(|it| it.map(|it| PointName::of(it, renju().size())))
        .map(|[a, b]| name(&format!("h8 {a} {b}")).unwrap());
    assert_eq!(std::collections::BTreeSet::from_iter(names).len(), 26);
}
