use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::*;
use crate::coach::{Audience, Question};
use crate::engine::{Request, Seed};
use crate::record::typed_game;
use crate::rules::{Game, Level, Preset, Seat, Series, Setup};

fn gomoku(moves: &str) -> Game {
    typed_game(moves, Preset::Gomoku.variant()).unwrap()
}

/// As a Web Worker gets it and answers it.
fn through_json<J: Job>(job: J, stop: StopFlag) -> Vec<J::Answer> {
    let (sent, mut answers) = (to_json(&job.into()), Vec::new());
    let received: AnyJob = serde_json::from_str(&sent).unwrap();
    received.run_as_json(stop, |json| answers.push(serde_json::from_str(&json).unwrap()));
    answers
}

#[track_caller]
fn assert_survives_json<J: Job<Answer: PartialEq + std::fmt::Debug>>(job: impl Fn() -> J) {
    let mut direct = None;
    job().run(StopFlag::default(), |answer| direct = Some(answer));
    assert!(direct.is_some());
    assert_eq!(through_json(job(), StopFlag::default()).pop(), direct);
}

#[test]
fn a_job_gives_the_same_answer_through_json() {
    let game = gomoku("h8 a1 i8 a3 j8 a5 k8 g8 l8");
    let audience = Some(Audience { player: None, level: Level::MEDIUM });
    assert_survives_json(|| ReviewGame {
        game: game.clone(),
        opening_moves: 0,
        audience,
        is_in_background: false,
    });
    assert_survives_json(|| Solve(game.after(6), Question::Vcf));
    assert_survives_json(|| FindResults(typed_game("b2 a1", Preset::TicTacToe.variant()).unwrap()));

    let setup = Setup::against(Seat::Computer(Level::MEDIUM), game.variant());
    let round = Series::from_game(setup, gomoku("h8 i9 j8")).round().clone();
    assert_survives_json(|| TakeTurn {
        round: round.clone(),
        request: Request::new(Level::MEDIUM, Seed(u64::MAX)),
        offer_seed: Seed(1),
        engine: KeptEngine::default(),
        latest_search: LatestSearch::default(),
    });
}

#[test]
fn an_endless_job_ends_once_its_poll_says_so() {
    static POLLS: AtomicU32 = AtomicU32::new(0);
    let stop = StopFlag::polling(|| POLLS.fetch_add(1, Relaxed) > 300);
    let answers = through_json(Analyse(gomoku("h8 i9"), std::num::NonZeroUsize::MIN), stop);
    assert!(POLLS.load(Relaxed) > 300 && answers.iter().all(|it| it.depth < 30));
}
