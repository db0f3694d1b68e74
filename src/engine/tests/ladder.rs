//! Whole games on 15x15. Seeds and node limits make every result repeatable.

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
    let appeal = |&point: &Point| {
        let is_centre = point == board.size().centre();
        (
            wins(point, me),
            wins(point, me.opponent()),
            run(point, me),
            is_centre,
            rng.random::<u32>(),
        )
    };
    board.open_points().max_by_key(appeal).unwrap()
}

/// Wins, draws and losses of `hero`, who starts every other game.
fn contest(hero: Contestant, rival: Contestant, games: usize) -> [usize; 3] {
    let mut rng = Seed(3).rng();
    let mut results = [0; 3];
    for number in 0..games {
        let mut game = Game::new(Preset::Gomoku.variant(), Player::X.after(number));
        while let Some(player) = game.to_move() {
            let contestant = if player == Player::X { hero } else { rival };
            game.play(contestant.choose(&game, &mut rng)).unwrap();
        }
        results[game.outcome().winner().map_or(1, |winner| 2 * winner as usize)] += 1;
    }
    println!("{hero:?} against {rival:?}: won, drew, lost {results:?}");
    results
}

#[test]
fn every_level_beats_a_random_mover_95_times_in_100() {
    for level in Level::all_for(Preset::Gomoku.variant()) {
        let [wins, ..] = contest(Contestant::Computer(level), Contestant::Random, 100);
        assert!(wins >= 95, "{level:?} won {wins}");
    }
}

#[test]
fn a_childs_strategy_beats_beginner_more_often_than_not() {
    let [wins, ..] = contest(Contestant::Child, Contestant::Computer(Level::Beginner), 100);
    assert!(wins > 50, "the child won {wins}");
}

#[test]
fn each_level_scores_70_percent_against_the_one_below_and_the_steps_grow() {
    let levels: Vec<Level> = Level::all_for(Preset::Gomoku.variant()).collect();
    let percent = |pair: &[Level], games| {
        let [wins, draws, _] =
            contest(Contestant::Computer(pair[1]), Contestant::Computer(pair[0]), games);
        (100 * wins + 50 * draws) / games
    };
    let steps = [0, 1, 2].map(|lower| percent(&levels[lower..], 400));
    assert!(steps[0] >= 70 && steps.is_sorted(), "{steps:?}");
    assert!(percent(&levels[3..], 40) >= 70);
}
