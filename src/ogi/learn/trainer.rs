//! Fits the model to samples with Adam and weight decay.

use std::f32::consts::PI;

use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::model::{Model, add, backpropagate};
use super::selfplay::Sample;
use crate::random::Seed;

const EPOCHS: u64 = 3;
const BATCH: usize = 2048;
/// A batch is always split this many ways, so that the sums do not depend on the thread count.
const SHARDS: usize = 2;
const PEAK_RATE: f32 = 0.0012;
const WEIGHT_DECAY: f32 = 0.1;

/// Returns the mean squared error over the last epoch.
pub fn train(model: &mut Model, samples: &[Sample], seed: Seed) -> f32 {
    let mut order: Vec<&Sample> = samples.iter().collect();
    let mut gradients = vec![Model::zero(); SHARDS];
    let mut adam = Adam { mean: Model::zero(), square: Model::zero(), steps: 0 };
    let all_steps = EPOCHS as usize * samples.len().div_ceil(BATCH);
    let mut error = 0.0;
    for epoch in 0..EPOCHS {
        order.shuffle(&mut seed.stream("order", epoch));
        error = 0.0;
        for batch in order.chunks(BATCH) {
            let shards = batch.par_chunks(BATCH / SHARDS).zip(&mut gradients);
            let errors: Vec<f32> = shards
                .map(|(shard, gradient)| {
                    shard.iter().map(|sample| backpropagate(model, sample, gradient)).sum()
                })
                .collect();
            error += errors.iter().sum::<f32>();
            let progress = adam.steps as f32 / all_steps as f32;
            adam.step(model, &mut gradients, PEAK_RATE * (0.51 + 0.49 * (PI * progress).cos()));
        }
    }
    error / samples.len().max(1) as f32
}

struct Adam {
    mean: Model,
    square: Model,
    steps: i32,
}

impl Adam {
    const MEAN_KEPT: f32 = 0.9;
    const SQUARE_KEPT: f32 = 0.999;

    /// Uses up the gradients, leaving them at zero.
    fn step(&mut self, model: &mut Model, gradients: &mut [Model], rate: f32) {
        self.steps += 1;
        let unbias = (1.0 - Self::SQUARE_KEPT.powi(self.steps)).sqrt()
            / (1.0 - Self::MEAN_KEPT.powi(self.steps));
        for (index, weights) in model.rows.iter_mut().enumerate() {
            // The tiny start keeps the moments of unused inputs from decaying into slow subnormals.
            let mut slopes = weights.map(|_| 1e-15);
            for gradient in gradients.iter_mut() {
                add(&mut slopes, &gradient.rows[index]);
                gradient.rows[index].fill(0.0);
            }
            let moments = self.mean.rows[index].iter_mut().zip(&mut self.square.rows[index]);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
                *mean += (1.0 - Self::MEAN_KEPT) * (slope - *mean);
                *square += (1.0 - Self::SQUARE_KEPT) * (slope * slope - *square);
                let change = unbias * *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
                *weight =
                    (*weight - rate * change).clamp(-Model::LARGEST_WEIGHT, Model::LARGEST_WEIGHT);
            }
        }
    }
}
