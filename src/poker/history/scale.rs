//! Between a file's amounts and Parlor's chips, of which a big blind is 100.

use super::amount::Amount;
use crate::poker::betting::Action;
use crate::poker::{BIG_BLIND, Chips};

#[derive(Clone, Copy, Debug)]
pub struct ChipScale {
    pub big_blind: Amount,
    /// The smallest amount in use.
    pub chip: Amount,
}

impl ChipScale {
    pub fn chips(self, amount: Amount) -> Chips {
        (amount.0 as f64 / self.big_blind.0 as f64 * BIG_BLIND as f64).round() as Chips
    }

    /// Rounded to the smallest amount in use.
    pub fn amount(self, chips: Chips) -> Amount {
        self.chip.times((self.exact_amount(chips).0 as f64 / self.chip.0 as f64).round() as Chips)
    }

    pub fn exact_amount(self, chips: Chips) -> Amount {
        Amount((chips as f64 / BIG_BLIND as f64 * self.big_blind.0 as f64).round() as i64)
    }

    /// Whether its amounts are rounded on the way to chips.
    pub(super) fn is_rough(self) -> bool {
        (i128::from(self.chip.0) * i128::from(BIG_BLIND)) % i128::from(self.big_blind.0) != 0
    }

    /// As in PHH.
    pub fn written(self, action: Action) -> String {
        match action {
            Action::Fold => "f".into(),
            Action::Call => "cc".into(),
            Action::RaiseTo(to) => format!("cbr {}", self.amount(to)),
        }
    }
}

impl Default for ChipScale {
    fn default() -> Self {
        Self { big_blind: Amount::ONE.times(BIG_BLIND), chip: Amount::ONE }
    }
}
