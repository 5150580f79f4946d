//! The hunt that a game of the tour has earned.

use super::hunt::{HuntOwner, HuntPage};
use crate::name::Name;
use crate::old_maid::giveaway::Giveaway;
use crate::old_maid::joker_hunt::JokerHunt;
use crate::old_maid::tour::TABLES;
use crate::store::profile::Profile;
use crate::ui::context::UiContext;
use crate::ui::narrate::rivals;
use crate::ui::page::{Note, Tone};
use crate::ui::text::Text;

pub struct TourHunt {
    player: Name,
    table: usize,
    giveaway: Giveaway,
}

/// None unless one is waiting at `table`.
pub fn page(profile: &Profile, table: usize) -> Option<HuntPage<TourHunt>> {
    let notes = &profile.tour.as_ref()?.notes[table];
    let owner = TourHunt { player: profile.name.clone(), table, giveaway: notes.giveaway };
    Some(HuntPage::new(owner, TABLES[table].rival, notes.hunt.clone()?, notes.sightings.clone()))
}

impl HuntOwner for TourHunt {
    fn note(&self, hunt: &JokerHunt, position: usize, context: &mut UiContext) {
        context.or_warn(context.home.profiles().change(&self.player, |profile| {
            if let Some((tour, hand)) = profile.tour.as_mut().zip(hunt.next_hand()) {
                tour.notes[self.table].answer(hand, position);
            }
        }));
    }

    fn verdict(&self, hunt: &JokerHunt, text: Text) -> Note {
        if hunt.is_proof() {
            Note::new(text.proved(rivals::giveaway(self.giveaway, text)), Tone::Accent)
        } else {
            Note::new(text.hunt_failed(JokerHunt::PROOF), Tone::Plain)
        }
    }
}
