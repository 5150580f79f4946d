//! All that is kept of a real hand's play.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, joined};
use crate::poker::betting::MOST_SEATS;
use crate::poker::compact_text::{read_hand, write_hand};
use crate::poker::seat::Seat;
use crate::poker::view::SeenHand;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredHand", into = "StoredHand")]
pub struct TrackedHand {
    /// The number in its heading, or else its place in its file.
    pub number: u64,
    /// By seat, as the history has them.
    pub players: Vec<String>,
    /// It is seen from the player's seat.
    pub hand: SeenHand,
}

impl TrackedHand {
    /// The table, the player's cards, the board and the actions.
    pub(super) fn play(&self) -> String {
        let own = self.hand.own_view().expect("it is seen from a seat");
        let actions: Vec<_> = self.hand.log.iter().map(|played| played.action).collect();
        write_hand(&self.hand.setup, own.hole, self.hand.board(), &actions)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredHand {
    number: u64,
    players: Vec<String>,
    seat: u8,
    play: String,
    /// Each seat that showed its cards, and those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shown: Vec<(usize, String)>,
}

impl From<TrackedHand> for StoredHand {
    fn from(tracked: TrackedHand) -> Self {
        let hand = &tracked.hand;
        let shown = |seat: Seat| Some((seat.index(), joined(&hand.shown_by(seat)?, "")));
        Self {
            number: tracked.number,
            seat: hand.own_view().map_or(0, |own| own.seat.index() as u8),
            play: tracked.play(),
            shown: hand.shown().iter().filter_map(shown).collect(),
            players: tracked.players,
        }
    }
}

impl TryFrom<StoredHand> for TrackedHand {
    type Error = &'static str;

    fn try_from(stored: StoredHand) -> Result<Self, Self::Error> {
        stored.read().ok_or("this is not a legal hand")
    }
}

impl StoredHand {
    fn read(self) -> Option<TrackedHand> {
        let mut shown = [None; MOST_SEATS];
        for (seat, cards) in &self.shown {
            *shown.get_mut(*seat)? = Some(Card::list(cards).ok()?.try_into().ok()?);
        }
        let seat = Some(usize::from(self.seat))
            .filter(|&seat| seat < self.players.len().min(MOST_SEATS))?;
        let hand = read_hand(&self.play, Some(Seat::new(seat)), shown)?;
        let is_sound = hand.betting.seats == self.players.len() && hand.has_possible_cards();
        is_sound.then_some(TrackedHand { number: self.number, players: self.players, hand })
    }
}
