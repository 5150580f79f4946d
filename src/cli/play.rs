//! Chooses a front end, and starts it where the arguments say.

use std::io::{self, IsTerminal};

use super::args::{DisplayArgs, GameArgs};
use super::tool::{Failure, Outcome};
use crate::driver::Request;
use crate::random::Seed;
use crate::store::{GameKind, Home, Trouble};
use crate::ui::{self, Entry, Look, Overrides};

/// The flags that came before the command, and those that may come anywhere.
pub struct Launcher {
    pub display: DisplayArgs,
    pub game: GameArgs,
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

impl Launcher {
    pub fn surroundings(&self) -> (Home, Look, Option<Trouble>) {
        let DisplayArgs { lang, speed, color, ascii, .. } = self.display;
        let home = Home::find();
        let settings = home.settings();
        let look = Look::new(
            Overrides { lang, speed, color, ascii }
                .onto(*settings.as_ref().unwrap_or(&Default::default())),
        );
        (home, look, settings.err())
    }

    pub fn launch(&self, entry: Entry) -> Outcome {
        let (home, look, trouble) = self.surroundings();
        let has_a_screen =
            io::stdin().is_terminal() && io::stdout().is_terminal() && !Look::terminal_is_dumb();
        let front_end =
            if has_a_screen && !self.display.plain { ui::screen::run } else { ui::line::run };
        Ok(front_end(entry, look, home, trouble)?)
    }

    /// For commands that start no new game, which would otherwise ignore these flags in silence.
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
