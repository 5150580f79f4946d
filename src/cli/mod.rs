//! The command line: starting games, and the tool commands.

mod args;
mod flags;
mod games;
#[cfg(feature = "host")]
pub mod host;
mod ogi;
mod old_maid;
mod play;
mod poker;
mod statistics;
mod terminal;
mod today;
mod tool;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::play::Launcher;
use self::tool::Outcome;

/// Runs the `parlor` program on this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    ExitCode::from(tool::conclude(dispatch(Cli::parse()), &mut io::stderr()))
}

fn dispatch(Cli { command, game, display }: Cli) -> Outcome {
    let mut launcher = Launcher::new(display, game);
    let Some(command) = command else { return launcher.menu() };
    if command.refuses_game_flags() {
        launcher.refuse_game_flags()?;
    }
    match command {
        Command::OldMaid(args) => old_maid::run(args, launcher),
        Command::Poker(args) => poker::run(args, launcher),
        Command::Ogi(args) => ogi::run(*args, launcher),
        Command::Today { args, player } => {
            launcher.profile = player;
            args.run(&launcher)
        }
        Command::Resume { id } => games::resume(id.as_deref(), &launcher),
        Command::Games(args) => games::run(args, &launcher),
        Command::Stats(args) => args.run(&launcher),
        #[cfg(feature = "host")]
        Command::Host(args) => host::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "parlor", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
