//! Background work for one person: the import and review of their poker hands, their solves, and
//! the review and analysis of their games of Ōgi.

mod career_review;
mod career_review_task;
mod coached_player;
mod hand_import;
mod league_grader;
mod league_source;
mod live_analysis;
mod mastery;
mod ogi_review_task;
mod player_league;
mod real_hands;
mod real_hands_review;
mod solve_limits;
mod solve_query;
mod solve_session;

pub use self::career_review::{CareerFindings, CareerReview, Review};
pub use self::career_review_task::CareerReviewTask;
pub use self::coached_player::CoachedPlayer;
pub use self::hand_import::{ImportReport, Skip, import_hands};
pub use self::league_source::LeagueSource;
pub use self::live_analysis::LiveAnalysis;
pub use self::mastery::{drill_for, note_mastery};
pub use self::ogi_review_task::OgiReviewTask;
pub use self::player_league::PlayerLeague;
pub use self::real_hands::RealHands;
pub use self::real_hands_review::RealHandsReview;
pub use self::solve_limits::{MOST_VISITORS_STUDYING, SolveLimits, SolveRefusal};
pub use self::solve_query::SolveQuery;
pub use self::solve_session::{
    SaveTarget, Snapshot, SolveSession, are_solves_being_saved, finish_solves,
};
