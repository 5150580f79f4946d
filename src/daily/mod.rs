//! The day's challenge: a little of each game, which follows from the date alone.

mod challenge;
mod log;
mod score;

pub use self::challenge::{Challenge, TableToRead, read_date};
pub use self::log::DailyLog;
pub use self::score::{DayScore, Part};
