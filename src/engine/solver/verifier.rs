//! Checks the solver's wins by the rules alone. The solver only names the winner's moves, and every
//! legal defence is tried against them, so none of its pruning is taken on trust.

use super::{Verdict, solve};
use crate::engine::Limits;
use crate::rules::{Game, Player, Point};

/// Whether the side to move wins against every defence, by following the solver.
pub(crate) fn wins(game: &Game, limits: &Limits) -> bool {
    let solution = solve(game, limits).filter(|solution| solution.verdict == Verdict::Win);
    solution.is_some_and(|solution| wins_by(game, solution.line[0], limits))
}

fn wins_by(game: &Game, attack: Point, limits: &Limits) -> bool {
    let (attacker, Ok(game)) = (game.next_mover(), game.with_move(attack)) else { return false };
    if game.to_move().is_none() {
        return game.outcome().winner() == Some(attacker);
    }
    // Most defences lose to the same fours, and trying those is much quicker than a proof.
    let mut fours = Vec::new();
    defences(&game).all(|next| {
        if next.to_move().is_none() {
            return next.outcome().winner() == Some(attacker);
        }
        wins_by_fours(&next, attacker, &fours) || {
            let line = solve(&next, limits).map(|solution| solution.line).unwrap_or_default();
            fours = line.iter().copied().step_by(2).collect();
            line.first().is_some_and(|&attack| wins_by(&next, attack, limits))
        }
    })
}

/// Whether `attacker` wins at once, or by `fours` that each threaten to.
fn wins_by_fours(game: &Game, attacker: Player, fours: &[Point]) -> bool {
    if game.to_move().is_none() {
        return game.outcome().winner() == Some(attacker);
    }
    if game.winning_points(attacker).next().is_some() {
        return true;
    }
    let Some((Ok(game), rest)) =
        fours.split_first().map(|(&four, rest)| (game.with_move(four), rest))
    else {
        return false;
    };
    let Some(five) = game.winning_points(attacker).next() else { return false };
    let is_won = |game: Game| game.outcome().winner() == Some(attacker);
    game.to_move().is_some()
        && defences(&game).all(|next| {
            next.with_move(five).is_ok_and(is_won) || wins_by_fours(&next, attacker, rest)
        })
}

fn defences(game: &Game) -> impl Iterator<Item = Game> {
    game.board().open_points().filter_map(|point| game.with_move(point).ok())
}

mod tests {
    use rand::{Rng, RngExt};

    use super::*;
    use crate::engine::Seed;
    use crate::engine::solver::{Solution, solve_by_fours};
    use crate::engine::tests::support::{RULES, game, random_move, variant};
    use crate::record::PointName;
    use crate::rules::Variant;

    fn at_most(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    #[test]
    fn it_accepts_an_open_four_and_refuses_a_four_that_can_be_blocked() {
        let game = game(variant(9, 9, 5), "c5a1d5a9e5i1");
        let point = |name| PointName::parse(name).unwrap().on(game.variant().size()).unwrap();
        assert!(wins_by(&game, point("f5"), &at_most(1_000)));
        assert!(!wins_by(&game, point("g5"), &at_most(1_000)));
    }

    #[test]
    fn wins_by_threats_hold_against_every_defence_under_every_rule() {
        assert_eq!(verified_wins(2), [2; 5]);
    }

    #[test]
    #[ignore = "a long sweep, which CI runs"]
    fn sweep_wins_by_threats_hold_against_every_defence_under_every_rule() {
        assert_eq!(verified_wins(12), [12; 5]);
    }

    fn scattered(variant: Variant, rng: &mut impl Rng) -> Game {
        let mut game = Game::new(variant, Player::X);
        for _ in 0..rng.random_range(16..30) {
            let next = game.with_move(random_move(&game, rng)).unwrap();
            game = if next.to_move().is_some() { next } else { game };
        }
        game
    }

    /// Verifies `count` wins that need more than fours under each rule, and returns how many it found.
    fn verified_wins(count: usize) -> [usize; 5] {
        let mut rng = Seed(6).rng();
        RULES.map(|rule| {
            let variant = variant(9, 9, 5).under(rule).unwrap();
            let games = (0..400 * count).map(|_| scattered(variant, &mut rng));
            let verdict = |solution: Option<Solution>| solution.unwrap().verdict;
            let needs_threats = |game: &Game| {
                verdict(solve_by_fours(game, &at_most(5_000))) != Verdict::Win
                    && verdict(solve(game, &at_most(2_000))) == Verdict::Win
            };
            let verify = |game: &Game| assert!(wins(game, &at_most(1_000_000)), "{game:?}");
            games.filter(needs_threats).take(count).inspect(verify).count()
        })
    }

    #[test]
    #[ignore = "a long sweep, which CI runs"]
    fn sweep_the_wins_on_small_boards_hold_against_every_defence() {
        for (rows, cols, length) in [(3, 4, 3), (6, 6, 4)] {
            assert!(wins(&game(variant(rows, cols, length), ""), &at_most(5_000_000)));
        }
    }
}
