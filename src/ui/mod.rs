//! The two front ends, and what they share. Neither holds a rule of any game.

mod form;
mod gate;
pub mod layout;
pub mod line;
mod look;
pub mod narrate;
pub mod screen;
pub mod text;
mod title;
pub mod typed;

pub use look::{Look, Overrides};

use crate::driver::Request;

/// Where a front end begins.
pub enum Entry {
    /// The title and the menu, with a change to the remembered choices.
    Menu(Box<dyn FnOnce(&mut Request)>),
    /// Ask for the level, and then play.
    Ask(Box<Request>),
    Play(Box<Request>),
    Resume,
    /// Mate problems, from this one or else from where the player left off.
    Puzzles(Option<usize>),
}
