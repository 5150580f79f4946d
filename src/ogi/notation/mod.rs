//! Positions and moves as text.

mod error;
mod feen;
mod kanji;
mod marks;
mod named;
mod pmn;
mod record;
mod typed;

pub use error::{MarkMismatch, MoveError};
pub use feen::FeenError;
pub use named::Notation;
pub use pmn::is_well_formed_pmn;
pub use record::{
    DEEPEST_SIDE_LINE, GameRecord, LONGEST_RECORD, RecordError, RecordErrorKind, RecordReader,
    read_record, write_pgn, write_record,
};
