//! The history of a game, which ends up with each of its hands exactly once.
//!
//! Nothing is remembered of what was written. The file is asked which hands it has.

use std::path::Path;
use std::{fmt, fs, io};

use super::appender::HistoryAppender;
use super::game_tag::GameTag;
use super::scan::ScanFilter;
use super::{HistoryFormat, NamedHand, phh_write, stars};

pub struct GameHistory {
    target: HistoryAppender,
    marks: GameTag,
    /// How many of the first hands may be in the file with no mark.
    unmarked: usize,
}

impl GameHistory {
    pub fn new(path: &Path, game_id: &str) -> Self {
        Self { target: HistoryAppender::new(path), marks: GameTag::of_game(game_id), unmarked: 0 }
    }

    pub fn path(&self) -> &Path {
        self.target.path()
    }

    /// Says that release 1, which marked no hands, may have written the first `count`. They are
    /// known by their text instead, so any that the file lacks are still added.
    pub fn already_written(&mut self, count: usize) {
        self.unmarked = count;
        self.target = HistoryAppender::new(self.target.path());
    }

    /// Adds those of the game's first `count` hands that the file lacks.
    pub fn bring_up_to_date<'a>(
        &mut self,
        count: usize,
        entry: impl Fn(usize) -> NamedHand<'a>,
    ) -> io::Result<()> {
        if let Some(folder) = self.path().parent()
            && !folder.exists()
        {
            fs::create_dir_all(folder)?;
        }
        let marks = &self.marks;
        let sought = ScanFilter { marks, unmarked_too: self.unmarked > 0 };
        let now = jiff::Timestamp::now();
        self.target.add(Some(sought), |text, format, survey| {
            for index in 0..count {
                if survey.marked.contains(&index) {
                    continue;
                }
                survey.marked.insert(index);
                let entry = entry(index);
                if index < self.unmarked && survey.has_unmarked(&unmarked_text(format, &entry)?) {
                    continue;
                }
                match format {
                    HistoryFormat::Phh => {
                        phh_write::write_marked(text, survey.next_table(), marks, index, &entry)?;
                    }
                    HistoryFormat::Stars => {
                        stars::write(text, marks.number_of(index), now, &entry)?
                    }
                }
            }
            Ok(())
        })
    }
}

fn unmarked_text(format: HistoryFormat, entry: &NamedHand<'_>) -> Result<String, fmt::Error> {
    let mut text = String::new();
    match format {
        HistoryFormat::Phh => phh_write::write(&mut text, 0, entry)?,
        HistoryFormat::Stars => stars::write(&mut text, 0, jiff::Timestamp::default(), entry)?,
    }
    Ok(text)
}

/// A game's hands as a `.phhs` file of their own.
pub fn phh_text<'a>(game_id: &str, entries: impl IntoIterator<Item = NamedHand<'a>>) -> String {
    let marks = GameTag::of_game(game_id);
    let mut text = String::new();
    for (index, entry) in entries.into_iter().enumerate() {
        phh_write::write_marked(&mut text, index as u64 + 1, &marks, index, &entry)
            .expect("a string takes any text");
    }
    text
}
