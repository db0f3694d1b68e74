use std::fs;
use std::time::Duration;

use super::*;
use crate::arena::Openings;
use crate::engine::{Seed, StopFlag};
use crate::protocol::{CommandLine, MoveLimits};
use crate::rules::{Level, Preset};

fn tournament(contestants: Vec<Contestant>, games_per_pairing: usize) -> Tournament {
    let conditions = Conditions {
        openings: Openings::empty_board(Preset::TicTacToe.variant()),
        limits: [MoveLimits {
            time: Duration::from_mins(1),
            tolerance: Duration::ZERO,
            nodes: None,
            threads: NonZeroUsize::MIN,
            clock: None,
        }; 2],
        max_moves: usize::MAX,
        seed: Seed(1),
        stop: StopFlag::default(),
    };
    Tournament { contestants, conditions, games_per_pairing }
}

fn levels() -> Vec<Contestant> {
    [Level::BEGINNER, Level::EASY, Level::EXPERT].map(Contestant::Level).into()
}

/// Plays what the journal lacks. Returns how many games that was, and all the games.
fn play(tournament: &Tournament, folder: &std::path::Path) -> (usize, String) {
    let (mut journal, mut schedule) =
        (Journal::open(folder, tournament).unwrap(), tournament.schedule());
    journal.restore(tournament, &mut schedule).unwrap();
    let mut count = 0;
    tournament.run(&mut schedule, NonZeroUsize::MIN, &|_, _, _| {}, |place, fixture| {
        journal.add(place, fixture).unwrap();
        count += 1;
    });
    let games = schedule.iter().flat_map(|it| &it.played).map(|it| (&it.game, &it.ending));
    (count, format!("{:?}", Vec::from_iter(games)))
}

#[test]
fn everyone_meets_everyone_and_is_x_about_half_the_time() {
    for (count, games) in [(2, 1), (5, 1), (8, 3), (7, 4)] {
        let schedule = tournament(vec![Contestant::Level(Level::EASY); count], games).schedule();
        assert_eq!(schedule.len(), games * count * (count - 1) / 2);
        for entrant in (0..count).map(Entrant) {
            let [as_x, as_o] = Player::BOTH.map(|player| {
                schedule.iter().filter(|it| it.entrant_playing(player) == entrant).count()
            });
            assert!(as_x + as_o == games * (count - 1) && as_x.abs_diff(as_o) <= 1);
        }
    }
}

#[test]
fn a_journal_cut_at_any_byte_leads_to_the_same_games() {
    let (tournament, folder) = (tournament(levels(), 2), tempfile::tempdir().unwrap());
    let (_, games) = play(&tournament, folder.path());
    let path = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read_to_string(&path).unwrap();
    for cut in (0..whole.len()).step_by(37) {
        fs::write(&path, &whole[..cut]).unwrap();
        let kept = whole[..cut].lines().filter(|line| whole.lines().any(|it| it == *line));
        let missing = 6 - kept.filter(|line| !line.is_empty()).count();
        assert_eq!(play(&tournament, folder.path()), (missing, games.clone()));
        assert_eq!(play(&tournament, folder.path()), (0, games.clone()));
    }
}

#[test]
fn only_the_games_of_a_changed_bot_are_played_again() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("bot.py");
    fs::write(&script, "one").unwrap();
    let bot = Contestant::Outside(CommandLine::parse(script.to_str().unwrap()).unwrap());
    let mut tournament = tournament([levels(), vec![bot]].concat(), 2);
    assert_eq!(play(&tournament, folder.path()).0, 12);
    fs::write(&script, "another").unwrap();
    assert_eq!(play(&tournament, folder.path()).0, 6);
    tournament.conditions.max_moves = 4;
    assert_eq!(play(&tournament, folder.path()).0, 12);
}
