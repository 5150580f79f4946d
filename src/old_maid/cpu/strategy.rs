//! What a CPU decides, and the moves that several personas share.

use crate::old_maid::shuffle::Shuffle;
use crate::old_maid::{Card, Chance, Event, Face, View};

/// How a CPU plays Old Maid.
///
/// The decisions take `&self`, and all learning happens in [`observe`](Self::observe), so a
/// strategy can be rebuilt by showing it a saved game's events.
pub trait CpuStrategy: Send {
    /// The shuffles to use when dealing, in order.
    fn deck_shuffle(&self) -> Vec<Shuffle>;

    /// Puts `hand` in order, from left to right. It must still hold the same cards.
    fn organize_hand(&self, hand: &mut [Card], view: &View<'_>, chance: &mut Chance);

    /// The position to draw, which must be below [`View::choices`].
    fn choose_card(&self, view: &View<'_>, chance: &mut Chance) -> usize;

    /// The position of a card to push up as the next player comes to draw. By default there is none.
    fn offer_bait(&self, view: &View<'_>, chance: &mut Chance) -> Option<usize> {
        let _ = (view, chance);
        None
    }

    /// The position to draw when the card at `bait` is pushed up. By default it is ignored.
    fn answer_bait(&self, bait: usize, view: &View<'_>, chance: &mut Chance) -> usize {
        let _ = bait;
        self.choose_card(view, chance)
    }

    /// For each card of its hand, the face that it makes as the next player's hand hovers there. It
    /// is asked once for each draw. By default it stays calm.
    fn make_faces(&self, view: &View<'_>, chance: &mut Chance) -> Vec<Face> {
        let _ = chance;
        calm(view)
    }

    /// Shows the strategy, which sits in `seat`, what a person there would have seen.
    fn observe(&mut self, seat: usize, event: &Event) {
        let _ = (seat, event);
    }
}

pub(super) fn calm(view: &View<'_>) -> Vec<Face> {
    vec![Face::Calm; view.hand().len()]
}

pub fn joker_in(hand: &[Card]) -> Option<usize> {
    hand.iter().position(|card| card.is_joker())
}

/// Moves the joker, if `hand` has it, to `position` or to the right end if that is nearer.
/// The other cards keep their order.
pub fn place_joker(hand: &mut [Card], position: usize) {
    if let Some(now) = joker_in(hand) {
        let position = position.min(hand.len() - 1);
        if now < position {
            hand[now..=position].rotate_left(1)
        } else {
            hand[position..=now].rotate_right(1)
        }
    }
}
