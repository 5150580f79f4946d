//! `poker replay`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::tool::{Failure, Outcome};
use crate::input::{self, shown_path};
use crate::poker::history::{self, Amount, Sections, replay};

#[derive(clap::Args)]
pub struct Replay {
    /// .phh or .phhs files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each hand
    #[arg(long)]
    json: bool,
}

struct Printer<W> {
    out: W,
    json: bool,
    first_error: Option<String>,
    errors: usize,
}

impl Replay {
    /// A bad hand or file does not stop the rest.
    pub fn run(self) -> Outcome {
        let mut printer = Printer {
            out: BufWriter::new(io::stdout().lock()),
            json: self.json,
            first_error: None,
            errors: 0,
        };
        self.files.iter().try_for_each(|path| printer.file(path))?;
        printer.out.flush()?;
        match (printer.first_error, printer.errors) {
            (None, _) => Ok(()),
            (Some(error), 1) => Err(Failure::Data(error)),
            (Some(error), errors) => {
                Err(Failure::Data(format!("{error} (and {} more errors)", errors - 1)))
            }
        }
    }
}

impl<W: Write> Printer<W> {
    fn file(&mut self, path: &Path) -> io::Result<()> {
        let file = shown_path(path);
        let mut sections = match input::open(path) {
            Ok(lines) => Sections::new(lines).peekable(),
            Err(error) => return self.error(format!("{file}: {error}")),
        };
        if sections.peek().is_none() {
            return self.error(format!("{file}: there is no hand in it"));
        }
        sections.try_for_each(|section| match section {
            Ok(section) => {
                let place = || {
                    section.name().map_or_else(
                        || file.clone(),
                        |name| format!("{file} [{}]", name.escape_debug()),
                    )
                };
                match replay(&section) {
                    Ok(outcome) if self.json => serde_json::to_writer(&mut self.out, &outcome)
                        .map_err(io::Error::from)
                        .and_then(|()| writeln!(self.out)),
                    Ok(outcome) => writeln!(self.out, "{}: {}", place(), describe(outcome)),
                    Err(cause) => self.error(format!(
                        "{}, from line {}: {cause}",
                        place(),
                        section.first_line
                    )),
                }
            }
            Err(error) => self.error(format!("{file}: {error}")),
        })
    }

    fn error(&mut self, error: String) -> io::Result<()> {
        if self.json {
            writeln!(self.out, "{}", json!({"error": error}))
        } else {
            writeln!(self.out, "{error}")
        }?;
        self.errors += 1;
        self.first_error.get_or_insert(error);
        Ok(())
    }
}

fn describe(outcome: history::Outcome) -> String {
    match outcome {
        history::Outcome::Finished { finishing_stacks, nets, rake } => {
            let shown = |(stack, net): (Option<Amount>, Amount)| match stack {
                Some(stack) => stack.to_string(),
                None => format!("unknown({net:+})"),
            };
            let stacks: Vec<_> = finishing_stacks.into_iter().zip(nets).map(shown).collect();
            let rake = rake.map(|rake| format!(", after a rake of {rake}")).unwrap_or_default();
            format!("finishing stacks {}{rake}", stacks.join(" "))
        }
        history::Outcome::Unfinished {
            to_act: Some(player),
            call: Some(call),
            min_raise_to,
            max_raise_to,
        } => {
            let raise = match (min_raise_to, max_raise_to) {
                (Some(least), Some(most)) => format!("may raise to between {least} and {most}"),
                (Some(least), None) => format!("may raise to {least} or more"),
                (None, _) => "may not raise".into(),
            };
            format!("{player} to act, with {call} to call, and {raise}")
        }
        history::Outcome::Unfinished { .. } => "waiting for cards to be dealt or shown".into(),
    }
}
