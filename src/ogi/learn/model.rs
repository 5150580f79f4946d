//! The network in floating point, as it is trained.

use arrayvec::ArrayVec;
use multiversion::multiversion;
use rand::RngExt;

use super::selfplay::Sample;
use crate::ogi::eval::features::{INPUTS, MOST_ACTIVE, Perspective};
use crate::ogi::eval::{HIDDEN, Network, OUTPUT_SCALE, SUM_SCALE};
use crate::random::Seed;

pub type WeightRow = [f32; HIDDEN];

const BIAS: usize = INPUTS;
const OUTPUT: usize = INPUTS + 1;
/// Only the first value of this row is used.
const OUTPUT_BIAS: usize = INPUTS + 3;
const ROWS: usize = INPUTS + 4;

/// Rows in the order of the network's file. Gradients and their moments have the same shape.
#[derive(Clone)]
pub struct Model {
    pub rows: Vec<WeightRow>,
}

impl Model {
    /// Keeps quantised output weights within ±127, which the fast evaluation relies on.
    pub const LARGEST_WEIGHT: f32 = 1.98;

    pub fn zero() -> Self {
        Self { rows: vec![[0.0; HIDDEN]; ROWS] }
    }

    pub fn random(seed: Seed) -> Self {
        let mut model = Self::zero();
        let mut rng = seed.stream("weights", 0);
        for (index, row) in model.rows[..OUTPUT_BIAS].iter_mut().enumerate() {
            let (centre, spread) = match index {
                ..BIAS => (0.0, 0.02),
                BIAS => (0.2, 0.1),
                _ => (0.0, 0.1),
            };
            row.fill_with(|| centre + rng.random_range(-spread..spread));
        }
        model
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> =
            bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
        (weights.len() == ROWS * HIDDEN).then(|| Self { rows: weights.as_chunks().0.to_vec() })
    }

    fn quantised(&self) -> impl Iterator<Item = i16> {
        let rows = self.rows.iter().enumerate().flat_map(|(index, row)| {
            let scale = f32::from(if index < OUTPUT { SUM_SCALE } else { OUTPUT_SCALE });
            row.map(|weight| (weight * scale).round() as i16)
        });
        rows.take(Network::WEIGHTS)
    }

    pub fn network(&self) -> Network {
        Network::from_weights(self.quantised())
    }

    pub fn network_file(&self) -> Vec<u8> {
        self.quantised().flat_map(i16::to_le_bytes).collect()
    }
}

/// Adds the gradient of the sample's squared error to `gradient`, and returns that error.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
pub fn backpropagate(model: &Model, sample: &Sample, gradient: &mut Model) -> f32 {
    let position = &sample.position;
    let mut active = [const { ArrayVec::<usize, { MOST_ACTIVE + 1 }>::new_const() }; 2];
    let mut clipped = [[0.0; HIDDEN]; 2];
    let mut terms = [0.0; HIDDEN];
    for (half, side) in [position.mover(), !position.mover()].into_iter().enumerate() {
        active[half].push(BIAS);
        Perspective::new(position, side).of_position(position, |input| active[half].push(input));
        let mut sums = [0.0; HIDDEN];
        for &input in &active[half] {
            add(&mut sums, &model.rows[input]);
        }
        for unit in 0..HIDDEN {
            clipped[half][unit] = sums[unit].clamp(0.0, 1.0);
            terms[unit] += clipped[half][unit].powi(2) * model.rows[OUTPUT + half][unit];
        }
    }
    let output = model.rows[OUTPUT_BIAS][0] + terms.iter().sum::<f32>();
    let predicted = 1.0 / (1.0 + (-output).exp());
    let error = predicted - sample.target;
    let slope = error * predicted * (1.0 - predicted);

    gradient.rows[OUTPUT_BIAS][0] += slope;
    for half in 0..2 {
        let weights = &model.rows[OUTPUT + half];
        let values = &clipped[half];
        let mut to_sums = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            let unclipped = if values[unit] < 1.0 { values[unit] } else { 0.0 };
            to_sums[unit] = 2.0 * slope * weights[unit] * unclipped;
        }
        add(&mut gradient.rows[OUTPUT + half], &values.map(|value| slope * value * value));
        for &input in &active[half] {
            add(&mut gradient.rows[input], &to_sums);
        }
    }
    error * error
}

#[inline(always)]
pub fn add(total: &mut WeightRow, row: &WeightRow) {
    for (total, value) in total.iter_mut().zip(row) {
        *total += value;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::super::{selfplay::material_lessons, trainer::train};
    use super::*;
    use crate::ogi::eval::Evaluator;
    use crate::ogi::search::Score;

    #[test]
    fn training_lowers_the_error_of_the_quantised_network() {
        let samples = material_lessons(1500, Seed(1));
        let mean_error = |model: &Model| {
            let mut evaluator = Evaluator::new(Arc::new(model.network()));
            let unseen = material_lessons(20, Seed(2));
            let error = |sample: &Sample| {
                (Score::Centifu(evaluator.evaluate(&sample.position)).expectation() - sample.target)
                    .abs()
            };
            unseen.iter().map(error).sum::<f32>() / unseen.len() as f32
        };
        let mut model = Model::random(Seed(1));
        let before = mean_error(&model);
        train(&mut model, &samples, Seed(1));
        assert!(mean_error(&model) < before / 2.0, "{before} became {}", mean_error(&model));
    }
}
