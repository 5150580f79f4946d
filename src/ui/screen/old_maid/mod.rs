//! Old Maid on the full screen.

mod dealing;
mod felt;
mod seats;
mod stage;

pub use self::stage::OldMaidStage;
