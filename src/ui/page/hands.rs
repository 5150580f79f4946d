//! Old Maid's hands and faces, away from the table.

use super::note::Note;
use crate::old_maid::giveaway::Signs;
use crate::old_maid::rival::Rival;
use crate::old_maid::{Card, Face, Seat};

/// Whose face is drawn.
#[derive(Clone, Copy)]
pub enum Character {
    Rival(Rival),
    /// A person, or a CPU that has no name of its own.
    InSeat(Seat),
}

/// A face, with some lines beside it.
pub struct Portrait {
    pub character: Character,
    pub face: Face,
    pub lines: Vec<Note>,
}

/// A hand as its holder holds it out.
pub struct HeldHand {
    pub holder: Character,
    pub caption: String,
    /// None for a card that is face down.
    pub cards: Vec<Option<Card>>,
    /// By position. A person's are not known.
    pub faces: Vec<Face>,
    pub bait: Option<usize>,
    pub last_drawn: Option<usize>,
    /// The card that is pointed to.
    pub pointer: Option<usize>,
    /// Whether a click on a card types its number.
    pub takes_clicks: bool,
}

/// One seat's cards, face up in a line.
pub struct OpenHand {
    pub label: Note,
    pub cards: Vec<Card>,
    /// The card that stands out like a joker.
    pub losing_card: Card,
}

impl HeldHand {
    pub fn signs(&self) -> Signs {
        let first = |face| self.faces.iter().position(|&it| it == face);
        Signs {
            size: self.cards.len(),
            grin: first(Face::Pleased),
            wince: first(Face::Worried).filter(|_| self.faces.contains(&Face::Calm)),
            bait: self.bait,
            last_drawn: self.last_drawn,
        }
    }
}
