//! The two front ends, and what they share. Neither holds a rule of any game.
//!
//! Everything outside a game's table is a [`feature`], which describes a [`page`] and offers
//! [`command`]s. The full [`screen`] and [`line`] mode show any of them.

pub mod amount;
mod command;
mod command_line;
mod context;
mod display;
pub mod export;
mod feature;
pub mod features;
mod help;
mod key;
pub mod layout;
pub mod line;
pub mod narrate;
mod ogi_commands;
pub mod page;
pub mod screen;
pub mod spoken;
mod talk;
mod terminal_features;
pub mod text;
mod title;
mod type_ahead;
pub mod typed;
mod visiting;
mod wrap;

pub use context::{ExitReport, UiContext};
pub use display::{DisplayOptions, Overrides};
pub use features::{SolverStart, SolverSubject, StartAt};
pub use key::Key;
pub use terminal_features::TerminalFeatures;
pub use visiting::Visiting;
