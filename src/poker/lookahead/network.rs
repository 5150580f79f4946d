//! A small neural network that says how much more than its equity a hand is worth, when a round of
//! betting ends and there are more to come.
//!
//! It is run once for a whole range. From the ranges and the stacks it makes a coefficient for each
//! feature of a hand, and a hand's surplus is the sum of its features times those.

use std::sync::LazyLock;

use super::matrix::{Matrix, combine};
use crate::poker::betting::Street;

pub const SPOT_INPUTS: usize = 64;
pub const HAND_FEATURES: usize = 32;
const WIDTHS: [usize; 4] = [SPOT_INPUTS, 64, 64, HAND_FEATURES];

/// What the command in `docs/poker-pro.md` made.
static EMBEDDED: &[u8] = include_bytes!("value-networks.bin");

#[derive(Clone)]
pub struct Layer {
    /// A row for each input, and a column for each output.
    pub weights: Matrix,
    pub biases: Vec<f32>,
}

#[derive(Clone)]
pub struct ValueNetwork {
    pub layers: Vec<Layer>,
}

impl ValueNetwork {
    /// One that gives every hand just its equity.
    pub fn zeros() -> Self {
        let layer = |widths: &[usize]| Layer {
            weights: Matrix::zeros(widths[0], widths[1]),
            biases: vec![0.0; widths[1]],
        };
        Self { layers: WIDTHS.windows(2).map(layer).collect() }
    }

    pub fn parameters(&self) -> impl Iterator<Item = &f32> {
        self.layers.iter().flat_map(|layer| layer.weights.values.iter().chain(&layer.biases))
    }

    pub fn parameters_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.layers
            .iter_mut()
            .flat_map(|layer| layer.weights.values.iter_mut().chain(&mut layer.biases))
    }

    /// `spots` has a row of inputs for each spot. Returns them, and then each layer's outputs. The
    /// last are the coefficients.
    pub fn run(&self, spots: Matrix) -> Vec<Matrix> {
        let mut figures = vec![spots];
        for (nth, layer) in self.layers.iter().enumerate() {
            let least = if nth + 1 < self.layers.len() { 0.0 } else { f32::MIN };
            let mut outputs = Matrix::default();
            outputs.set_to_product(&figures[nth], &layer.weights);
            for row in outputs.rows_mut() {
                combine(row, &layer.biases, |sum, bias| (sum + bias).max(least));
            }
            figures.push(outputs);
        }
        figures
    }

    pub fn coefficients(&self, spot: Vec<f32>) -> Vec<f32> {
        let outputs = self.run(Matrix { values: spot, columns: SPOT_INPUTS }).pop();
        outputs.unwrap_or_default().values
    }
}

/// One for the end of each round but the river's.
#[derive(Clone)]
pub struct ValueNetworks(pub [ValueNetwork; 3]);

impl ValueNetworks {
    pub fn embedded() -> &'static Self {
        static READ: LazyLock<ValueNetworks> = LazyLock::new(|| ValueNetworks::read(EMBEDDED));
        &READ
    }

    pub fn after(&self, street: Street) -> Option<&ValueNetwork> {
        self.0.get(street as usize)
    }

    /// `bytes` are what [`Self::bytes`] gave.
    fn read(bytes: &[u8]) -> Self {
        let mut networks = Self(std::array::from_fn(|_| ValueNetwork::zeros()));
        let parameters = networks.0.iter_mut().flat_map(ValueNetwork::parameters_mut);
        for (parameter, &bytes) in parameters.zip(bytes.as_chunks().0) {
            *parameter = f32::from_le_bytes(bytes);
        }
        networks
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(ValueNetwork::parameters).flat_map(|it| it.to_le_bytes()).collect()
    }
}
