//! No-limit betting at a table of 2 to 10. It knows nothing of cards.

use serde::{Deserialize, Serialize};

use super::Chips;
use super::seat::{Seat, Seats};

pub const MOST_SEATS: usize = 10;

pub type PerSeat = [Chips; MOST_SEATS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

impl Street {
    pub const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    pub const fn board_cards(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fold,
    /// A check, when there is nothing to call.
    Call,
    /// A bet, when there is none yet. The amount is the seat's total for the street.
    RaiseTo(Chips),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalAction {
    NotYourTurn,
    /// Calling takes the whole stack.
    Covered,
    /// Only all-ins short of a full raise have come since the seat acted.
    NotReopened,
    NobodyToAnswer,
    TooSmall {
        least: Chips,
    },
    TooLarge {
        most: Chips,
    },
}

/// The least and the most that a seat may raise to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaiseRange {
    pub least: Chips,
    pub most: Chips,
}

impl RaiseRange {
    pub fn clamp(self, to: Chips) -> Chips {
        to.clamp(self.least, self.most)
    }
}

/// What is paid before the cards, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ForcedBets {
    pub antes: PerSeat,
    /// A negative amount is posted out of turn, and does not change who acts first.
    pub blinds: PerSeat,
    pub min_bet: Chips,
    /// Whether a seat that pays part of an ante wins only a matching part of the others'.
    pub trim_antes: bool,
    /// What the others must call, even if the big blind has less.
    pub opening_bet: Chips,
    /// What the house adds to the pot.
    pub dead_money: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Betting {
    pub seats: usize,
    pub street: Street,
    /// Chips not yet put in.
    pub stacks: PerSeat,
    /// Put in on this street.
    pub bets: PerSeat,
    /// Put in over the whole hand, which is what a seat can win from each other seat.
    pub stakes: PerSeat,
    /// Everything put in, dead money and this street's bets included.
    pub pot: Chips,
    /// The highest bet of this street.
    pub bet: Chips,
    /// Not folded.
    pub live: Seats,
    /// Yet to answer the present bet.
    pub pending: Seats,
    pub to_act: Option<Seat>,
    with_chips: Seats,
    acted: Seats,
    full_raise: Chips,
    min_bet: Chips,
}

impl Betting {
    pub fn new(stacks: &[Chips], stakes: &ForcedBets) -> Self {
        let everyone = Seats::first(stacks.len());
        let mut betting = Self {
            seats: stacks.len(),
            street: Street::Preflop,
            stacks: std::array::from_fn(|seat| stacks.get(seat).copied().unwrap_or(0)),
            bets: PerSeat::default(),
            stakes: PerSeat::default(),
            pot: stakes.dead_money,
            bet: 0,
            live: everyone,
            pending: Seats::NONE,
            to_act: None,
            with_chips: everyone,
            acted: Seats::NONE,
            full_raise: stakes.min_bet,
            min_bet: stakes.min_bet,
        };
        if stakes.antes != PerSeat::default() {
            betting.collect_antes(stakes);
        }
        for seat in everyone.iter().filter(|&seat| stakes.blinds[seat] != 0) {
            betting.put_in(seat, stakes.blinds[seat].abs());
        }
        betting.bet = betting.bet.max(stakes.opening_bet);
        let last_blind = everyone.iter().max_by_key(|&seat| stakes.blinds[seat]);
        betting.open_round(last_blind.unwrap_or(Seat::SB));
        betting
    }

    fn collect_antes(&mut self, stakes: &ForcedBets) {
        for seat in self.everyone().iter() {
            self.put_in(seat, stakes.antes[seat]);
        }
        if stakes.trim_antes {
            self.return_uncalled();
        } else {
            self.stakes = PerSeat::default();
        }
        self.clear_bets();
    }

    fn clear_bets(&mut self) {
        self.bets = PerSeat::default();
        self.bet = 0;
    }

    pub fn everyone(&self) -> Seats {
        Seats::first(self.seats)
    }

    /// What `seat` must add to stay in, capped by its stack.
    pub fn to_call(&self, seat: Seat) -> Chips {
        (self.bet - self.bets[seat]).min(self.stacks[seat])
    }

    /// The seat's bet if it went all in.
    pub fn all_in(&self, seat: Seat) -> Chips {
        self.bets[seat] + self.stacks[seat]
    }

    /// The most that `seat` can yet put in and have matched.
    pub fn effective_stack(&self, seat: Seat) -> Chips {
        let deepest = self.live.without(seat).iter().map(|other| self.all_in(other)).max();
        (deepest.unwrap_or(0) - self.bets[seat]).clamp(0, self.stacks[seat])
    }

    /// What `seat` may raise to when its turn comes, or why it may not raise.
    pub fn raise_range(&self, seat: Seat) -> Result<RaiseRange, IllegalAction> {
        let most = self.all_in(seat);
        if most <= self.bet {
            Err(IllegalAction::Covered)
        } else if self.acted.has(seat) && self.bet - self.bets[seat] < self.full_raise {
            Err(IllegalAction::NotReopened)
        } else if !self.live.without(seat).iter().any(|other| self.all_in(other) > self.bet) {
            Err(IllegalAction::NobodyToAnswer)
        } else {
            Ok(RaiseRange { least: (self.bet + self.full_raise).min(most), most })
        }
    }

    /// What to raise to, so as to call and then bet `share` (a numerator and a denominator) of the pot.
    pub fn pot_raise(&self, seat: Seat, share: (Chips, Chips)) -> Chips {
        self.bet + (self.pot + self.to_call(seat)) * share.0 / share.1
    }

    /// The one verifier behind both "may I?" and acting.
    #[inline]
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), IllegalAction> {
        if self.to_act != Some(seat) {
            return Err(IllegalAction::NotYourTurn);
        }
        let Action::RaiseTo(to) = action else { return Ok(()) };
        let RaiseRange { least, most } = self.raise_range(seat)?;
        if to < least {
            Err(IllegalAction::TooSmall { least })
        } else if to > most {
            Err(IllegalAction::TooLarge { most })
        } else {
            Ok(())
        }
    }

    /// A refused action changes nothing.
    #[inline]
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), IllegalAction> {
        self.check(seat, action)?;
        match action {
            Action::Fold => self.live = self.live.without(seat),
            Action::Call => self.put_in(seat, self.to_call(seat)),
            Action::RaiseTo(to) => self.raise(seat, to),
        }
        self.acted = self.acted.with(seat);
        self.pending = self.pending.without(seat);
        self.pass_turn(seat);
        Ok(())
    }

    fn raise(&mut self, seat: Seat, to: Chips) {
        self.full_raise = self.full_raise.max(to - self.bet);
        self.put_in(seat, to - self.bets[seat]);
        self.pending = self.able();
    }

    fn put_in(&mut self, seat: Seat, chips: Chips) {
        let chips = chips.min(self.stacks[seat]);
        self.stacks[seat] -= chips;
        self.bets[seat] += chips;
        self.stakes[seat] += chips;
        self.pot += chips;
        self.bet = self.bet.max(self.bets[seat]);
        if self.stacks[seat] == 0 {
            self.with_chips = self.with_chips.without(seat);
        }
    }

    /// Neither folded nor all in.
    pub fn able(&self) -> Seats {
        self.live.and(self.with_chips)
    }

    fn open_round(&mut self, after: Seat) {
        self.pending = self.able();
        self.pass_turn(after);
    }

    fn pass_turn(&mut self, after: Seat) {
        // A seat that owes nothing, and has nobody left to bet against, has no decision.
        let decides =
            |&seat: &Seat| self.live.several() && (self.able().several() || self.to_call(seat) > 0);
        self.to_act = self.pending.next_after(after).filter(decides);
    }

    /// Gives back the part of the highest bet that nobody matched, and says to whom and how much.
    #[inline]
    pub fn return_uncalled(&mut self) -> Option<(Seat, Chips)> {
        if self.bet == 0 {
            return None;
        }
        let seat = Seat::new(self.bets.iter().position(|&bet| bet == self.bet)?);
        self.bet = self.everyone().without(seat).iter().map(|other| self.bets[other]).max()?;
        let excess = self.bets[seat] - self.bet;
        (excess > 0).then(|| {
            self.with_chips = self.with_chips.with(seat);
            self.put_in(seat, -excess);
            (seat, excess)
        })
    }

    /// Whether no more cards or actions can come.
    pub fn is_over(&self) -> bool {
        self.to_act.is_none() && (!self.live.several() || self.street == Street::River)
    }

    /// Moves on from a street whose betting is finished.
    pub fn begin(&mut self, street: Street) {
        self.street = street;
        self.clear_bets();
        self.acted = Seats::NONE;
        self.full_raise = self.min_bet;
        let button = Seat::new(self.seats - 1);
        self.open_round(button);
    }
}
