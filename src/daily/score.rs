//! How one player did in one day's challenge.

use serde::{Deserialize, Serialize};

use super::Challenge;
use crate::old_maid::joker_hunt::JokerHunt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    OldMaid,
    Poker,
    Ogi,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::OldMaid, Self::Poker, Self::Ogi];

    pub const fn questions(self) -> usize {
        match self {
            Self::OldMaid => JokerHunt::HANDS,
            Self::Poker => Challenge::DECISIONS,
            Self::Ogi => 1,
        }
    }
}

/// By part, whether each first answer so far was right. A file has it as `11011 101 `.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DayScore([Vec<bool>; 3]);

impl DayScore {
    pub const QUESTIONS: usize =
        Part::OldMaid.questions() + Part::Poker.questions() + Part::Ogi.questions();

    pub fn marks(&self, part: Part) -> &[bool] {
        &self.0[part as usize]
    }

    /// Only the first answer to each question counts.
    pub fn note(&mut self, part: Part, question: usize, is_right: bool) {
        if question == self.marks(part).len() && !self.has_finished(part) {
            self.0[part as usize].push(is_right);
        }
    }

    pub fn has_finished(&self, part: Part) -> bool {
        self.marks(part).len() == part.questions()
    }

    pub fn is_finished(&self) -> bool {
        Part::ALL.into_iter().all(|part| self.has_finished(part))
    }

    pub fn right(&self) -> usize {
        self.0.iter().flatten().filter(|&&is_right| is_right).count()
    }
}

impl From<DayScore> for String {
    fn from(score: DayScore) -> Self {
        let digits =
            |marks: Vec<bool>| marks.iter().map(|&it| if it { '1' } else { '0' }).collect();
        score.0.map::<_, String>(digits).join(" ")
    }
}

impl TryFrom<String> for DayScore {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut score = Self::default();
        for (part, digits) in Part::ALL.into_iter().zip(text.split(' ')) {
            for (question, digit) in digits.chars().enumerate() {
                score.note(part, question, digit == '1');
            }
        }
        (String::from(score.clone()) == text).then_some(score).ok_or("this is not a day's marks")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_answer_changes_nothing() {
        let mut score = DayScore::default();
        for (part, question, is_right) in [
            (Part::Poker, 0, false),
            (Part::Poker, 0, true),
            (Part::Poker, 1, true),
            (Part::Ogi, 0, false),
            (Part::Ogi, 1, true),
        ] {
            score.note(part, question, is_right);
        }
        assert_eq!(String::from(score.clone()), " 01 0");
        assert_eq!(DayScore::try_from(" 01 0".to_owned()), Ok(score));
    }

    #[test]
    fn marks_that_no_day_could_have_are_refused() {
        for text in ["", "111111 1 1", "1 2 1", "1 1 1 1"] {
            assert!(DayScore::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
