//! What is kept on disk: saves, finished games, results, profiles, settings and the menu's choices.
//!
//! Every format carries a version. A file that cannot be read is named and never changed.

pub mod choices;
mod condensing;
mod disk;
mod files;
mod home;
pub mod hosting;
mod id;
mod journal;
mod kept;
mod kind;
mod ledger;
pub mod library;
mod lock;
mod notes;
mod partial;
pub mod portrait;
#[cfg(unix)]
mod private;
mod problem;
pub mod profile;
mod profiles;
pub mod puzzle_book;
mod quota;
pub mod results;
mod retry;
pub mod save;
pub mod settings;
pub mod steps;
#[cfg(test)]
mod tests;
mod version;

pub use self::files::{read_small, replace};
pub use self::home::Home;
pub use self::id::GameId;
pub use self::kept::{Share, Summary};
pub use self::kind::GameKind;
pub use self::problem::{Problem, Told, Trouble};
pub use self::quota::NoSpace;
