//! Card removal: how much of a range each class of hand can meet.

use super::classes::HandClasses;
use super::matrix::{LANES, Matrix, sum};
use crate::cards::Card;

/// A class's first hand stands for it.
pub struct Blockers {
    /// A row for each class: the share of its hands that hold each of the cards that are needed.
    holdings: Matrix,
    /// By class: the columns of its own two cards there, and the share of it that is one hand.
    hands: Vec<([usize; 2], f32)>,
}

impl Blockers {
    pub fn new(classes: &HandClasses) -> Self {
        let mut needed: Vec<Card> = classes.members.iter().flat_map(|members| members[0]).collect();
        needed.sort_unstable();
        needed.dedup();
        let mut holdings = Matrix::zeros(classes.width(), needed.len().next_multiple_of(LANES));
        let mut hands = Vec::new();
        for (row, members) in holdings.rows_mut().zip(&classes.members) {
            let share = 1.0 / members.len() as f32;
            for column in members.iter().flatten().filter_map(|it| needed.binary_search(it).ok()) {
                row[column] += share;
            }
            hands.push((members[0].map(|card| needed.partition_point(|&it| it < card)), share));
        }
        Self { holdings, hands }
    }

    /// For each row of `ranges` and each class, gives `met` the weight that shares no card with it.
    #[inline(always)]
    pub fn meet(&self, ranges: &Matrix, met: &mut Matrix) {
        let mut by_card = Matrix::default();
        by_card.set_to_product(ranges, &self.holdings);
        met.clone_from(ranges);
        for (row, by_card) in met.rows_mut().zip(by_card.rows()) {
            let all = sum(row);
            for (weight, &([one, other], share)) in row.iter_mut().zip(&self.hands) {
                // The hand that has both of the cards is taken out twice.
                let left = all - by_card[one] - by_card[other] + *weight * share;
                // Rounding must not leave less than nothing.
                *weight = if left > 1e-5 * all { left } else { 1e-5 * all };
            }
        }
    }
}
