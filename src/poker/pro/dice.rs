//! The chance in one deal's choices.

use crate::poker::hand::Spot;
use crate::random::scramble;

/// A seat has the same luck whichever action was tried before its turn, so that the values of those
/// actions differ by less noise.
#[derive(Clone, Copy)]
pub struct Dice(pub u64);

impl Dice {
    /// Three independent numbers from 0 to 1.
    pub fn at(self, spot: &Spot) -> [f32; 3] {
        let occasion = [spot.seat.index() as u8, spot.street as u8, spot.raises, 0];
        let bits = scramble(self.0 ^ u64::from(u32::from_le_bytes(occasion)));
        [0, 20, 40].map(|shift| ((bits >> shift) % (1 << 20)) as f32 / (1 << 20) as f32)
    }
}
