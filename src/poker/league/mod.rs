//! The league: a pool of entrants, and tables formed from it six at a time.
//!
//! [`League`] is the rules alone. The [`LeagueRunner`] decides who is dealt and who acts, and when.
//! A front end has neither: it gets a [`LeagueView`] and [`Event`]s, and answers with an [`Intent`].

mod account;
mod attendance;
mod decision_id;
mod event;
mod hand_record;
mod intent;
pub mod nicknames;
mod npc_jobs;
mod opponent_stats;
mod report;
mod result;
mod rules;
mod runner;
mod scheduler;
mod seat_rotation;
mod setup;
mod slow_decision;
mod snapshot;
mod snapshot_part;
mod standings;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use self::decision_id::DecisionId;
pub use self::event::{Event, WitnessedEvent};
#[cfg(test)]
pub use self::hand_record::HandRecord;
pub use self::intent::{Intent, Refusal};
pub use self::opponent_stats::OpponentStats;
pub use self::report::PlayerReport;
pub use self::result::FinalStandings;
pub use self::rules::League;
pub use self::runner::LeagueRunner;
pub use self::scheduler::{ClockMode, NextStep};
pub use self::setup::{ENTRANTS, FEWEST_NPCS, LeagueLength, Seating, Setup, StackRule};
pub use self::standings::{LeaderboardRow, PlayerStanding};
pub use self::step::Step;
pub use self::table::{LegalActions, TableView};
pub use self::view::LeagueView;
