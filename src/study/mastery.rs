//! Which of a player's mistakes they have put right in a drill.

use crate::name::Name;
use crate::poker::coach::{DecisionPoint, DrillKind, Mistake};
use crate::store::profile::Profile;
use crate::store::{FileError, Home};

/// Those of `mistakes` that are still to be put right. A profile that cannot be read has mastered
/// none, and is named when one is to be added.
pub fn drill_for(name: &Name, mistakes: &[Mistake], home: &Home) -> DrillKind {
    let profile = home.profiles().read(name).unwrap_or_else(|_| Profile::new(name.clone()));
    let is_mastered = profile.mastery();
    let questions = mistakes.iter().map(|mistake| mistake.question.clone());
    DrillKind::Mistakes(questions.filter(|it| !is_mastered(&String::from(it.clone()))).collect())
}

pub fn note_mastery(name: &Name, question: DecisionPoint, home: &Home) -> Result<(), FileError> {
    home.profiles().change(name, |profile| profile.master(&String::from(question)))
}
