//! One hand, from the deal to the payout.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::betting::{Action, Betting, IllegalAction, PerSeat, Street};
use super::seat::{Seat, Seats};
use super::strength::{HandStrength, PackedCards};
use super::table_setup::TableSetup;
use super::{Chips, TABLE};
use crate::cards::{self, Card, CardSet};
use crate::random::SeededRng;

const DEALT: usize = 2 * TABLE + 5;

/// Every card that a six-handed hand can need: two for each seat, then the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deal([Card; DEALT]);

impl Deal {
    /// The top of a uniformly shuffled deck.
    pub fn shuffled(rng: &mut SeededRng) -> Self {
        let mut deck = Card::DECK;
        Self(std::array::from_fn(|dealt| {
            deck.swap(dealt, rng.random_range(dealt as u32..52) as usize);
            deck[dealt]
        }))
    }

    /// `holes` and `board` are kept where they are given, and the other cards are drawn.
    pub fn around(holes: [Option<[Card; 2]>; TABLE], board: &[Card], rng: &mut SeededRng) -> Self {
        let mut used = CardSet::of(board);
        for hole in holes.iter().flatten() {
            used = used.with(CardSet::of(hole));
        }
        Self(std::array::from_fn(|place| {
            let given = match holes.get(place / 2) {
                Some(hole) => hole.map(|hole| hole[place % 2]),
                None => board.get(place - 2 * TABLE).copied(),
            };
            given.unwrap_or_else(|| used.draw(rng))
        }))
    }

    /// The same board, with hole cards from the rest of the deck.
    pub fn with_new_holes(mut self, rng: &mut SeededRng) -> Self {
        let mut used = CardSet::of(self.board(Street::River));
        for place in &mut self.0[..2 * TABLE] {
            *place = used.draw(rng);
        }
        self
    }

    #[inline]
    pub fn hole(&self, seat: Seat) -> [Card; 2] {
        [self.0[2 * seat.index()], self.0[2 * seat.index() + 1]]
    }

    #[inline]
    pub fn board(&self, street: Street) -> &[Card] {
        &self.0[2 * TABLE..][..street.board_cards()]
    }
}

/// The cards that go with a hand: all that were dealt, or only those that someone has seen.
pub trait HandCards: Clone {
    fn board_on(&self, street: Street) -> &[Card];

    /// Known for every seat that reaches the showdown.
    fn at_showdown(&self, seat: Seat) -> Option<[Card; 2]>;
}

impl HandCards for Deal {
    #[inline]
    fn board_on(&self, street: Street) -> &[Card] {
        self.board(street)
    }

    fn at_showdown(&self, seat: Seat) -> Option<[Card; 2]> {
        Some(self.hole(seat))
    }
}

impl TryFrom<String> for Deal {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let cards =
            Card::list(&text).ok().filter(|cards| CardSet::distinct(cards.iter().copied()).is_ok());
        cards
            .and_then(|cards| cards.try_into().ok())
            .map(Self)
            .ok_or("a deal is 17 different cards")
    }
}

impl From<Deal> for String {
    fn from(deal: Deal) -> Self {
        cards::joined(&deal.0, "")
    }
}

/// What a seat faces when it acts. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub seat: Seat,
    pub street: Street,
    /// Bets and raises on this street; the blinds are neither.
    pub raises: u8,
    /// Calls of the latest of them, or limps if there is none.
    pub callers: u8,
    /// Whether the seat was the last to bet or raise on an earlier street.
    pub is_aggressor: bool,
    pub bet: Chips,
    pub own_bet: Chips,
    pub to_call: Chips,
    pub pot: Chips,
}

/// An action, and the spot in which it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedAction {
    pub spot: Spot,
    pub action: Action,
    pub all_in: bool,
    /// Whether the rules allowed a bet or a raise.
    pub could_raise: bool,
}

impl PlayedAction {
    pub fn is_a_raise(&self) -> bool {
        matches!(self.action, Action::RaiseTo(_))
    }

    /// Whether it put in chips by choice, which a check does not.
    pub fn is_an_entry(&self) -> bool {
        self.is_a_raise() || (self.action == Action::Call && self.spot.to_call > 0)
    }
}

/// Who has shown aggression, which the chips alone do not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BettingRound {
    raises: u8,
    callers: u8,
    pub(super) last_raiser: Seat,
    aggressor: Seat,
}

impl BettingRound {
    /// A street's round of betting, after one in which `aggressor` was the last to raise.
    pub(super) const fn after(aggressor: Seat) -> Self {
        Self { raises: 0, callers: 0, last_raiser: aggressor, aggressor }
    }

    #[inline]
    pub fn spot(&self, betting: &Betting, seat: Seat) -> Spot {
        Spot {
            seat,
            street: betting.street,
            raises: self.raises,
            callers: self.callers,
            is_aggressor: seat == self.aggressor,
            bet: betting.bet,
            own_bet: betting.bets[seat],
            to_call: betting.to_call(seat),
            pot: betting.pot,
        }
    }

    #[inline]
    pub(super) fn note(&mut self, spot: &Spot, action: Action) {
        match action {
            Action::RaiseTo(_) => {
                self.raises = self.raises.saturating_add(1);
                self.callers = 0;
                self.last_raiser = spot.seat;
            }
            Action::Call => self.callers += u8::from(spot.to_call > 0),
            Action::Fold => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand<C = Deal> {
    pub setup: TableSetup,
    pub betting: Betting,
    pub log: Vec<PlayedAction>,
    /// The bet that nobody matched, and whose it was. There is at most one in a hand.
    pub uncalled: Option<(Seat, Chips)>,
    /// Outside the poker module, hole cards are seen only through [`super::view`].
    pub(super) deal: C,
    pub(super) round: BettingRound,
}

/// A point in a hand, to which it can go back.
pub struct HandCheckpoint {
    betting: Betting,
    actions: usize,
    uncalled: Option<(Seat, Chips)>,
    round: BettingRound,
}

impl Hand {
    pub(super) fn bookmark(&self) -> HandCheckpoint {
        HandCheckpoint {
            betting: self.betting.clone(),
            actions: self.log.len(),
            uncalled: self.uncalled,
            round: self.round,
        }
    }

    pub(super) fn go_back_to(&mut self, bookmark: HandCheckpoint) {
        self.betting = bookmark.betting;
        self.log.truncate(bookmark.actions);
        self.uncalled = bookmark.uncalled;
        self.round = bookmark.round;
    }

    pub(super) fn strength(&self, seat: Seat) -> HandStrength {
        PackedCards::of(self.board()).with(&self.deal.hole(seat)).strength()
    }
}

impl<C: HandCards> Hand<C> {
    pub fn new(setup: impl Into<TableSetup>, deal: C) -> Self {
        let setup = setup.into();
        let mut hand = Self {
            betting: setup.betting(),
            log: Vec::with_capacity(16),
            uncalled: None,
            deal,
            round: BettingRound::after(setup.big_blind()),
            setup,
        };
        // The blinds may leave nobody a decision.
        hand.deal_on();
        hand
    }

    /// None if one of `actions` is not legal.
    pub fn after(setup: impl Into<TableSetup>, deal: C, actions: &[Action]) -> Option<Self> {
        let mut hand = Self::new(setup, deal);
        for &action in actions {
            hand.act(hand.to_act()?, action).ok()?;
        }
        Some(hand)
    }

    /// A copy with the same actions.
    pub(super) fn with_cards<Other>(&self, deal: Other) -> Hand<Other> {
        Hand {
            setup: self.setup.clone(),
            betting: self.betting.clone(),
            log: self.log.clone(),
            uncalled: self.uncalled,
            deal,
            round: self.round,
        }
    }

    pub fn to_act(&self) -> Option<Seat> {
        self.betting.to_act
    }

    pub fn is_over(&self) -> bool {
        self.betting.is_over()
    }

    #[inline]
    pub fn board(&self) -> &[Card] {
        self.deal.board_on(self.betting.street)
    }

    /// Takes an action, and then deals on until somebody has a decision or the hand is over.
    #[inline]
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), IllegalAction> {
        let spot = self.round.spot(&self.betting, seat);
        let could_raise = self.betting.raise_range(seat).is_ok();
        self.betting.act(seat, action)?;
        self.log.push(PlayedAction {
            spot,
            action,
            all_in: self.betting.stacks[seat] == 0,
            could_raise,
        });
        self.round.note(&spot, action);
        self.deal_on();
        Ok(())
    }

    #[inline]
    fn deal_on(&mut self) {
        while self.to_act().is_none() {
            self.uncalled = self.betting.return_uncalled().or(self.uncalled);
            let Some(street) = self.betting.street.next().filter(|_| !self.is_over()) else {
                break;
            };
            self.betting.begin(street);
            self.round = BettingRound::after(self.round.last_raiser);
        }
    }

    /// Takes the next action of a hand that had the same stacks.
    pub fn repeat(&mut self, played: &PlayedAction) {
        self.act(played.spot.seat, played.action)
            .expect("the betting does not depend on the cards");
    }

    /// The hand as it stood after its first `actions` actions.
    pub fn until(&self, actions: usize) -> Self {
        let mut earlier = Self::new(self.setup.clone(), self.deal.clone());
        for played in self.log.iter().take(actions) {
            earlier.repeat(played);
        }
        earlier
    }

    /// The seats whose cards are face up: everyone who reaches a showdown shows.
    pub fn shown(&self) -> Seats {
        if self.is_over() && self.betting.live.several() { self.betting.live } else { Seats::NONE }
    }

    /// The seats that show, starting with whoever made the last bet of the last round of betting.
    pub fn showdown_order(&self) -> impl Iterator<Item = Seat> + use<C> {
        let last_street = self.log.last().map(|played| played.spot.street);
        let mut last_round =
            self.log.iter().rev().take_while(|played| Some(played.spot.street) == last_street);
        let first = last_round
            .find(|played| matches!(played.action, Action::RaiseTo(_)))
            .map_or(Seat::SB, |played| played.spot.seat);
        let shown = self.shown();
        let from_the_first = shown.iter().filter(move |&seat| seat >= first);
        from_the_first.chain(shown.iter().filter(move |&seat| seat < first))
    }

    /// A seat's cards, if it has shown them.
    pub fn shown_by(&self, seat: Seat) -> Option<[Card; 2]> {
        self.deal.at_showdown(seat).filter(|_| self.shown().has(seat))
    }

    /// What each seat takes from the pots; nothing until the hand is over.
    pub fn winnings(&self) -> PerSeat {
        let strength = |seat| {
            self.deal
                .at_showdown(seat)
                .map(|hole| PackedCards::of(self.board()).with(&hole).strength())
        };
        if self.is_over() { self.betting.winnings(strength) } else { PerSeat::default() }
    }

    /// Chips won less chips lost.
    pub fn nets(&self) -> PerSeat {
        let mut nets = self.winnings();
        for seat in self.setup.seats().iter() {
            nets[seat] -= self.put_in(seat);
        }
        nets
    }

    /// All that `seat` has put in, its ante included.
    pub fn put_in(&self, seat: Seat) -> Chips {
        self.setup.stack(seat) - self.betting.stacks[seat]
    }
}
