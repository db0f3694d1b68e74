use super::super::SelfPlay;
use super::super::labels::{self, logistic_loss};
use super::model::{POLICY_WEIGHT, SHARPNESS_WEIGHT, sharpness_loss};
use super::*;
use crate::engine::Score;
use crate::engine::five::Tuning;
use crate::engine::five::nnue::{BUILT_IN_FILE, Evaluator, Network};
use crate::engine::five::weights::{POLICY_SCALE, Weights};

fn games(count: u64) -> Vec<PlayedGame> {
    let self_play = SelfPlay {
        weights: Weights::built_in(),
        network: None,
        tuning: *Tuning::built_in(),
        nodes: 200,
    };
    (0..count).map(|seed| self_play.game(Seed(seed))).collect()
}

fn examples(games: &[PlayedGame]) -> Examples {
    let mut examples = Examples::default();
    examples.load(&Vec::from_iter(games)).unwrap();
    examples
}

fn built_in_model() -> Model {
    let mut model = Model::zero();
    Parameters::of_network(Contents::built_in()).build(&mut model);
    model
}

fn plan(games: &[PlayedGame], seed: u64) -> Plan<'_> {
    Plan::new(games, NonZeroU32::new(2).unwrap(), Seed(seed)).unwrap()
}

#[test]
fn the_engine_in_integers_says_what_training_says_in_floating_point() {
    let (games, model, mut pass) = (games(20), built_in_model(), ForwardPass::default());
    let examples = examples(&games);
    let (mut examples, mut errors) = (examples.iter(), Vec::new());
    for game in &games {
        let compare = |position: &_, target: labels::Target| {
            model.forward(examples.next().unwrap(), &mut pass);
            let mut evaluator = Evaluator::new(Network::built_in(), position, 0);
            let points = evaluator.evaluate(position).score.points().unwrap();
            errors.push(pass.logit - points as f32 / Score::POINTS_PER_NAT as f32);
            let Some(best) = target.best else { return };
            let ((state, mut squares), mut own, mut total) =
                (position.legal_candidates(), 0.0, 0.0);
            squares.insert(best);
            evaluator.score_moves(position, state, &squares, |square, logit| {
                let odds = (f64::from(logit) / f64::from(POLICY_SCALE)).exp();
                (own, total) = (if square == best { odds } else { own }, total + odds);
            });
            errors.push(pass.probabilities[0].ln() - (own / total).ln() as f32);
        };
        labels::replay(game, compare).unwrap();
    }
    // The engine rounds, and its sums saturate at each step and not only at the end.
    let mean = errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 500 && mean < 0.02, "{mean} nats in {}", errors.len());
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const EPSILON: f32 = 1e-3;
    let (examples, mut model, mut gradient) =
        (examples(&games(3)), built_in_model(), Model::zero());
    // Rounded rows often add up to exactly zero, where the ReLU has no derivative.
    let mut rng = Seed(0).rng();
    model
        .rows
        .iter_mut()
        .flat_map(|row| &mut row.0)
        .for_each(|it| *it *= rng.random_range(0.8..1.2));
    let mut pass = ForwardPass::default();
    let mut logits = Vec::new();
    for example in examples.iter() {
        model.forward(example, &mut pass);
        logits.push(pass.logit);
        model.add_gradient(example, &pass, &mut gradient);
    }
    let mut loss = |model: &Model| -> f32 {
        let of_example = |(example, &logit): (Example, &f32)| {
            model.forward(example, &mut pass);
            let sharpness =
                SHARPNESS_WEIGHT * sharpness_loss(pass.sharpness, logit, example.searched).0;
            example.chance.map_or(0.0, |chance| logistic_loss(pass.logit, chance).0 + sharpness)
                - POLICY_WEIGHT * pass.probabilities.first().map_or(0.0, |share| share.ln())
        };
        examples.iter().zip(&logits).map(of_example).sum()
    };
    let parts: [fn(&mut Model) -> &mut [f32]; 9] = [
        |model| bytemuck::cast_slice_mut(&mut model.rows[2..]),
        |model| model.head.hidden.as_flattened_mut(),
        |model| model.head.hidden_bias.as_flattened_mut(),
        |model| model.head.value_hidden.as_flattened_mut(),
        |model| &mut model.head.value,
        |model| &mut model.head.sharpness,
        |model| model.head.policy.as_flattened_mut().as_flattened_mut(),
        |model| model.head.policy_bias.as_flattened_mut(),
        |model| model.head.distance_biases.as_flattened_mut().as_flattened_mut(),
    ];
    for (number, part) in parts.into_iter().enumerate() {
        // Along the gradient, but not off the rows that are held at zero.
        let moving = part(&mut gradient).iter().zip(part(&mut model));
        let way = Vec::from_iter(moving.map(|(&grad, &mut at)| if at == 0.0 { 0.0 } else { grad }));
        let steepness = way.iter().map(|grad| grad * grad).sum::<f32>().sqrt();
        let [above, below, _] = [EPSILON, -2.0 * EPSILON, EPSILON].map(|step| {
            part(&mut model)
                .iter_mut()
                .zip(&way)
                .for_each(|(at, grad)| *at += step * grad / steepness);
            loss(&model)
        });
        let measured = (above - below) / (2.0 * EPSILON);
        assert!(
            (measured / steepness - 1.0).abs() < 0.05,
            "part {number}: {measured}, {steepness}"
        );
    }
}

#[test]
fn a_network_that_training_starts_from_comes_out_unchanged() {
    let games = games(2);
    let training = Training::new(plan(&games, 0), Some(Contents::built_in()));
    assert!(training.checkpoint().quantised() == BUILT_IN_FILE);
}

#[test]
fn training_that_is_broken_off_ends_as_if_it_had_not_been() {
    let games = games(10);
    let mut whole = Training::new(plan(&games, 0), None);
    whole.run_epoch(|_| {}).unwrap();
    let halfway = whole.checkpoint().to_bytes();
    assert!(!whole.checkpoint().is_finished());
    whole.run_epoch(|_| {}).unwrap();
    assert!(whole.checkpoint().is_finished());

    let resumed = |games, seed, from| {
        let mut training = Training::new(plan(games, seed), from);
        training.resume(Checkpoint::from_bytes(&halfway).unwrap()).then_some(training)
    };
    let mut second_half = resumed(&games, 0, None).unwrap();
    assert_eq!(second_half.run_epoch(|_| {}).unwrap().unwrap().epoch, 2);
    assert!(second_half.run_epoch(|_| {}).unwrap().is_none());
    assert!(second_half.checkpoint().to_bytes() == whole.checkpoint().to_bytes());

    assert!(resumed(&games, 1, None).is_none());
    assert!(resumed(&games[..9], 0, None).is_none());
    assert!(resumed(&games, 0, Some(Contents::built_in())).is_none());
}
