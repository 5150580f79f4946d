//! Where a seat has drawn and been drawn from. Everyone at the table can see this.

use serde::{Deserialize, Serialize};

/// Counts by position from the left, over the whole game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawHistory {
    pub drawn: [u32; Self::POSITIONS],
    pub taken: [u32; Self::POSITIONS],
    pub leaning: DrawBias,
}

impl DrawHistory {
    /// A hand without pairs has at most one card of each rank, and the joker.
    pub const POSITIONS: usize = 14;

    /// The position most often taken that a hand of `size` has; the leftmost of equals.
    pub fn favourite(&self, size: usize) -> usize {
        commonest(&self.taken, size)
    }

    pub fn commonest_draw(&self, size: usize) -> usize {
        commonest(&self.drawn, size)
    }
}

fn commonest(counts: &[u32], size: usize) -> usize {
    (0..size.min(counts.len())).rev().max_by_key(|&position| counts[position]).unwrap_or(0)
}

/// A third of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandThird {
    Left,
    Middle,
    Right,
}

impl HandThird {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// The third in which the card's centre lies. A hand of two has no middle.
    pub fn of(position: usize, size: usize) -> Self {
        Self::ALL[3 * (2 * position + 1) / (2 * size)]
    }
}

/// How often something was chosen, beside how often chance alone would have chosen it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChoiceCount {
    pub chosen: f32,
    pub by_chance: f32,
}

impl ChoiceCount {
    pub fn note(&mut self, was_chosen: bool, chance: f32) {
        self.chosen += f32::from(was_chosen);
        self.by_chance += chance;
    }

    /// 1 is no more than chance. Little evidence keeps it near that.
    pub fn liking(self) -> f32 {
        (self.chosen + 1.0) / (self.by_chance + 1.0)
    }
}

/// A seat's draws from each side. Hands shrink, so positions from the left would not show this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DrawBias([ChoiceCount; 3]);

impl DrawBias {
    /// A hand of one card offers no choice.
    pub fn note(&mut self, position: usize, size: usize) {
        if size <= 1 {
            return;
        }
        for side in HandThird::ALL {
            let cards = (0..size).filter(|&other| HandThird::of(other, size) == side).count();
            self.0[side as usize]
                .note(HandThird::of(position, size) == side, cards as f32 / size as f32);
        }
    }

    pub fn to(self, side: HandThird) -> ChoiceCount {
        self.0[side as usize]
    }
}
