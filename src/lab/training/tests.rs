use super::super::SelfPlay;
use super::super::teaching::{self, surprise};
use super::model::PROMISE_WEIGHT;
use super::*;
use crate::engine::Score;
use crate::engine::five::network::{BUILT_IN_FILE, Evaluator, Network};
use crate::engine::five::weights::{PROMISE_PER_NAT, Weights};

fn games(count: u64) -> Vec<PlayedGame> {
    let self_play = SelfPlay { weights: Weights::built_in(), network: None, nodes: 200 };
    (0..count).map(|seed| self_play.game(Seed(seed))).collect()
}

fn examples(games: &[PlayedGame]) -> Examples {
    let mut examples = Examples::default();
    examples.draw(&Vec::from_iter(games)).unwrap();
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
    let (games, model, mut pass) = (games(20), built_in_model(), Pass::default());
    let examples = examples(&games);
    let (mut examples, mut errors) = (examples.iter(), Vec::new());
    for game in &games {
        let compare = |position: &_, target: teaching::Target| {
            model.judge(examples.next().unwrap(), &mut pass);
            let mut evaluator = Evaluator::new(Network::built_in(), position, 0);
            let points = evaluator.estimate(position).points().unwrap();
            errors.push(pass.lead - points as f32 / Score::POINTS_PER_NAT as f32);
            let Some(best) = target.best else { return };
            let ((mood, mut squares), mut own, mut total) = (position.legal_candidates(), 0.0, 0.0);
            squares.insert(best);
            evaluator.rate(position, mood, &squares, |square, promise| {
                let odds = (f64::from(promise) / f64::from(PROMISE_PER_NAT)).exp();
                (own, total) = (if square == best { odds } else { own }, total + odds);
            });
            errors.push(pass.shares[0].ln() - (own / total).ln() as f32);
        };
        teaching::replay(game, compare).unwrap();
    }
    // The engine rounds, and its sums stop at their limits on the way and not only at the end.
    let mean = errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 500 && mean < 0.02, "{mean} nats in {}", errors.len());
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const NUDGE: f32 = 1e-3;
    let (examples, mut model, mut gradient) =
        (examples(&games(3)), built_in_model(), Model::zero());
    // Rounded rows often add up to exactly zero, where there is no slope.
    let mut rng = Seed(0).rng();
    model
        .rows
        .iter_mut()
        .flat_map(|row| &mut row.0)
        .for_each(|it| *it *= rng.random_range(0.8..1.2));
    let mut pass = Pass::default();
    for example in examples.iter() {
        model.judge(example, &mut pass);
        model.add_gradient(example, &pass, &mut gradient);
    }
    let mut loss = |model: &Model| -> f32 {
        let of_example = |example: Example| {
            model.judge(example, &mut pass);
            example.chance.map_or(0.0, |chance| surprise(pass.lead, chance).0)
                - PROMISE_WEIGHT * pass.shares.first().map_or(0.0, |share| share.ln())
        };
        examples.iter().map(of_example).sum()
    };
    let parts: [fn(&mut Model) -> &mut [f32]; 8] = [
        |model| bytemuck::cast_slice_mut(&mut model.rows[2..]),
        |model| model.head.gist.as_flattened_mut(),
        |model| model.head.gist_bias.as_flattened_mut(),
        |model| model.head.verdict.as_flattened_mut(),
        |model| &mut model.head.worth,
        |model| model.head.taste.as_flattened_mut().as_flattened_mut(),
        |model| model.head.taste_bias.as_flattened_mut(),
        |model| model.head.pulls.as_flattened_mut().as_flattened_mut(),
    ];
    for (number, part) in parts.into_iter().enumerate() {
        // Along the gradient, but not off the rows that are held at zero.
        let moving = part(&mut gradient).iter().zip(part(&mut model));
        let way =
            Vec::from_iter(moving.map(|(&slope, &mut at)| if at == 0.0 { 0.0 } else { slope }));
        let steepness = way.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let [above, below, _] = [NUDGE, -2.0 * NUDGE, NUDGE].map(|step| {
            part(&mut model)
                .iter_mut()
                .zip(&way)
                .for_each(|(at, slope)| *at += step * slope / steepness);
            loss(&model)
        });
        let measured = (above - below) / (2.0 * NUDGE);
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
