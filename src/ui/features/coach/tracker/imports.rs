//! The page that imports hands, and lists, continues and removes the imports so far.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::input::typed_path;
use crate::poker::history::{HandErrorKind, bytes_in};
use crate::store::FileError;
use crate::store::imports::{Import, ImportRequest};
use crate::study::{ImportReport, Skip, import_hands};
use crate::task::Task;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome};
use crate::ui::key::Key;
use crate::ui::layout::width;
use crate::ui::narrate::tracker as words;
use crate::ui::page::{Block, Page, Table, Tone};
use crate::ui::text::Text;

const PATH_COLUMNS: usize = 50;
const REDRAW: Duration = Duration::from_millis(100);

#[derive(Default)]
struct ImportProgress {
    bytes_read: AtomicU64,
    bytes: AtomicU64,
    is_stopped: AtomicBool,
}

/// Dropping it stops the import, which keeps what it has read.
struct RunningImport {
    task: Task<Result<ImportReport, FileError>>,
    progress: Arc<ImportProgress>,
}

impl Drop for RunningImport {
    fn drop(&mut self) {
        self.progress.is_stopped.store(true, Relaxed);
    }
}

pub struct ImportsPage {
    /// Each with the number of its hands.
    imports: Vec<(Import, usize)>,
    running: Option<RunningImport>,
    report: Option<ImportReport>,
    selected: usize,
    tracker: fn(&UiContext) -> Next,
}

#[derive(Clone)]
pub enum Command {
    Tracker,
    Import(String),
    ReadAgain,
    Remove,
    Stop,
}

impl ImportsPage {
    /// `tracker` opens the page to which it leads.
    pub fn new(tracker: fn(&UiContext) -> Next, context: &mut UiContext) -> Self {
        let mut page =
            Self { imports: Vec::new(), running: None, report: None, selected: 0, tracker };
        page.list(context);
        page
    }

    pub fn start(&mut self, request: ImportRequest, context: &UiContext) {
        let (home, progress) = (context.home.clone(), Arc::new(ImportProgress::default()));
        let told = Arc::clone(&progress);
        let task = Task::spawn(&context.waker, move |_| {
            told.bytes.store(bytes_in(&request.paths), Relaxed);
            let read = |bytes| _ = told.bytes_read.fetch_add(bytes as u64, Relaxed);
            import_hands(&home, request, &told.is_stopped, read)
        });
        (self.running, self.report) = (Some(RunningImport { task, progress }), None);
    }

    fn list(&mut self, context: &mut UiContext) {
        let (imports, file_errors) = context.home.imports().all();
        context.warn_of_all(&file_errors);
        self.imports = imports.into_iter().map(|it| (it.clone(), it.hand_count())).collect();
        self.selected = 0;
    }

    fn remove(&mut self, context: &mut UiContext) -> Outcome {
        let imports = context.home.imports();
        let removed =
            imports.lock().and_then(|lock| imports.remove(&self.imports[self.selected].0, &lock));
        self.report = None;
        self.list(context);
        match removed {
            Ok(()) => Outcome::say(context.text().import_removed()),
            Err(file_error) => Outcome::refuse(context.describe(&file_error)),
        }
    }

    fn table(&self, text: Text) -> Table<'_> {
        let row = |(import, count): &(Import, usize)| {
            let state = if import.is_complete { String::new() } else { text.import_unfinished() };
            vec![end_of(&words::paths(&import.request.paths)), count.to_string(), state]
        };
        Table::new(&text.imports_heading(), "<><", self.imports.iter().map(row))
            .selecting(self.selected)
    }
}

/// The end of a long path tells most.
fn end_of(path: &str) -> String {
    let mut ends = path.char_indices().map(|(at, _)| &path[at..]);
    let end = ends
        .find(|end| end.len() < 4 * PATH_COLUMNS && width(end) < PATH_COLUMNS)
        .unwrap_or_default();
    if end == path { path.into() } else { format!("…{end}") }
}

fn report_blocks<'a>(report: &ImportReport, text: Text) -> Vec<Block<'a>> {
    let lines = words::import_outcome(report, text).into_iter();
    let mut blocks: Vec<_> = lines.map(|line| Block::text(line, Tone::Strong)).collect();
    let row = |(count, first): (usize, &Skip)| {
        vec![
            text.skip_kind(first.error.kind),
            count.to_string(),
            end_of(&words::place_of(first, text)),
        ]
    };
    if !report.skipped.is_empty() {
        blocks.push(Block::Table(Table::new(
            &text.skips_heading(),
            "<><",
            report.skips_by_kind().into_iter().map(row),
        )));
    }
    // What the system said of a file, or what is wrong with a hand, is more than its kind tells.
    let unexplained = report
        .skipped
        .iter()
        .find(|it| matches!(it.error.kind, HandErrorKind::Invalid | HandErrorKind::Unreadable));
    blocks.extend(unexplained.map(|it| {
        Block::text(text.labelled(text.skip_kind(it.error.kind), &it.error), Tone::Faint)
    }));
    blocks
}

impl Feature for ImportsPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.running.is_some() {
            return vec![
                Binding::new(Command::Stop, text.key_stop_review())
                    .key('s')
                    .words(["stop", "停止"]),
            ];
        }
        let import = Binding::with_text(Command::Import, text.key_import()).key('i');
        let import =
            import.words(["import", "取り込み"]).asking(text.which_histories(), String::new());
        if self.imports.is_empty() {
            return vec![import.key(Key::Enter)];
        }
        let again = Binding::new(Command::ReadAgain, text.key_import_again()).key('r');
        let remove = Binding::new(Command::Remove, text.key_delete()).key('x');
        vec![
            Binding::new(Command::Tracker, text.key_tracker())
                .key(Key::Enter)
                .words(["tracker", "実戦"]),
            import,
            again.words(["again", "continue", "読み直す"]).for_a_row(),
            remove
                .words(["delete", "remove", "削除"])
                .for_a_row()
                .confirmed_by(text.remove_import()),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Tracker => return Outcome::Replace((self.tracker)(context)),
            Command::Import(typed) if typed.trim().is_empty() => {}
            Command::Import(typed) => {
                self.start(
                    ImportRequest { paths: vec![typed_path(&typed)], ..ImportRequest::default() },
                    context,
                );
            }
            Command::ReadAgain => {
                self.start(self.imports[self.selected].0.request.clone(), context)
            }
            Command::Remove => return self.remove(context),
            Command::Stop => {
                self.running.iter().for_each(|it| it.progress.is_stopped.store(true, Relaxed));
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        if let Some(RunningImport { progress, .. }) = &self.running {
            let share = progress.bytes_read.load(Relaxed) as f64
                / progress.bytes.load(Relaxed).max(1) as f64;
            let blocks =
                vec![Block::text(text.importing(), Tone::Plain), Block::Gauge(share.min(1.0))];
            return Page { progress: Some(share.min(1.0)), ..Page::new(text.imports(), blocks) };
        }
        let mut blocks = match &self.report {
            Some(report) => report_blocks(report, text),
            None => vec![Block::text(text.imports_pitch(), Tone::Plain)],
        };
        if !self.imports.is_empty() {
            blocks.extend([Block::Heading(text.imports_so_far()), Block::Table(self.table(text))]);
        }
        Page { help: Some(text.imports_pitch()), ..Page::new(text.imports(), blocks) }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let Some(outcome) = self.running.as_ref().and_then(|it| it.task.finished()) else {
            return Outcome::Stay;
        };
        self.running = None;
        self.list(context);
        match outcome {
            Ok(report) => {
                context.warn_of_all(&report.file_errors);
                self.report = Some(report);
                Outcome::Stay
            }
            Err(file_error) => Outcome::refuse(context.describe(&file_error)),
        }
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.running.as_ref().map(|_| REDRAW)
    }
}
