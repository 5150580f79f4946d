//! Positions and moves as text.

mod error;
mod feen;
mod named;
mod pmn;
mod record;
mod typed;

pub use error::MoveError;
pub use feen::FeenError;
pub use named::Notation;
pub use pmn::is_well_formed_pmn;
pub use record::{BadRecord, Flaw, Records, read_record, write_record};
