//! Chooses a front end, and starts it where the arguments say.

use std::io::{self, IsTerminal, Write};

use super::flags::{DisplayArgs, GameArgs};
use super::terminal::OwnTerminal;
use super::tool::{Failure, Outcome};
use crate::name::Name;
use crate::random::Seed;
use crate::room::{Request, WallClock};
use crate::store::settings::Seating;
use crate::store::{GameKind, Home, Trouble};
use crate::ui::line::{self, Streams};
use crate::ui::{Device, Entry, Look, Overrides, Surroundings, narrate, screen};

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

    fn apply(self, request: &mut Request) {
        request.seed = self.seed.map(Seed);
        request.choices.levels = self.level.map_or(request.choices.levels, |level| [level; 3]);
        if let Some(names) = self.players {
            request.choices.players = names.0;
        }
    }
}

fn on_the_full_screen(entry: Entry, surroundings: Surroundings) -> Outcome {
    let mut terminal = OwnTerminal::enter(surroundings.clock.clone())?;
    let parting = screen::run(entry, surroundings, &mut terminal);
    terminal.leave()?;
    let parting = parting?;
    for notice in parting.notices {
        writeln!(io::stderr(), "parlor: {notice}")?;
    }
    if let Some(farewell) = parting.farewell {
        writeln!(io::stdout(), "{farewell}")?;
    }
    Failure::unless_fine(parting.ending)
}

pub fn own_streams() -> Streams {
    Streams {
        input: Box::new(io::stdin()),
        output: Box::new(io::stdout()),
        errors: Box::new(io::stderr()),
        attended: io::stdin().is_terminal() && io::stdout().is_terminal(),
    }
}

/// Names `troubles` on stderr, after any with the settings.
pub fn warn(troubles: &[Trouble], surroundings: &Surroundings) -> io::Result<()> {
    for trouble in surroundings.trouble.iter().chain(troubles) {
        writeln!(io::stderr(), "parlor: {}", narrate::trouble(trouble, surroundings.look.text))?;
    }
    Ok(())
}

impl Launcher {
    pub fn new(display: DisplayArgs, game: GameArgs) -> Self {
        Self { display, game, seating: None, profile: None }
    }

    pub fn surroundings(&self) -> Surroundings {
        let DisplayArgs { lang, speed, color, ascii, screen_reader, .. } = self.display;
        let home = Home::find();
        let stored = home.settings();
        let settings =
            Overrides { lang, speed, color, seating: self.seating, ascii, screen_reader }
                .onto(stored.clone().unwrap_or_default());
        let device =
            Device::described_by(|name| std::env::var(name).ok(), io::stdout().is_terminal());
        Surroundings {
            look: Look::new(settings, device),
            home,
            clock: WallClock::started(),
            zone: jiff::tz::TimeZone::system(),
            profile: self.profile.clone(),
            visiting: Default::default(),
            trouble: stored.err(),
        }
    }

    pub fn launch(&self, mut entry: Entry) -> Outcome {
        let (surroundings, streams) = (self.surroundings(), own_streams());
        if let Entry::Ask(request) | Entry::Play(request) = &mut entry {
            request.seating = surroundings.look.settings.seating;
        }
        let wants_lines = self.display.plain || surroundings.look.is_spoken();
        if streams.attended && !wants_lines && !surroundings.look.device.is_dumb {
            on_the_full_screen(entry, surroundings)
        } else {
            #[cfg(unix)]
            if streams.attended {
                super::terminal::signals::stop_the_clock_when_suspended(
                    surroundings.clock.clone(),
                )?;
            }
            Failure::unless_fine(line::run(entry, surroundings, streams)?)
        }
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

    /// A game named on the command line starts from the defaults, not from the menu's last choices,
    /// so that a script always gets the same one. `options` applies that game's own flags.
    pub fn play(
        &self,
        game: GameKind,
        args: GameArgs,
        options: impl FnOnce(&mut Request) -> Outcome,
    ) -> Outcome {
        let (args, mut request) = (args.or(&self.game), Box::<Request>::default());
        let has_level = args.level.is_some();
        request.choices.game = game;
        args.apply(&mut request);
        let most = request.choices.most_humans();
        if request.choices.players.len() > most {
            return Err(Failure::Usage(format!("--players takes 1 to {most} names in this game")));
        }
        request.choices.fit();
        options(&mut request)?;
        self.launch(if has_level || !request.choices.has_cpus() {
            Entry::Play(request)
        } else {
            Entry::Ask(request)
        })
    }
}
