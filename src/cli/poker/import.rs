//! `poker import`: its page on a terminal, and else one import whose report is printed.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::rake::RakeFlags;
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{Failure, Outcome, ToolFlags, interruption, print, progress};
use crate::poker::history::{HandErrorKind, bytes_in};
use crate::store::imports::ImportRequest;
use crate::study::{ImportReport, RealHands, Skip, import_hands};
use crate::ui::narrate::tracker as words;
use crate::ui::text::Text;
use crate::ui::{StartAt, UiContext};

pub const NOTHING_IMPORTED: &str = "no hand has been imported; try `parlor poker import FOLDER`";

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Files, folders or zips of PokerStars', GGPoker's or PHH histories
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// Whose hands [default: the one whose cards are dealt face up]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Remove the hands that were imported from these paths, which are left as they are
    #[arg(long)]
    remove: bool,
    #[command(flatten)]
    rake: RakeFlags,
    #[command(flatten)]
    work: ToolFlags,
}

impl ImportArgs {
    pub fn run(self, launcher: &Launcher) -> Outcome {
        self.work.start_threads()?;
        let mut context = launcher.context();
        let request =
            ImportRequest { paths: self.files, player: self.player, rake: self.rake.rake() };
        if self.remove {
            return remove(request, self.work.json, &context);
        } else if !self.work.json && launcher.streams().attended {
            return launcher.launch(StartAt::Import(request));
        }
        let (interrupted, bar) = (interruption()?, progress(bytes_in(&request.paths)));
        let report =
            import_hands(&context.home, request, &interrupted, |bytes| bar.inc(bytes as u64));
        drop(bar);
        let report = report.map_err(|it| Failure::Data(context.describe(&it)))?;
        launcher.warn(&report.file_errors, &mut context)?;
        print(self.work.json, &as_json(&report), || for_a_person(&report))?;
        let unreadable =
            report.skipped.iter().find(|it| it.error.kind == HandErrorKind::Unreadable);
        match unreadable {
            _ if interrupted.load(Relaxed) => Err(Failure::Interrupted),
            Some(Skip { file, error, .. }) => Err(Failure::Data(format!("{file}: {error}"))),
            None if report.imported + report.duplicates == 0 => {
                Err(Failure::data("no hand could be imported"))
            }
            None => Ok(()),
        }
    }
}

/// It takes each import that has no other paths.
fn remove(request: ImportRequest, as_json: bool, context: &UiContext) -> Outcome {
    let (imports, request) = (context.home.imports(), request.with_whole_paths());
    let (named, others): (Vec<_>, Vec<_>) = imports.all().0.into_iter().partition(|it| {
        it.request.paths.iter().all(|path| request.paths.contains(path))
            && (request.player.is_none() || request.player == it.request.player)
    });
    if named.is_empty() {
        let known = others.iter().map(|it| format!("\n  {}", words::paths(&it.request.paths)));
        let known = known.reduce(|all, next| all + &next).unwrap_or(" none".into());
        return Err(Failure::Data(format!(
            "no import has just those paths; the imports are:{known}"
        )));
    }
    let count = || RealHands::imported(&context.home).0.count();
    let before = count();
    let removed =
        imports.lock().and_then(|lock| named.iter().try_for_each(|it| imports.remove(it, &lock)));
    removed.map_err(|it| Failure::Data(context.describe(&it)))?;
    let hands = before.saturating_sub(count());
    print(as_json, &json!({"removed": hands}), || vec![format!("Hands removed: {hands}.")])
}

fn as_json(report: &ImportReport) -> serde_json::Value {
    let skip = |Skip { file, hand, error }: &Skip| {
        let (hand, line) = hand.unzip();
        json!({"source": file, "hand": hand, "line": line, "cause": error.cause})
    };
    let skipped: Vec<_> = report.skipped.iter().map(skip).collect();
    json!({"imported": report.imported, "duplicates": report.duplicates, "skipped": skipped})
}

fn for_a_person(report: &ImportReport) -> Vec<String> {
    let text = Text::English;
    let mut lines = words::import_outcome(report, text);
    for (count, first) in report.skips_by_kind() {
        let (kind, place) = (text.skip_kind(first.error.kind), words::place_of(first, text));
        lines.push(format!("{kind}: {count}. The first is {place}: {}.", first.error));
    }
    if report.imported + report.duplicates > 0 {
        lines.push("`parlor poker tracker` shows your results and leaks.".into());
    }
    lines
}
