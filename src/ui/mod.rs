//! The two front ends, and what they share. Neither holds a rule of any game.

pub mod amount;
mod device;
mod entry;
pub mod export;
mod form;
mod gate;
pub mod layout;
pub mod line;
mod look;
mod menu;
pub mod narrate;
mod personas;
pub mod screen;
mod settings;
pub mod spoken;
pub mod statistics;
mod study;
mod taps;
pub mod text;
mod title;
pub mod typed;
mod visiting;
mod wrap;

pub use device::Device;
pub use entry::{Ending, Entry, Surroundings};
pub use look::{Look, Overrides};
pub use study::Subject;
pub use visiting::Visiting;
