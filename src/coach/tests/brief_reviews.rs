//! The review that is pitched at a player.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::coach::{Audience, MistakeKind, Review, Step, brief_review, review};
use crate::engine::{self, Request, Seed};
use crate::rules::{Level, Player};

fn brief(game: &Game, player: Player) -> Review {
    let audience = Audience { player: Some(player), level: Level::BEGINNER };
    brief_review(game, 0, audience, &Effort::full(StopFlag::default()).times(0.2))
}

#[test]
fn a_missed_block_is_pointed_out_even_in_a_game_that_was_lost() {
    let game = tic_tac_toe("a3 c2 b3 c3 a2 c1");
    for review in [brief(&game, Player::X), review(&game, 0, &effort(), |_| {})] {
        assert_eq!(names(&game, &review.mistake_at(5).unwrap().advice.moves), "c1");
        assert_eq!(review.rescue.unwrap().number, 3);
    }
}

#[test]
fn a_winner_is_praised_and_is_not_told_of_a_long_win() {
    let review = brief(&gomoku("h8 i8 g7 i9 i7 h9 h7 g9 f7 e7 j7"), Player::X);
    assert!(review.mistakes.iter().all(|it| it.kind != MistakeKind::MissedWin), "{review:?}");
    assert!(review.praise.is_some() && review.rescue.is_none());
}

#[test]
fn stones_that_an_opening_set_are_never_blamed() {
    let game = gomoku("h8 a1 i8 a15 h9 o1 j8 o15 k8 g8 l8");
    let audience = Audience { player: Some(Player::O), level: Level::HARD };
    for review in [review(&game, 6, &effort(), |_| {}), brief_review(&game, 6, audience, &effort())]
    {
        assert!(!review.mistakes.is_empty());
        assert!(review.mistakes.iter().chain(&review.rescue).all(|it| it.number > 6), "{review:?}");
    }
}

#[test]
fn a_loser_gets_one_to_three_short_moments_in_good_english() {
    let mut rng = Seed(1).rng();
    for variant in [variant(15, 15, 5), variant(3, 3, 3), variant(7, 7, 4)].repeat(4) {
        let mut game = Game::new(variant, Player::X);
        while let Some(choice) = engine::choose_move(
            &game,
            &Request::new(Level::numbered(4).unwrap(), Seed(rng.random())),
        ) {
            game.play(choice.point).unwrap();
        }
        let Some(loser) = game.outcome().winner().map(Player::opponent) else { continue };
        let (review, l) = (brief(&game, loser), ENGLISH.addressing(Some(loser)));
        assert!((1..=3).contains(&review.mistakes.len()), "{game:?}");
        for mistake in &review.mistakes {
            let (line, start) = (&mistake.why.line, game.after(mistake.line_starts_after()));
            assert!(mistake.player == loser && line.len() <= 9);
            let steps = (1..=line.len())
                .map(|count| l.step(&Step::last_of(&start, &line[..count]).unwrap(), variant));
            for text in
                steps.chain([l.finding(&mistake.why, variant), l.advice(&mistake.advice, variant)])
            {
                let slips =
                    [". you", "you’s", "you wins", "you plays", "you was", "you has", "lines of"];
                let names_loser = text.split([' ', '’']).any(|word| word == loser.to_string());
                assert!(
                    !text.starts_with("you")
                        && !names_loser
                        && !slips.iter().any(|it| text.contains(it)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn at_tic_tac_toe_no_sound_move_is_blamed_and_no_slip_is_praised() {
    let mut rng = Seed(2).rng();
    for _ in 0..150 {
        let mut game = tic_tac_toe("");
        while let Some(&point) = game.legal_moves().choose(&mut rng) {
            game.play(point).unwrap();
        }
        let Some(loser) = game.outcome().winner().map(Player::opponent) else { continue };
        let review = brief(&game, loser);
        let chance = |played: usize| review.standings[played].unwrap().chance(loser);
        let is_slip = |number: usize| chance(number) < chance(number - 1);
        let blamed = review.mistakes.iter().filter(|it| it.kind == MistakeKind::Losing);
        assert!(blamed.chain(&review.rescue).all(|it| is_slip(it.number)), "{game:?}");
        assert!(review.praise.as_ref().is_none_or(|it| !is_slip(it.number)), "{game:?}");
        let before_last = game.after(game.played().len() - 2);
        if before_last.winning_points(loser.opponent()).count() == 1 {
            assert!(review.mistake_at(game.played().len() - 1).is_some(), "{game:?}");
        }
    }
}
