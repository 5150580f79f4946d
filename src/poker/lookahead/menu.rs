//! The actions that the Pro chooses between. Its sizes are among the table's presets.

use crate::poker::Chips;
use crate::poker::betting::{Action, Betting, Street};
use crate::poker::hand::{BettingRound, Spot};
use crate::poker::preset::Preset;
use crate::poker::seat::{Seat, Seats};
use crate::poker::view::PublicView;

/// With more pots than this behind, all in is not on the menu: before the flop, and on each street.
const DEEPEST_SHOVES: [f32; 4] = [8.0, 2.5, 3.5, 5.0];
/// A raise of this share of the stack leaves too little to fold for, and so is all in.
const COMMITTING: [f32; 4] = [0.4, 0.6, 0.6, 0.7];
/// A real raise takes the place of a usual one, if neither raises by this many times the other.
const NEAR_SIZES: f32 = 1.25;

/// How one round of betting stands.
#[derive(Clone, Debug)]
pub struct RoundState {
    pub betting: Betting,
    round: BettingRound,
    /// The seats that have chosen to put in chips in this round.
    pub entered: Seats,
}

impl RoundState {
    pub fn of(table: PublicView<'_>) -> Self {
        let betting = table.betting().clone();
        let this_round = table.log().iter().filter(|played| played.spot.street == betting.street);
        let entered = this_round.filter(|it| it.is_an_entry()).map(|it| it.spot.seat).collect();
        Self { betting, round: table.round(), entered }
    }

    /// None once the round is over.
    pub fn spot(&self) -> Option<Spot> {
        Some(self.round.spot(&self.betting, self.betting.to_act?))
    }

    /// The seats in the pot, if `seat` stays in. Before the flop those who have yet to come in are not counted.
    pub fn in_the_pot(&self, seat: Seat) -> Seats {
        match self.betting.street {
            Street::Preflop => self.entered.and(self.betting.live).with(seat),
            _ => self.betting.live,
        }
    }

    /// `action` is a legal one in `spot`, which is the present one.
    pub fn after(&self, spot: &Spot, action: Action) -> Self {
        let mut next = self.clone();
        next.betting.act(spot.seat, action).expect("only legal actions are looked at");
        next.round.note(spot, action);
        if next.betting.bets[spot.seat] > spot.own_bet {
            next.entered = next.entered.with(spot.seat);
        }
        if next.betting.to_act.is_none() {
            next.betting.return_uncalled();
        }
        next
    }

    /// The round that follows this one, which is over.
    pub fn on(&self, street: Street) -> Self {
        let mut betting = self.betting.clone();
        betting.begin(street);
        Self { betting, round: BettingRound::after(self.round.last_raiser), entered: Seats::NONE }
    }

    /// The actions in `spot`, from the most passive up.
    pub fn menu(&self, spot: &Spot) -> Vec<Action> {
        let raises = self.raises(spot);
        // Good players hardly ever open by limping, unless they have a blind in already.
        let is_an_open_limp =
            self.entered.is_empty() && spot.own_bet == 0 && spot.to_call > 0 && !raises.is_empty();
        let mut menu = Vec::new();
        if spot.to_call > 0 {
            menu.push(Action::Fold);
        }
        if !is_an_open_limp {
            menu.push(Action::Call);
        }
        menu.extend(raises.into_iter().map(Action::RaiseTo));
        menu
    }

    /// The same, with `taken` beside the usual actions, or in place of a raise of nearly its size.
    pub fn menu_with(&self, spot: &Spot, taken: Action) -> Vec<Action> {
        let mut menu = self.menu(spot);
        if menu.contains(&taken) {
            return menu;
        }
        let gaps = menu.iter().map(|&usual| self.size_ratio(spot, usual, taken)).enumerate();
        match gaps.min_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((nearest, gap)) if gap < NEAR_SIZES => menu[nearest] = taken,
            _ => menu.push(taken),
        }
        menu.sort();
        menu
    }

    /// How many times the larger of two raises is of the smaller, counting only what can be matched.
    /// It is infinite for different kinds of action.
    pub fn size_ratio(&self, spot: &Spot, one: Action, other: Action) -> f32 {
        let by = |to: Chips| (to.min(self.most_matched(spot)) - spot.bet).max(1) as f32;
        match (one, other) {
            (Action::RaiseTo(one), Action::RaiseTo(other)) => {
                by(one.max(other)) / by(one.min(other))
            }
            _ if one == other => 1.0,
            _ => f32::INFINITY,
        }
    }

    /// How many pots `action` is, if it is a bet or raise after the flop that is not on the menu.
    pub fn pots_off_the_menu(&self, action: Action) -> Option<f32> {
        let (spot, Action::RaiseTo(to)) = (self.spot()?, action) else { return None };
        let pots =
            (to.min(self.most_matched(&spot)) - spot.bet) as f32 / (spot.pot + spot.to_call) as f32;
        (spot.street > Street::Preflop && !self.menu(&spot).contains(&action)).then_some(pots)
    }

    fn most_matched(&self, spot: &Spot) -> Chips {
        spot.own_bet + self.betting.effective_stack(spot.seat)
    }

    fn raises(&self, spot: &Spot) -> Vec<Chips> {
        let Ok(range) = self.betting.raise_range(spot.seat) else { return Vec::new() };
        let (street, most) = (spot.street as usize, self.most_matched(spot));
        let commits = |to: Chips| {
            (to - spot.own_bet) as f32 >= COMMITTING[street] * (most - spot.own_bet) as f32
        };
        let amount = |preset: &Preset| match preset.amount(&self.betting, spot.seat, range) {
            to if commits(to) => range.most,
            to => to,
        };
        let mut raises: Vec<_> = self.presets(spot).iter().map(amount).collect();
        if (most - spot.bet) as f32 <= DEEPEST_SHOVES[street] * (spot.pot + spot.to_call) as f32 {
            raises.push(range.most);
        }
        raises.dedup();
        raises
    }

    fn presets(&self, spot: &Spot) -> &'static [Preset] {
        let is_heads_up = self.betting.live.len() == 2;
        match spot.street {
            Street::Preflop => self.preflop_presets(spot),
            _ if spot.raises > 0 => &[Preset::HALF],
            _ if !is_heads_up => &[Preset::HALF],
            street => Preset::HEADS_UP_BETS[street as usize - 1],
        }
    }

    fn preflop_presets(&self, spot: &Spot) -> &'static [Preset] {
        let acts_before = |seat: Seat| spot.seat < seat;
        let is_out_of_position = match spot.raises {
            0 => self.betting.live.without(spot.seat).iter().all(acts_before),
            _ => acts_before(self.round.last_raiser),
        };
        match (spot.raises, spot.callers, is_out_of_position) {
            (0, 0, false) | (2.., _, _) => &[Preset::SMALL_RAISE],
            (0, 0, true) | (1, 0, false) => &[Preset::MIDDLE_RAISE],
            (0, 2.., _) | (1, 1.., true) => &[Preset::POT],
            _ => &[Preset::LARGE_RAISE],
        }
    }
}
