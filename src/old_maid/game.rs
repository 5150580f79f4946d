//! The rules. A game takes steps and returns events; it has no generator and no players.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use super::mode::Mode;
use super::scoring::{SeatScore, Standing, standings};
use super::shuffle::Technique;
use super::{AutoChoice, Card, Draw, DrawHistory, Event, HandOffer, Refusal, Seat, Step};

pub const SEATS: RangeInclusive<usize> = 2..=8;
pub const ROUNDS: RangeInclusive<usize> = 1..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub seats: usize,
    pub rounds: usize,
    pub mode: Mode,
}

/// The step that the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectedStep {
    Roll { seats: usize },
    Deal { dealer: Seat },
    Arrange { seat: Seat },
    Draw { seat: Seat },
    Nothing,
}

impl ExpectedStep {
    /// The seat that is to arrange or to draw.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Arrange { seat } | Self::Draw { seat } => Some(seat),
            Self::Roll { .. } | Self::Deal { .. } | Self::Nothing => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub histories: Vec<DrawHistory>,
    /// The round being played or last finished, from 1; 0 before the first deal.
    pub round: usize,
    /// Draws made in this round.
    pub draws: usize,
    pub discards: Vec<[Card; 2]>,
    /// Seats in the order that they went out of this round, and in the end the loser.
    pub out: Vec<Seat>,
    /// How the hand that is about to be drawn from is held out.
    pub offer: Option<HandOffer>,
    /// The seats still throwing for the first deal; in the end, its winner.
    throwers: Vec<Seat>,
    hands: Vec<Vec<Card>>,
    removed: Option<Card>,
    to_arrange: VecDeque<Seat>,
    /// Whether this round's latest draw made a pair.
    has_just_paired: bool,
    /// The seat to draw next; none between rounds.
    turn: Option<Seat>,
    scores: Vec<SeatScore>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            histories: vec![DrawHistory::default(); rules.seats],
            round: 0,
            draws: 0,
            discards: Vec::new(),
            out: Vec::new(),
            offer: None,
            throwers: Seat::all(rules.seats).collect(),
            hands: vec![Vec::new(); rules.seats],
            removed: None,
            to_arrange: VecDeque::new(),
            has_just_paired: false,
            turn: None,
            scores: vec![SeatScore::default(); rules.seats],
        }
    }

    pub fn need(&self) -> ExpectedStep {
        match (self.to_arrange.front(), self.turn) {
            _ if self.throwers.len() > 1 => ExpectedStep::Roll { seats: self.throwers.len() },
            (Some(&seat), _) => ExpectedStep::Arrange { seat },
            (None, Some(seat)) => ExpectedStep::Draw { seat },
            (None, None) if self.round < self.rules.rounds => {
                ExpectedStep::Deal { dealer: self.dealer_of(self.round + 1) }
            }
            (None, None) => ExpectedStep::Nothing,
        }
    }

    fn dealer_of(&self, round: usize) -> Seat {
        self.throwers[0].after(round - 1, self.rules.seats)
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.scores, self.rules.mode, self.need() == ExpectedStep::Nothing)
    }

    pub fn hand_size(&self, seat: Seat) -> usize {
        self.hand(seat).len()
    }

    /// Outside the game's own module, cards are seen only through a [`super::View`].
    pub(super) fn hand(&self, seat: Seat) -> &[Card] {
        self.hands.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    fn seats_from(&self, first: Seat) -> impl DoubleEndedIterator<Item = Seat> + use<> {
        first.round_from(self.rules.seats)
    }

    pub fn next_holder(&self, seat: Seat) -> Seat {
        self.seats_from(seat).skip(1).find(|&next| self.hand_size(next) > 0).unwrap_or(seat)
    }

    pub fn previous_holder(&self, seat: Seat) -> Seat {
        self.seats_from(seat).rfind(|&previous| self.hand_size(previous) > 0).unwrap_or(seat)
    }

    /// [`Self::apply_as`], for a step that was chosen.
    #[cfg(test)]
    pub fn apply(&mut self, step: &Step) -> Result<Vec<Event>, Refusal> {
        self.apply_as(step, None)
    }

    /// A refused step changes nothing.
    pub fn apply_as(
        &mut self,
        step: &Step,
        unchosen: Option<AutoChoice>,
    ) -> Result<Vec<Event>, Refusal> {
        let timed_out = unchosen == Some(AutoChoice::TimedOut);
        match (self.need(), step) {
            (ExpectedStep::Roll { .. }, Step::Roll(dice)) => self.roll(dice),
            (ExpectedStep::Deal { dealer }, Step::Deal { shuffles, deck }) => {
                self.deal(dealer, shuffles, deck)
            }
            (ExpectedStep::Arrange { seat }, Step::Arrange(hand))
                if unchosen == Some(AutoChoice::Kept) =>
            {
                self.keep(seat, hand)
            }
            (ExpectedStep::Arrange { seat }, Step::Arrange(hand)) => {
                self.arrange(seat, hand, timed_out)
            }
            (ExpectedStep::Draw { seat }, Step::Offer(offer)) if self.offer.is_none() => {
                self.hold_out(self.previous_holder(seat), offer)
            }
            (ExpectedStep::Draw { seat }, &Step::Draw(position)) => {
                self.draw(seat, position, timed_out)
            }
            _ => Err(Refusal::OutOfTurn),
        }
    }

    fn roll(&mut self, dice: &[[u8; 2]]) -> Result<Vec<Event>, Refusal> {
        if dice.len() != self.throwers.len()
            || dice.as_flattened().iter().any(|die| !(1..=6).contains(die))
        {
            return Err(Refusal::BadDice);
        }
        let rolls: Vec<_> =
            self.throwers.iter().map(|seat| seat.index()).zip(dice.iter().copied()).collect();
        let highest = dice.iter().map(|[one, other]| one + other).max();
        self.throwers = rolls
            .iter()
            .filter(|(_, [one, other])| Some(one + other) == highest)
            .map(|&(seat, _)| Seat::new(seat))
            .collect();
        let dealer = (self.throwers.len() == 1).then(|| self.throwers[0].index());
        Ok(vec![Event::Rolled { rolls, dealer }])
    }

    fn deal(
        &mut self,
        dealer: Seat,
        shuffles: &[(Technique, u8)],
        deck: &[Card],
    ) -> Result<Vec<Event>, Refusal> {
        self.removed = self.card_left_out(deck)?;
        self.round += 1;
        self.draws = 0;
        self.has_just_paired = false;
        self.discards.clear();
        self.out.clear();
        for (offset, seat) in self.seats_from(dealer).enumerate() {
            self.hands[seat] =
                deck.iter().skip(offset).step_by(self.rules.seats).copied().collect();
        }
        let shuffled =
            |&(technique, passes)| Event::Shuffled { dealer: dealer.index(), technique, passes };
        let mut events: Vec<_> = shuffles.iter().map(shuffled).collect();
        events.push(Event::Dealt {
            round: self.round,
            dealer: dealer.index(),
            sizes: self.hands.iter().map(Vec::len).collect(),
        });
        for seat in self.seats_from(dealer) {
            let dealt = std::mem::take(&mut self.hands[seat]);
            let pairs = dealt.into_iter().filter_map(|card| self.receive(seat, card)).collect();
            events.push(Event::Discarded { seat: seat.index(), pairs });
        }
        self.retire(self.seats_from(dealer), &mut events);
        self.to_arrange =
            self.seats_from(dealer).filter(|&seat| self.hand_size(seat) > 0).collect();
        self.turn = self.to_arrange.front().copied();
        self.end_round_if_decided(&mut events);
        Ok(events)
    }

    /// Checks that `deck` suits the mode, and returns the ordinary card that it lacks.
    fn card_left_out(&self, deck: &[Card]) -> Result<Option<Card>, Refusal> {
        let mut missing = Card::fresh_deck();
        let whole = missing.len();
        missing.retain(|card| !deck.contains(card));
        match (self.rules.mode, &missing[..]) {
            _ if deck.len() + missing.len() != whole => Err(Refusal::WrongCards),
            (Mode::Maid, []) => Ok(None),
            (Mode::Man, &[card, Card::JOKER]) => Ok(Some(card)),
            _ => Err(Refusal::WrongCards),
        }
    }

    /// A hand with a new card in it has to be looked at.
    fn keep(&mut self, seat: Seat, hand: &[Card]) -> Result<Vec<Event>, Refusal> {
        if !self.has_just_paired {
            return Err(Refusal::OutOfTurn);
        }
        if hand != self.hand(seat) {
            return Err(Refusal::WrongCards);
        }
        self.to_arrange.pop_front();
        Ok(Vec::new())
    }

    fn arrange(
        &mut self,
        seat: Seat,
        hand: &[Card],
        timed_out: bool,
    ) -> Result<Vec<Event>, Refusal> {
        if hand.len() != self.hand_size(seat)
            || !self.hands[seat].iter().all(|card| hand.contains(card))
        {
            return Err(Refusal::WrongCards);
        }
        self.hands[seat].copy_from_slice(hand);
        self.to_arrange.pop_front();
        Ok(vec![Event::Arranged { seat: seat.index(), hand: Some(hand.to_vec()), timed_out }])
    }

    fn hold_out(&mut self, seat: Seat, offer: &HandOffer) -> Result<Vec<Event>, Refusal> {
        let of = self.hand_size(seat);
        if offer.bait.is_some_and(|bait| bait >= of) || ![0, of].contains(&offer.faces.len()) {
            return Err(Refusal::NoSuchPosition { of });
        }
        self.offer = Some(offer.clone());
        let HandOffer { bait, faces } = offer.clone();
        Ok(vec![Event::Offered { seat: seat.index(), bait, faces }])
    }

    fn draw(
        &mut self,
        seat: Seat,
        position: usize,
        timed_out: bool,
    ) -> Result<Vec<Event>, Refusal> {
        let from = self.previous_holder(seat);
        let of = self.hand_size(from);
        if position >= of {
            return Err(Refusal::NoSuchPosition { of });
        }
        let card = self.hands[from].remove(position);
        let pair = self.receive(seat, card);
        self.draws += 1;
        self.has_just_paired = pair.is_some();
        self.histories[seat].drawn[position] += 1;
        if !timed_out {
            self.histories[seat].leaning.note(position, of);
        }
        self.histories[from].taken[position] += 1;
        self.scores[seat].joker_turns += usize::from(self.hands[seat].contains(&Card::JOKER));

        let offer = self.offer.take().unwrap_or_default();
        let mut events = vec![Event::Drew(Draw {
            seat: seat.index(),
            from: from.index(),
            position,
            of,
            card: Some(card),
            pair,
            bait: offer.bait,
            face: offer.faces.get(position).copied(),
            timed_out,
        })];
        self.retire([from, seat], &mut events);
        if self.hand_size(seat) > 0 {
            self.to_arrange.push_back(seat);
        }
        self.turn = Some(self.next_holder(seat));
        self.end_round_if_decided(&mut events);
        Ok(events)
    }

    /// Adds `card` to a hand, or discards the pair that it makes.
    fn receive(&mut self, seat: Seat, card: Card) -> Option<[Card; 2]> {
        let hand = &mut self.hands[seat];
        let pair = hand
            .iter()
            .position(|held| held.pairs_with(card))
            .map(|index| [hand.remove(index), card]);
        match pair {
            Some(pair) => self.discards.push(pair),
            None => hand.push(card),
        }
        pair
    }

    /// Puts out those of `seats` that have no cards, in that order.
    fn retire(&mut self, seats: impl IntoIterator<Item = Seat>, events: &mut Vec<Event>) {
        for seat in seats.into_iter().filter(|&seat| self.hands[seat].is_empty()) {
            self.out.push(seat);
            events.push(Event::WentOut { seat: seat.index(), place: self.out.len() });
        }
    }

    fn end_round_if_decided(&mut self, events: &mut Vec<Event>) {
        if self.out.len() + 1 < self.rules.seats {
            return;
        }
        let loser = self.next_holder(Seat::FIRST);
        self.out.push(loser);
        for (earlier, &seat) in self.out.iter().enumerate() {
            self.scores[seat].points.push(self.rules.seats - earlier);
        }
        self.turn = None;
        self.to_arrange.clear();
        // The deck has an odd number of cards, so the loser is left with exactly one.
        events.push(Event::RoundOver {
            round: self.round,
            loser: loser.index(),
            card: self.hands[loser][0],
            removed: self.removed,
        });
    }
}
