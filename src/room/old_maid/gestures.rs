//! Bait, faces and hovering hands.

use super::OldMaid;
use super::view::Gesture;
use crate::old_maid::game::ExpectedStep;
use crate::old_maid::{Chance, HandOffer, Seat, Step};

impl OldMaid {
    /// A gesture that does not fit the moment is let pass.
    pub(super) fn note_gesture(&mut self, seat: Seat, gesture: Gesture) {
        let game = &self.sitting.game;
        let holder = game.previous_holder(seat);
        let is_to_draw = game.need() == ExpectedStep::Draw { seat };
        let is_held_out =
            game.offer.is_some() && game.need().seat() == Some(game.next_holder(seat));
        match gesture {
            Gesture::Hover(position) if is_to_draw && position < game.hand_size(holder) => {
                self.hover = Some(position);
            }
            Gesture::AskToLook(is_wanted) if is_to_draw => self.wants_a_look = is_wanted,
            Gesture::PushUp(card) if !is_held_out => {
                self.baits[seat] =
                    card.filter(|card| self.sitting.view(seat).hand().contains(card));
            }
            _ => {}
        }
    }

    /// CPUs keep their bluffs for people, so that between themselves they draw as their personas do.
    pub(super) fn next_offer(&self) -> Option<Step> {
        let holder = self.sitting.yet_to_offer()?;
        if self.seats.contains(&holder) {
            let hand = self.sitting.view(holder).hand();
            let bait = hand.iter().position(|&card| Some(card) == self.baits[holder]);
            let offer = HandOffer { bait, faces: Vec::new() };
            return (bait.is_some() && hand.len() > 1).then_some(Step::Offer(offer));
        }
        let mut chance = Chance::of(self.seed.derive("offer", self.steps));
        let is_for_a_person = self.seats.contains(&self.sitting.game.next_holder(holder));
        is_for_a_person.then(|| self.sitting.propose_offer(holder, &mut chance))
    }
}
