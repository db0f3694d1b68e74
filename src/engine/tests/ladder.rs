//! Whole games on 15x15. Seeds and node limits make every result repeatable.

use super::*;

#[derive(Debug, Clone, Copy)]
enum Contestant {
    Random,
    /// Wins or blocks a win in one; otherwise adds to their longest run and ignores the opponent.
    Child,
    Computer(Level),
    /// Expert with all of its nodes.
    FullExpert,
}

impl Contestant {
    fn choose(self, game: &Game, rng: &mut impl Rng) -> Point {
        match self {
            Self::Random => random_move(game, rng),
            Self::Child => childs_move(game, rng),
            Self::Computer(level) => reply(game, level, rng.random()),
            Self::FullExpert => {
                choose_move(game, &Request::new(Level::Expert, Seed(rng.random()))).unwrap().point
            }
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
fn each_level_up_to_hard_beats_the_one_below() {
    for pair in [Level::Beginner, Level::Easy, Level::Medium, Level::Hard].windows(2) {
        let [weaker, stronger] = [pair[0], pair[1]].map(Contestant::Computer);
        let [wins, _, losses] = contest(stronger, weaker, 100);
        assert!(wins > 2 * losses, "{stronger:?} won {wins} and lost {losses}");
    }
}

#[test]
#[ignore = "takes several minutes"]
fn expert_beats_hard() {
    let [wins, _, losses] = contest(Contestant::FullExpert, Contestant::Computer(Level::Hard), 30);
    assert!(wins > 2 * losses, "expert won {wins} and lost {losses}");
}
