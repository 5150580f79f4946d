//! Positions and moves as text.

mod error;
mod feen;
mod kanji;
mod marks;
mod named;
mod pmn;
mod record;
mod typed;

pub use error::{Misfit, MoveError};
pub use feen::FeenError;
pub use named::Notation;
pub use pmn::is_well_formed_pmn;
pub use record::{
    BadRecord, DEEPEST_SIDE_LINE, Flaw, LONGEST_RECORD, Record, Records, read_record, write_record,
};
