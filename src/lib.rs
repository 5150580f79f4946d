//! Three games for the terminal: Old Maid, Fast Fold hold'em and Ōgi.
//!
//! Most people want the `parlor` program. The library offers a small facade for each game, and
//! lets you write an Old Maid opponent of your own: see [`old_maid`].

// Without a host, nothing opens a lobby or a shared room.
#![cfg_attr(not(feature = "host"), allow(dead_code, unused_imports))]

mod cards;
mod cli;
mod daily;
mod file_lock;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
#[cfg(feature = "host")]
mod host;
mod input;
#[cfg(test)]
mod layers;
mod level;
mod lobby;
mod memory;
mod name;
pub mod ogi;
pub mod old_maid;
mod player;
pub mod poker;
mod random;
mod room;
mod statistics;
mod store;
mod study;
mod task;
#[cfg(test)]
mod testing;
mod text_file;
mod ui;

pub use cli::run;

/// A time or a duration in milliseconds.
type Millis = u64;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
const DAY: Millis = 24 * HOUR;

/// How many threads can run at once.
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// For data that is whole between any two statements, and so outlives a panic in another thread.
fn locked<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn keep_the_latest<T>(most: usize, items: &mut Vec<T>) {
    items.drain(..items.len().saturating_sub(most));
}
