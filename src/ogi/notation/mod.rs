//! Positions and moves as text.

mod feen;
mod pmn;
mod typed;

pub use feen::FeenError;
pub use pmn::{is_well_formed_pmn, line_in_pmn};
pub use typed::MoveError;
