//! What a history has told of one seat's hole cards.

use arrayvec::ArrayVec;

use crate::cards::Card;

#[derive(Clone, Default)]
pub struct KnownHoleCards {
    dealt: usize,
    /// From the deal, or from a showing.
    known: ArrayVec<Card, 2>,
    face_up: ArrayVec<Card, 2>,
    showing: ShowState,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ShowState {
    #[default]
    NotYet,
    /// `sm -`.
    AsDealt,
    /// The cards that an `sm` named, which for `????` are none.
    Named,
}

/// How to take a seat at the showdown that has no `sm` line, and whose cards are unknown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissingShowRule {
    /// The file stops before its turn.
    Waits,
    Hides,
}

impl KnownHoleCards {
    pub fn is_dealt(&self) -> bool {
        self.dealt == 2
    }

    /// Counts cards, which may come one at a time, and says whether there was room for them.
    pub fn deal(&mut self, count: usize) -> bool {
        self.dealt += count;
        self.dealt <= 2
    }

    /// None unless both are known.
    pub fn cards(&self) -> Option<[Card; 2]> {
        self.known.clone().into_inner().ok()
    }

    pub fn knows(&self, card: Card) -> bool {
        self.known.contains(&card)
    }

    /// Says whether the card can be one of the seat's.
    pub fn learn(&mut self, card: Card) -> bool {
        self.known.try_push(card).is_ok()
    }

    pub fn show_as_dealt(&mut self) {
        self.showing = ShowState::AsDealt;
    }

    /// A card stays face up, though an all-in seat may have an `sm ????` on each later street.
    pub fn show(&mut self, cards: &[Option<Card>]) {
        let is_up = |card: &Card| self.face_up.contains(card) || cards.contains(&Some(*card));
        self.face_up = self.known.iter().copied().filter(is_up).collect();
        if self.showing == ShowState::NotYet {
            self.showing = ShowState::Named;
        }
    }

    /// The cards that play at the showdown, if the file says. Cards that it gives and never hides
    /// count as shown, since many files have no `sm` lines.
    pub fn playing(&self, silence: MissingShowRule) -> Option<&[Card]> {
        match self.showing {
            ShowState::Named => Some(&self.face_up),
            _ if self.known.is_full() => Some(&self.known),
            ShowState::NotYet if silence == MissingShowRule::Hides => Some(&[]),
            _ => None,
        }
    }
}
