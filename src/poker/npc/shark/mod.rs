//! The Shark reads ranges, samples run-outs, and takes the action with the best expected utility.
//!
//! - [`tendencies`] counts what each opponent does in each kind of spot, in a [`Memory`].
//! - [`reading`] turns those frequencies and this hand's actions into a range, and samples the
//!   Shark's equity against each slice of it.
//! - [`value`] weighs each action by how the opponents would answer it.

mod memory;
mod reading;
mod tendencies;
mod value;

pub use self::memory::Memory;
use self::reading::Reader;
use self::tendencies::Habits;
use self::value::{Outlook, Rival};
use super::strategy::{Strategy, give_up};
use crate::poker::betting::{Action, Street};
use crate::poker::entrant::Lineup;
use crate::poker::seat::Seat;
use crate::poker::starting::{Ranking, Starting};
use crate::poker::view::{Onlooker, View};
use crate::poker::{Chips, TABLE};
use crate::random::Stream;

/// By seat, the top percentage of hands that is worth a look.
const PLAYABLE: [f64; TABLE] = [90.0, 100.0, 30.0, 35.0, 45.0, 70.0];
/// Bets as shares of the pot. Going all in is always weighed too.
const OPENING_SIZES: &[(Chips, Chips)] = &[(2, 5), (1, 1)];
const BET_SIZES: &[(Chips, Chips)] = &[(1, 4), (2, 3), (5, 4)];
/// Only one, because a small raise would be credited with the folds that large ones have earned.
const RAISE_SIZES: &[(Chips, Chips)] = &[(1, 1)];

pub struct Shark {
    pub memory: Memory,
    /// How many opponents it can remember.
    slots: usize,
}

impl Shark {
    /// In a large field nobody is met often enough to be learnt, and there are many memories to save.
    pub fn in_field_of(entrants: usize) -> Self {
        Self { memory: Memory::default(), slots: if entrants <= 1000 { 64 } else { 16 } }
    }

    pub fn folds_at_once(view: &View<'_>) -> bool {
        !Ranking::for_table(4).is_in_top(Starting::of(view.hole), PLAYABLE[view.seat])
    }
}

impl Strategy for Shark {
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut Stream) -> Action {
        let (betting, spot) = (view.table.betting(), view.spot());
        if spot.street == Street::Preflop && Self::folds_at_once(view) {
            return give_up(view);
        }
        let mut reader = Reader::new(view);
        let rival = |seat: Seat| {
            let habits = Habits::of(lineup[seat], &self.memory);
            let equity = reader.equity_against(seat, habits, rng);
            let entry = view.table.log().iter().find(|played| played.spot.seat == seat);
            Rival { seat, habits: habits.having_entered(entry), equity }
        };
        let outlook =
            Outlook { view, rivals: betting.live.without(view.seat).iter().map(rival).collect() };

        let mut best = (give_up(view), if spot.to_call > 0 { 0.0 } else { f32::MIN });
        let sizes = match (spot.raises, spot.street) {
            (0, Street::Preflop) => OPENING_SIZES,
            (0, _) => BET_SIZES,
            _ => RAISE_SIZES,
        };
        let raises = view.raise_range().into_iter().flat_map(|range| {
            let sized =
                sizes.iter().map(move |&share| range.clamp(betting.pot_raise(view.seat, share)));
            sized.chain([range.most]).map(Action::RaiseTo)
        });
        for action in [Action::Call].into_iter().chain(raises) {
            let utility = outlook.utility(action);
            if utility > best.1 {
                best = (action, utility);
            }
        }
        best.0
    }

    fn observe(&mut self, hand: Onlooker<'_>, seat: Seat, lineup: &Lineup) {
        for played in hand.log().iter().filter(|played| played.spot.seat != seat) {
            let opponent = lineup[played.spot.seat];
            self.memory.make_room_for(opponent, self.slots);
            tendencies::record(&mut self.memory, opponent, played);
        }
    }
}
