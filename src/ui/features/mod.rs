//! Every page outside a game's table. Each is one [`Feature`](super::feature::Feature).

pub mod coach;
mod field;
mod game_menu;
mod game_options;
mod library;
mod loading;
pub mod lobby;
mod main_menu;
mod new_game;
pub mod ogi;
mod old_maid;
mod options_form;
mod other_player;
pub mod rematch;
pub mod results;
mod settings;
mod solver;
pub mod standings;
mod start;
pub mod statistics;
#[cfg(test)]
mod tests;
pub mod text_page;
mod today;
mod waiting;

pub use self::field::cycled;
pub use self::solver::{SolverStart, SolverSubject};
pub use self::start::StartAt;
