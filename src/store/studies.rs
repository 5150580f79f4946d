//! Ōgi's studies: a JSON file for each, which holds its moves in the manner of PGN.
//!
//! The study of a game has that game's ID.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{paths_in, read_small, remove_if_present, replace};
use super::version::{read_versioned, versioned_line};
use super::{FileError, FileProblem, GameId};
use crate::ogi::game::Game;
use crate::ogi::move_tree::MoveTree;
use crate::ogi::notation::{GameRecord, write_pgn};
use crate::ogi::rules::Position;

const EXTENSION: &str = "json";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// It may be empty.
    pub title: String,
    /// By side.
    pub players: [String; 2],
    pub tree: MoveTree,
}

impl Study {
    pub fn pgn(&self) -> String {
        write_pgn(&self.title, &self.players, &self.tree)
    }
}

/// A study as it is stored. A list needs no more of it, and so reads no move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudyRecord {
    pub title: String,
    pub players: [String; 2],
    pub changed: Timestamp,
    pub moves: usize,
    pub pgn: String,
}

pub struct Studies {
    folder: PathBuf,
}

impl Studies {
    pub(super) fn within(data: &Path) -> Self {
        Self { folder: data.join("studies") }
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.folder.join(format!("{id}.{EXTENSION}"))
    }

    pub fn has_any(&self) -> bool {
        fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_some())
    }

    pub fn has(&self, id: &GameId) -> bool {
        self.path(id).exists()
    }

    /// The latest first, and the files that cannot be read.
    pub fn all(&self) -> (Vec<(StudyFile, StudyRecord)>, Vec<FileError>) {
        let (mut studies, mut file_errors) = (Vec::new(), Vec::new());
        let paths = match paths_in(&self.folder) {
            Ok(paths) => paths,
            Err(error) => return (studies, vec![error]),
        };
        for path in paths.into_iter().filter(|path| path.extension() == Some(EXTENSION.as_ref())) {
            match record_in(&path) {
                Ok(record) => studies.extend(record.map(|it| (StudyFile::at(path), it))),
                Err(problem) => file_errors.push(problem.with(&path)),
            }
        }
        studies.sort_by_key(|(_, record)| std::cmp::Reverse(record.changed));
        (studies, file_errors)
    }

    /// That of a game, or else a new one. It may not be on the disk yet.
    pub fn file_for(&self, game: Option<&GameId>) -> StudyFile {
        StudyFile::at(self.path(&game.cloned().unwrap_or_else(GameId::for_a_study)))
    }
}

fn record_in(path: &Path) -> Result<Option<StudyRecord>, FileProblem> {
    read_small(path)?.map(|text| read_versioned(&text, 1)).transpose()
}

#[derive(Clone, Debug)]
pub struct StudyFile {
    path: PathBuf,
    /// As it was last read or written here.
    known: Option<StudyRecord>,
}

/// Where a study was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    InPlace,
    /// Its file is damaged, or was changed by another copy of the program, and is left alone.
    AsACopy,
}

impl StudyFile {
    fn at(path: PathBuf) -> Self {
        Self { path, known: None }
    }

    pub fn id(&self) -> GameId {
        GameId::of(&self.path)
    }

    pub fn is_on_the_disk(&self) -> bool {
        self.known.is_some()
    }

    /// None if there is none yet.
    pub fn read(&mut self) -> Result<Option<Study>, FileError> {
        let record = record_in(&self.path).map_err(|problem| problem.with(&self.path))?;
        let Some(record) = record else { return Ok(None) };
        let read = GameRecord::read(&record.pgn, &Game::new(Position::start())).ok();
        let whole = read.filter(|it| it.left_out.is_none() && it.tree.move_count() == record.moves);
        let damaged = || FileProblem::damaged(1, "its moves cannot all be read").with(&self.path);
        let tree = whole.ok_or_else(damaged)?.tree;
        self.known = Some(record.clone());
        Ok(Some(Study { title: record.title, players: record.players, tree }))
    }

    /// The file is replaced whole, so a kill leaves the study as it was before this change.
    pub fn write(&mut self, study: &Study) -> Result<Written, FileError> {
        let is_ours =
            record_in(&self.path).is_ok_and(|found| found.is_none() || found == self.known);
        let copy = || self.path.with_file_name(format!("{}.{EXTENSION}", GameId::for_a_study()));
        let path = if is_ours { self.path.clone() } else { copy() };
        let record = StudyRecord {
            title: study.title.clone(),
            players: study.players.clone(),
            changed: Timestamp::now(),
            moves: study.tree.move_count(),
            pgn: study.pgn(),
        };
        let written = versioned_line(&record).and_then(|line| replace(&path, line.as_bytes()));
        written.map_err(|error| FileProblem::unwritable(error).with(&path))?;
        *self = Self { path, known: Some(record) };
        Ok(if is_ours { Written::InPlace } else { Written::AsACopy })
    }

    pub fn delete(&self) -> Result<(), FileError> {
        remove_if_present(&self.path)
            .map_err(|error| FileProblem::unwritable(error).with(&self.path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn study(title: &str) -> Study {
        let game = Game::new(Position::start()).followed_by(&["e2e4".parse().unwrap()]);
        Study { title: title.into(), players: Default::default(), tree: MoveTree::of(&game) }
    }

    #[test]
    fn two_windows_on_one_study_lose_neither_ones_changes() {
        let folder = tempfile::tempdir().unwrap();
        let studies = Studies::within(folder.path());
        let mut one = studies.file_for(None);
        assert_eq!(one.write(&study("first")), Ok(Written::InPlace));
        let mut other = studies.file_for(Some(&one.id()));
        assert_eq!(other.read(), Ok(Some(study("first"))));
        assert_eq!(other.write(&study("theirs")), Ok(Written::InPlace));
        assert_eq!(one.write(&study("mine")), Ok(Written::AsACopy));
        assert_eq!(one.write(&study("mine again")), Ok(Written::InPlace));
        let mut titles: Vec<_> = studies.all().0.into_iter().map(|(_, it)| it.title).collect();
        titles.sort();
        assert_eq!(titles, ["mine again", "theirs"]);
    }

    #[test]
    fn a_damaged_or_newer_study_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let studies = Studies::within(folder.path());
        let mut first = studies.file_for(None);
        first.write(&study("")).unwrap();
        let whole = fs::read_to_string(&first.path).unwrap();
        let damages =
            [("Fe4", "Fe5"), ("1. Fe4", ""), ("}", ""), ("\"version\":", "\"version\":9")];
        for damaged in damages.map(|(old, new)| whole.replace(old, new)) {
            fs::write(&first.path, &damaged).unwrap();
            let mut file = studies.file_for(Some(&first.id()));
            assert_eq!(file.read().unwrap_err().path, first.path);
            assert_eq!(file.write(&study("new")), Ok(Written::AsACopy));
            assert_eq!(fs::read_to_string(&first.path).unwrap(), damaged);
        }
    }
}
