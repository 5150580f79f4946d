//! A locked file of lines that are only ever added to, so that a crash can tear at most the last.
//!
//! Lines wait in memory while the disk refuses them, and a file that is taken away is put back.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use file_id::{FileId, get_file_id};

use super::FileProblem;
use super::disk_thread::{self, Syncer};
use super::files::{remove_if_present, sync_name, whole_lines_length};
use super::partial::PartialFile;
use crate::file_lock;

pub struct SaveFile {
    path: PathBuf,
    /// None until the disk has taken the first line.
    handle: Option<Arc<File>>,
    /// It is taken by the path, since on some file systems it changes when a file is given its name.
    id: Option<FileId>,
    /// How many of the file's bytes are whole lines.
    written: u64,
    /// Those lines again, unless they are very many, in case another program cuts the file short.
    copy: Option<Vec<u8>>,
    pending: Vec<u8>,
    /// Why a line was lost. Those after it would make no sense, so they are dropped too.
    loss: Option<io::Error>,
    /// Whether the file may be made again only with every line.
    is_withdrawn: bool,
}

impl SaveFile {
    const MOST_PENDING: usize = 32 << 20;
    const MOST_COPIED: u64 = 4 << 20;

    /// The file is made by the first write.
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            handle: None,
            id: None,
            written: 0,
            copy: None,
            pending: Vec::new(),
            loss: None,
            is_withdrawn: false,
        }
    }

    pub fn open(path: &Path) -> Result<Self, FileProblem> {
        let id = get_file_id(path)?;
        let file = File::options().read(true).write(true).open(path);
        let file = file.map_err(|error| refusal_to_open(path, error))?;
        // If the path has come to name another file, whoever held the lock has replaced ours.
        if !file_lock::take(&file) || get_file_id(path)? != id {
            return Err(FileProblem::InUse);
        }
        let mut save_file = Self::new(path.to_owned());
        save_file.written = whole_lines_length(&file)?;
        (save_file.handle, save_file.id) = (Some(Arc::new(file)), Some(id));
        save_file.take_copy();
        Ok(save_file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> Option<&File> {
        self.handle.as_deref()
    }

    pub fn length(&self) -> u64 {
        self.written + self.pending.len() as u64
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Every whole line, written or not.
    pub fn reader(&self) -> impl BufRead + Send {
        let written: Box<dyn Read + Send> = match &self.copy {
            Some(copy) => Box::new(copy.as_slice()),
            None => Box::new(self.on_disk()),
        };
        BufReader::with_capacity(64 << 10, written.chain(self.pending.as_slice()))
    }

    fn on_disk(&self) -> WrittenLines<'_> {
        WrittenLines { file: self.file(), position: 0, end: self.written }
    }

    fn take_copy(&mut self) {
        let mut copy = Vec::new();
        let is_copied =
            self.written <= Self::MOST_COPIED && self.on_disk().read_to_end(&mut copy).is_ok();
        self.copy = is_copied.then_some(copy);
    }

    /// Whether another program has removed lines that only the file had.
    pub fn has_lost_lines(&self) -> bool {
        self.copy.is_none() && self.is_cut_short()
    }

    fn is_cut_short(&self) -> bool {
        self.file().is_some_and(|file| file.metadata().is_ok_and(|file| file.len() < self.written))
    }

    pub fn add(&mut self, line: &[u8]) {
        if self.pending.len() > Self::MOST_PENDING {
            self.lose_line(ErrorKind::StorageFull.into());
        }
        if self.loss.is_none() {
            self.pending.extend_from_slice(line);
        }
    }

    pub fn lose_line(&mut self, cause: io::Error) {
        self.loss.get_or_insert(cause);
    }

    /// Fails if a line was ever lost.
    pub fn check_complete(&self) -> io::Result<()> {
        match &self.loss {
            Some(cause) => Err(io::Error::new(cause.kind(), cause.to_string())),
            None => Ok(()),
        }
    }

    /// Sees to it that the file at the path has every line.
    pub fn write(&mut self) -> io::Result<()> {
        if self.is_withdrawn {
            self.check_complete()?;
        }
        match self.file() {
            Some(file) if self.is_in_place() && !self.is_cut_short() => {
                self.append_pending(file)?;
                self.written = self.length();
                if self.written > Self::MOST_COPIED {
                    self.copy = None;
                }
                if let Some(copy) = &mut self.copy {
                    copy.extend(&self.pending);
                }
                self.pending.clear();
                Ok(())
            }
            _ => self.write_afresh(),
        }
    }

    /// One byte is changed either wholly or not at all, whenever a crash comes.
    pub fn overwrite_byte(&mut self, offset: u64, byte: u8) -> io::Result<()> {
        let Some(mut file) = self.file() else { return Ok(()) };
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(&[byte])
    }

    /// Goes on in `partial`, which stands for every line so far.
    pub fn replace_with(&mut self, partial: PartialFile) -> io::Result<()> {
        self.move_into(partial)?;
        self.loss = None;
        Ok(())
    }

    /// Has what is written made safe from a power cut.
    pub fn sync(&self, syncer: &Syncer) {
        let Some(handle) = self.handle.as_ref().map(Arc::downgrade) else { return };
        let path = self.path.clone();
        // While it waits it must not keep the file open, and so locked.
        syncer.request(move || {
            let Some(handle) = handle.upgrade() else { return Ok(()) };
            handle.sync_data()?;
            sync_name(&path)
        });
    }

    pub fn remove(&mut self) -> io::Result<()> {
        remove_if_present(&self.path)
    }

    /// Removes the file, and keeps its lines for a write that can take them all.
    pub fn withdraw(&mut self) -> io::Result<()> {
        self.is_withdrawn = true;
        self.remove()
    }

    fn is_in_place(&self) -> bool {
        get_file_id(&self.path).is_ok_and(|id| Some(id) == self.id)
    }

    fn append_pending(&self, mut file: &File) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        if file.metadata()?.len() > self.written {
            file.set_len(self.written)?;
        }
        file.seek(SeekFrom::Start(self.written))?;
        file.write_all(&self.pending)
    }

    fn write_afresh(&mut self) -> io::Result<()> {
        let mut partial = PartialFile::create(&self.path)?;
        io::copy(&mut self.reader(), &mut partial.file)?;
        self.move_into(partial)
    }

    fn move_into(&mut self, partial: PartialFile) -> io::Result<()> {
        if !self.is_in_place() && File::open(&self.path).is_ok_and(|file| file_lock::is_held(&file))
        {
            return Err(io::Error::other("another copy of the program has taken it over"));
        }
        // What was safe from a power cut must stay so. A new game has nothing to lose yet.
        if self.handle.is_some() {
            partial.file.sync_data()?;
        }
        let length = partial.file.metadata()?.len();
        let handle = partial.finish()?;
        self.id = get_file_id(&self.path).ok();
        if let Some(old) = self.handle.replace(Arc::new(handle)) {
            // Closing it frees its space, which is slow if it is large.
            disk_thread::in_background(move || drop(old));
        }
        self.written = length;
        self.pending = Vec::new();
        self.take_copy();
        Ok(())
    }
}

/// A sync that is under way shares the handle, and would otherwise keep the lock until it is done.
#[cfg(not(windows))]
impl Drop for SaveFile {
    fn drop(&mut self) {
        if let Some(file) = self.file() {
            let _ = file.unlock();
        }
    }
}

fn refusal_to_open(path: &Path, error: io::Error) -> FileProblem {
    let is_forbidden =
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem);
    if is_forbidden && path.is_file() && File::open(path).is_ok() {
        FileProblem::ReadOnly
    } else {
        error.into()
    }
}

fn cut_short() -> io::Error {
    io::Error::other("another program has cut it short")
}

/// Reads the written lines, wherever else the file's cursor has been.
struct WrittenLines<'a> {
    file: Option<&'a File>,
    position: u64,
    end: u64,
}

impl Read for WrittenLines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(mut file) = self.file else { return Ok(0) };
        file.seek(SeekFrom::Start(self.position))?;
        let count = file.take(self.end - self.position).read(buffer)?;
        if count == 0 && !buffer.is_empty() && self.position < self.end {
            return Err(cut_short());
        }
        self.position += count as u64;
        Ok(count)
    }
}
