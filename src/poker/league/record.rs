//! A hand in the least form from which it can be played again.

use std::sync::Arc;

use super::table::Table;
use crate::cards::Card;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::{Deal, Hand};
use crate::poker::seat::Seat;
use crate::poker::{Chips, TABLE};

/// Its actions are always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub number: u64,
    pub lineup: Lineup,
    stacks: [Chips; TABLE],
    deal: Deal,
    actions: Arc<[Action]>,
}

impl Record {
    pub(super) fn of(table: &Table) -> Self {
        Self {
            number: table.number,
            lineup: table.lineup,
            stacks: table.hand.starting_stacks,
            deal: table.hand.deal,
            actions: table.hand.log.iter().map(|played| played.action).collect(),
        }
    }

    pub fn hand(&self) -> Hand {
        self.replay().expect("a record's actions are legal")
    }

    fn replay(&self) -> Option<Hand> {
        let mut hand = Hand::new(self.stacks, self.deal);
        for &action in self.actions.iter() {
            hand.act(hand.to_act()?, action).ok()?;
        }
        Some(hand)
    }

    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.lineup[seat] == entrant)
    }

    pub(super) fn hole(&self, seat: Seat) -> [Card; 2] {
        self.deal.hole(seat)
    }
}
