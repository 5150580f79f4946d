//! The coach's work on the library: a player's leagues, the notes on each, and their review.

mod career_review;
mod entries;
mod mastery;
mod notebook;
mod worker;

pub use self::career_review::{CareerFindings, CareerReview};
pub use self::entries::{CoachedPlayer, LeagueEntry};
pub use self::mastery::{course_for, note_mastery};
pub use self::notebook::HandSource;
pub use self::worker::CareerReviewTask;
