//! The computer's players. Each decides from a [`View`], so none can see a hidden card.

mod hand_class;
mod shark;
mod strategy;
mod style;

use rand::RngExt;
use serde::{Deserialize, Serialize};

pub use self::hand_class::HandClass;
use self::shark::Shark;
pub use self::shark::SharkMemory;
pub use self::strategy::{NpcStrategy, give_up, raise_or_call};
pub use self::style::PlayingStyle;
use super::TABLE;
use super::betting::Action;
use super::entrant::Lineup;
use super::pro::Pro;
use super::seat::Seat;
use super::view::{PublicView, View};
use crate::random::SeededRng;

/// The kinds of poker NPC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Tight and aggressive, by fixed rules
    Regular,
    /// Loose and passive, by fixed rules
    Fish,
    /// Reads ranges and learns each opponent
    Shark,
    /// Always checks or calls
    Station,
    /// Always bets or raises the pot
    Maniac,
    /// Plays a strategy that it learnt against itself
    Pro,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Regular, Self::Fish, Self::Shark, Self::Station, Self::Maniac, Self::Pro];

    pub(crate) const fn name(self) -> &'static str {
        ["regular", "fish", "shark", "station", "maniac", "pro"][self as usize]
    }
}

pub enum Npc {
    ByRule(&'static PlayingStyle),
    Shark(Box<Shark>),
    Station,
    Maniac,
    Pro(Pro),
}

impl Npc {
    /// For a single table.
    pub fn new(kind: Kind) -> Self {
        Self::in_field_of(TABLE, kind)
    }

    pub fn in_field_of(entrants: usize, kind: Kind) -> Self {
        match kind {
            Kind::Regular => Self::ByRule(&PlayingStyle::REGULAR),
            Kind::Fish => Self::ByRule(&PlayingStyle::FISH),
            Kind::Shark => Self::Shark(Box::new(Shark::in_field_of(entrants))),
            Kind::Station => Self::Station,
            Kind::Maniac => Self::Maniac,
            Kind::Pro => Self::Pro(Pro::default()),
        }
    }

    /// What it has learnt, if it is of a kind that learns.
    pub fn memory(&self) -> Option<&SharkMemory> {
        if let Self::Shark(shark) = self { Some(&shark.memory) } else { None }
    }

    pub fn memory_mut(&mut self) -> Option<&mut SharkMemory> {
        if let Self::Shark(shark) = self { Some(&mut shark.memory) } else { None }
    }

    /// Whether it has the Pro solve each spot, when it plays a person or a bot.
    pub fn starts_from_a_solve(&self) -> bool {
        matches!(self, Self::Pro(_) | Self::Shark(_))
    }

    /// What such an NPC does where the Pro's choice is `solved`.
    pub fn decide_after(
        &self,
        solved: Action,
        view: &View<'_>,
        lineup: &Lineup,
        rng: &mut SeededRng,
    ) -> Action {
        match self {
            Self::Shark(shark) => shark.adapt(solved, view, lineup, rng),
            _ => solved,
        }
    }

    /// Whether it gives up on the deal, without waiting to see what the others do.
    pub fn folds_at_once(&self, view: &View<'_>) -> bool {
        match self {
            Self::ByRule(style) => style.folds_at_once(view),
            Self::Shark(shark) => shark.folds_at_once(view),
            Self::Pro(pro) => pro.folds_at_once(view),
            Self::Station | Self::Maniac => false,
        }
    }
}

impl NpcStrategy for Npc {
    #[inline]
    fn decide(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        match self {
            Self::ByRule(style) => style.decide(view, || rng.random_ratio(style.bluffs, 100)),
            Self::Shark(shark) => shark.decide(view, lineup, rng),
            Self::Station => Action::Call,
            Self::Maniac => raise_or_call(view, view.table.betting().pot_raise(view.seat, (1, 1))),
            Self::Pro(pro) => pro.decide(view, rng),
        }
    }

    fn deliberate(&self, view: &View<'_>, lineup: &Lineup, rng: &mut SeededRng) -> Action {
        if self.starts_from_a_solve() {
            self.decide_after(Pro::deliberate(view, rng), view, lineup, rng)
        } else {
            self.decide(view, lineup, rng)
        }
    }

    fn observe(&mut self, hand: PublicView<'_>, seat: Seat, lineup: &Lineup) {
        if let Self::Shark(shark) = self {
            shark.observe(hand, seat, lineup);
        }
    }
}
