//! The levels' strength, in whole games on 15x15. Seeds and node limits make the results
//! repeatable.

use super::*;

#[derive(Debug, Clone, Copy)]
enum Contestant {
    Random,
    /// Wins or blocks a win in one; otherwise adds to their longest run and ignores the opponent.
    Child,
    Computer(Level),
}

impl Contestant {
    fn choose(self, game: &Game, rng: &mut impl Rng) -> Point {
        match self {
            Self::Random => random_move(game, rng),
            Self::Child => childs_move(game, rng),
            Self::Computer(level) => reply(game, level, rng.random()),
        }
    }
}

fn childs_move(game: &Game, rng: &mut impl Rng) -> Point {
    let (board, me) = (game.board(), game.to_move().unwrap());
    let run = |point, owner| board.lines_through(point, owner, 1).map(|line| line.length()).max();
    let wins = |point, owner| run(point, owner) >= Some(game.variant().line_length());
    let priority = |&point: &Point| {
        let is_centre = point == board.size().centre();
        (
            wins(point, me),
            wins(point, me.opponent()),
            run(point, me),
            is_centre,
            rng.random::<u32>(),
        )
    };
    board.open_points().max_by_key(priority).unwrap()
}

/// Wins, draws and losses of `subject`, who starts every other game.
fn play_match(subject: Contestant, rival: Contestant, games: usize) -> [usize; 3] {
    let mut rng = Seed(3).rng();
    let mut results = [0; 3];
    for number in 0..games {
        let mut game = Game::new(Preset::Gomoku.variant(), Player::X.after(number));
        while let Some(player) = game.to_move() {
            let contestant = if player == Player::X { subject } else { rival };
            game.play(contestant.choose(&game, &mut rng)).unwrap();
        }
        results[game.outcome().winner().map_or(1, |winner| 2 * winner as usize)] += 1;
    }
    println!("{subject:?} against {rival:?}: won, drew, lost {results:?}");
    results
}

#[test]
fn every_level_beats_a_random_mover() {
    assert_levels_beat_a_random_mover(6);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_every_level_beats_a_random_mover_95_times_in_100() {
    assert_levels_beat_a_random_mover(100);
}

fn assert_levels_beat_a_random_mover(games: usize) {
    for level in Level::named_for(Preset::Gomoku.variant()) {
        let [wins, ..] = play_match(Contestant::Computer(level), Contestant::Random, games);
        assert!(100 * wins >= 95 * games, "{level:?} won {wins}");
    }
}

#[test]
fn a_childs_strategy_beats_beginner_more_often_than_not() {
    let [wins, ..] = play_match(Contestant::Child, Contestant::Computer(Level::BEGINNER), 100);
    assert!(wins > 50, "the child won {wins}");
}

fn percent(level: Level, rival: Level, games: usize) -> usize {
    let [wins, draws, _] =
        play_match(Contestant::Computer(level), Contestant::Computer(rival), games);
    (100 * wins + 50 * draws) / games
}

#[test]
fn each_named_level_beats_the_one_before() {
    let levels = Vec::from_iter(Level::named_for(Preset::Gomoku.variant()));
    for (&[weaker, stronger], games) in levels.array_windows().zip([40, 20, 10, 2]) {
        assert!(percent(stronger, weaker, games) > 60, "{stronger:?}");
    }
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_each_quick_level_scores_55_to_80_percent_against_the_one_below() {
    for level in Level::ladder().skip(1).take(11) {
        let score = percent(level, level.weaker().unwrap(), 300);
        assert!((55..=80).contains(&score), "{level:?} scores {score}%");
    }
}
