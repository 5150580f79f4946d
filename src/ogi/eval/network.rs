//! The quantised weights and their file.
//!
//! Each side's inputs are summed into `HIDDEN` values, which are clipped to 0..1, squared, and
//! weighed into one number. The file is the weights as little-endian 16-bit integers, in the
//! order of [`Network::from_weights`].

use std::sync::{Arc, LazyLock};

use super::features::INPUTS;

pub const HIDDEN: usize = 192;
/// The integer that stands for 1.0 in a hidden sum.
pub const SUM_SCALE: i16 = 255;
/// The integer that stands for 1.0 in an output weight.
pub const OUTPUT_SCALE: i16 = 64;
/// The output is the log-odds of winning; this many hundredths of a fu make one unit of it.
pub const CENTIFU_PER_UNIT: i32 = 400;

/// One value for each hidden unit, aligned for vector loads.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct HiddenLayer(pub [i16; HIDDEN]);

pub struct Network {
    pub(super) inputs: Vec<HiddenLayer>,
    pub(super) bias: HiddenLayer,
    /// For the mover's sums, then the opponent's.
    output: [HiddenLayer; 2],
    output_bias: i16,
}

impl Network {
    pub const WEIGHTS: usize = (INPUTS + 3) * HIDDEN + 1;

    pub fn built_in() -> Arc<Self> {
        const FILE: &[u8; 2 * Network::WEIGHTS] = include_bytes!("network.bin");
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| Arc::new(Network::decode(FILE)));
        Arc::clone(&NETWORK)
    }

    /// `None` if the file is not of this network's size.
    pub fn from_file(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == 2 * Self::WEIGHTS).then(|| Self::decode(bytes))
    }

    fn decode(bytes: &[u8]) -> Self {
        Self::from_weights(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)))
    }

    /// Takes a row for each input, the hidden bias, the two output rows and the output bias.
    pub fn from_weights(mut weights: impl Iterator<Item = i16>) -> Self {
        let mut row = || HiddenLayer(std::array::from_fn(|_| weights.next().unwrap_or(0)));
        let inputs = (0..INPUTS).map(|_| row()).collect();
        Self { inputs, bias: row(), output: [row(), row()], output_bias: row().0[0] }
    }

    /// The score for the mover, in hundredths of a fu.
    #[inline(always)]
    pub(super) fn output(&self, mover: &HiddenLayer, opponent: &HiddenLayer) -> i32 {
        let total = weigh(mover, &self.output[0]).wrapping_add(weigh(opponent, &self.output[1]));
        let sum_scale = i32::from(SUM_SCALE);
        let output_scale = i32::from(OUTPUT_SCALE);
        let units = i64::from(total / sum_scale + i32::from(self.output_bias) * sum_scale);
        (units * i64::from(CENTIFU_PER_UNIT) / i64::from(sum_scale * output_scale)) as i32
    }
}

/// Training keeps output weights within ±127, so the first product fits sixteen bits and the
/// loop compiles to one multiply-and-add instruction for sixteen units.
#[inline(always)]
fn weigh(sums: &HiddenLayer, weights: &HiddenLayer) -> i32 {
    let mut total = 0i32;
    for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
        let clipped = sum.clamp(0, SUM_SCALE);
        total = total.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped));
    }
    total
}
