//! The chance in one deal's choices.

use crate::poker::hand::Spot;
use crate::random::scramble;

/// A seat has the same luck whichever action was tried before its turn, so that the values of those
/// actions differ by less noise.
#[derive(Clone, Copy)]
pub struct CommonRandoms(pub u64);

/// Independent numbers from 0 to 1.
pub struct RandomDraws {
    /// Picks among the actions.
    pub luck: f32,
    /// These two are for training: whether to play at random, and whether to use an unusual size.
    pub slip: f32,
    pub detour: f32,
}

impl CommonRandoms {
    pub fn at(self, spot: &Spot) -> RandomDraws {
        let key = [spot.seat.index() as u8, spot.street as u8, spot.raises, 0];
        let bits = scramble(self.0 ^ u64::from(u32::from_le_bytes(key)));
        let from_bit = |first: u32| ((bits >> first) % (1 << 20)) as f32 / (1 << 20) as f32;
        RandomDraws { luck: from_bit(0), slip: from_bit(20), detour: from_bit(40) }
    }
}
