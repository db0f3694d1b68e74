use fearless_simd::Level;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::file::{self, Contents};
use super::input::Input;
use super::reference::Reference;
use super::{BUILT_IN_FILE, Evaluation, Evaluator, HALF, HIDDEN, Network, Sharpness};
use crate::engine::five::weights::{ThreatState, Weights};
use crate::engine::five::{Position, Square};
use crate::engine::tests::support::{RULES, game, variant};
use crate::engine::{Score, Seed};
use crate::rules::{Game, Player, Point, Rule};

/// Each set of vector instructions that this processor has.
fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older = [None];
    [best, Level::baseline()].into_iter().chain(older.into_iter().flatten()).collect()
}

fn random_file(most_in_rows: i8, most_in_head: i16, rng: &mut impl Rng) -> Vec<u8> {
    let rows = (0..Input::COUNT * HALF).map(|_| rng.random_range(!most_in_rows..=most_in_rows));
    let rows = Vec::from_iter(rows).into_iter();
    file::write(rows, (0..file::HEAD).map(|_| rng.random_range(!most_in_head..=most_in_head)))
}

fn logits(
    evaluator: &mut Evaluator,
    position: &Position,
    state: ThreatState,
) -> Vec<(Square, i32)> {
    let mut logits = Vec::new();
    evaluator.score_moves(position, state, position.open(), |square, logit| {
        logits.push((square, logit))
    });
    logits
}

fn evaluate(game: &Game) -> Score {
    let position = Position::new(game, Weights::built_in());
    Evaluator::new(Network::built_in(), &position, 0).evaluate(&position).score
}

/// Plays, passes or takes back, as a search would.
fn random_step(position: &mut Position, rng: &mut impl Rng) {
    let near = position.nearby().iter().choose(rng);
    match (rng.random_range(0..10), near) {
        (0..3, _) if position.height() > 0 => position.take_back(),
        (3, _) | (_, None) => position.pass(),
        (_, Some(square)) => position.play(square),
    }
}

#[test]
fn every_instruction_set_keeps_in_step_with_the_scalar_reference() {
    let mut rng = Seed(1).rng();
    // The last overflows every sum that can overflow.
    let files = [
        BUILT_IN_FILE.to_vec(),
        random_file(20, 200, &mut rng),
        random_file(i8::MAX, i16::MAX, &mut rng),
    ];
    for contents in files.iter().map(|file| Contents::of(file).unwrap()) {
        let (network, reference) =
            (&*Box::leak(Box::new(Network::new(contents))), Reference::new(contents));
        for (rule, (rows, cols)) in
            RULES.into_iter().zip([(32, 32), (15, 15), (9, 11), (2, 20), (6, 6)])
        {
            let start = game(variant(rows, cols, 5).under(rule).unwrap(), "c2d1");
            let mut position = Position::new(&start, Weights::built_in());
            let follower = |set| Evaluator::with_instructions(set, network, &position, 0);
            let mut evaluators = Vec::from_iter(instruction_sets().into_iter().map(follower));
            for state in ThreatState::BOTH.repeat(20) {
                let expected = (reference.evaluate(&position), reference.logits(&position, state));
                for evaluator in &mut evaluators {
                    let found =
                        (evaluator.evaluate(&position), logits(evaluator, &position, state));
                    assert_eq!(found, expected, "{rule:?}");
                }
                (0..rng.random_range(1..8)).for_each(|_| random_step(&mut position, &mut rng));
            }
        }
    }
}

#[test]
fn an_estimate_depends_on_neither_the_way_round_nor_the_size_of_the_board() {
    // So far inside that no square sees both a stone and an edge.
    const MOVES: [(u8, u8); 7] =
        [(13, 13), (14, 14), (13, 15), (13, 14), (12, 14), (14, 12), (11, 13)];
    for rule in [Rule::Freestyle, Rule::Renju] {
        let evaluate_on = |side, place: fn(u8, u8) -> (u8, u8)| {
            let mut game = Game::new(variant(side, side, 5).under(rule).unwrap(), Player::X);
            for (row, col) in MOVES.map(|(row, col)| place(row, col)) {
                game.play(Point { row, col }).unwrap();
            }
            evaluate(&game)
        };
        let plain = evaluate_on(27, |row, col| (row, col));
        assert_ne!(plain, Score::DRAW);
        assert_eq!(evaluate_on(27, |row, col| (col, row)), plain);
        assert_eq!(evaluate_on(27, |row, col| (26 - row, col)), plain);
        assert_eq!(evaluate_on(32, |row, col| (row + 3, col + 1)), plain);
    }
}

#[test]
fn the_built_in_network_knows_who_is_ahead() {
    let points = |moves| evaluate(&game(variant(15, 15, 5), moves)).points().unwrap();
    assert!(points("h8a1i9a15") > Score::POINTS_PER_NAT);
    assert!(points("h8a1i9a15j8") < -Score::POINTS_PER_NAT);
}

#[test]
fn a_file_of_the_first_format_plays_the_same_but_knows_no_sharpness() {
    let weights = &BUILT_IN_FILE[16..BUILT_IN_FILE.len() - 2 * (HIDDEN + 1)];
    let file = [b"inarow network 1", weights].concat();
    let network = Box::leak(Box::new(Network::new(Contents::of(&file).unwrap())));
    let game = game(variant(15, 15, 5), "h8i9j8i8i7");
    let position = Position::new(&game, Weights::built_in());
    let expected = Evaluation { score: evaluate(&game), sharpness: Sharpness::USUAL };
    assert_eq!(Evaluator::new(network, &position, 0).evaluate(&position), expected);
}

#[test]
fn a_file_that_is_cut_lengthened_or_renamed_is_no_network() {
    let file = BUILT_IN_FILE;
    let longer = [file, &[0, 0]].concat();
    let renamed = [b"I", &file[1..]].concat();
    for bytes in [&[][..], &file[..20], &file[..file.len() - 1], &longer, &renamed] {
        assert!(Contents::of(bytes).is_none());
    }
}
