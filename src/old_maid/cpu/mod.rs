//! The personas: each shuffles, hides the joker and draws in its own way.

mod beginner;
mod gambler;
mod human;
mod medium;
mod mentalist;
mod none;
mod persona;
mod random;
mod readable;
mod strategy;
mod veteran;

pub use self::human::Human;
pub use self::mentalist::{Mentalist, MentalistMemory};
pub use self::persona::Persona;
pub use self::readable::Readable;
use self::strategy::calm;
pub use self::strategy::{CpuStrategy, joker_in, place_joker};
