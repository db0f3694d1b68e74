//! Plays an opening out, and records what each search found.

use rand::{Rng, RngExt};

use super::self_play::{Coordinates, PlayedGame, SearchResult, Step, search};
use crate::engine::Score;
use crate::engine::five::sampler::MoveSampler;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Engine, Position, Square};
use crate::rules::{Game, Player};

/// A longer game counts as drawn. Later positions are mostly dead, and of little use for training.
const MAX_MOVES: usize = 100;

const RANDOM_MOVE: MoveSampler = MoveSampler { top_k: 12, temperature: 3.0 };

#[derive(Clone, Copy)]
pub(super) struct Playout {
    /// For each move.
    pub nodes: u64,
    /// The share of moves that are sampled from the policy of these weights.
    pub random_moves: Option<(f64, &'static Weights)>,
}

/// One opening, played from both sides.
pub(super) struct PairOfGames {
    /// The first engine's, out of two.
    pub points: f64,
    pub games: [PlayedGame; 2],
}

impl Playout {
    /// The game and its winner. `engines` are X's and O's, or one for both.
    pub(super) fn game(
        self,
        mut game: Game,
        engines: &mut [Engine],
        rng: &mut impl Rng,
    ) -> (PlayedGame, Option<Player>) {
        let placed = |&point| Step { played: Coordinates::of(point), found: None };
        let mut steps = Vec::from_iter(game.points().iter().map(placed));
        while steps.len() < MAX_MOVES
            && let engine = &mut engines[game.next_mover() as usize % engines.len()]
            && let Some(choice) = search(engine, &game, self.nodes, rng)
        {
            let score = choice.analysis.and_then(|analysis| Some(analysis.lines.first()?.score));
            let is_undecided = score.and_then(Score::points).is_some();
            let random_move = (self.random_moves)
                .filter(|&(share, _)| is_undecided && rng.random_bool(share))
                .and_then(|(_, weights)| RANDOM_MOVE.choose(&Position::new(&game, weights), rng));
            let played = random_move.map_or(choice.point, Square::point);
            let found = score.map(|score| SearchResult {
                best: Coordinates::of(choice.point),
                chance: chance(score),
            });
            steps.push(Step { played: Coordinates::of(played), found });
            game.play(played).expect("the engine gives only legal moves");
        }
        let (rule, side) = (game.variant().rule(), game.variant().size().rows());
        (PlayedGame { rule, side, steps }, game.outcome().winner())
    }

    /// `engines` makes both players anew for each game.
    pub(super) fn pair(
        self,
        opening: &Game,
        engines: impl Fn() -> [Engine; 2],
        rng: &mut impl Rng,
    ) -> PairOfGames {
        let mut points = 0.0;
        let games = Player::BOTH.map(|first| {
            let mut engines = engines();
            engines.rotate_left(first as usize);
            let (played, winner) = self.game(opening.clone(), &mut engines, rng);
            points += winner.map_or(0.5, |winner| f64::from(winner == first));
            played
        });
        PairOfGames { points, games }
    }
}

fn chance(score: Score) -> f32 {
    match score.points() {
        Some(points) => {
            let odds = (points as f32 / Score::POINTS_PER_NAT as f32).exp();
            (odds / (1.0 + odds)).clamp(0.001, 0.999)
        }
        None => f32::from(score.plies_to_win() > Some(0)),
    }
}
