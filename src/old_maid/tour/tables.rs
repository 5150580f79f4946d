//! The tour's tables, and the kinds of giveaway that each rival may have.

use crate::old_maid::Chance;
use crate::old_maid::giveaway::Landmark::{
    Bait, Grin, LastDrawn, LeftEnd, Middle, RightEnd, Wince,
};
use crate::old_maid::giveaway::Offset::{Left, Mirror, Right, Same};
use crate::old_maid::giveaway::{Clue, Giveaway};
use crate::old_maid::rival::Rival;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disguise {
    None,
    Decoys,
    /// Decoys too, and one clue for an odd number of cards and another for an even number.
    TwoClues,
}

pub struct TourTable {
    pub rival: Rival,
    pub disguise: Disguise,
    clues: &'static [Clue],
    /// The earlier table whose rival sits in.
    pub guest: Option<usize>,
}

const ON_A_SIGN: &[Clue] = &[Clue(Grin, Same), Clue(Wince, Same), Clue(Bait, Same)];
const AT_AN_END: &[Clue] = &[Clue(LeftEnd, Same), Clue(RightEnd, Same)];
const INSIDE: &[Clue] = &[Clue(LeftEnd, Right), Clue(RightEnd, Left), Clue(Middle, Same)];
const BY_THE_BAIT: &[Clue] = &[Clue(Bait, Left), Clue(Bait, Right)];
const BY_A_FACE: &[Clue] =
    &[Clue(Grin, Left), Clue(Grin, Right), Clue(Wince, Left), Clue(Wince, Right)];
const BY_THE_LAST_DRAW: &[Clue] =
    &[Clue(LastDrawn, Same), Clue(LastDrawn, Left), Clue(LastDrawn, Right)];
const OPPOSITE_A_SIGN: &[Clue] = &[Clue(Grin, Mirror), Clue(Wince, Mirror), Clue(Bait, Mirror)];
const BY_ANY_SIGN: &[Clue] = &[
    Clue(Grin, Left),
    Clue(Grin, Right),
    Clue(Wince, Left),
    Clue(Wince, Right),
    Clue(Bait, Left),
    Clue(Bait, Right),
];

pub const TABLES: [TourTable; 12] = [
    TourTable::new(Rival::Momo, Disguise::None, ON_A_SIGN),
    TourTable::new(Rival::Kenta, Disguise::Decoys, AT_AN_END),
    TourTable::new(Rival::Ume, Disguise::None, BY_THE_BAIT).with_guest(0),
    TourTable::new(Rival::Tama, Disguise::Decoys, ON_A_SIGN),
    TourTable::new(Rival::Aoi, Disguise::Decoys, INSIDE).with_guest(1),
    TourTable::new(Rival::Gen, Disguise::None, OPPOSITE_A_SIGN),
    TourTable::new(Rival::Sebas, Disguise::None, BY_THE_LAST_DRAW),
    TourTable::new(Rival::Joe, Disguise::Decoys, BY_A_FACE).with_guest(3),
    TourTable::new(Rival::Reiko, Disguise::Decoys, BY_ANY_SIGN),
    TourTable::new(Rival::Tetsu, Disguise::Decoys, OPPOSITE_A_SIGN).with_guest(7),
    TourTable::new(Rival::Kon, Disguise::TwoClues, ON_A_SIGN),
    TourTable::new(Rival::Kagami, Disguise::TwoClues, BY_ANY_SIGN),
];

impl TourTable {
    const fn new(rival: Rival, disguise: Disguise, clues: &'static [Clue]) -> Self {
        Self { rival, disguise, clues, guest: None }
    }

    const fn with_guest(self, table: usize) -> Self {
        Self { guest: Some(table), ..self }
    }

    /// A round of three takes about twice as many draws as one of two.
    pub const fn rounds(&self) -> usize {
        if self.guest.is_some() { 2 } else { 3 }
    }

    pub fn draw_a_giveaway(&self, chance: &mut Chance) -> Giveaway {
        let odd = chance.below(self.clues.len());
        let even = match self.disguise {
            Disguise::TwoClues => chance.other_than(odd, self.clues.len()),
            Disguise::None | Disguise::Decoys => odd,
        };
        let has_decoys = self.disguise != Disguise::None;
        Giveaway { odd: self.clues[odd], even: self.clues[even], has_decoys }
    }
}
