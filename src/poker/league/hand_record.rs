//! A hand in the least form from which it can be played again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::poker::betting::Action;
use crate::poker::compact_text::{by_seat, read_actions, write_actions};
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::{Deal, Hand};
use crate::poker::seat::Seat;
use crate::poker::{BUY_IN, Chips, TABLE};

/// Its actions are always legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct HandRecord {
    pub number: u64,
    pub lineup: Lineup,
    stacks: [Chips; TABLE],
    deal: Deal,
    actions: Arc<[Action]>,
}

impl HandRecord {
    pub(super) fn of(table: &Table) -> Self {
        Self {
            number: table.number,
            lineup: table.lineup,
            stacks: Seat::ALL.map(|seat| table.hand.setup.stack(seat)),
            deal: table.hand.deal,
            actions: table.hand.log.iter().map(|played| played.action).collect(),
        }
    }

    pub fn hand(&self) -> Hand {
        self.replay().expect("a record's actions are legal")
    }

    fn replay(&self) -> Option<Hand> {
        Hand::after(self.stacks, self.deal, &self.actions)
    }

    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.lineup[seat] == entrant)
    }
}

/// Such as `17 5,3,2,1,6,4 0,0,450,0,0,0 TsKd…3d ff250rffcc125rf`: the number, the lineup, each
/// stack's excess over the buy-in, the deal, and the actions.
impl From<HandRecord> for String {
    fn from(record: HandRecord) -> Self {
        let lineup = record.lineup.map(|entrant| entrant.index().to_string()).join(",");
        let stacks = record.stacks.map(|stack| (stack - BUY_IN).to_string()).join(",");
        let actions = write_actions(&record.actions);
        format!("{} {lineup} {stacks} {} {actions}", record.number, Self::from(record.deal))
    }
}

impl TryFrom<String> for HandRecord {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read(&text).filter(|record| record.replay().is_some()).ok_or("this is not a legal hand")
    }
}

fn read(text: &str) -> Option<HandRecord> {
    let fields: Vec<_> = text.split(' ').collect();
    let [number, lineup, stacks, deal, actions] = fields[..] else { return None };
    Some(HandRecord {
        number: number.parse().ok()?,
        lineup: by_seat::<u16>(lineup)?.map(|entrant| Entrant::new(entrant.into())),
        // No stack is near the limit of 32 bits, and no sum of such stacks overflows.
        stacks: by_seat::<u32>(stacks)?.map(|excess| BUY_IN + Chips::from(excess)),
        deal: Deal::try_from(deal.to_owned()).ok()?,
        actions: read_actions(actions)?,
    })
}
