//! Whose history it is.

use super::coached_hand::CoachedHand;
use super::found::{Found, FoundHand};
use super::record::Extent;
use crate::poker::seat::Seat;

/// How many hands are read to learn that.
const HANDS_THAT_TELL: usize = 100;

pub struct HistoryOwner {
    pub asked_for: Option<String>,
    /// Hands that are shown down may be dealt face up too, so one hand cannot always tell.
    always_face_up: Option<String>,
}

impl HistoryOwner {
    /// It reads the first of `hands`, and gives them all back.
    pub fn of(
        asked_for: Option<String>,
        mut hands: impl Iterator<Item = Found>,
    ) -> (Self, impl Iterator<Item = Found>) {
        let first: Vec<_> = hands.by_ref().take(HANDS_THAT_TELL).collect();
        let always_face_up = always_face_up(first.iter().flatten());
        (Self { asked_for, always_face_up }, first.into_iter().chain(hands))
    }

    /// Without a name, it is whoever the hand is dealt to.
    pub fn seat_in(&self, hand: &CoachedHand) -> Result<Seat, String> {
        match &self.asked_for {
            Some(name) => hand.seat_named(name),
            None => hand.hero(self.always_face_up.as_deref()),
        }
    }
}

/// The one player whose cards are face up in every hand, if there is just one.
fn always_face_up<'a>(hands: impl Iterator<Item = &'a FoundHand>) -> Option<String> {
    let names_face_up = |hand: CoachedHand| -> Vec<String> {
        hand.face_up().into_iter().map(|seat| hand.name_of(seat)).collect()
    };
    let hands =
        hands.filter_map(|found| CoachedHand::new(found.text.read(Extent::Whole).ok()?, None).ok());
    let mut lists = hands.filter(CoachedHand::has_names).map(names_face_up);
    let mut common = lists.next()?;
    for names in lists {
        common.retain(|name| names.contains(name));
    }
    if common.len() == 1 { common.pop() } else { None }
}
