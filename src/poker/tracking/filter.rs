//! Which hands the tracker shows.

use jiff::civil::Date;

use super::account::{Account, Stake};
use super::summary::{HandSummary, PotKind};
use crate::poker::history::Amount;
use crate::poker::seat::Seat;
use crate::poker::tracker::Statistic;

/// None lets every hand through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandFilter {
    pub stake: Option<Stake>,
    /// Both days are included. A hand with no date is in no range.
    pub from: Option<Date>,
    pub to: Option<Date>,
    pub position: Option<Seat>,
    /// How many were dealt in.
    pub seats: Option<u8>,
    pub pot_kind: Option<PotKind>,
    pub player: Option<String>,
}

impl HandFilter {
    pub fn admits_account(&self, account: &Account) -> bool {
        self.stake.as_ref().is_none_or(|stake| *stake == account.stake)
            && self.player.as_ref().is_none_or(|player| *player == account.player)
    }

    /// Apart from its account.
    pub fn admits(&self, hand: &HandSummary) -> bool {
        self.from.is_none_or(|from| hand.time.date().is_some_and(|date| date >= from))
            && self.to.is_none_or(|to| hand.time.date().is_some_and(|date| date <= to))
            && self.position.is_none_or(|position| position == hand.position)
            && self.seats.is_none_or(|seats| seats == hand.seats)
            && self.pot_kind.is_none_or(|kind| kind == hand.pot_kind)
    }

    /// The Pro's statistics are those of all pots, at a table of six.
    pub fn suits_the_pros_figures(&self) -> bool {
        self.pot_kind.is_none() && self.seats.is_none_or(|seats| seats > 3)
    }
}

/// The hands behind one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandSubset {
    All,
    AllIns,
    Showdowns,
    OtherPots,
    Raked,
    ChancesOf(Statistic),
}

impl HandSubset {
    pub fn has(self, hand: &HandSummary) -> bool {
        match self {
            Self::All => true,
            Self::AllIns => hand.all_in_net.is_some(),
            Self::Showdowns => hand.reached_a_showdown(),
            Self::OtherPots => !hand.reached_a_showdown(),
            Self::Raked => hand.rake != Amount(0),
            Self::ChancesOf(statistic) => hand.count_of(statistic).1 > 0,
        }
    }
}
