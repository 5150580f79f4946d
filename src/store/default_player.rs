//! Whose profile is used outside a game, and their place in the lessons.

use super::game_options::GameOptions;
use super::{FileError, Home};
use crate::name::Name;
use crate::ogi::lessons::COURSE;

/// `given`, or else the menu's first player.
pub fn name(home: &Home, given: Option<&Name>) -> Name {
    given
        .cloned()
        .unwrap_or_else(|| GameOptions::remembered(home).unwrap_or_default().first_player())
}

/// After the last lesson comes the first.
pub fn next_lesson(home: &Home, given: Option<&Name>) -> Result<usize, FileError> {
    let profile = home.profiles().read(&name(home, given))?;
    Ok(profile.lesson.unwrap_or(0) % COURSE.len())
}

pub fn note_lesson_done(home: &Home, given: Option<&Name>, lesson: usize) -> Result<(), FileError> {
    home.profiles().change(&name(home, given), |profile| profile.lesson = Some(lesson + 1))
}
