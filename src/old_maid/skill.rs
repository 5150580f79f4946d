//! Skill beside luck: how often the joker was drawn, beside how often chance would have drawn it.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::Seat;
use super::replay::Replay;

/// Draws from a hand that had the joker and another card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JokerDraws {
    pub draws: u32,
    /// How many took the joker.
    pub taken: u32,
    /// The mean and the variance of that number, if each card were as likely as any other.
    pub by_chance: f64,
    variance: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// The player's own draws, and the draws from their hand.
    pub drawing: JokerDraws,
    pub holding: JokerDraws,
}

/// How a score stands beside its margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillVerdict {
    Better,
    WithinLuck,
    Worse,
}

impl JokerDraws {
    fn of_one(cards: usize, is_taken: bool) -> Self {
        let chance = 1.0 / cards as f64;
        Self {
            draws: 1,
            taken: is_taken.into(),
            by_chance: chance,
            variance: chance * (1.0 - chance),
        }
    }

    /// How many more jokers were taken than by chance.
    pub fn excess(self) -> f64 {
        f64::from(self.taken) - self.by_chance
    }

    fn is_sound(self) -> bool {
        let possible = 0.0..=f64::from(self.draws);
        [self.taken.into(), self.by_chance, self.variance].iter().all(|it| possible.contains(it))
    }
}

impl Add for JokerDraws {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            draws: self.draws.saturating_add(other.draws),
            taken: self.taken.saturating_add(other.taken),
            by_chance: self.by_chance + other.by_chance,
            variance: self.variance + other.variance,
        }
    }
}

impl Skill {
    /// What a time-out did is nobody's skill.
    pub fn of(replay: &Replay, seat: Seat) -> Self {
        let mut skill = Self::default();
        for turn in replay.turns().filter(|turn| turn.draw.is_a_choice()) {
            let Some(joker) = turn.joker() else { continue };
            let outcome = JokerDraws::of_one(turn.draw.of, turn.draw.position == joker);
            if turn.draw.drawer() == seat {
                skill.drawing = skill.drawing + outcome;
            } else if turn.draw.holder() == seat && !turn.was_arranged_for_them {
                skill.holding = skill.holding + outcome;
            }
        }
        skill
    }

    pub fn total(skills: impl IntoIterator<Item = Self>) -> Self {
        skills.into_iter().fold(Self::default(), |total, skill| Self {
            drawing: total.drawing + skill.drawing,
            holding: total.holding + skill.holding,
        })
    }

    pub fn is_empty(self) -> bool {
        (self.drawing + self.holding).draws == 0
    }

    /// The jokers that were avoided or passed on, beyond chance.
    pub fn score(self) -> f64 {
        self.holding.excess() - self.drawing.excess()
    }

    /// Luck alone keeps the score within this of zero, about 19 times in 20.
    pub fn margin(self) -> f64 {
        1.96 * (self.drawing + self.holding).variance.sqrt()
    }

    pub fn verdict(self) -> SkillVerdict {
        match self.score() {
            score if score > self.margin() => SkillVerdict::Better,
            score if score < -self.margin() => SkillVerdict::Worse,
            _ => SkillVerdict::WithinLuck,
        }
    }

    /// Whether no count is larger than the number of draws. This is checked on loading.
    pub fn is_sound(self) -> bool {
        self.drawing.is_sound() && self.holding.is_sound()
    }
}
