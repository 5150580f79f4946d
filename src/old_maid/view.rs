//! What one seat may know.

use super::game::Game;
use super::{Card, Seat};

/// The table as one seat sees it. Seats and positions count from 0, and positions from the left.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Game, seat: Seat) -> Self {
        Self { game, seat }
    }

    /// The viewer's own seat.
    pub fn seat(&self) -> usize {
        self.seat.index()
    }

    /// How many seats the table has.
    pub fn seats(&self) -> usize {
        self.game.rules.seats
    }

    /// The viewer's own cards.
    pub fn hand(&self) -> &'a [Card] {
        self.game.hand(self.seat)
    }

    /// How many cards `seat` holds.
    pub fn hand_size(&self, seat: usize) -> usize {
        self.game.hand_size(Seat::new(seat))
    }

    /// The seat that the viewer draws from.
    pub fn draws_from(&self) -> usize {
        self.game.previous_holder(self.seat).index()
    }

    /// The seat that draws from the viewer.
    pub fn drawn_by(&self) -> usize {
        self.game.next_holder(self.seat).index()
    }

    /// How many cards the viewer would choose among.
    pub fn choices(&self) -> usize {
        self.hand_size(self.draws_from())
    }

    /// The position in the viewer's hand that has been taken most often; the leftmost of equals.
    pub fn favourite(&self) -> usize {
        self.game.histories[self.seat].favourite(self.hand().len())
    }
}
