//! Background work for one person: the coach's review of their poker hands, and the review and
//! analysis of their games of Ōgi.

mod career_review;
mod career_review_task;
mod coached_player;
mod hand_source;
mod league_entry;
mod league_grader;
mod live_analysis;
mod mastery;
mod ogi_review_task;

pub use self::career_review::{CareerFindings, CareerReview};
pub use self::career_review_task::CareerReviewTask;
pub use self::coached_player::CoachedPlayer;
pub use self::hand_source::HandSource;
pub use self::league_entry::LeagueEntry;
pub use self::live_analysis::LiveAnalysis;
pub use self::mastery::{drill_for, note_mastery};
pub use self::ogi_review_task::OgiReviewTask;
