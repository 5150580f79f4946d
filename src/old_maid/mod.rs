//! Old Maid (ババ抜き): pass the joker on by reading where people hide it and where they draw.
//!
//! # An opponent of your own
//!
//! This one keeps its joker second from the left, and never draws from either end if it can help it.
//!
//! ```
//! use parlor::old_maid::{Card, Chance, CpuStrategy, Persona, Shuffle, View, simulate};
//!
//! struct Wary;
//!
//! impl CpuStrategy for Wary {
//!     fn deck_shuffle(&self) -> Vec<Shuffle> {
//!         vec![Shuffle::Riffle { passes: 7, most: 2 }, Shuffle::DoubleCut]
//!     }
//!
//!     fn organize_hand(&self, hand: &mut [Card], _: &View<'_>, chance: &mut Chance) {
//!         chance.shuffle(hand);
//!         if let Some(joker) = hand.iter().position(|card| card.is_joker()) {
//!             hand.swap(joker, 1.min(hand.len() - 1));
//!         }
//!     }
//!
//!     fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize {
//!         match view.choices() {
//!             few @ ..=2 => few - 1,
//!             many => 1 + chance.below(many - 2),
//!         }
//!     }
//! }
//!
//! let seat = |seat| if seat == 0 { Box::new(Wary) as _ } else { Persona::Beginner.strategy() };
//! let summary = simulate(4, 3, 500, 1, seat)?;
//! assert!(summary.seats[0].loss_rate < 0.25);
//! # Ok::<_, parlor::old_maid::SimError>(())
//! ```

mod card;
mod chance;
pub(crate) mod cpu;
mod face;
pub(crate) mod game;
pub(crate) mod giveaway;
pub(crate) mod habit;
pub(crate) mod history;
pub(crate) mod joker_hunt;
mod mode;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod rival;
pub(crate) mod scoring;
mod seat;
pub(crate) mod seated_game;
pub(crate) mod setup;
pub(crate) mod shuffle;
pub(crate) mod sim;
pub(crate) mod skill;
mod step;
#[cfg(test)]
mod tests;
pub(crate) mod tour;
mod view;

pub use card::Card;
pub use chance::Chance;
pub use cpu::{CpuStrategy, Persona};
pub use face::Face;
pub(crate) use history::DrawHistory;
pub(crate) use seat::Seat;
pub use shuffle::{Shuffle, Technique};
pub use sim::{SeatSummary, SimError, Summary, simulate, simulate_with_bluffs};
pub(crate) use step::{AutoChoice, HandOffer, Refusal, Step};
pub use step::{Draw, Event};
pub use view::View;
