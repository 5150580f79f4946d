//! A save is the step log of an unfinished game, locked by the copy of the program that plays it.

use std::io::{self, Read};
use std::path::Path;

use serde::Serialize;

use super::condensing::Condensing;
use super::disk_thread::Syncer;
use super::files::{folder_of, is_absent};
use super::library::Library;
use super::partial::{self, PartialFile};
use super::save_file::SaveFile;
use super::step_log::{NO_STEP, Progress, SaveHeader, StepReader, step_line, write_log};
use super::version::{VERSION, readable_version, version_offset};
use super::{FileError, FileProblem, GameId, GameSummary, Home};
use crate::Millis;

pub struct Save {
    id: GameId,
    file: SaveFile,
    /// The first line, as this release writes it.
    header: String,
    /// Where the file has an older version's number, until the first write changes it.
    old_version_at: Option<usize>,
    /// The progress that the log last noted, and the bytes since.
    progress: Option<Progress>,
    since_progress: u64,
    /// The bytes added since condensing last began. A save just opened counts all of its own.
    since_condensing: u64,
    condensing: Option<Condensing>,
    pub(super) syncer: Syncer,
}

impl Save {
    const LONG: u64 = 2_000_000;

    /// If the disk refuses, the next [`Self::flush`] tries again and says why.
    pub fn create(home: &Home, header: &SaveHeader<impl Serialize>) -> Self {
        let path = home.library().saves_folder().join(GameId::fresh(header.game).file_name());
        let mut save = Self::of(SaveFile::new(path));
        match header.line() {
            Ok(line) => {
                save.file.add(line.as_bytes());
                save.header = line;
                let _ = save.file.write();
            }
            Err(error) => save.file.lose_line(error),
        }
        save
    }

    /// The file is not changed until play goes on.
    pub fn open(path: &Path) -> Result<Self, FileProblem> {
        let mut save = Self::of(SaveFile::open(path)?);
        let header = save.steps().required_line()?;
        save.header = header + "\n";
        if readable_version(&save.header, 1)? < VERSION {
            let at = version_offset(&save.header)
                .ok_or_else(|| FileProblem::damaged(1, "its version is not plainly written"))?;
            save.header.replace_range(at..=at, &VERSION.to_string());
            save.old_version_at = Some(at);
        }
        if let Some(file) = save.file.file() {
            save.progress = Progress::last_in(file, save.file.length())?;
        }
        save.since_condensing = save.file.length();
        partial::remove_stale(folder_of(path));
        Ok(save)
    }

    fn of(file: SaveFile) -> Self {
        Self {
            id: GameId::of(file.path()),
            file,
            header: String::new(),
            old_version_at: None,
            progress: None,
            since_progress: Progress::REPEATED_AFTER,
            since_condensing: 0,
            condensing: None,
            syncer: Syncer::default(),
        }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The whole lines. A torn last one is the action that a crash lost.
    pub fn steps(&self) -> StepReader<'_> {
        StepReader::of(self.file.reader(), self.file.length())
    }

    /// The whole lines but the last, unless any were lost.
    pub fn steps_before_the_last(&self) -> io::Result<StepReader<'static>> {
        self.file.check_complete()?;
        let mut lines = Vec::new();
        self.file.reader().read_to_end(&mut lines)?;
        lines.pop();
        lines.truncate(lines.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
        let length = lines.len() as u64;
        Ok(StepReader::of(io::Cursor::new(lines), length))
    }

    /// Whether the disk ever took any of it.
    pub fn was_written(&self) -> bool {
        self.file.file().is_some()
    }

    /// Takes a save that lacks its game's last steps off the disk, until it can be written whole.
    pub fn withdraw(&mut self) {
        // A disk that refuses even this has been reported already.
        let _ = self.file.withdraw();
    }

    /// Adds a step, which goes to the disk with the next [`Self::flush`].
    pub fn push(&mut self, at: Millis, step: &impl Serialize, progress: Progress) {
        let mut noted = None;
        if self.progress != Some(progress) || self.since_progress >= Progress::REPEATED_AFTER {
            noted = Some(progress);
            self.progress = noted;
            self.since_progress = 0;
        }
        match step_line(at, step, noted) {
            Ok(line) => self.add(&line),
            Err(error) => {
                self.condensing = None;
                self.file.lose_line(error);
            }
        }
    }

    /// Notes when a timed game was left, so that resuming does not give the time back.
    pub fn note_time(&mut self, at: Millis, progress: Progress) {
        self.push(at, &NO_STEP, progress);
    }

    fn add(&mut self, line: &[u8]) {
        self.since_progress += line.len() as u64;
        self.since_condensing += line.len() as u64;
        self.file.add(line);
        if let Some(condensing) = &mut self.condensing {
            condensing.add(line);
        }
    }

    /// Writes what has been pushed, and reports anything that has failed in the background.
    pub fn flush(&mut self) -> io::Result<()> {
        let condensed = match self.condensing.as_ref().and_then(Condensing::poll) {
            Some(partial) => self.finish_condensing(partial),
            None => Ok(()),
        };
        if self.file.has_pending() {
            self.migrate()?;
            if self.file.has_lost_lines() {
                // Only a league is this long, and condensing it makes a whole save again.
                self.since_condensing += Self::LONG;
            }
            self.file.write()?;
        }
        self.file.check_complete()?;
        condensed?;
        self.syncer.check()
    }

    /// Waits until the whole game is safe at its path, even if the file was removed meanwhile.
    pub fn ensure(&mut self) -> io::Result<()> {
        if let Some(partial) = self.condensing.as_ref().map(Condensing::wait) {
            // The long save serves as well, and what follows says whether that is safe.
            let _ = self.finish_condensing(partial);
        }
        self.flush()?;
        self.file.write()?;
        self.sync_soon();
        self.syncer.wait()
    }

    /// Has what was flushed made safe from a power cut. A slow disk never delays play.
    pub fn sync_soon(&mut self) {
        self.file.sync(&self.syncer);
    }

    /// Every line of format 1 is a line of format 2, so only the version's digit changes.
    fn migrate(&mut self) -> io::Result<()> {
        if let Some(at) = self.old_version_at {
            self.file.overwrite_byte(at as u64, self.header.as_bytes()[at])?;
            self.old_version_at = None;
        }
        Ok(())
    }

    /// Whether it is time to [`Self::condense`].
    pub fn is_long(&self) -> bool {
        self.since_condensing > Self::LONG && self.condensing.is_none()
    }

    /// Begins to replace every step pushed so far by `steps`. A later flush completes it.
    pub fn condense<S: Serialize + Send + 'static>(&mut self, steps: Vec<(Millis, S)>) {
        self.condensing = Some(Condensing::start(self.path(), &self.header, steps, self.progress));
        self.since_condensing = 0;
    }

    fn finish_condensing(&mut self, partial: io::Result<PartialFile>) -> io::Result<()> {
        self.condensing = None;
        match partial.and_then(|partial| self.file.replace_with(partial)) {
            Ok(()) => self.old_version_at = None,
            // Someone removed the new file. The long one is still whole, so begin again.
            Err(error) if is_absent(&error) => self.since_condensing += Self::LONG,
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Puts a finished game in the library, as `condensed` if that is given.
    ///
    /// Until the save is removed, the game can be resumed and kept again.
    pub fn keep<S: Serialize>(
        &mut self,
        summary: GameSummary,
        condensed: Option<Vec<(Millis, S)>>,
    ) -> Result<(), FileError> {
        self.settle();
        Library::around(self.path())
            .keep(&self.id, &summary, |out| self.write_whole(out, &condensed))
    }

    /// [`Self::keep`] for a host, whose players' results are kept in homes of their own.
    pub fn write_log<S: Serialize>(
        &mut self,
        summary: &GameSummary,
        condensed: Option<Vec<(Millis, S)>>,
    ) -> Result<(), FileError> {
        self.settle();
        Library::around(self.path())
            .write_log(&self.id, summary, |out| self.write_whole(out, &condensed))
    }

    fn settle(&mut self) {
        if let Some(condensing) = self.condensing.take() {
            // Its file goes before another large one is made.
            drop(condensing.wait());
        }
        // Only a save that has to stay needs its last steps, and then keeping reports the cause.
        let _ = self.flush();
    }

    pub fn remove(&mut self) -> Result<(), FileError> {
        self.file.remove().map_err(|error| FileProblem::unwritable(error).with(self.path()))
    }

    fn write_whole<S: Serialize>(
        &self,
        out: &mut impl io::Write,
        condensed: &Option<Vec<(Millis, S)>>,
    ) -> io::Result<()> {
        if let Some(steps) = condensed {
            return write_log(out, &self.header, steps);
        }
        self.file.check_complete()?;
        io::copy(&mut self.file.reader(), out)?;
        Ok(())
    }
}
