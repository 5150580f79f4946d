//! Figures in sixteens, on which the processor can do one sum at once.
//!
//! Each lane is worked out alone and no sums are fused, so the results are the same with any
//! instruction set.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const LANES: usize = 16;

/// A figure for each of sixteen hands, or for each of sixteen endings of one hand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Chunk(pub [f32; LANES]);

impl Chunk {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, figures: f32x16<S>) {
        figures.store_array(&mut self.0);
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, figures: f32x16<S>) {
        self.store(self.load(figures.simd) + figures);
    }
}

/// Turns rows into columns, by four perfect shuffles.
#[inline(always)]
pub fn transposed<S: Simd>(square: [f32x16<S>; LANES]) -> [f32x16<S>; LANES] {
    shuffled(shuffled(shuffled(shuffled(square))))
}

#[inline(always)]
fn shuffled<S: Simd>(square: [f32x16<S>; LANES]) -> [f32x16<S>; LANES] {
    let mut shuffled = square;
    for row in 0..LANES / 2 {
        (shuffled[2 * row], shuffled[2 * row + 1]) =
            square[row].interleave(square[row + LANES / 2]);
    }
    shuffled
}

/// Rows of figures, each with one for every hand of a range.
#[derive(Clone, Default)]
pub struct HandMatrix {
    pub chunks: Vec<Chunk>,
    /// The chunks in a row.
    pub width: usize,
}

impl HandMatrix {
    pub fn new(rows: usize, width: usize) -> Self {
        Self { chunks: vec![Chunk::ZERO; rows * width], width }
    }

    pub fn of_one_row(row: &[Chunk]) -> Self {
        Self { chunks: row.to_vec(), width: row.len() }
    }

    /// Makes it all zeros, in the memory that it has.
    pub fn reset(&mut self, rows: usize, width: usize) {
        self.chunks.clear();
        self.chunks.resize(rows * width, Chunk::ZERO);
        self.width = width;
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Chunk] {
        &self.chunks[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Chunk] {
        &mut self.chunks[row * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn at(&self, row: usize, chunk: usize) -> &Chunk {
        &self.chunks[row * self.width + chunk]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, row: usize, chunk: usize) -> &mut Chunk {
        &mut self.chunks[row * self.width + chunk]
    }

    pub fn add(&mut self, other: &Self) {
        for (totals, chunk) in self.chunks.iter_mut().zip(&other.chunks) {
            totals.0 = std::array::from_fn(|lane| totals.0[lane] + chunk.0[lane]);
        }
    }
}

/// One hand's figure in a row.
pub fn figure(row: &[Chunk], hand: usize) -> f32 {
    row[hand / LANES].0[hand % LANES]
}

pub fn figure_mut(row: &mut [Chunk], hand: usize) -> &mut f32 {
    &mut row[hand / LANES].0[hand % LANES]
}

/// The figures of a row for so many hands.
pub fn figures(row: &[Chunk], hands: usize) -> Vec<f64> {
    row.iter().flat_map(|chunk| chunk.0).take(hands).map(f64::from).collect()
}
