//! Chooses a front end, and starts it where the arguments say.

use std::io::{self, IsTerminal, Write};

use super::flags::{DisplayArgs, GameArgs};
use super::terminal::{self, OwnTerminal};
use super::tool::{Failure, Outcome};
use crate::name::Name;
use crate::random::Seed;
use crate::room::WallClock;
use crate::store::game_options::GameOptions;
use crate::store::settings::Settings;
use crate::store::{FileError, GameKind, Home};
use crate::study::finish_solves;
use crate::ui::line::{self, Streams};
use crate::ui::{
    DisplayOptions, ExitReport, Overrides, StartAt, TerminalFeatures, UiContext, Visiting, screen,
};

/// The flags that came before the command, and those that may come anywhere.
pub struct Launcher {
    display_args: DisplayArgs,
    game: GameArgs,
    /// Set by the commands that have a flag for it.
    pub profile: Option<Name>,
}

impl GameArgs {
    fn or(self, other: &Self) -> Self {
        Self {
            level: self.level.or(other.level),
            players: self.players.or(other.players.clone()),
            seed: self.seed.or(other.seed),
        }
    }

    pub fn apply(self, options: &mut GameOptions) {
        options.seed = self.seed.map(Seed);
        if let Some(level) = self.level {
            options.levels = [level; 3];
            options.rung = None;
        }
        if let Some(names) = self.players {
            options.players = names.0;
        }
    }
}

/// Where a command's player sits: at this process's own terminal, or at the far end of a connection.
pub trait CommandIo {
    fn context(&self) -> UiContext;

    fn streams(&self) -> Streams;

    fn launch(&self, start: StartAt) -> Outcome;

    fn say(&self, text: &str) -> Outcome {
        Ok(writeln!(self.streams().output, "{text}")?)
    }

    /// Names `file_errors` on stderr, after any with the settings.
    fn warn(&self, file_errors: &[FileError], context: &mut UiContext) -> io::Result<()> {
        context.warn_of_all(file_errors);
        for warning in context.take_warnings() {
            writeln!(self.streams().errors, "parlor: {warning}")?;
        }
        Ok(())
    }

    /// Says what a front end has left to say.
    fn report(&self, report: ExitReport) -> Outcome {
        for warning in report.warnings {
            writeln!(self.streams().errors, "parlor: {warning}")?;
        }
        if let Some(farewell) = report.farewell {
            self.say(&farewell)?;
        }
        if report.has_failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

impl DisplayArgs {
    /// The stored settings, under these flags.
    pub fn resolve(self, stored: Settings, device: TerminalFeatures) -> DisplayOptions {
        let Self { lang, speed, color, ascii, screen_reader, .. } = self;
        DisplayOptions::new(
            Overrides { lang, speed, color, ascii, screen_reader }.onto(stored),
            device,
        )
    }

    /// Given that there is a terminal.
    pub fn wants_the_full_screen(self, display: &DisplayOptions) -> bool {
        !self.plain && !display.is_spoken() && !display.device.is_dumb
    }
}

/// A game named in a command starts from the defaults, not from the menu's last options, so that
/// a script always gets the same one. `apply_flags` applies that game's own flags.
pub fn start_for(
    mut options: GameOptions,
    args: GameArgs,
    apply_flags: impl FnOnce(&mut GameOptions) -> Outcome,
) -> Outcome<StartAt> {
    let has_level = args.level.is_some();
    args.apply(&mut options);
    let most = options.most_humans();
    if options.players.len() > most {
        return Err(Failure::Usage(format!("--players takes 1 to {most} names in this game")));
    }
    options.fit();
    apply_flags(&mut options)?;
    let has_rung = options.rung.is_some();
    if has_level && has_rung {
        return Err(Failure::Usage("--rung takes the place of --level; give one of them".into()));
    }
    let is_ready = has_level || has_rung || !options.needs_a_level();
    let start = if is_ready { StartAt::Play } else { StartAt::GameMenu };
    Ok(start(Box::new(options)))
}

impl CommandIo for Launcher {
    fn context(&self) -> UiContext {
        let device = terminal::features();
        let display = |stored| self.display_args.resolve(stored, device);
        let mut context =
            UiContext::new(Home::find(), display, WallClock::started(), Visiting::default());
        context.profile.clone_from(&self.profile);
        context
    }

    fn streams(&self) -> Streams {
        Streams {
            input: Box::new(io::stdin()),
            output: Box::new(io::stdout()),
            errors: Box::new(io::stderr()),
            attended: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    fn launch(&self, start: StartAt) -> Outcome {
        let context = self.context();
        let home = context.home.clone();
        let outcome = self.run_front_end(start, context);
        finish_solves();
        home.finish_trying();
        outcome
    }
}

impl Launcher {
    pub fn new(display_args: DisplayArgs, game: GameArgs) -> Self {
        Self { display_args, game, profile: None }
    }

    fn run_front_end(&self, start: StartAt, context: UiContext) -> Outcome {
        let streams = self.streams();
        if streams.attended && self.display_args.wants_the_full_screen(&context.display) {
            let mut terminal = OwnTerminal::enter(context.clock.clone())?;
            let report = screen::run(start, context, &mut terminal);
            terminal.leave()?;
            return self.report(report?);
        }
        #[cfg(unix)]
        if streams.attended {
            terminal::signals::stop_the_clock_when_suspended(context.clock.clone())?;
        }
        self.report(line::run(start, context, streams)?)
    }

    pub fn refuse_game_flags(&self) -> Outcome {
        match self.game {
            GameArgs { level: None, players: None, seed: None } => Ok(()),
            _ => Err(Failure::Usage("--level, --players and --seed do not go before this command; its --help lists its own flags".into())),
        }
    }

    pub fn menu(&self) -> Outcome {
        let game = self.game.clone();
        self.launch(StartAt::Menu(Box::new(|options| game.apply(options))))
    }

    pub fn play(
        &self,
        game: GameKind,
        args: GameArgs,
        apply_flags: impl FnOnce(&mut GameOptions) -> Outcome,
    ) -> Outcome {
        self.launch(start_for(
            self.context().default_options(game),
            args.or(&self.game),
            apply_flags,
        )?)
    }
}
