//! The counts that a Shark keeps. A league saves ten thousand of these, so they are flat and sparse.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};

use crate::poker::entrant::Entrant;

/// How many kinds of spot are counted apart.
pub const SITUATIONS: usize = 31;
const ANSWERS: usize = 4;

/// From the answer that stands for the strongest hands to that for the weakest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Response {
    HugeRaise,
    Raise,
    Call,
    Fold,
}

/// How often each [`Response`] was given in one situation.
pub type Counts = [u8; ANSWERS];

/// How often one opponent gave one answer in one situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ResponseCount {
    opponent: Entrant,
    /// The situation times `ANSWERS`, plus the answer.
    cell: u8,
    count: u8,
}

impl ResponseCount {
    /// Most counts are 1, and are not stored. This bit of a stored cell says that a count follows.
    const HAS_COUNT: u8 = 0x80;

    fn situation(self) -> usize {
        usize::from(self.cell) / ANSWERS
    }

    fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend((self.opponent.index() as u16).to_le_bytes());
        if self.count == 1 {
            bytes.push(self.cell);
        } else {
            bytes.extend([self.cell | Self::HAS_COUNT, self.count]);
        }
    }

    fn read(bytes: &mut impl Iterator<Item = u8>) -> Option<Self> {
        let opponent = Entrant::new(u16::from_le_bytes([bytes.next()?, bytes.next()?]).into());
        let cell = bytes.next()?;
        let count = if cell & Self::HAS_COUNT == 0 { 1 } else { bytes.next()? };
        Some(Self { opponent, cell: cell & !Self::HAS_COUNT, count })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SharkMemory {
    /// All opponents together.
    field: [Counts; SITUATIONS],
    /// Sorted by opponent and cell. Counts of zero are left out.
    tallies: Vec<ResponseCount>,
}

/// Halving a full count keeps its ratios and lets old habits fade.
fn with_one_more(mut counts: Counts, answer: Response) -> Counts {
    counts[answer as usize] += 1;
    if counts.contains(&u8::MAX) { counts.map(|count| count / 2) } else { counts }
}

impl SharkMemory {
    pub(super) fn of_field(&self, situation: usize) -> Counts {
        self.field[situation]
    }

    pub(super) fn of_opponent(&self, opponent: Entrant, situation: usize) -> Counts {
        let mut counts = Counts::default();
        for tally in &self.tallies[self.span(opponent, situation)] {
            counts[usize::from(tally.cell) % ANSWERS] = tally.count;
        }
        counts
    }

    pub(super) fn add(&mut self, opponent: Entrant, situation: usize, answer: Response) {
        self.field[situation] = with_one_more(self.field[situation], answer);
        let counts = with_one_more(self.of_opponent(opponent, situation), answer);
        let tallies = (situation * ANSWERS..)
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .map(|(cell, count)| ResponseCount { opponent, cell: cell as u8, count });
        self.tallies.splice(self.span(opponent, situation), tallies);
    }

    /// Each opponent has one of `slots`, by number. A stranger drives out whoever holds theirs.
    pub(super) fn make_room_for(&mut self, opponent: Entrant, slots: usize) {
        if self.tallies.binary_search_by_key(&opponent, |tally| tally.opponent).is_err() {
            self.tallies.retain(|tally| tally.opponent.index() % slots != opponent.index() % slots);
        }
    }

    /// Where the opponent's tallies for a situation are, or would go.
    fn span(&self, opponent: Entrant, situation: usize) -> Range<usize> {
        let start_of = |situation| {
            self.tallies.partition_point(|tally| {
                (tally.opponent, tally.situation()) < (opponent, situation)
            })
        };
        start_of(situation)..start_of(situation + 1)
    }

    /// A bit for each of the field's counts that is not zero, those counts, and the tallies.
    fn to_bytes(&self) -> Vec<u8> {
        let field = self.field.as_flattened();
        let counted: u128 =
            (0..).zip(field).map(|(cell, &count)| u128::from(count > 0) << cell).sum();
        let mut bytes = counted.to_le_bytes().to_vec();
        bytes.extend(field.iter().filter(|&&count| count > 0));
        self.tallies.iter().for_each(|tally| tally.write(&mut bytes));
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (counted, rest) = bytes.split_first_chunk()?;
        let counted = u128::from_le_bytes(*counted);
        let mut rest = rest.iter().copied();
        let mut memory = Self::default();
        for (cell, count) in memory.field.as_flattened_mut().iter_mut().enumerate() {
            if counted >> cell & 1 == 1 {
                *count = rest.next()?;
            }
        }
        while rest.len() > 0 {
            memory.tallies.push(ResponseCount::read(&mut rest)?);
        }
        Some(memory)
    }

    /// Whether counting could have led to this.
    fn is_sound(&self) -> bool {
        let key = |tally: &ResponseCount| (tally.opponent, tally.cell);
        !self.field.as_flattened().contains(&u8::MAX)
            && self.tallies.iter().all(|tally| tally.count < u8::MAX)
            && self.tallies.iter().all(|tally| tally.situation() < SITUATIONS)
            && self.tallies.is_sorted_by(|one, next| key(one) < key(next))
    }
}

impl From<SharkMemory> for String {
    fn from(memory: SharkMemory) -> Self {
        STANDARD_NO_PAD.encode(memory.to_bytes())
    }
}

impl TryFrom<String> for SharkMemory {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let memory = STANDARD_NO_PAD.decode(text).ok().and_then(|bytes| Self::from_bytes(&bytes));
        memory.filter(Self::is_sound).ok_or("this is not a Shark's memory")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Entrant = Entrant::new(3);

    #[test]
    fn a_full_count_is_halved_with_its_neighbours() {
        let mut memory = SharkMemory::default();
        [Response::Call; 10].into_iter().for_each(|answer| memory.add(ANN, 2, answer));
        [Response::Fold; 255].into_iter().for_each(|answer| memory.add(ANN, 2, answer));
        assert_eq!(memory.of_opponent(ANN, 2), [0, 0, 5, 127]);
        assert_eq!(memory.of_opponent(ANN, 1), [0; 4]);
    }

    #[test]
    fn a_stranger_drives_out_only_the_holder_of_their_slot() {
        let mut memory = SharkMemory::default();
        for opponent in [3, 4, 19].map(Entrant::new) {
            memory.make_room_for(opponent, 16);
            memory.add(opponent, 0, Response::Call);
        }
        let calls = [3, 4, 19].map(|opponent| memory.of_opponent(Entrant::new(opponent), 0)[2]);
        assert_eq!(calls, [0, 1, 1]);
        assert_eq!(memory.of_field(0), [0, 0, 3, 0]);
    }

    #[test]
    fn a_memory_is_read_back_unless_counting_could_not_have_made_it() {
        let mut memory = SharkMemory::default();
        for situation in [0, SITUATIONS - 1, SITUATIONS - 1] {
            memory.add(ANN, situation, Response::Fold);
        }
        let text = String::from(memory.clone());
        assert_eq!(SharkMemory::try_from(text.clone()), Ok(memory.clone()));
        assert!(SharkMemory::try_from(text[..8].to_owned()).is_err());
        memory.tallies[0].count = u8::MAX;
        assert!(SharkMemory::try_from(String::from(memory)).is_err());
    }
}
