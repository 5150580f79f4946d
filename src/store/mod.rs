//! What is kept on disk: saves, finished games, results, profiles, settings and the last game's options.
//!
//! Every format carries a version. A file that cannot be read is named and never changed.

mod coach_notes;
mod condensing;
pub mod default_player;
mod disk_thread;
mod error;
mod files;
mod finished;
pub mod game_options;
mod home;
pub mod host_folder;
mod id;
pub mod imports;
mod json_lines;
mod kind;
pub mod library;
mod load;
mod partial;
#[cfg(unix)]
mod permissions;
pub mod player_stats;
pub mod problem_book;
pub mod profile;
mod profiles;
mod quota;
pub mod results;
mod retry;
pub mod save;
mod save_file;
pub mod settings;
pub mod solves;
pub mod step_log;
pub mod studies;
#[cfg(test)]
mod tests;
mod version;

pub use self::error::{FileError, FileProblem, NoSpace, ReportedErrors};
pub use self::files::read_users_file;
pub use self::files::{read_small, replace};
pub use self::finished::{GameSummary, HostedPlayer};
pub use self::home::Home;
pub use self::id::GameId;
pub use self::kind::GameKind;
pub use self::load::{Load, QUICK_LOAD};
