//! The store, tried on real files in a temporary folder.

mod library;
mod profile;
mod save;

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use tempfile::TempDir;

use super::results::Finish;
use super::save::Save;
use super::step_log::{Progress, SaveHeader, StepReader};
use super::{GameKind, GameSummary, Home};
use crate::Millis;
use crate::name::Name;
use crate::random::Seed;

const AS_PLAYED: Option<Vec<(Millis, &str)>> = None;

fn new_home() -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(&folder.path().join("home"));
    (folder, home)
}

fn ann() -> Name {
    Name::of_our_own("Ann")
}

/// A save of Ann's with these steps flushed.
fn save_with(home: &Home, steps: &[&str]) -> Save {
    let header = SaveHeader {
        game: GameKind::Ogi,
        seed: Seed(1).into(),
        players: vec![ann()],
        level: None,
        room: None,
        setup: (),
    };
    let mut save = Save::create(home, &header);
    for (index, step) in steps.iter().enumerate() {
        save.push(0, step, Progress::Moves(index + 1));
    }
    let _ = save.flush();
    save
}

fn play(save: &mut Save, step: &str) {
    save.push(0, &step, Progress::Moves(9));
    save.flush().unwrap();
}

fn summary() -> GameSummary {
    let finishes = vec![Finish { player: ann(), place: 1, of: 2, drawn: false, score: 0 }];
    let time = jiff::Timestamp::now();
    GameSummary {
        game: GameKind::Ogi,
        time,
        players: vec![ann()],
        level: None,
        finishes,
        is_practice: false,
    }
}

fn replayed(mut steps: StepReader<'_>) -> Vec<String> {
    steps.header::<IgnoredAny>().unwrap();
    let mut found = Vec::new();
    let collect = |_, step: Option<String>| {
        found.extend(step);
        Ok(())
    };
    steps.replay(collect).unwrap();
    found
}

fn steps_at(path: &Path) -> Vec<String> {
    replayed(StepReader::new(&fs::read(path).unwrap()))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}
