//! Puzzles from the engine's games against itself.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::coach::Puzzle;
use crate::engine::solver::{self, Verdict, Win};
use crate::engine::{Engine, Limits, Ply, Request, Seed};
use crate::rules::{Game, Level, Player, Preset};

/// A fuller board is hard to read, whatever the length of the win.
const MAX_MOVES: usize = 44;
const FEWEST_MOVES: usize = 10;
/// A win must be provable within this many nodes, so that the coach can check answers at once.
const PROOF_NODES: u64 = 200_000;
/// The nodes for checking that there is no quicker VCT, and that an idle move would not win too.
const CHECK_NODES: u64 = 2_000_000;

/// A line for `assets/puzzles.txt`, with a win in exactly `moves`. It plays games until one has it.
pub(crate) fn find(moves: Ply, nodes: u64, seed: Seed) -> String {
    let mut rng = seed.rng();
    loop {
        let game = play(nodes, &mut rng);
        let mut positions = (FEWEST_MOVES..game.played().len()).map(|played| game.after(played));
        if let Some(text) =
            positions.find_map(|position| Some(puzzle(&position, moves)?.to_text(&position)))
        {
            return text;
        }
    }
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
        let request = Request { limits, ..Request::new(Level::Hard, Seed(rng.random())) };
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
    let passed = Game::set_up(game.variant(), game.board().clone(), player.opponent()).ok()?;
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
