//! A shorter save being written in the background, while play goes on in the long one.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use super::disk_thread::DiskJob;
use super::partial::PartialFile;
use super::step_log::{NO_STEP, Progress, step_line, write_log};
use crate::Millis;

pub struct Condensing {
    job: DiskJob<PartialFile>,
    /// The lines played since it began.
    tail: Vec<u8>,
}

impl Condensing {
    /// The tail is on disk twice before the long save goes, so it must not grow without end.
    const LONGEST_TAIL: usize = 1 << 20;

    pub fn start<S: Serialize + Send + 'static>(
        path: &Path,
        header: &str,
        steps: Vec<(Millis, S)>,
        progress: Option<Progress>,
    ) -> Self {
        let path = path.to_owned();
        let header = header.to_owned();
        let job = DiskJob::start(move || {
            let partial = PartialFile::create(&path)?;
            let mut out = BufWriter::with_capacity(64 << 10, &partial.file);
            write_log(&mut out, &header, &steps)?;
            if let (Some((at, _)), Some(_)) = (steps.last(), progress) {
                out.write_all(&step_line(*at, &NO_STEP, progress)?)?;
            }
            out.into_inner()?.sync_data()?;
            Ok(partial)
        });
        Self { job, tail: Vec::new() }
    }

    pub fn add(&mut self, line: &[u8]) {
        self.tail.extend_from_slice(line);
    }

    /// The whole new save, if it is ready. Waits for it if play has run too far ahead.
    pub fn poll(&self) -> Option<io::Result<PartialFile>> {
        if self.tail.len() > Self::LONGEST_TAIL {
            return Some(self.wait());
        }
        self.job.poll().map(|written| self.with_tail(written?))
    }

    pub fn wait(&self) -> io::Result<PartialFile> {
        self.with_tail(self.job.wait()?)
    }

    fn with_tail(&self, mut partial: PartialFile) -> io::Result<PartialFile> {
        partial.file.write_all(&self.tail)?;
        Ok(partial)
    }
}
