//! What the Pro notices of a hand's betting. Spots that are alike in all of it share a strategy.

use super::abstract_actions::Sizing;
use super::bucket::class;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Spot;
use crate::poker::seat::{Seat, Seats};
use crate::poker::view::PublicView;
use crate::poker::{BIG_BLIND, Chips};

/// Each list has the bounds between one class and the next. These two are in big blinds.
const PREFLOP_BETS: [f32; 13] =
    [1.5, 2.25, 2.8, 3.7, 5.0, 6.7, 9.0, 12.5, 17.0, 25.0, 36.0, 65.0, 140.0];
const DEPTHS: [f32; 2] = [55.0, 160.0];
/// The call, as a share of the pot without it.
const PRICES: [f32; 10] = [0.0, 0.18, 0.28, 0.41, 0.6, 0.85, 1.2, 1.8, 3.2, 6.0];
/// What is left to bet after calling, in pots.
const POTS_BEHIND: [f32; 7] = [0.0, 0.5, 1.1, 2.3, 4.7, 10.0, 24.0];

const FEATURES: usize = 12;
const BITS: usize = 4;

/// A value from 0 to 15, and how much it matters if another situation's is one away.
type Feature = (u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub key: SituationKey,
    weights: u64,
}

/// A situation as it is stored. Those whose menus mean the same sort together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SituationKey(pub u64);

impl SituationKey {
    /// The sizing, the street, and whether there is something to call.
    pub fn family(self) -> u64 {
        self.0 >> (FEATURES * BITS)
    }

    pub fn street(self) -> Street {
        Street::ALL[(self.family() >> 1) as usize % Street::ALL.len()]
    }

    pub fn is_facing_a_bet(self) -> bool {
        self.family() % 2 == 1
    }

    pub fn has_usual_sizing(self) -> bool {
        self.family() >> 3 == Sizing::Usual as u64
    }
}

impl Situation {
    pub fn new(table: PublicView<'_>, seat: Seat, sizing: Sizing) -> Self {
        let spot = table.spot(seat);
        let story = BettingHistory::of(table);
        let features = match spot.street {
            Street::Preflop => story.before_the_flop(table, &spot, sizing),
            _ => story.after_the_flop(table, &spot, sizing),
        };
        let family = (sizing as u64) << 3 | (spot.street as u64) << 1 | u64::from(spot.to_call > 0);
        let mut situation = Self { key: SituationKey(family), weights: 0 };
        for (value, weight) in features {
            situation.key.0 = situation.key.0 << BITS | u64::from(value);
            situation.weights = situation.weights << BITS | u64::from(weight);
        }
        situation
    }

    /// How unlike this one a situation of the same family is.
    pub fn distance_to(self, other: SituationKey) -> u64 {
        let nth = |packed: u64, place: usize| (packed >> (place * BITS)) % (1 << BITS);
        let gap = |place| nth(self.key.0, place).abs_diff(nth(other.0, place));
        (0..FEATURES).map(|place| nth(self.weights, place) * gap(place)).sum()
    }
}

fn in_blinds(chips: Chips) -> f32 {
    chips as f32 / BIG_BLIND as f32
}

/// The bets and raises of one street.
#[derive(Clone, Copy, Default)]
struct Aggression {
    raises: u8,
    last_raiser: Option<Seat>,
}

impl Aggression {
    /// Who made the last: nobody who is still in, this seat, an earlier one or a later one.
    fn lead(self, seat: Seat, live: Seats) -> u8 {
        match self.last_raiser.filter(|&raiser| live.has(raiser)) {
            None => 0,
            Some(raiser) if raiser == seat => 1,
            Some(raiser) if raiser < seat => 2,
            Some(_) => 3,
        }
    }
}

/// What the log says that the chips do not.
#[derive(Default)]
struct BettingHistory {
    by_street: [Aggression; 4],
    /// The first to raise.
    opener: Option<Seat>,
    first_in: Option<Seat>,
    /// Those who chose to put in chips before the flop, and those of them who raised.
    entered: Seats,
    raised: Seats,
    /// Those who were in when this street began.
    starters: Seats,
}

impl BettingHistory {
    fn of(table: PublicView<'_>) -> Self {
        let mut story = Self { starters: table.betting().live, ..Self::default() };
        for played in table.log() {
            let Spot { seat, street, .. } = played.spot;
            if street == table.betting().street {
                story.starters = story.starters.with(seat);
            }
            if street == Street::Preflop && played.action != Action::Fold {
                story.entered = story.entered.with(seat);
                story.first_in = story.first_in.or(Some(seat));
            }
            if let Action::RaiseTo(_) = played.action {
                let raises = played.spot.raises.saturating_add(1);
                story.by_street[street as usize] = Aggression { raises, last_raiser: Some(seat) };
                if street == Street::Preflop {
                    story.raised = story.raised.with(seat);
                    story.opener = story.opener.or(Some(seat));
                }
            }
        }
        story
    }

    fn before_the_flop(
        &self,
        table: PublicView<'_>,
        spot: &Spot,
        sizing: Sizing,
    ) -> [Feature; FEATURES] {
        let betting = table.betting();
        let place_of = |seat: Option<Seat>| seat.map_or(0, Seat::preflop_turn);
        let depth = spot.own_bet + betting.effective_stack(spot.seat);
        let bet = spot.own_bet + spot.to_call;
        let role = u8::from(self.entered.has(spot.seat)) + u8::from(self.raised.has(spot.seat));
        let rivals = self.entered.and(betting.live).without(spot.seat);
        let to_answer = rivals.and(betting.pending).len();
        let raiser = self.by_street[0].last_raiser;
        // Who began is told apart only in the commoner spots.
        let opener = self.opener.filter(|_| spot.raises < 4 && sizing == Sizing::Usual);
        [
            (spot.raises.min(4), 12),
            (class(in_blinds(bet), &PREFLOP_BETS), 8),
            (role, 10),
            (class(in_blinds(depth), &DEPTHS), 5),
            (spot.seat.preflop_turn(), 3),
            (place_of(raiser), 2),
            (place_of(opener), 1),
            (spot.callers.min(2), 4),
            (to_answer.min(2) as u8, 3),
            (0, 0),
            (0, 0),
            (0, 0),
        ]
    }

    fn after_the_flop(
        &self,
        table: PublicView<'_>,
        spot: &Spot,
        sizing: Sizing,
    ) -> [Feature; FEATURES] {
        let betting = table.betting();
        let behind = betting.effective_stack(spot.seat) - spot.to_call;
        let price = spot.to_call as f32 / (spot.pot - spot.to_call).max(1) as f32;
        let is_last = self.starters.iter().all(|other| other <= spot.seat);
        let is_heads_up = self.starters.len() == 2;
        // The more seldom a kind of spot comes up, the less of its past is told apart.
        let is_common = is_heads_up && sizing == Sizing::Usual && spot.raises < 2;
        let lead_on = |street: Street| {
            let streets_ago = (spot.street as usize).saturating_sub(street as usize);
            let aggression = self.by_street[street as usize];
            let lead = aggression.lead(spot.seat, self.starters);
            match streets_ago {
                0 => 0,
                1 if is_heads_up && street > Street::Preflop && aggression.raises > 1 => 3 + lead,
                1 => lead,
                _ if is_common => lead,
                _ => 0,
            }
        };
        let price_class = class(price, &PRICES);
        let are_more_to_act = !betting.pending.without(spot.seat).is_empty();
        [
            (spot.raises.min(3), 9),
            (if is_heads_up { price_class } else { price_class | 1 }, 8),
            (class(behind as f32 / (spot.pot + spot.to_call) as f32, &POTS_BEHIND), 6),
            (self.starters.len().min(4) as u8, 7),
            (self.by_street[0].raises.min(if is_heads_up { 3 } else { 2 }), 4),
            (u8::from(is_last), 2),
            (lead_on(Street::Preflop), 1),
            (lead_on(Street::Flop), 2),
            (lead_on(Street::Turn), 3),
            (if is_common { self.width(spot.street) } else { 0 }, 1),
            (spot.callers.min(1), 4),
            (u8::from(spot.to_call > 0 && are_more_to_act), 3),
        ]
    }

    /// How wide the ranges are, going by who opened and whether the big blind is in.
    fn width(&self, street: Street) -> u8 {
        let lateness = match self.opener.or(self.first_in) {
            Some(Seat::UTG | Seat::MP) => 0,
            Some(Seat::CO | Seat::BTN) => 1,
            _ => 2,
        };
        2 * lateness + u8::from(street < Street::River && self.starters.has(Seat::BB))
    }
}
