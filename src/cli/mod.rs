//! The command line: starting games, and the tool commands.

mod args;
mod flags;
mod ogi;
mod old_maid;
mod play;
mod poker;
mod terminal;
mod tool;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::play::Launcher;
use self::tool::{Failure, Outcome};
use crate::name::Name;
use crate::ui::{Entry, Surroundings, narrate};

/// Runs the `parlor` program on this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let (status, message) = match dispatch(Cli::parse()) {
        Ok(()) => (0, None),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Io(error)) => (1, Some(error.to_string())),
        Err(Failure::Data(cause)) => (1, Some(cause)),
        Err(Failure::Usage(cause)) => (2, Some(cause)),
        Err(Failure::Interrupted) => (130, None),
    };
    if let Some(message) = message {
        let _ = writeln!(io::stderr(), "parlor: {message}");
    }
    ExitCode::from(status)
}

fn dispatch(Cli { command, game, display }: Cli) -> Outcome {
    let launcher = Launcher { display, game };
    match command {
        None => launcher.menu(),
        Some(Command::OldMaid(args)) => old_maid::run(args, launcher),
        Some(Command::Poker(args)) => poker::run(args, launcher),
        Some(Command::Ogi(args)) => ogi::run(*args, launcher),
        Some(Command::Resume) => {
            launcher.refuse_game_flags().and_then(|()| launcher.launch(Entry::Resume))
        }
        Some(Command::Stats { json }) => statistics(json, &launcher),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}

fn statistics(json: bool, launcher: &Launcher) -> Outcome {
    launcher.refuse_game_flags()?;
    let Surroundings { home, look, trouble: settings_trouble, .. } = launcher.surroundings();
    let (records, trouble) = home.records();
    for trouble in settings_trouble.iter().chain(&trouble) {
        writeln!(io::stderr(), "parlor: {}", narrate::trouble(trouble, look.text))?;
    }
    let mut lines = narrate::statistics(&records, Name::WIDEST, look.text);
    lines.extend((!records.is_empty()).then(|| look.text.statistics_note()));
    tool::print(json, &serde_json::json!({ "records": records }), || {
        vec![look.drawable(&lines.join("\n")).into_owned()]
    })
}
