//! What the tool commands share: failures, output, threads, progress and Ctrl-C.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::values::number;
use crate::input::shown_path;
use crate::random::Seed;
use crate::ui::layout::table;
use crate::ui::text::cells;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Data(String),
    Io(io::Error),
    /// A front end has already given the cause.
    Reported,
    Interrupted,
}

impl Failure {
    /// For a flag whose valid values depend on the players.
    pub fn unless_within(flag: &str, value: usize, valid: RangeInclusive<usize>) -> Outcome {
        if valid.contains(&value) {
            return Ok(());
        }
        let (least, most) = valid.into_inner();
        Err(Self::Usage(format!(
            "with these players, the valid values of {flag} are {least} to {most}"
        )))
    }

    pub fn data(cause: impl ToString) -> Self {
        Self::Data(cause.to_string())
    }

    pub fn with_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Data(format!("{}: {cause}", shown_path(path)))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// Gives the cause of a failure, and returns the exit status.
pub fn conclude(outcome: Outcome, errors: &mut impl Write) -> u8 {
    let (status, message) = match outcome {
        Ok(()) => (0, None),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Io(error)) => (1, Some(error.to_string())),
        Err(Failure::Data(cause)) => (1, Some(cause)),
        Err(Failure::Usage(cause)) => (2, Some(cause)),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Interrupted) => (130, None),
    };
    if let Some(message) = message {
        let _ = writeln!(errors, "parlor: {message}");
    }
    status
}

/// The flags of a tool that can use every core.
#[derive(clap::Args, Clone, Copy)]
pub struct ToolFlags {
    /// How many threads to use [default: every core]
    #[arg(long, value_name = "N", value_parser = number(1..=256usize))]
    threads: Option<usize>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl ToolFlags {
    pub fn threads(self) -> usize {
        self.threads.unwrap_or_else(crate::cores)
    }

    pub fn start_threads(self) -> Outcome {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads())
            .build_global()
            .map_err(Failure::data)
    }
}

/// The flags of a tool that simulates. Its result does not depend on the thread count.
#[derive(clap::Args, Clone, Copy)]
pub struct SimFlags {
    /// The same seed gives the same result [default: a new one each run]
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    pub work: ToolFlags,
}

impl SimFlags {
    /// Starts the threads, and returns the seed.
    pub fn begin(self) -> Outcome<Seed> {
        self.work.start_threads().map(|()| self.seed.map_or_else(Seed::fresh, Seed))
    }
}

/// Prints `value` as one line of JSON, or else the lines for a person.
pub fn print(
    json: bool,
    value: &impl Serialize,
    for_a_person: impl FnOnce() -> Vec<String>,
) -> Outcome {
    let text = if json {
        serde_json::to_string(value).map_err(io::Error::from)?
    } else {
        for_a_person().join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A table under `heading`, whose cells are separated by `|`. `align` is as in [`table`].
pub fn tabulate(
    align: &str,
    heading: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Vec<String> {
    table(align, &[cells(heading)].into_iter().chain(rows).collect::<Vec<_>>())
}

/// A bar on stderr, drawn only if that is a terminal, and cleared when dropped.
pub fn progress(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:40}] {percent}% {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

/// A flag that Ctrl-C sets, instead of ending the program.
pub fn interruption() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&flag))?;
    Ok(flag)
}

/// To four decimals, which is more than an estimate is good for.
pub fn rounded(figure: f64) -> f64 {
    (figure * 1e4).round() / 1e4 + 0.0
}
