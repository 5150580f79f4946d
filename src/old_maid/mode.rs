//! The two ways to leave one card without a pair.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// 52 cards and a joker
    #[default]
    Maid,
    /// 52 cards less one that nobody sees
    Man,
}
