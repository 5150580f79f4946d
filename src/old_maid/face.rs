//! What a holder's face does as a hand moves along their cards.

use serde::{Deserialize, Serialize};

/// The face that a holder makes while a hand hovers over one of their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Face {
    /// It gives nothing away.
    Calm,
    /// As if they hoped to lose that card.
    Pleased,
    /// As if they hoped to keep it.
    Worried,
}

impl Face {
    /// The faces of someone who seems to have the joker at `position`, in a hand of `size`.
    pub(crate) fn grinning_at(position: usize, size: usize) -> Vec<Self> {
        (0..size).map(|at| if at == position { Self::Pleased } else { Self::Worried }).collect()
    }
}
