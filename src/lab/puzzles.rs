//! Puzzles from the engine's games against itself.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::coach::{Effort, Puzzle, sound_moves};
use crate::engine::solver::{self, Verdict, Win};
use crate::engine::{Engine, Limits, Ply, Request, Seed, StopFlag};
use crate::rules::{Game, Level, Player, Preset};

/// A fuller board is hard to read, whatever the length of the win.
const MAX_MOVES: usize = 44;
const FEWEST_MOVES: usize = 10;
/// A win must be provable within this many nodes, so that the coach can check answers at once.
const PROOF_NODES: u64 = 200_000;
/// The nodes for checking that there is no quicker VCT, and that an idle move would not win too.
const CHECK_NODES: u64 = 2_000_000;
/// With more moves than this unrefuted, a defence is too easy to stumble on.
const MAX_DEFENCES: usize = 6;
const DEFENCE_EFFORT: f64 = 0.5;

/// A line for `assets/puzzles.txt`, with a win in exactly `moves`, or for `assets/defences.txt`,
/// with the threat of one. It plays games until one has it.
pub(crate) fn find(moves: Ply, is_defence: bool, nodes: u64, seed: Seed) -> String {
    let (mut rng, make) = (seed.rng(), if is_defence { defence } else { puzzle });
    loop {
        let game = play(nodes, &mut rng);
        let mut positions = (FEWEST_MOVES..game.played().len()).map(|played| game.after(played));
        if let Some(text) = positions.find_map(|it| Some(make(&it, moves)?.to_text(&it))) {
            return text;
        }
    }
}

fn defence(game: &Game, moves: Ply) -> Option<Puzzle> {
    let (passed, plies, limits) =
        (game.with_turn_passed()?, 2 * moves - 1, at_most(PROOF_NODES / 40));
    solver::within(&passed, plies, &limits)?;
    let is_open = matches!(solver::solve(game, &limits)?.verdict, Verdict::Unknown(_));
    if !is_open || solver::within(&passed, plies - 2, &limits).is_some() {
        return None;
    }
    let (answers, unrefuted) =
        sound_moves(game, &Effort::full(StopFlag::default()).times(DEFENCE_EFFORT).on_one_thread());
    (unrefuted <= MAX_DEFENCES).then(|| Puzzle::defence(game, answers, moves))?
}

/// A game that starts near the centre, as people's do. One side searches less, so more games are
/// won.
fn play(nodes: u64, rng: &mut impl Rng) -> Game {
    let variant = Preset::Gomoku.variant();
    let (mut game, mut engine, centre) =
        (Game::new(variant, Player::X), Engine::default(), variant.size().centre());
    let near: Vec<_> =
        (variant.size().points()).filter(|point| point.distance(centre) <= 2).collect();
    for &point in near.sample(rng, 4) {
        let _ = game.play(point);
    }
    let weaker = if rng.random() { Player::X } else { Player::O };
    while let Some(player) = game.to_move().filter(|_| game.played().len() < MAX_MOVES) {
        let limits = at_most(if player == weaker { nodes / 10 } else { nodes });
        let request = Request { limits, ..Request::new(Level::HARD, Seed(rng.random())) };
        let _ = engine.choose_move(&game, &request, |_| {}).map(|choice| game.play(choice.point));
    }
    game
}

fn puzzle(game: &Game, moves: Ply) -> Option<Puzzle> {
    let (player, plies) = (game.to_move()?, 2 * moves - 1);
    let is_forced = game.winning_points(player.opponent()).next().is_some();
    if is_forced || solver::solve(game, &at_most(PROOF_NODES / 10))?.verdict != Verdict::Win {
        return None;
    }
    let is_quicker = |nodes| solver::within(game, plies - 2, &at_most(nodes)).is_some();
    let win = (!is_quicker(PROOF_NODES / 10))
        .then(|| solver::within(game, plies, &at_most(PROOF_NODES)))??;
    // If the opponent loses even with the move, any idle move would solve the puzzle.
    let passed = game.with_turn_passed()?;
    let is_sound = is_full_length(&win)
        && solver::solve(&passed, &at_most(CHECK_NODES / 4))?.verdict != Verdict::Loss
        && !is_quicker(CHECK_NODES);
    is_sound.then(|| Puzzle::new(game, win))?
}

fn is_full_length(win: &Win) -> bool {
    win.plies.map(usize::from) == Some(win.line.len())
}

fn at_most(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}
