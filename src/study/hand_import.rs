//! Adds the hands in a player's histories to those that are kept.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use crate::poker::history::{
    CoachedHand, Extent, Found, FoundHand, HandError, HandErrorKind, HistoryOwner, UnreadFile,
    hands_in,
};
use crate::poker::table_setup::TableRake;
use crate::poker::tracking::HandEntry;
use crate::store::imports::{BATCH, BatchFile, Import, ImportRequest};
use crate::store::{FileError, FileProblem, Home};

/// So much text is read before the threads share it out.
const BYTES_AT_A_TIME: usize = 1 << 20;

/// A hand that was left out, or a file.
#[derive(Clone, Debug)]
pub struct Skip {
    pub file: String,
    /// Its number and its first line. None for a whole file.
    pub hand: Option<(u64, usize)>,
    pub error: HandError,
}

#[derive(Debug, Default)]
pub struct ImportReport {
    pub imported: usize,
    pub duplicates: usize,
    pub skipped: Vec<Skip>,
    pub was_stopped: bool,
    /// Of Parlor's own files.
    pub file_errors: Vec<FileError>,
}

impl ImportReport {
    /// For each kind of cause, the commonest first: how many were skipped, and the first of them.
    pub fn skips_by_kind(&self) -> Vec<(usize, &Skip)> {
        let mut kinds: Vec<(usize, &Skip)> = Vec::new();
        for skip in &self.skipped {
            match kinds.iter_mut().find(|(_, first)| first.error.kind == skip.error.kind) {
                Some((count, _)) => *count += 1,
                None => kinds.push((1, skip)),
            }
        }
        kinds.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        kinds
    }
}

/// `read` is told of each so many bytes. Whatever was read before a stop is kept.
pub fn import_hands(
    home: &Home,
    request: ImportRequest,
    stop: &AtomicBool,
    read: impl Fn(usize),
) -> Result<ImportReport, FileError> {
    let imports = home.imports();
    let lock = imports.lock()?;
    let (owner, mut hands) = HistoryOwner::of(request.player.clone(), hands_in(&request.paths));
    let mut importer = Importer::new(home, imports.import_for(request))?;
    importer.import.note_progress(false)?;
    while !importer.report.was_stopped {
        let (some, bytes) = next_few(&mut hands);
        if some.is_empty() {
            break;
        }
        let rake = importer.import.request.rake;
        let entries: Vec<_> = some.into_par_iter().map(|it| entry_for(it, &owner, rake)).collect();
        entries.into_iter().try_for_each(|entry| importer.add(entry))?;
        importer.report.was_stopped = stop.load(Relaxed);
        read(bytes);
    }
    importer.write_a_batch()?;
    if importer.next_batch == 0 && !importer.report.was_stopped {
        imports.remove(&importer.import, &lock)?;
    } else {
        importer.import.note_progress(!importer.report.was_stopped)?;
    }
    Ok(importer.report)
}

fn next_few(hands: &mut impl Iterator<Item = Found>) -> (Vec<Found>, usize) {
    let (mut few, mut bytes) = (Vec::new(), 0);
    while bytes < BYTES_AT_A_TIME
        && let Some(found) = hands.next()
    {
        bytes += found.as_ref().map_or(0, |found| found.text.bytes());
        few.push(found);
    }
    (few, bytes)
}

fn entry_for(
    found: Found,
    owner: &HistoryOwner,
    rake: Option<TableRake>,
) -> Result<HandEntry, Skip> {
    let FoundHand { file, number, text } =
        found.map_err(|UnreadFile { file, cause }| Skip { file, hand: None, error: cause })?;
    let entry = || {
        let coached = CoachedHand::new(text.read(Extent::Whole)?, rake)?;
        let seat = owner.seat_in(&coached).map_err(|cause| HandErrorKind::NotOwn.because(cause))?;
        let kind = match coached.knows_the_cards_of(seat) {
            true => HandErrorKind::Invalid,
            false => HandErrorKind::NotOwn,
        };
        HandEntry::of(&coached, seat, number).map_err(|cause| kind.because(cause))
    };
    entry().map_err(|error| Skip { file, hand: Some((number, text.first_line())), error })
}

/// The hands of a damaged batch may come in again. One that may yet be read stops the import.
fn keys_in(import: &Import, damaged: &mut Vec<FileError>) -> Result<Vec<u64>, FileError> {
    let keys_of = |batch: &BatchFile| -> Result<Vec<_>, FileError> {
        Ok(batch.summaries()?.summaries.iter().map(|it| it.key).collect())
    };
    let mut all = Vec::new();
    for keys in import.batches()?.par_iter().map(keys_of).collect::<Vec<_>>() {
        match keys {
            Ok(keys) => all.extend(keys),
            Err(it) if matches!(it.problem, FileProblem::Damaged { .. }) => damaged.push(it),
            Err(file_error) => return Err(file_error),
        }
    }
    Ok(all)
}

struct Importer {
    import: Import,
    next_batch: u32,
    own_keys: HashSet<u64>,
    /// A hand that another import has is kept here too, so that it outlasts that import's removal.
    other_keys: HashSet<u64>,
    waiting: Vec<HandEntry>,
    report: ImportReport,
}

impl Importer {
    fn new(home: &Home, import: Import) -> Result<Self, FileError> {
        let (all, mut file_errors) = home.imports().all();
        let (mut own_keys, mut other_keys) = (HashSet::new(), HashSet::new());
        for stored in &all {
            let known = if stored.is(&import) { &mut own_keys } else { &mut other_keys };
            known.extend(keys_in(stored, &mut file_errors)?);
        }
        Ok(Self {
            next_batch: import.batches()?.last().map_or(0, |last| last.number.saturating_add(1)),
            import,
            own_keys,
            other_keys,
            waiting: Vec::new(),
            report: ImportReport { file_errors, ..ImportReport::default() },
        })
    }

    fn add(&mut self, entry: Result<HandEntry, Skip>) -> Result<(), FileError> {
        match entry {
            Ok(entry) if self.own_keys.insert(entry.summary.key) => {
                if self.other_keys.contains(&entry.summary.key) {
                    self.report.duplicates += 1;
                } else {
                    self.report.imported += 1;
                }
                self.waiting.push(entry);
            }
            Ok(_) => self.report.duplicates += 1,
            Err(skip) => self.report.skipped.push(skip),
        }
        if self.waiting.len() == BATCH { self.write_a_batch() } else { Ok(()) }
    }

    fn write_a_batch(&mut self) -> Result<(), FileError> {
        if !self.waiting.is_empty() {
            self.import.batch(self.next_batch).write(std::mem::take(&mut self.waiting))?;
            self.next_batch += 1;
        }
        Ok(())
    }
}
