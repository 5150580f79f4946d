//! How regrets and strategies are kept: as floats, or in sixteen bits.

use std::collections::TryReserveError;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x16, i32x16};
use serde::{Deserialize, Serialize};

use super::chunk::{Chunk, LANES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Precision {
    Half,
    Full,
}

impl Precision {
    /// Sixteen bits cannot be counted on for less exploitability than this, as a share of the pot.
    pub const FINEST_IN_HALF: f64 = 0.0001;

    pub fn for_accuracy(accuracy: f64) -> Self {
        if accuracy < Self::FINEST_IN_HALF { Self::Full } else { Self::Half }
    }

    /// What one hand's regret and strategy take for one action.
    pub fn bytes(self) -> usize {
        match self {
            Self::Half => 4,
            Self::Full => 8,
        }
    }
}

/// What is added to a number's bits before the lowest are cut off. It differs from one iteration to
/// the next, so that changes too small for sixteen bits still add up.
#[derive(Clone, Copy)]
pub struct Dither(u32);

impl Dither {
    /// Multiples of the golden ratio spread most evenly.
    pub fn of_iteration(iteration: u32) -> Self {
        Self(iteration.wrapping_mul(0x9e37_79b9))
    }
}

/// A stored figure for each of sixteen hands. A regret has a sign, and a reach is from 0 to 1.
pub trait Stored: Copy + Default {
    fn regret<S: Simd>(&self, simd: S) -> f32x16<S>;
    fn positive_regret<S: Simd>(&self, simd: S) -> f32x16<S>;
    fn reach<S: Simd>(&self, simd: S) -> f32x16<S>;
    fn set_regret<S: Simd>(&mut self, regret: f32x16<S>, dither: Dither);
    fn set_reach<S: Simd>(&mut self, reach: f32x16<S>, dither: Dither);
}

impl Stored for Chunk {
    #[inline(always)]
    fn regret<S: Simd>(&self, simd: S) -> f32x16<S> {
        self.load(simd)
    }

    #[inline(always)]
    fn positive_regret<S: Simd>(&self, simd: S) -> f32x16<S> {
        self.load(simd).max(0.0)
    }

    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S) -> f32x16<S> {
        self.load(simd)
    }

    #[inline(always)]
    fn set_regret<S: Simd>(&mut self, regret: f32x16<S>, _: Dither) {
        self.store(regret);
    }

    #[inline(always)]
    fn set_reach<S: Simd>(&mut self, reach: f32x16<S>, _: Dither) {
        self.store(reach);
    }
}

/// A short float with no sign, which keeps a rare hand as precise as a common one. The offset makes
/// zero exact, and gives the smallest numbers even steps.
#[derive(Clone, Copy)]
struct ShortFloat {
    offset: f32,
    /// How many of an `f32`'s lowest bits are lost.
    cut: u32,
}

/// Fifteen bits, for up to 2¹⁸. The sixteenth is the sign.
const REGRET: ShortFloat = ShortFloat { offset: 1.0 / 16_384.0, cut: 13 };
const LARGEST_REGRET: i32 = i16::MAX as i32;
/// Sixteen bits, for up to 2.
const REACH: ShortFloat = ShortFloat { offset: 1.0 / 32_768.0, cut: 11 };

impl ShortFloat {
    #[inline(always)]
    fn pack<S: Simd>(self, value: f32x16<S>, dither: Dither) -> i32x16<S> {
        let added = (dither.0 >> (32 - self.cut)) as i32 - self.offset.to_bits() as i32;
        ((value + self.offset).bitcast::<i32x16<S>>() + added) >> self.cut
    }

    #[inline(always)]
    fn unpack<S: Simd>(self, packed: i32x16<S>) -> f32x16<S> {
        ((packed << self.cut) + self.offset.to_bits() as i32).bitcast::<f32x16<S>>() - self.offset
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Halves(pub [i16; LANES]);

impl Halves {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i32x16<S> {
        let halves = i16x16::load_array_ref(simd, &self.0);
        halves.combine(halves).widen().0
    }

    /// Keeps the lowest sixteen bits.
    #[inline(always)]
    fn store<S: Simd>(&mut self, bits: i32x16<S>) {
        bits.narrow(bits).split().0.store_array(&mut self.0);
    }
}

impl Stored for Halves {
    #[inline(always)]
    fn regret<S: Simd>(&self, simd: S) -> f32x16<S> {
        let bits = self.load(simd);
        (REGRET.unpack(bits & LARGEST_REGRET).bitcast::<i32x16<S>>() | (bits & i32::MIN)).bitcast()
    }

    #[inline(always)]
    fn positive_regret<S: Simd>(&self, simd: S) -> f32x16<S> {
        REGRET.unpack(self.load(simd).max(0))
    }

    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S) -> f32x16<S> {
        REACH.unpack(self.load(simd) & 0xffff)
    }

    #[inline(always)]
    fn set_regret<S: Simd>(&mut self, regret: f32x16<S>, dither: Dither) {
        let sign = (regret.bitcast::<i32x16<S>>() >> 16) & 0x8000;
        self.store(REGRET.pack(regret.abs(), dither).min(LARGEST_REGRET) | sign);
    }

    #[inline(always)]
    fn set_reach<S: Simd>(&mut self, reach: f32x16<S>, dither: Dither) {
        self.store(REACH.pack(reach, dither));
    }
}

/// What one player has learnt on one board: by forest, then by chunk of hands, then by action.
#[derive(Clone)]
pub struct RegretTable<T> {
    pub regrets: Vec<T>,
    /// How often each hand played each sequence, on average over the iterations.
    pub average: Vec<T>,
}

impl<T: Stored> RegretTable<T> {
    fn new(chunks: usize) -> Result<Self, TryReserveError> {
        let zeros = || {
            let mut zeros = Vec::new();
            zeros.try_reserve_exact(chunks)?;
            zeros.resize(chunks, T::default());
            Ok::<_, TryReserveError>(zeros)
        };
        Ok(Self { regrets: zeros()?, average: zeros()? })
    }
}

#[derive(Clone)]
pub enum AnyTable {
    Half(RegretTable<Halves>),
    Full(RegretTable<Chunk>),
}

impl AnyTable {
    pub fn new(chunks: usize, precision: Precision) -> Result<Self, TryReserveError> {
        Ok(match precision {
            Precision::Half => Self::Half(RegretTable::new(chunks)?),
            Precision::Full => Self::Full(RegretTable::new(chunks)?),
        })
    }

    pub fn average_at(&self, index: usize) -> Chunk {
        match self {
            Self::Half(table) => {
                dispatch!(Level::new(), simd => Chunk(table.average[index].reach(simd).to_array()))
            }
            Self::Full(table) => table.average[index],
        }
    }

    /// Takes in a table of the same shape. A table of floats stays one.
    pub fn copy_from(&mut self, other: &Self) {
        match (self, other) {
            (Self::Full(own), Self::Half(other)) => dispatch!(Level::new(), simd => {
                for (own, other) in own.regrets.iter_mut().zip(&other.regrets) {
                    own.store(other.regret(simd));
                }
                for (own, other) in own.average.iter_mut().zip(&other.average) {
                    own.store(other.reach(simd));
                }
            }),
            (own, _) => own.clone_from(other),
        }
    }
}
