//! The poker coach's pages: a career, real hands, a league's results, replays, charts and drills.

pub mod advice;
mod career;
mod chart_blocks;
mod chart_table;
mod charts;
mod drill;
mod drill_menu;
mod findings;
pub mod grids;
mod league_results;
mod replay;
mod seat_names;
mod starting_hands;
mod statistics;
mod table_blocks;
mod tracker;
mod winnings_graph;

pub use self::career::Career;
pub use self::charts::Charts;
pub use self::drill::DrillPage;
pub use self::league_results::LeagueResults;
pub use self::replay::ReplayPage;
pub use self::starting_hands::StartingHands;
pub use self::statistics::{filtered_statistics, statistics_blocks};
pub use self::tracker::{ImportsPage, Tracker};
