//! The four actions between which the Pro chooses in any spot.

use crate::poker::betting::{Action, Street};
use crate::poker::hand::{PlayedAction, Spot};
use crate::poker::seat::Seat;
use crate::poker::view::PublicView;
use crate::poker::{BIG_BLIND, Chips, SMALL_BLIND};

pub const SLOTS: usize = 4;

/// How often each action of a [`AbstractActions`] is taken.
pub type ActionMix = [f32; SLOTS];

/// The deepest stack that is trained. Before the flop no more is put in at once, unless it must be.
pub const DEEPEST: Chips = 250 * BIG_BLIND;

/// The small and the large bet, as shares of the pot.
const FLOP_BETS: [f32; 2] = [0.33, 0.75];
const LATER_BETS: [f32; 2] = [0.5, 1.0];
/// As a share of the pot after calling.
const RAISE: f32 = 0.6;
/// With more pots than this behind, all in is not on the menu.
const DEEPEST_PREFLOP_SHOVE: f32 = 6.5;
const DEEPEST_LATER_SHOVE: f32 = 2.3;

/// The Pro only uses the usual sizes. In training a player is sometimes held to others, so that the
/// rest learn what to do about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Usual,
    Tiny,
    Small,
    Large,
    Huge,
    Vast,
    AllIn,
    /// The two cheap ways in that the Pro leaves out: a limp, and a small lead.
    Meek,
}

impl Sizing {
    pub const fn name(self) -> &'static str {
        ["usual", "tiny", "small", "large", "huge", "vast", "all in", "meek"][self as usize]
    }

    /// By how much it multiplies the usual raise.
    fn scale(self, street: Street) -> Option<f32> {
        let [before_the_flop, after_it] = match self {
            Self::Usual => [1.0, 1.0],
            Self::Tiny => [0.3, 0.25],
            Self::Small => [0.62, 0.64],
            Self::Large => [1.5, 1.5],
            Self::Huge => [3.0, 2.6],
            Self::Vast => [7.0, 5.0],
            Self::AllIn => [1e6, 1e6],
            Self::Meek if street == Street::Preflop => return None,
            Self::Meek => [1.0, 1.0],
        };
        Some(if street == Street::Preflop { before_the_flop } else { after_it })
    }
}

/// Fold, call, raise and all in; or with nothing to call: check, small bet, large bet and all in.
///
/// Every action is legal. A slot whose own action is not on offer repeats another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AbstractActions {
    pub actions: [Action; SLOTS],
    all_in: Option<Chips>,
}

impl AbstractActions {
    /// Every action multiplies what has to be learnt, so two that are worth little are left out: an
    /// open limp from outside the blinds, and a second size with which to lead.
    pub fn new(table: PublicView<'_>, seat: Seat, sizing: Sizing) -> Self {
        let mut menu = Self::unrestricted(table, seat, sizing);
        let is_unopened = table.betting().pot == SMALL_BLIND + BIG_BLIND;
        if is_unopened && !seat.is_blind() && sizing != Sizing::Meek {
            menu.actions[1] = Action::Fold;
        } else if sizing == Sizing::Usual && is_a_lead(table, seat) {
            menu.actions[1] = Action::Call;
        } else if sizing == Sizing::Meek && is_a_lead(table, seat) {
            let small = menu.actions[1];
            menu.actions[2..].fill(small);
        }
        menu
    }

    pub fn unrestricted(table: PublicView<'_>, seat: Seat, sizing: Sizing) -> Self {
        let spot = table.spot(seat);
        let mut menu = Self { actions: [Action::Call; SLOTS], all_in: None };
        let range = table.betting().raise_range(seat).ok();
        if let Some((range, scale)) = range.zip(sizing.scale(spot.street)) {
            let all_in = range.clamp(most_at_stake(table, &spot));
            let sized = |by: f32| {
                let to = range.clamp(spot.bet.saturating_add(rounded(by * scale)));
                Action::RaiseTo(if commits(&spot, to, all_in) { all_in } else { to })
            };
            let [small, large] = usual_raises(table, &spot).map(sized);
            let largest = if may_shove(&spot, all_in) { Action::RaiseTo(all_in) } else { large };
            menu = Self { actions: [Action::Call, small, large, largest], all_in: Some(all_in) };
        }
        if spot.to_call > 0 {
            menu.actions[..2].copy_from_slice(&[Action::Fold, Action::Call]);
        }
        menu
    }

    /// The slot that stands for the action in `slot`: the first that has it, or the last for all in.
    pub fn original_of(&self, slot: usize) -> usize {
        let action = self.actions[slot];
        if self.all_in.map(Action::RaiseTo) == Some(action) && action == self.actions[SLOTS - 1] {
            return SLOTS - 1;
        }
        self.actions.iter().position(|&other| other == action).unwrap_or(slot)
    }

    pub fn is_original(&self, slot: usize) -> bool {
        self.original_of(slot) == slot
    }

    /// `luck` is from 0 to 1.
    pub fn pick(&self, mix: ActionMix, luck: f32) -> Action {
        self.actions[pick(&mix, luck)]
    }
}

/// Whether a bet would be made into whoever raised last on the street before, ahead of their turn.
pub fn is_a_lead(table: PublicView<'_>, seat: Seat) -> bool {
    let betting = table.betting();
    let is_by_the_aggressor = |played: &PlayedAction| {
        played.spot.street.next() == Some(betting.street)
            && played.spot.seat == table.last_raiser()
            && matches!(played.action, Action::RaiseTo(_))
    };
    betting.bet == 0
        && betting.pending.without(seat).has(table.last_raiser())
        && table.log().iter().any(is_by_the_aggressor)
}

/// The place of the share in which `luck`, from 0 to 1, falls. A share of zero is never picked.
pub fn pick(shares: &[f32], luck: f32) -> usize {
    let mut left = luck;
    let falls_in = |share: &f32| {
        left -= share;
        left < 0.0
    };
    let last = || shares.iter().rposition(|&share| share > 0.0);
    shares.iter().position(falls_in).or_else(last).unwrap_or(0)
}

/// To a tenth of a big blind, as a person's bet would be.
pub fn rounded(chips: f32) -> Chips {
    const TENTH: Chips = BIG_BLIND / 10;
    ((chips / TENTH as f32 + 0.5) as Chips).saturating_mul(TENTH)
}

fn most_at_stake(table: PublicView<'_>, spot: &Spot) -> Chips {
    let most = spot.own_bet + table.betting().effective_stack(spot.seat);
    if spot.street == Street::Preflop && most > 2 * DEEPEST { DEEPEST } else { most }
}

fn may_shove(spot: &Spot, all_in: Chips) -> bool {
    let deepest =
        if spot.street == Street::Preflop { DEEPEST_PREFLOP_SHOVE } else { DEEPEST_LATER_SHOVE };
    (all_in - spot.bet) as f32 <= deepest * (spot.pot + spot.to_call) as f32
}

/// Whether a raise leaves too little to fold for.
fn commits(spot: &Spot, to: Chips, all_in: Chips) -> bool {
    let share = if spot.street == Street::Preflop { 0.4 } else { 0.67 };
    (to - spot.own_bet) as f32 >= share * (all_in - spot.own_bet) as f32
}

/// The chips by which to raise the bet: a small size, and the one that is used against a bet.
fn usual_raises(table: PublicView<'_>, spot: &Spot) -> [f32; 2] {
    let pot = (spot.pot + spot.to_call) as f32;
    match spot.street {
        Street::Preflop if spot.to_call == 0 => {
            [1.0, 1.8].map(|by| by * preflop_raise(table, spot))
        }
        Street::Preflop => [preflop_raise(table, spot); 2],
        _ if spot.to_call > 0 => [RAISE * pot; 2],
        Street::Flop => FLOP_BETS.map(|share| share * pot),
        Street::Turn | Street::River => LATER_BETS.map(|share| share * pot),
    }
}

fn preflop_raise(table: PublicView<'_>, spot: &Spot) -> f32 {
    let acts_later = spot.seat > table.last_raiser();
    let times_the_bet = match (spot.raises, acts_later) {
        (0, true) => 2.5,
        (0, false) | (1, true) => 3.0,
        (1, false) => 4.0,
        (_, true) => 2.3,
        (_, false) => 2.6,
    };
    let for_callers = f32::from(spot.callers) * if spot.raises < 2 { 1.0 } else { 0.5 };
    (times_the_bet + for_callers - 1.0) * spot.bet as f32
}
