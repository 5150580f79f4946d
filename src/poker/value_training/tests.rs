//! Short runs of the trainer.

use rand::RngExt;

use super::example::Example;
use super::fit::gradient;
use super::*;
use crate::poker::lookahead::dot;

/// But for a part that no network can change.
fn half_the_squared_error(network: &ValueNetwork, examples: &[&Example]) -> f64 {
    let of_one = |example: &&Example| {
        let coefficients = network.coefficients(example.spot.clone());
        let products: Vec<_> = example.products.rows().map(|row| dot(row, &coefficients)).collect();
        f64::from(dot(&coefficients, &products) / 2.0 - dot(&coefficients, &example.with_surplus))
    };
    examples.iter().map(of_one).sum::<f64>() / examples.len() as f64
}

#[test]
#[ignore = "slow"]
fn the_networks_in_use_beat_equity_on_new_solves_and_their_slopes_are_right() {
    let mut trainer =
        ValueTrainer { networks: ValueNetworks::embedded().clone(), ..ValueTrainer::new(Seed(7)) };
    trainer.learn_a_generation(6);
    let mut rng = Seed(7).stream("parameters", 0);
    for (network, examples) in ValueNetworks::embedded().0.iter().zip(&trainer.examples) {
        let examples: Vec<_> = examples.iter().collect();
        assert!(half_the_squared_error(network, &examples) < -0.002);

        let slopes: Vec<f32> = gradient(network, &examples).parameters().copied().collect();
        let steps: Vec<f32> =
            slopes.iter().map(|slope| slope.signum() * rng.random_range(0.0..2e-5)).collect();
        let error_after = |times: f32| {
            let mut moved = network.clone();
            moved
                .parameters_mut()
                .zip(&steps)
                .for_each(|(parameter, step)| *parameter += times * step);
            half_the_squared_error(&moved, &examples)
        };
        let foretold: f32 = slopes.iter().zip(&steps).map(|(slope, step)| 2.0 * slope * step).sum();
        let ratio = (error_after(1.0) - error_after(-1.0)) / f64::from(foretold);
        assert!((0.9..1.1).contains(&ratio), "{ratio}");
    }
}
