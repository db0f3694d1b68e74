use std::time::Duration;

use rand::seq::IndexedRandom;

use super::setup;
use crate::engine::Seed;
use crate::online::server::referee::{
    ABSENCE_WITH_CLOCK, ABSENCE_WITHOUT_CLOCK, OnlineGame, PlayerId,
};
use crate::online::server::uptime::Uptime;
use crate::online::{GameState, Offer, Reason, Reply, Request, Revision, Secret};
use crate::record::{PointName, step_named};
use crate::rules::Preset::{Gomoku, TicTacToe};
use crate::rules::SeatId::{First, Second};
use crate::rules::{Concession, Opening, Outcome, PerSeat, Rule, SeatId, Series, Setup};

struct Trial {
    game: OnlineGame,
    players: PerSeat<PlayerId>,
    now: Uptime,
}

fn stranger() -> PlayerId {
    PlayerId::of(&Secret::random())
}

impl Trial {
    fn seated(setup: Setup) -> Self {
        let (now, players) = (Uptime(0), PerSeat::from_fn(|_| stranger()));
        let mut trial = Self { game: OnlineGame::new(setup, now), players, now };
        for (seat, name) in [(First, "Ann"), (Second, "Bob")] {
            trial.ask(seat, Request::Sit { name: name.to_owned() }).unwrap();
        }
        trial
    }

    fn after(setup: Setup, steps: &str) -> Self {
        let mut trial = Self::seated(setup);
        steps.split_whitespace().for_each(|step| trial.play(step));
        trial
    }

    fn ask(&mut self, seat: SeatId, request: Request) -> Result<(), Reason> {
        self.ask_as(self.players[seat], request)
    }

    fn ask_as(&mut self, player: PlayerId, request: Request) -> Result<(), Reason> {
        let before = self.game.clone();
        let result = self.game.handle(player, &request, self.now).map_err(|it| it.reason);
        assert!(result.is_ok() || self.game == before, "a refused {request:?} changed the game");
        result
    }

    fn step(&self, step: &str) -> Request {
        Request::Move { revision: self.state().revision, step: step.to_owned() }
    }

    fn play(&mut self, step: &str) {
        self.ask(self.series().round().to_act().unwrap(), self.step(step)).unwrap();
    }

    fn agree(&mut self, by: SeatId, offer: Offer) {
        self.ask(by, Request::Offer { offer }).unwrap();
        self.ask(by.other(), Request::Accept { offer }).unwrap();
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        self.game.run_clock(self.now);
    }

    fn state(&self) -> GameState {
        self.game.state_for(self.players[First], self.now)
    }

    fn series(&self) -> Series {
        self.state().game.series
    }
}

#[test]
fn each_wrong_move_is_refused_with_its_reason() {
    let mut trial = Trial::after(setup(TicTacToe, None), "b2");
    let stale = Request::Move { revision: Revision(0), step: "a1".to_owned() };
    assert_eq!(trial.ask(Second, stale), Err(Reason::OutOfDate));
    assert_eq!(trial.ask(First, trial.step("a1")), Err(Reason::NotYourTurn));
    assert_eq!(trial.ask_as(stranger(), trial.step("a1")), Err(Reason::Watching));
    assert_eq!(trial.ask_as(stranger(), Request::Resign), Err(Reason::Watching));
    assert_eq!(
        trial.ask_as(stranger(), Request::Sit { name: "C".into() }),
        Err(Reason::SeatsTaken)
    );
    for (step, reason) in
        [("b2", Reason::Illegal), ("pass", Reason::Illegal), ("z9", Reason::UnknownStep)]
    {
        assert_eq!(trial.ask(Second, trial.step(step)), Err(reason), "{step}");
    }
}

#[test]
fn renjus_forbidden_move_is_refused_by_name() {
    let variant = Gomoku.variant().under(Rule::Renju).unwrap();
    let mut trial =
        Trial::after(Setup { variant, ..setup(Gomoku, None) }, "h8 a1 i8 a3 j9 a5 j10 a7");
    let refusal =
        trial.game.handle(trial.players[First], &trial.step("j8"), trial.now).unwrap_err();
    assert!(refusal.to_string().contains("three"), "{refusal}");
}

#[test]
fn nobody_moves_before_both_seats_are_taken() {
    let (mut game, player) = (OnlineGame::new(setup(TicTacToe, None), Uptime(0)), stranger());
    for _ in 0..2 {
        game.handle(player, &Request::Sit { name: String::new() }, Uptime(0)).unwrap();
    }
    let first = Request::Move { revision: Revision(0), step: "a1".to_owned() };
    assert_eq!(game.handle(player, &first, Uptime(0)), Err(Reason::NoOpponent.into()));
}

#[test]
fn a_resent_move_counts_once_even_after_it_was_taken_back() {
    let mut trial = Trial::seated(setup(TicTacToe, None));
    let request = trial.step("b2");
    for _ in 0..2 {
        assert_eq!(trial.ask(First, request.clone()), Ok(()));
        assert_eq!(trial.series().game().played().len(), 1);
    }
    trial.agree(First, Offer::Takeback);
    assert_eq!(trial.ask(First, request), Err(Reason::OutOfDate));
}

#[test]
fn a_takeback_returns_to_the_askers_turn_and_lapses_with_a_move() {
    let mut trial = Trial::after(setup(TicTacToe, None), "b2");
    let offer = Offer::Takeback;
    assert_eq!(trial.ask(Second, Request::Offer { offer }), Err(Reason::NothingToTakeBack));
    trial.ask(First, Request::Offer { offer }).unwrap();
    assert_eq!(trial.ask(First, Request::Accept { offer }), Err(Reason::NoSuchOffer));
    trial.play("a1");
    assert_eq!(trial.ask(Second, Request::Accept { offer }), Err(Reason::NoSuchOffer));
    trial.agree(First, offer);
    assert_eq!(trial.series().game().all_moves(), []);
}

#[test]
fn a_draw_offer_stands_until_the_other_moves_or_declines() {
    let mut trial = Trial::seated(setup(TicTacToe, None));
    let offer = Offer::Draw;
    trial.ask(First, Request::Offer { offer }).unwrap();
    trial.play("b2");
    assert!(trial.state().offer.is_some());
    trial.play("a1");
    assert_eq!(trial.state().offer, None);
    trial.ask(First, Request::Offer { offer }).unwrap();
    trial.ask(Second, Request::Decline).unwrap();
    assert_eq!(trial.state().offer, None);
    trial.agree(Second, offer);
    assert_eq!(trial.series().round().outcome(), Outcome::Draw);
}

#[test]
fn in_a_rematch_the_winner_starts_and_the_score_runs_on() {
    let mut trial = Trial::after(setup(Gomoku, Some("1+0")), "h8");
    let (offer, id) = (Offer::Rematch, trial.state().game.id);
    assert_eq!(trial.ask(First, Request::Offer { offer }), Err(Reason::GameGoesOn));
    trial.wait(Duration::from_secs(20));
    trial.ask(First, Request::Resign).unwrap();
    assert_eq!(trial.ask(Second, Request::Resign), Err(Reason::GameOver));
    SeatId::BOTH.into_iter().for_each(|seat| trial.ask(seat, Request::Offer { offer }).unwrap());
    let series = trial.series();
    assert_eq!((series.round().to_act(), series.score().wins), (Some(Second), PerSeat::new(0, 1)));
    assert_eq!(series.round().time_left(Second), Some(Duration::from_mins(1)));
    assert_ne!(trial.state().game.id, id);
}

#[test]
fn the_clock_starts_with_the_first_move_and_ends_the_game() {
    let mut trial = Trial::seated(setup(Gomoku, Some("1+2")));
    trial.wait(Duration::from_hours(1));
    trial.play("h8");
    trial.wait(Duration::from_secs(10));
    trial.play("h9");
    assert_eq!(trial.series().round().time_left(Second), Some(Duration::from_secs(52)));
    assert_eq!(trial.game.flag_time(), Some(trial.now + Duration::from_secs(62)));
    trial.wait(Duration::from_secs(62));
    assert!(trial.series().round().is_lost_on_time());
    assert_eq!(trial.ask(First, trial.step("a1")), Err(Reason::GameOver));
}

#[test]
fn the_win_can_be_claimed_only_after_an_unbroken_absence() {
    for (clock, allowed) in [(Some("600+0"), ABSENCE_WITH_CLOCK), (None, ABSENCE_WITHOUT_CLOCK)] {
        let mut trial = Trial::after(setup(Gomoku, clock), "h8");
        let (both, almost) =
            (SeatId::BOTH.map(|it| trial.players[it]), allowed - Duration::from_millis(1));
        for connected in [&both[..1], &both, &both[..1]] {
            trial.game.note_presence(connected, trial.now);
            trial.wait(almost);
            assert_eq!(trial.ask(First, Request::Claim), Err(Reason::TooSoonToClaim));
        }
        trial.wait(Duration::from_millis(1));
        trial.ask(First, Request::Claim).unwrap();
        let Reply::State(sent) = Reply::from_json(&Reply::State(trial.state().into()).to_json())
        else {
            panic!()
        };
        assert_eq!(sent.game.series.round().concession(), Some(Concession::Left(Second)));
    }
}

#[test]
fn an_absence_counts_only_on_the_absent_players_turn() {
    let mut trial = Trial::seated(setup(Gomoku, None));
    trial.game.note_presence(&[trial.players[First]], trial.now);
    trial.wait(ABSENCE_WITHOUT_CLOCK);
    assert_eq!(trial.ask(First, Request::Claim), Err(Reason::TooSoonToClaim));
    assert_eq!(trial.state().time_to_claim(), None);
    trial.play("h8");
    assert_eq!(trial.state().time_to_claim(), Some(ABSENCE_WITHOUT_CLOCK));
}

#[test]
fn the_offer_of_a_rematch_leaves_with_its_player() {
    let (mut trial, offer) = (Trial::seated(setup(Gomoku, None)), Offer::Rematch);
    trial.ask(First, Request::Resign).unwrap();
    trial.ask(First, Request::Offer { offer }).unwrap();
    trial.game.note_presence(&[trial.players[Second]], trial.now);
    assert_eq!(trial.ask(Second, Request::Accept { offer }), Err(Reason::NoSuchOffer));
}

#[test]
fn a_name_stays_one_short_line_of_text() {
    let (mut game, player) = (OnlineGame::new(setup(Gomoku, None), Uptime(0)), stranger());
    let name = format!("a]\\;B[hh]\u{1b}\u{202e}\n<b>{}", "é".repeat(99));
    game.handle(player, &Request::Sit { name }, Uptime(0)).unwrap();
    let game: OnlineGame = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    let record = game.record_at(Uptime(0));
    assert_eq!((&*record.black_name, record.length()), ("a]\\;B[hh] <b>éééé…", 0));
}

/// Whatever is stored or sent reads back the same, at each step of random games.
#[test]
fn every_rule_can_be_played_through_every_opening() {
    let (mut rng, size) = (Seed(19).rng(), Gomoku.variant().size());
    let choices = ["black", "white", "two-more", "ten-offers", "2", "pass"].map(str::to_owned);
    let words =
        Vec::from_iter(size.points().map(|it| PointName::of(it, size).to_string()).chain(choices));
    let variants = Rule::ALL.map(|rule| Gomoku.variant().under(rule).unwrap());
    for (variant, opening) in
        variants.into_iter().flat_map(|it| Opening::ALL.map(|opening| (it, opening)))
    {
        if !opening.suits(variant) {
            continue;
        }
        let mut trial = Trial::seated(Setup { variant, opening, ..setup(Gomoku, Some("5+1")) });
        assert_eq!(trial.series().game().set_up_marks().count() > 0, opening == Opening::Balanced);
        while !trial.series().is_finished() && trial.series().round().step() < 24 {
            let series = trial.series();
            let is_legal = |word: &&String| {
                step_named(word, series.round())
                    .is_some_and(|it| series.round().check_action(it).is_ok())
            };
            trial.play(Vec::from_iter(words.iter().filter(is_legal)).choose(&mut rng).unwrap());
            trial.wait(Duration::from_millis(123));
            let stored = serde_json::from_str(&serde_json::to_string(&trial.game).unwrap());
            assert_eq!(stored.ok().as_ref(), Some(&trial.game), "{opening:?}");
        }
        assert!(!trial.series().round().ends_in_opening());
    }
}

/// A row as schema 1 has it.
#[test]
fn a_stored_game_of_the_first_release_opens() {
    let game: OnlineGame =
        serde_json::from_str(include_str!("../../../../tests/samples/online/game-1.json")).unwrap();
    let secret = Secret::try_from("a".repeat(32)).unwrap();
    let state = game.state_for(PlayerId::of(&secret), Uptime(0));
    assert_eq!((state.you, state.revision), (Some(First), Revision(2)));
    assert_eq!(state.game.record().white_name, "Bob");
}
