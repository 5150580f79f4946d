//! A save is a game's step log: a header line, then one line of JSON for each step.
//!
//! Lines are only ever added, so a crash can tear at most the last. A lock on the file shows that
//! a copy of the program is playing it.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{GameKind, Home, Problem, Trouble, create_folder_of, read_versioned, versioned_line};
use crate::Millis;
use crate::input::{LONGEST_LINE, Lines};
use crate::level::Level;
use crate::name::Name;
use crate::random::Seed;

const EXTENSION: &str = "jsonl";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header<Setup> {
    pub game: GameKind,
    pub seed: Seed,
    /// The humans, and the CPUs' level if there are any: what a list of saves shows.
    pub players: Vec<Name>,
    pub level: Option<Level>,
    pub setup: Setup,
}

/// An unfinished game.
#[derive(Clone, Debug)]
pub struct Listing {
    pub path: PathBuf,
    pub header: Header<serde::de::IgnoredAny>,
    pub modified: SystemTime,
}

impl Home {
    /// The saves that nobody is playing, latest first, and the files that are not saves we can read.
    pub fn saves(&self) -> (Vec<Listing>, Vec<Trouble>) {
        let (mut listings, mut troubles) = (Vec::new(), Vec::new());
        let paths = fs::read_dir(self.data.join("saves"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        for path in
            paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
        {
            match list(&path) {
                Ok(listing) => listings.push(listing),
                Err(Problem::InUse) => {}
                Err(problem) => troubles.push(problem.with(&path)),
            }
        }
        listings.sort_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
        troubles.sort_by(|a, b| a.path.cmp(&b.path));
        (listings, troubles)
    }

    /// Players' names stay out of it, so that no name can be mistaken for a path.
    pub fn new_save_path(&self, game: GameKind) -> PathBuf {
        let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
        self.data.join("saves").join(format!(
            "{}-{time}-{:08x}.{EXTENSION}",
            game.name(),
            rand::random::<u32>()
        ))
    }
}

fn list(path: &Path) -> Result<Listing, Problem> {
    // The save may have been finished and removed since the folder was read.
    let file = File::open(path)
        .map_err(|error| if super::is_absent(&error) { Problem::InUse } else { error.into() })?;
    if let Err(TryLockError::WouldBlock) = file.try_lock_shared() {
        return Err(Problem::InUse);
    }
    let header = Steps::new(BufReader::new(&file)).header()?;
    Ok(Listing { path: path.to_owned(), header, modified: file.metadata()?.modified()? })
}

/// Reads a save's lines.
pub struct Steps<R>(Lines<R>);

impl<R: BufRead> Steps<R> {
    pub fn new(source: R) -> Self {
        Self(Lines::new(source))
    }

    pub fn header<Setup: DeserializeOwned>(&mut self) -> Result<Header<Setup>, Problem> {
        read_versioned(
            &self.0.next().ok_or_else(|| Problem::damaged(1, "it has no whole line"))??,
            1,
        )
    }

    /// Gives each step to `apply`, whose error says why the step cannot have happened.
    pub fn replay<Step: DeserializeOwned>(
        mut self,
        mut apply: impl FnMut(Millis, Step) -> Result<(), String>,
    ) -> Result<(), Problem> {
        /// About 35 years, which leaves every sum of times far from overflow.
        const LATEST: Millis = 1 << 40;
        while let Some(line) = self.0.next().transpose()? {
            if !line.trim().is_empty() {
                let step = serde_json::from_str::<(Millis, Step)>(&line)
                    .map_err(|error| error.to_string());
                step.and_then(|(at, step)| apply(at.min(LATEST), step))
                    .map_err(|cause| Problem::damaged(self.0.number, cause))?;
            }
        }
        Ok(())
    }
}

/// A save that this program has locked.
pub struct Save {
    pub path: PathBuf,
    file: File,
    /// How many of the file's bytes are whole lines.
    length: u64,
    /// Lines not yet on disk. They are kept when a write fails, and go out with the next that works.
    pending: Vec<u8>,
    syncer: Option<SyncSender<()>>,
}

impl Save {
    /// Past this much that cannot be written, the rest of the game is not kept either.
    const MOST_PENDING: usize = 32 << 20;

    /// The file gets its name only once it is whole and locked, so nobody sees it half made.
    pub fn create(path: &Path, header: &Header<impl Serialize>) -> io::Result<Self> {
        create_folder_of(path)?;
        let partial = path.with_extension("partial");
        let file = File::options().append(true).create_new(true).open(&partial)?;
        let _ = file.try_lock();
        let mut save = Self {
            path: path.to_owned(),
            file,
            length: 0,
            pending: versioned_line(header)?.into(),
            syncer: None,
        };
        save.flush()
            .and_then(|()| fs::rename(&partial, path))
            .inspect_err(|_| _ = fs::remove_file(&partial))?;
        Ok(save)
    }

    /// A save on a read-only disk opens too; writing to it is what fails.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let mut file =
            File::options().read(true).append(true).open(path).or_else(|_| File::open(path))?;
        // Another copy's list of saves holds the lock for an instant, so one refusal proves nothing.
        let is_taken = |_| {
            matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && {
                std::thread::sleep(std::time::Duration::from_millis(20));
                true
            }
        };
        if (0..5).all(is_taken) {
            return Err(Problem::InUse);
        }
        let length = whole_lines_length(&mut file)?;
        Ok(Self { path: path.to_owned(), file, length, pending: Vec::new(), syncer: None })
    }

    /// The whole lines. A torn last one is the action that a crash lost.
    pub fn steps(&mut self) -> io::Result<Steps<impl BufRead>> {
        self.file.rewind()?;
        Ok(Steps::new(BufReader::new((&self.file).take(self.length))))
    }

    pub fn push(&mut self, at: Millis, step: &impl Serialize) -> io::Result<()> {
        if self.pending.len() > Self::MOST_PENDING {
            return Err(io::ErrorKind::StorageFull.into());
        }
        serde_json::to_writer(&mut self.pending, &(at, step))?;
        self.pending.push(b'\n');
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        if self.file.metadata()?.len() != self.length {
            self.file.set_len(self.length)?;
        }
        self.file.write_all(&self.pending)?;
        self.length += self.pending.len() as u64;
        self.pending.clear();
        Ok(())
    }

    /// Has what was flushed made safe from a power cut. A slow disk never delays play.
    pub fn sync_soon(&mut self) {
        let path = self.path.clone();
        let syncer = self.syncer.get_or_insert_with(|| {
            let (sender, requests) = sync_channel(1);
            std::thread::spawn(move || {
                let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
                // Its own handle, since a copy of ours would hold the lock after we let go.
                let file = File::options().append(true).open(&path);
                requests.iter().for_each(|()| _ = file.as_ref().map(File::sync_data));
            });
            sender
        });
        let _ = syncer.try_send(());
    }

    pub fn remove(self) -> io::Result<()> {
        fs::remove_file(&self.path)
    }
}

fn whole_lines_length(file: &mut File) -> io::Result<u64> {
    let start = file.metadata()?.len().saturating_sub(LONGEST_LINE as u64);
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(LONGEST_LINE as u64).read_to_end(&mut tail)?;
    Ok(start + tail.iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline as u64 + 1))
}
