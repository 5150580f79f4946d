//! Chooses a front end, and starts it where the arguments say.

use std::io::{self, IsTerminal, Write};

use super::flags::{DisplayArgs, GameArgs};
use super::terminal::OwnTerminal;
use super::tool::{Failure, Outcome};
use crate::name::Name;
use crate::random::Seed;
use crate::room::{Request, WallClock};
use crate::store::settings::{Seating, Settings};
use crate::store::{FileError, GameKind, Home};
use crate::ui::line::{self, Streams};
use crate::ui::screen::{self, Parting};
use crate::ui::{Device, Entry, Look, Overrides, Surroundings, Visiting};

/// The flags that came before the command, and those that may come anywhere.
pub struct Launcher {
    display: DisplayArgs,
    game: GameArgs,
    /// These two are set by the commands that have a flag for them.
    pub seating: Option<Seating>,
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

    pub fn apply(self, request: &mut Request) {
        request.seed = self.seed.map(Seed);
        if let Some(level) = self.level {
            request.choices.levels = [level; 3];
            request.choices.rung = None;
        }
        if let Some(names) = self.players {
            request.choices.players = names.0;
        }
    }
}

/// Where a command's player sits: at this process's own terminal, or at the far end of a connection.
pub trait CommandIo {
    fn surroundings(&self) -> Surroundings;

    fn streams(&self) -> Streams;

    fn launch(&self, entry: Entry) -> Outcome;

    fn say(&self, text: &str) -> Outcome {
        Ok(writeln!(self.streams().output, "{text}")?)
    }

    /// Names `troubles` on stderr, after any with the settings.
    fn warn(&self, file_errors: &[FileError], surroundings: &Surroundings) -> io::Result<()> {
        let Surroundings { visiting, look, .. } = surroundings;
        for file_error in surroundings.file_error.iter().chain(file_errors) {
            writeln!(
                self.streams().errors,
                "parlor: {}",
                visiting.file_error(file_error, look.text)
            )?;
        }
        Ok(())
    }

    /// Says what is left to say once the full screen has been put back.
    fn part(&self, parting: Parting) -> Outcome {
        for notice in parting.notices {
            writeln!(self.streams().errors, "parlor: {notice}")?;
        }
        if let Some(farewell) = parting.farewell {
            self.say(&farewell)?;
        }
        Failure::unless_fine(parting.ending)
    }
}

impl DisplayArgs {
    /// The stored settings, under these flags and `seating`.
    pub fn look(self, stored: Settings, seating: Option<Seating>, device: Device) -> Look {
        let Self { lang, speed, color, ascii, screen_reader, .. } = self;
        Look::new(
            Overrides { lang, speed, color, seating, ascii, screen_reader }.onto(stored),
            device,
        )
    }

    /// Given that there is a terminal.
    pub fn wants_the_full_screen(self, look: &Look) -> bool {
        !self.plain && !look.is_spoken() && !look.device.is_dumb
    }
}

/// A game named in a command starts from the defaults, not from the menu's last choices, so that
/// a script always gets the same one. `options` applies that game's own flags.
pub fn entry_for(
    mut request: Request,
    args: GameArgs,
    options: impl FnOnce(&mut Request) -> Outcome,
) -> Outcome<Entry> {
    let has_level = args.level.is_some();
    args.apply(&mut request);
    let most = request.choices.most_humans();
    if request.choices.players.len() > most {
        return Err(Failure::Usage(format!("--players takes 1 to {most} names in this game")));
    }
    request.choices.fit();
    options(&mut request)?;
    let has_rung = request.choices.rung.is_some();
    if has_level && has_rung {
        return Err(Failure::Usage("--rung takes the place of --level; give one of them".into()));
    }
    let is_ready = has_level || has_rung || !request.choices.needs_a_level();
    let entry = if is_ready { Entry::Play } else { Entry::Ask };
    Ok(entry(Box::new(request)))
}

impl CommandIo for Launcher {
    fn surroundings(&self) -> Surroundings {
        let home = Home::find();
        let stored = home.settings_file().read();
        let device =
            Device::described_by(|name| std::env::var(name).ok(), io::stdout().is_terminal());
        Surroundings {
            look: self.display.look(stored.clone().unwrap_or_default(), self.seating, device),
            home,
            clock: WallClock::started(),
            zone: jiff::tz::TimeZone::system(),
            profile: self.profile.clone(),
            visiting: Visiting::default(),
            file_error: stored.err(),
        }
    }

    fn streams(&self) -> Streams {
        Streams {
            input: Box::new(io::stdin()),
            output: Box::new(io::stdout()),
            errors: Box::new(io::stderr()),
            attended: io::stdin().is_terminal() && io::stdout().is_terminal(),
        }
    }

    fn launch(&self, entry: Entry) -> Outcome {
        let surroundings = self.surroundings();
        let home = surroundings.home.clone();
        let outcome = self.run_front_end(entry, surroundings);
        home.finish_trying();
        outcome
    }
}

impl Launcher {
    pub fn new(display: DisplayArgs, game: GameArgs) -> Self {
        Self { display, game, seating: None, profile: None }
    }

    fn run_front_end(&self, mut entry: Entry, surroundings: Surroundings) -> Outcome {
        let streams = self.streams();
        if let Entry::Ask(request) | Entry::Play(request) = &mut entry {
            request.seating = surroundings.look.settings.seating;
        }
        if streams.attended && self.display.wants_the_full_screen(&surroundings.look) {
            let mut terminal = OwnTerminal::enter(surroundings.clock.clone())?;
            let parting = screen::run(entry, surroundings, &mut terminal);
            terminal.leave()?;
            return self.part(parting?);
        }
        #[cfg(unix)]
        if streams.attended {
            super::terminal::signals::stop_the_clock_when_suspended(surroundings.clock.clone())?;
        }
        Failure::unless_fine(line::run(entry, surroundings, streams)?)
    }

    pub fn refuse_game_flags(&self) -> Outcome {
        match self.game {
            GameArgs { level: None, players: None, seed: None } => Ok(()),
            _ => Err(Failure::Usage("--level, --players and --seed do not go before this command; its --help lists its own flags".into())),
        }
    }

    pub fn menu(&self) -> Outcome {
        let game = self.game.clone();
        self.launch(Entry::Menu(Box::new(|request| game.apply(request))))
    }

    pub fn play(
        &self,
        game: GameKind,
        args: GameArgs,
        options: impl FnOnce(&mut Request) -> Outcome,
    ) -> Outcome {
        let mut request = Request::default();
        request.choices.game = game;
        self.launch(entry_for(request, args.or(&self.game), options)?)
    }
}
