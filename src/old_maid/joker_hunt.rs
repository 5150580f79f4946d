//! "Find the joker": a rival holds out a few hands, and the player points to the joker in each.
//! No cards are dealt, so luck has little part in it.

use serde::{Deserialize, Serialize};

use super::Chance;
use super::giveaway::{Giveaway, Sighting};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JokerHunt {
    hands: [Sighting; Self::HANDS],
    /// Whether each answer so far was right.
    marks: Vec<bool>,
}

impl JokerHunt {
    pub const HANDS: usize = 5;
    /// So many right prove that the giveaway has been found.
    pub const PROOF: usize = 4;

    /// Odd and even sizes both come twice or more, so that half of a giveaway proves nothing.
    pub fn new(giveaway: Giveaway, chance: &mut Chance) -> Self {
        let mut sizes = [4, 5, 6, 7, 5 + chance.below(2)];
        chance.shuffle(&mut sizes);
        Self { hands: sizes.map(|size| giveaway.hand_of(size, chance)), marks: Vec::new() }
    }

    /// The same hands, of which the first have been answered.
    pub fn after(self, marks: &[bool]) -> Self {
        Self { marks: marks.into(), ..self }
    }

    pub fn hands(&self) -> &[Sighting] {
        &self.hands
    }

    pub fn marks(&self) -> &[bool] {
        &self.marks
    }

    /// None once all have been answered.
    pub fn next_hand(&self) -> Option<&Sighting> {
        self.hands.get(self.marks.len())
    }

    pub fn answer(&mut self, position: usize) {
        if let Some(hand) = self.next_hand() {
            self.marks.push(hand.joker == position);
        }
    }

    pub fn found(&self) -> usize {
        self.marks.iter().filter(|&&is_right| is_right).count()
    }

    pub fn is_proof(&self) -> bool {
        self.next_hand().is_none() && self.found() >= Self::PROOF
    }

    /// Whether it is one that could have been left unfinished.
    pub fn is_sound(&self) -> bool {
        self.hands.iter().all(Sighting::is_sound) && self.next_hand().is_some()
    }
}
