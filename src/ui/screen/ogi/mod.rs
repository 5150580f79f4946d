//! Ōgi's board on the full screen, and a game in play on it.

mod board;
mod control;
mod picker;
mod placer;
mod square;
mod stage;

pub use self::board::areas;
pub use self::control::BoardControl;
pub use self::picker::Picked;
pub use self::stage::OgiStage;
