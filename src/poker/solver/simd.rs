//! A few numbers on which the processor can do one sum at once.
//!
//! Each lane is worked out alone, so the results are the same with any instruction set.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Simd<const N: usize>(pub [f32; N]);

pub const HANDS_A_CHUNK: usize = 16;

/// A figure for each of so many hands of a range.
pub type HandChunk = Simd<HANDS_A_CHUNK>;

impl<const N: usize> Simd<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |value, _| change(value))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// `f32::max` also looks after NaN, which takes longer.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if one > other { one } else { other })
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl<const N: usize> $name for Simd<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $name::$method)
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl<const N: usize> AddAssign for Simd<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Rows of figures, each with one for every hand of a range.
pub struct HandMatrix {
    chunks: Vec<HandChunk>,
    /// The chunks in a row.
    pub width: usize,
}

impl HandMatrix {
    pub fn new(rows: usize, width: usize) -> Self {
        Self { chunks: vec![HandChunk::ZERO; rows * width], width }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[HandChunk] {
        &self.chunks[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [HandChunk] {
        &mut self.chunks[row * self.width..][..self.width]
    }

    /// A row, and all those from a later one on.
    #[inline(always)]
    pub fn row_and_rest(
        &mut self,
        row: usize,
        later: usize,
    ) -> (&mut [HandChunk], &mut [HandChunk]) {
        let (before, rest) = self.chunks.split_at_mut(later * self.width);
        (&mut before[row * self.width..][..self.width], rest)
    }

    /// Adds the first rows of a sheet of the same width.
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (total, &chunk) in self.chunks.iter_mut().zip(&other.chunks) {
            *total += chunk;
        }
    }
}

/// One hand's figure in a row.
pub fn figure(row: &[HandChunk], hand: usize) -> f32 {
    row[hand / HANDS_A_CHUNK].0[hand % HANDS_A_CHUNK]
}
