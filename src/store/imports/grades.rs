//! The coach's grades for one import's hands. They can be made again, but that takes long.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::batch::HandPlace;
use crate::poker::coach::{COACH, Mistake};
use crate::store::{FileError, FileProblem, json_lines};

/// So many have a line, which stays far below the longest that is read.
const HANDS_A_LINE: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct GradedHand(pub HandPlace, pub Vec<Mistake>);

#[derive(Serialize, Deserialize)]
struct GradesLine {
    coach: u32,
    hands: Vec<GradedHand>,
}

pub struct GradesFile(PathBuf);

impl GradesFile {
    pub(super) fn within(folder: &Path) -> Self {
        Self(folder.join("grades.jsonl"))
    }

    /// Those of the present coach. The hands on a line that a kill tore are simply graded again.
    pub fn read(&self) -> (Vec<GradedHand>, Option<FileError>) {
        let (lines, file_error) = json_lines::read::<GradesLine>(&self.0);
        let hands =
            lines.into_iter().filter(|line| line.coach == COACH).flat_map(|line| line.hands);
        let hands =
            hands.filter(|GradedHand(_, mistakes)| mistakes.iter().all(Mistake::is_possible));
        (
            hands.collect(),
            file_error.filter(|it| !matches!(it.problem, FileProblem::Damaged { .. })),
        )
    }

    /// An import that has been removed is not brought back.
    pub fn add(&self, hands: &[GradedHand]) -> Result<(), FileError> {
        if hands.is_empty() || !self.0.parent().is_some_and(Path::exists) {
            return Ok(());
        }
        let line = |hands: &[GradedHand]| GradesLine { coach: COACH, hands: hands.to_vec() };
        json_lines::add(&self.0, &hands.chunks(HANDS_A_LINE).map(line).collect::<Vec<_>>())
    }
}
