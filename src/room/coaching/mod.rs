//! The coach's work on the library: a player's leagues, the notes on each, and their review.

mod dossier;
mod entries;
mod mastery;
mod notebook;
mod worker;

pub use self::dossier::{Dossier, Findings};
pub use self::entries::{Entry, Pupil};
pub use self::mastery::{course_for, note_mastery};
pub use self::notebook::Subject;
pub use self::worker::Coaching;
