//! The solver's pages: setting a spot up, studying its solution, and playing against it.

mod cursor;
mod draft;
mod from_a_hand;
mod grid;
mod lists;
mod lock;
mod page;
mod practice;
mod range_editor;
mod saved;
mod setup;
mod start;
mod study_commands;

pub use self::cursor::{CursorMove, GridCursor, HAND_WORD};
pub use self::from_a_hand::study_of;
pub use self::grid::strategy_cell;
pub use self::page::SolverPage;
pub use self::saved::SavedSolves;
pub use self::setup::SolveSetup;
pub use self::start::{SolverStart, SolverSubject, limits_for};
