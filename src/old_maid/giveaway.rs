//! How a rival on the tour gives the joker away: it always lies in the same place beside something
//! that anyone can see.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Chance, Face};

/// A card that can be picked out in a hand that is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Landmark {
    LeftEnd,
    RightEnd,
    /// Of two, the one on the right.
    Middle,
    /// The position that was last drawn from this hand.
    LastDrawn,
    Grin,
    Wince,
    Bait,
}

/// Where the joker is from there. Past one end of a hand comes the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offset {
    Same,
    Left,
    Right,
    /// As far from the other end.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue(pub Landmark, pub Offset);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Giveaway {
    /// For a hand with an odd number of cards, and with an even number. Mostly they are the same.
    pub odd: Clue,
    pub even: Clue,
    /// Whether the rival also grins, winces and pushes cards up at random.
    pub has_decoys: bool,
}

/// What can be seen of a hand that is held out. The holder is calm over the other cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signs {
    pub size: usize,
    pub grin: Option<usize>,
    pub wince: Option<usize>,
    pub bait: Option<usize>,
    pub last_drawn: Option<usize>,
}

/// A hand that was held out, and where its joker turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    #[serde(flatten)]
    pub signs: Signs,
    pub joker: usize,
}

impl Offset {
    fn applied_to(self, position: usize, size: usize) -> usize {
        match self {
            Self::Same => position,
            Self::Left => (position + size - 1) % size,
            Self::Right => (position + 1) % size,
            Self::Mirror => size - 1 - position,
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Same | Self::Mirror => self,
        }
    }
}

impl Clue {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        use Landmark::{Bait, Grin, LastDrawn, LeftEnd, Middle, RightEnd, Wince};
        let offsets = [Offset::Same, Offset::Left, Offset::Right, Offset::Mirror];
        let landmarks = [LeftEnd, RightEnd, Middle, LastDrawn, Grin, Wince, Bait];
        landmarks.into_iter().flat_map(move |landmark| offsets.map(|offset| Self(landmark, offset)))
    }

    /// None if the hand does not show the landmark.
    pub fn points_to(self, signs: &Signs) -> Option<usize> {
        let Self(landmark, offset) = self;
        let position = match landmark {
            Landmark::LeftEnd => 0,
            Landmark::RightEnd => signs.size - 1,
            Landmark::Middle => signs.size / 2,
            Landmark::LastDrawn => signs.last_drawn?,
            Landmark::Grin => signs.grin?,
            Landmark::Wince => signs.wince?,
            Landmark::Bait => signs.bait?,
        };
        Some(offset.applied_to(position, signs.size))
    }

    pub fn explains(self, sighting: &Sighting) -> bool {
        self.points_to(&sighting.signs) == Some(sighting.joker)
    }
}

impl Giveaway {
    pub fn clue_for(self, size: usize) -> Clue {
        if size % 2 == 1 { self.odd } else { self.even }
    }

    /// Where the joker has to go. None if it is a face or bait that follows the joker.
    pub fn hiding_place(self, size: usize, last_drawn: Option<usize>) -> Option<usize> {
        self.clue_for(size).points_to(&Signs::bare(size, last_drawn))
    }

    /// Where `sign` has to be shown, if it is the one that gives this joker away.
    fn true_sign(self, sign: Landmark, size: usize, joker: Option<usize>) -> Option<usize> {
        let Clue(landmark, offset) = self.clue_for(size);
        joker.filter(|_| landmark == sign).map(|joker| offset.reversed().applied_to(joker, size))
    }

    pub fn bait(self, size: usize, joker: Option<usize>, chance: &mut Chance) -> Option<usize> {
        let decoy = self.has_decoys.then(|| chance.below(size));
        self.true_sign(Landmark::Bait, size, joker).or(decoy)
    }

    /// The cards that get them.
    pub fn grin_and_wince(
        self,
        size: usize,
        joker: Option<usize>,
        chance: &mut Chance,
    ) -> (Option<usize>, Option<usize>) {
        let grin = self.true_sign(Landmark::Grin, size, joker);
        let wince = self.true_sign(Landmark::Wince, size, joker);
        if !self.has_decoys || size == 1 {
            return (grin, wince);
        }
        if let Some(wince) = wince {
            return (Some(chance.other_than(wince, size)), Some(wince));
        }
        let grin = grin.unwrap_or_else(|| chance.below(size));
        (Some(grin), Some(chance.other_than(grin, size)))
    }

    /// A hand with the joker in it, as the rival would hold it out.
    pub fn hand_of(self, size: usize, chance: &mut Chance) -> Sighting {
        let last_drawn = Some(chance.below(size));
        let joker = self.hiding_place(size, last_drawn).unwrap_or_else(|| chance.below(size));
        let bait = self.bait(size, Some(joker), chance);
        let (grin, wince) = self.grin_and_wince(size, Some(joker), chance);
        Sighting { signs: Signs { size, grin, wince, bait, last_drawn }, joker }
    }
}

impl Signs {
    /// A hand may have shrunk since it was last drawn from.
    pub fn bare(size: usize, last_drawn: Option<usize>) -> Self {
        Self { size, last_drawn: last_drawn.map(|it| it.min(size - 1)), ..Self::default() }
    }

    pub fn faces(&self) -> Vec<Face> {
        let face = |position| match Some(position) {
            at if at == self.grin => Face::Pleased,
            at if at == self.wince => Face::Worried,
            _ => Face::Calm,
        };
        (0..self.size).map(face).collect()
    }
}

impl Sighting {
    /// A smaller hand shows too little, and a larger one does not fit a line of the notebook.
    pub const SIZES: RangeInclusive<usize> = 3..=10;

    /// Whether the size and every position are in range. This is checked on loading.
    pub fn is_sound(&self) -> bool {
        let Signs { size, grin, wince, bait, last_drawn } = self.signs;
        let positions = [grin, wince, bait, last_drawn, Some(self.joker)];
        Self::SIZES.contains(&size) && positions.into_iter().flatten().all(|it| it < size)
    }
}
