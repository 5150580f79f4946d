//! How often each opponent folds, calls and raises in each kind of spot.
//!
//! A stranger is expected to play like the field, and the field like the Pro, until
//! the counts say otherwise.

use super::memory::{Counts, Response, SITUATIONS, SharkMemory};

use crate::poker::BIG_BLIND;
use crate::poker::betting::{Action, Street};
use crate::poker::entrant::Entrant;
use crate::poker::hand::{PlayedAction, Spot};
use crate::poker::seat::Seat;

impl Response {
    pub fn of(played: &PlayedAction) -> Self {
        let spot = &played.spot;
        match played.action {
            Action::Fold => Self::Fold,
            Action::Call => Self::Call,
            Action::RaiseTo(to) if is_huge(to - spot.bet, spot.pot + spot.to_call, spot.street) => {
                Self::HugeRaise
            }
            Action::RaiseTo(_) => Self::Raise,
        }
    }
}

fn is_huge(price: i64, pot_before: i64, street: Street) -> bool {
    2 * price > 3 * pot_before && (street > Street::Preflop || price > 6 * BIG_BLIND)
}

/// The chance of each [`Response`], in its order.
pub type ResponseMix = [f32; 4];

/// Spots that are counted together.
#[derive(Clone, Copy)]
enum ResponseSpot {
    OpenEarly,
    OpenButton,
    OpenSmallBlind,
    BigBlindOption,
    ColdToRaise,
    BigBlindToRaise,
    ColdToReraise,
    InToReraise,
    ColdToHuge,
    InToHuge,
    /// The rest are counted apart for flop, turn and river.
    LeadAsAggressor,
    LeadOtherwise,
    SmallBet,
    Bet,
    Raised,
    Reraised,
    Huge,
}

const PREFLOP: usize = ResponseSpot::LeadAsAggressor as usize;
const POSTFLOP: usize = ResponseSpot::Huge as usize + 1 - PREFLOP;
const _: () = assert!(SITUATIONS == PREFLOP + 3 * POSTFLOP);

impl ResponseSpot {
    fn of(spot: &Spot) -> Self {
        let price = spot.bet - spot.own_bet;
        // The pot before the bet, had this seat been the only one to face it.
        let pot_before = spot.pot - price * (1 + i64::from(spot.callers));
        let huge = is_huge(price, pot_before, spot.street);
        if spot.street > Street::Preflop {
            return match spot.raises {
                0 if spot.is_aggressor => Self::LeadAsAggressor,
                0 => Self::LeadOtherwise,
                _ if huge => Self::Huge,
                1 if 5 * price < 2 * pot_before => Self::SmallBet,
                1 => Self::Bet,
                2 => Self::Raised,
                _ => Self::Reraised,
            };
        }
        let entered = spot.own_bet > if spot.seat.is_blind() { BIG_BLIND } else { 0 };
        match (spot.raises, spot.seat) {
            (0, Seat::BB) => Self::BigBlindOption,
            (0, Seat::SB) => Self::OpenSmallBlind,
            (0, Seat::BTN) => Self::OpenButton,
            (0, _) => Self::OpenEarly,
            _ if huge && spot.bet > 20 * BIG_BLIND && entered => Self::InToHuge,
            _ if huge && spot.bet > 20 * BIG_BLIND => Self::ColdToHuge,
            _ if entered => Self::InToReraise,
            (1, Seat::BB) => Self::BigBlindToRaise,
            (1, _) => Self::ColdToRaise,
            _ => Self::ColdToReraise,
        }
    }

    /// How often the Pro gives each answer at a table of its own kind. None that is possible is 0.
    const fn expected(self) -> ResponseMix {
        match self {
            Self::OpenEarly => [0.002, 0.218, 0.01, 0.77],
            Self::OpenButton => [0.002, 0.458, 0.01, 0.53],
            Self::OpenSmallBlind => [0.002, 0.298, 0.45, 0.25],
            Self::BigBlindOption => [0.002, 0.258, 0.74, 0.0],
            Self::ColdToRaise => [0.002, 0.068, 0.09, 0.84],
            Self::BigBlindToRaise => [0.002, 0.088, 0.32, 0.59],
            Self::ColdToReraise => [0.004, 0.016, 0.02, 0.96],
            Self::InToReraise => [0.03, 0.08, 0.38, 0.51],
            Self::ColdToHuge => [0.002, 0.008, 0.06, 0.93],
            Self::InToHuge => [0.005, 0.005, 0.45, 0.54],
            Self::LeadAsAggressor => [0.005, 0.505, 0.49, 0.0],
            Self::LeadOtherwise => [0.002, 0.258, 0.74, 0.0],
            Self::SmallBet => [0.002, 0.138, 0.51, 0.35],
            Self::Bet => [0.002, 0.088, 0.44, 0.47],
            Self::Raised => [0.003, 0.087, 0.43, 0.48],
            Self::Reraised => [0.005, 0.095, 0.48, 0.42],
            Self::Huge => [0.002, 0.008, 0.33, 0.66],
        }
    }

    const ALL: [Self; PREFLOP + POSTFLOP] = [
        Self::OpenEarly,
        Self::OpenButton,
        Self::OpenSmallBlind,
        Self::BigBlindOption,
        Self::ColdToRaise,
        Self::BigBlindToRaise,
        Self::ColdToReraise,
        Self::InToReraise,
        Self::ColdToHuge,
        Self::InToHuge,
        Self::LeadAsAggressor,
        Self::LeadOtherwise,
        Self::SmallBet,
        Self::Bet,
        Self::Raised,
        Self::Reraised,
        Self::Huge,
    ];

    fn index(self, street: Street) -> usize {
        self as usize + POSTFLOP * (street as usize).saturating_sub(1)
    }
}

/// `counts`, added to `weight` imaginary ones that follow `expected`.
fn temper(counts: Counts, expected: ResponseMix, weight: f32) -> ResponseMix {
    let counts = counts.map(f32::from);
    let total = counts.iter().sum::<f32>() + weight;
    std::array::from_fn(|answer| (counts[answer] + weight * expected[answer]) / total)
}

pub fn record(memory: &mut SharkMemory, opponent: Entrant, played: &PlayedAction) {
    let situation = ResponseSpot::of(&played.spot).index(played.spot.street);
    memory.add(opponent, situation, Response::of(played));
}

/// How much further from the Pro's frequencies some counts are than chance would put them: a
/// chi-squared, less its mean. `counts` gives those of each situation.
pub fn oddness(counts: impl Fn(usize) -> Counts) -> f32 {
    let excess = |index: usize| {
        let later = index.checked_sub(PREFLOP).map(|later| PREFLOP + later % POSTFLOP);
        let seen = counts(index).map(f32::from);
        let total: f32 = seen.iter().sum();
        let surprise = |(seen, share): (f32, f32)| {
            let expected = total * share;
            ((seen - expected) * (seen - expected) - expected * (1.0 - share)) / (expected + 1.0)
        };
        seen.into_iter()
            .zip(ResponseSpot::ALL[later.unwrap_or(index)].expected())
            .map(surprise)
            .sum::<f32>()
    };
    (0..SITUATIONS).map(excess).sum()
}

/// What is known of one opponent.
#[derive(Clone, Copy)]
pub struct Tendencies<'a> {
    memory: &'a SharkMemory,
    /// None for the field at large.
    opponent: Option<Entrant>,
    /// The share of the field's folds that this opponent is expected not to make.
    stubbornness: f32,
}

impl<'a> Tendencies<'a> {
    pub fn of(opponent: Entrant, memory: &'a SharkMemory) -> Self {
        Self { memory, opponent: Some(opponent), stubbornness: 0.0 }
    }

    /// What to expect of this opponent from here on, given how they entered the pot.
    ///
    /// Someone who enters with far fewer hands than the field holds better ones, and folds less.
    pub fn having_entered(self, entry: Option<&PlayedAction>) -> Self {
        let Some(PlayedAction { spot, .. }) = entry else { return self };
        let enters = |habits: Self| 1.0 - habits.at(spot)[Response::Fold as usize];
        Self {
            stubbornness: 1.0
                - (1.5 * enters(self) / enters(Self { opponent: None, ..self })).min(1.0),
            ..self
        }
    }

    pub fn at(self, spot: &Spot) -> ResponseMix {
        let situation = ResponseSpot::of(spot);
        let index = situation.index(spot.street);
        let field = temper(self.memory.of_field(index), situation.expected(), 6.0);
        let mut expected = field;
        let unfolded = self.stubbornness * field[Response::Fold as usize];
        expected[Response::Fold as usize] -= unfolded;
        expected[Response::Call as usize] += unfolded;
        self.opponent.map_or(expected, |opponent| {
            temper(self.memory.of_opponent(opponent, index), expected, 8.0)
        })
    }
}
