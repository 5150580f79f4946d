//! Rows of figures, and the product of two such matrices, which is nearly all of a solve's work.
//!
//! No sums are fused or reordered, so the results are the same with any instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// The processor works on so many columns at once.
pub const LANES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub values: Vec<f32>,
    pub columns: usize,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { values: vec![0.0; rows * columns], columns }
    }

    pub fn row_count(&self) -> usize {
        self.values.len() / self.columns
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.columns)
    }

    #[inline(always)]
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.columns)
    }

    pub fn transposed(&self) -> Self {
        let mut transposed = Self::zeros(self.columns, self.row_count());
        for (column, row) in transposed.rows_mut().enumerate() {
            row.iter_mut().zip(self.rows()).for_each(|(figure, old_row)| *figure = old_row[column]);
        }
        transposed
    }

    /// Becomes `left` times `right`, in the memory that it has. `right` has a multiple of [`LANES`]
    /// columns.
    pub fn set_to_product(&mut self, left: &Self, right: &Self) {
        self.columns = right.columns;
        self.values.resize(left.row_count() * right.columns, 0.0);
        dispatch!(Level::new(), simd => multiply(simd, left, right, self));
    }
}

#[inline(always)]
fn multiply<S: Simd>(simd: S, left: &Matrix, right: &Matrix, product: &mut Matrix) {
    let mut column = 0;
    while column < right.columns {
        // As many sums are kept at once as the processor's registers hold.
        let is_wide = size_of::<S::f32s>() == size_of::<f32x16<S>>();
        column += match (right.columns - column) / LANES {
            4.. if is_wide => multiply_columns::<S, 4>(simd, left, right, product, column),
            2.. => multiply_columns::<S, 2>(simd, left, right, product, column),
            _ => multiply_columns::<S, 1>(simd, left, right, product, column),
        };
    }
}

/// Works out `WIDTH` times [`LANES`] columns of the product, and returns how many that is.
#[inline(always)]
fn multiply_columns<S: Simd, const WIDTH: usize>(
    simd: S,
    left: &Matrix,
    right: &Matrix,
    product: &mut Matrix,
    column: usize,
) -> usize {
    let (mut row, rows) = (0, left.row_count());
    while row < rows {
        row += match rows - row {
            1 => multiply_block::<S, 1, WIDTH>(simd, left, right, product, [row, column]),
            2 | 4 => multiply_block::<S, 2, WIDTH>(simd, left, right, product, [row, column]),
            _ => multiply_block::<S, 3, WIDTH>(simd, left, right, product, [row, column]),
        };
    }
    WIDTH * LANES
}

/// Works out `ROWS` rows of those columns, and returns `ROWS`.
#[inline(always)]
fn multiply_block<S: Simd, const ROWS: usize, const WIDTH: usize>(
    simd: S,
    left: &Matrix,
    right: &Matrix,
    product: &mut Matrix,
    [row, column]: [usize; 2],
) -> usize {
    let left_rows: [&[f32]; ROWS] = std::array::from_fn(|nth| left.row(row + nth));
    let mut sums = [[f32x16::splat(simd, 0.0); WIDTH]; ROWS];
    for (inner, right_row) in (0..left.columns).zip(right.rows()) {
        let chunks = right_row[column..][..WIDTH * LANES].as_chunks().0;
        for (sums, left_row) in sums.iter_mut().zip(left_rows) {
            for (sum, chunk) in sums.iter_mut().zip(chunks) {
                *sum += f32x16::load_array_ref(simd, chunk) * left_row[inner];
            }
        }
    }
    for (nth, sums) in sums.into_iter().enumerate() {
        let chunks = product.row_mut(row + nth)[column..].as_chunks_mut().0;
        for (sum, chunk) in sums.into_iter().zip(chunks) {
            sum.store_array(chunk);
        }
    }
    ROWS
}

/// The sum of the products of two rows, whose length is a multiple of [`LANES`].
#[inline(always)]
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for (one, other) in one.as_chunks::<LANES>().0.iter().zip(other.as_chunks::<LANES>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}

/// The sum of such a row.
#[inline(always)]
pub fn sum(row: &[f32]) -> f32 {
    let mut sums = [0.0; LANES];
    for figures in row.as_chunks::<LANES>().0 {
        sums = std::array::from_fn(|lane| sums[lane] + figures[lane]);
    }
    sums.iter().sum()
}

/// Sets each figure of `row` from itself and from the one in the same column of `other`.
#[inline(always)]
pub fn combine(row: &mut [f32], other: &[f32], with: impl Fn(f32, f32) -> f32) {
    for (figure, &other) in row.iter_mut().zip(other) {
        *figure = with(*figure, other);
    }
}

/// The same, with two other rows.
#[inline(always)]
pub fn combine_two(row: &mut [f32], others: [&[f32]; 2], with: impl Fn(f32, f32, f32) -> f32) {
    for ((figure, &first), &second) in row.iter_mut().zip(others[0]).zip(others[1]) {
        *figure = with(*figure, first, second);
    }
}
