//! Fits a value network to examples, by Adam on the squared error.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::example::Example;
use crate::poker::lookahead::{Matrix, SPOT_INPUTS, ValueNetwork, combine, dot};
use crate::random::SeededRng;

const EXAMPLES_A_STEP: usize = 64;
/// How many times each example is seen, on average. With more, the network learns the luck of its deals.
const PASSES: usize = 12;
/// It falls evenly to nothing.
const FIRST_RATE: f32 = 0.004;
const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.995;
/// Keeps small the weights for which the examples give little evidence.
const WEIGHT_DECAY: f32 = 0.05;

/// A new network that fits `examples`.
pub fn fit(examples: &[Example], rng: &mut SeededRng) -> ValueNetwork {
    let mut network = ValueNetwork::zeros();
    let hidden = network.layers.len() - 1;
    for layer in &mut network.layers[..hidden] {
        layer.weights.values.fill_with(|| rng.random_range(-0.2..0.2));
    }
    let mut moments = vec![(0.0, 1e-6); network.parameters().count()];
    let steps = PASSES * examples.len() / EXAMPLES_A_STEP;
    for step in 0..steps {
        let batch: Vec<_> = examples.sample(rng, EXAMPLES_A_STEP).collect();
        let slopes = gradient(&network, &batch);
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let parameters = network.parameters_mut().zip(slopes.parameters());
        for ((parameter, &slope), (mean, square)) in parameters.zip(&mut moments) {
            // The small additions keep an unused weight's figures from the tiniest floats, which are slow.
            *mean += (1.0 - MOMENTUM) * (slope + 1e-20 - *mean);
            *square += (1.0 - SQUARES_MOMENTUM) * (slope * slope + 1e-16 - *square);
            *parameter -= rate * (*mean / f32::sqrt(*square) + WEIGHT_DECAY * *parameter);
        }
    }
    network
}

/// Back-propagation: for each parameter, the slope of half of the mean squared error.
pub(super) fn gradient(network: &ValueNetwork, examples: &[&Example]) -> ValueNetwork {
    let spots = examples.iter().flat_map(|example| &example.spot).copied().collect();
    let mut figures = network.run(Matrix { values: spots, columns: SPOT_INPUTS });
    let mut errors = figures.pop().unwrap_or_default();
    for (row, example) in errors.rows_mut().zip(examples) {
        let slope = |(products, wanted)| (dot(products, row) - wanted) / examples.len() as f32;
        let slopes: Vec<f32> =
            example.products.rows().zip(&example.with_surplus).map(slope).collect();
        row.copy_from_slice(&slopes);
    }
    let mut slopes = ValueNetwork::zeros();
    for ((slopes, layer), inputs) in
        slopes.layers.iter_mut().zip(&network.layers).zip(&figures).rev()
    {
        slopes.weights.set_to_product(&inputs.transposed(), &errors);
        errors.rows().for_each(|row| combine(&mut slopes.biases, row, |sum, error| sum + error));
        let mut earlier = Matrix::default();
        earlier.set_to_product(&errors, &layer.weights.transposed());
        combine(
            &mut earlier.values,
            &inputs.values,
            |error, unit| if unit > 0.0 { error } else { 0.0 },
        );
        errors = earlier;
    }
    slopes
}
