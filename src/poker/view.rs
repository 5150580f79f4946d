//! What a seat may know of a hand. This is the one place that decides.

use arrayvec::ArrayVec;

use super::betting::{Betting, MOST_SEATS, RaiseRange, Street};
use super::hand::{BettingRound, Hand, HandCards, PlayedAction, Spot};
use super::seat::Seat;
use super::strength::{HandCategory, PackedCards};
use super::table_setup::TableSetup;
use crate::cards::{Card, CardSet};

/// A hand in play, as someone without a seat sees it.
#[derive(Clone, Copy)]
pub struct PublicView<'a> {
    setup: &'a TableSetup,
    betting: &'a Betting,
    round: &'a BettingRound,
    log: &'a [PlayedAction],
    board: &'a [Card],
}

impl<'a> PublicView<'a> {
    #[inline]
    pub fn new(hand: &'a Hand<impl HandCards>) -> Self {
        let Hand { setup, betting, round, log, .. } = hand;
        Self { setup, betting, round, log, board: hand.board() }
    }

    pub fn setup(self) -> &'a TableSetup {
        self.setup
    }

    pub(super) fn round(self) -> BettingRound {
        *self.round
    }

    pub fn betting(self) -> &'a Betting {
        self.betting
    }

    pub fn log(self) -> &'a [PlayedAction] {
        self.log
    }

    pub fn board(self) -> &'a [Card] {
        self.board
    }

    /// Shows `visit` each action so far, with the table as it stood just before.
    pub fn replay(self, mut visit: impl FnMut(PublicView<'_>, &PlayedAction)) {
        let mut hand = Hand::new(self.setup.clone(), self.board);
        for played in self.log {
            visit(PublicView::new(&hand), played);
            hand.repeat(played);
        }
    }

    /// The hand so far, for playing on with cards that are made up.
    pub fn supposing<C: HandCards>(self, cards: C) -> Hand<C> {
        let mut hand = Hand::new(self.setup.clone(), cards);
        for played in self.log {
            hand.repeat(played);
        }
        hand
    }

    /// The last seat to bet or raise in this hand, and the big blind if none has.
    pub fn last_raiser(self) -> Seat {
        self.round.last_raiser
    }

    #[inline]
    pub fn spot(self, seat: Seat) -> Spot {
        self.round.spot(self.betting, seat)
    }
}

/// A hand as one seat sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: PublicView<'a>,
    pub seat: Seat,
    pub hole: [Card; 2],
}

impl<'a> View<'a> {
    #[inline]
    pub fn new(hand: &'a Hand, seat: Seat) -> Self {
        Self { table: PublicView::new(hand), seat, hole: hand.deal.hole(seat) }
    }

    #[inline]
    pub fn spot(&self) -> Spot {
        self.table.spot(self.seat)
    }

    pub fn seat_name(&self) -> &'static str {
        self.table.setup().name_of(self.seat)
    }

    pub fn public(&self) -> PublicSeat<'a> {
        PublicSeat { table: self.table, seat: self.seat }
    }

    pub fn raise_range(&self) -> Option<RaiseRange> {
        self.public().raise_range()
    }

    pub fn pot_odds(&self) -> Option<f64> {
        self.public().pot_odds()
    }
}

/// What everyone can see of one seat's choices.
#[derive(Clone, Copy)]
pub struct PublicSeat<'a> {
    pub table: PublicView<'a>,
    pub seat: Seat,
}

impl PublicSeat<'_> {
    pub fn spot(self) -> Spot {
        self.table.spot(self.seat)
    }

    pub fn raise_range(self) -> Option<RaiseRange> {
        self.table.betting().raise_range(self.seat).ok()
    }

    /// The share of the pot, after calling, that the call would be: the equity needed to break even.
    pub fn pot_odds(self) -> Option<f64> {
        let betting = self.table.betting();
        let to_call = self.spot().to_call;
        // Chips above what this seat can match are not its to win.
        let reach = betting.stakes[self.seat] + to_call;
        let out_of_reach: i64 = betting.stakes.iter().map(|&stake| (stake - reach).max(0)).sum();
        let winnable = betting.pot - out_of_reach;
        (to_call > 0).then(|| to_call as f64 / (winnable + to_call) as f64)
    }
}

/// A board with no hole cards.
impl HandCards for &[Card] {
    fn board_on(&self, street: Street) -> &[Card] {
        &self[..street.board_cards().min(self.len())]
    }

    fn at_showdown(&self, _: Seat) -> Option<[Card; 2]> {
        None
    }
}

/// The cards that one person has seen. The others are not here at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenCards {
    own: Option<(Seat, [Card; 2])>,
    shown: [Option<[Card; 2]>; MOST_SEATS],
    board: ArrayVec<Card, 5>,
}

impl SeenCards {
    /// `board` has at most five cards.
    pub fn new(seat: Seat, hole: [Card; 2], board: &[Card]) -> Self {
        Self {
            own: Some((seat, hole)),
            shown: [None; MOST_SEATS],
            board: board.iter().copied().collect(),
        }
    }

    /// The same, with each seat's cards at the showdown.
    pub fn showing(self, shown: [Option<[Card; 2]>; MOST_SEATS]) -> Self {
        Self { shown, ..self }
    }
}

impl HandCards for SeenCards {
    fn board_on(&self, street: Street) -> &[Card] {
        &self.board[..street.board_cards().min(self.board.len())]
    }

    fn at_showdown(&self, seat: Seat) -> Option<[Card; 2]> {
        self.shown[seat]
    }
}

/// A copy of a hand that is safe to give away.
pub type SeenHand = Hand<SeenCards>;

impl SeenHand {
    /// `hand` as it is seen from `seat`, or by someone who has none.
    pub fn of(hand: &Hand, seat: Option<Seat>) -> Self {
        hand.with_cards(SeenCards {
            own: seat.map(|seat| (seat, hand.deal.hole(seat))),
            shown: std::array::from_fn(|seat| {
                hand.shown().has(Seat::new(seat)).then(|| hand.deal.hole(Seat::new(seat)))
            }),
            board: hand.board().iter().copied().collect(),
        })
    }

    /// The same hand, for someone who knows what they held in it.
    pub fn holding(&self, seat: Seat, hole: [Card; 2]) -> Self {
        self.with_cards(SeenCards { own: Some((seat, hole)), ..self.deal.clone() })
    }

    /// Whether no card is in two places. One that was read from a file may have such a card.
    pub fn has_possible_cards(&self) -> bool {
        let holes = self.setup.seats().iter().filter_map(|seat| self.face_up(seat)).flatten();
        CardSet::distinct(holes.chain(self.board().iter().copied())).is_ok()
    }

    /// None for someone who had no seat.
    pub fn own_view(&self) -> Option<View<'_>> {
        self.deal.own.map(|(seat, hole)| View { table: PublicView::new(self), seat, hole })
    }

    /// A seat's cards, if they are the viewer's or have been shown.
    pub fn face_up(&self, seat: Seat) -> Option<[Card; 2]> {
        match self.deal.own {
            Some((own, hole)) if own == seat => Some(hole),
            _ => self.shown_by(seat),
        }
    }
}

pub fn made_hand(hole: [Card; 2], board: &[Card]) -> HandCategory {
    PackedCards::of(board).with(&hole).strength().category()
}
