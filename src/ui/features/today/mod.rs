//! The day's challenge: its page, and the pages of its three parts.

mod attempt;
mod page;
mod problem;

pub use self::page::{TodayPage, pitch};
