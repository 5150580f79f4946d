//! The flags that say how a history's tables were raked.

use crate::cli::values::number;
use crate::poker::table_setup::TableRake;
use crate::poker::{BIG_BLIND, Chips};

#[derive(clap::Args, Clone, Copy)]
pub struct RakeFlags {
    /// The percentage that the house takes from a pot that sees a flop [default: the site's usual rake]
    #[arg(long, value_name = "PERCENT", requires = "files", value_parser = number(0.0..=20.0))]
    rake: Option<f64>,
    /// The most that it takes from one pot, in big blinds
    #[arg(long, value_name = "BB", requires = "rake", value_parser = number(0.0..=1000.0))]
    rake_cap: Option<f64>,
}

impl RakeFlags {
    pub fn rake(self) -> Option<TableRake> {
        Some(TableRake {
            basis_points: (100.0 * self.rake?).round() as u16,
            cap: self.rake_cap.map(|cap| (cap * BIG_BLIND as f64).round() as Chips),
        })
    }
}
