//! What a visitor may put after their `ssh` command. It never reaches a shell.

use clap::{ArgGroup, Parser, Subcommand};

use super::keys;
use crate::cli::flags::{DisplayArgs, GameArgs};
use crate::cli::tool::{Failure, Outcome};
use crate::cli::values::{Names, names, number, one_of};
use crate::cli::{games, ogi, old_maid, poker, statistics, today};
use crate::input::normalize;
use crate::level::LevelChoice;
use crate::lobby::{RoomRequest, SecretCode, VisitPurpose};
use crate::name::Name;
use crate::store::game_options::GameOptions;
use crate::ui::screen::LONGEST_INPUT;

/// With no command, the lobby
#[derive(Parser)]
#[command(
    name = "ssh NAME@HOST",
    no_binary_name = true,
    disable_help_subcommand = true,
    term_width = 80
)]
pub struct RemoteArgs {
    #[command(subcommand)]
    pub command: Option<RemoteCommand>,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Subcommand)]
pub enum RemoteCommand {
    /// Enter the running league, or wait for the next
    League,
    /// Play Ōgi in a room, or against the CPU
    #[command(args_conflicts_with_subcommands = true)]
    Ogi {
        #[command(subcommand)]
        page: Option<OgiPage>,
        #[command(flatten)]
        game: GameCommand<ogi::Flags>,
    },
    /// Play Old Maid in a room, or against CPUs
    OldMaid(GameCommand<old_maid::Flags>),
    /// Play poker in a room, or against NPCs
    #[command(args_conflicts_with_subcommands = true)]
    Poker {
        #[command(subcommand)]
        page: Option<PokerPage>,
        #[command(flatten)]
        game: GameCommand<poker::Flags>,
    },
    /// Take the day's challenge
    Today(today::Args),
    /// Return to your game, or to the one with this ID; a guest gives their code
    Resume { id: Option<String> },
    /// Watch a room
    Watch { name: Name },
    /// Show the latest league, the season, the ratings and today's table
    Standings {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List, reopen, export or delete your own games
    #[command(after_help = None::<&str>)]
    Games(games::Args),
    /// Show your record
    Stats(statistics::Args),
    /// List, add or remove your SSH keys
    Keys(keys::Args),
    /// Let this machine in, with a code from one that you use already
    Link { code: String },
    /// Change your name
    Rename { name: String },
    /// List the commands
    Help,
}

#[derive(Subcommand)]
pub enum OgiPage {
    /// Solve mate problems
    Puzzles(ogi::PuzzleArgs),
    /// Rated problems, best-move problems, your own slips, and a timed run
    Training,
    /// Learn the game on the board
    Lessons(ogi::LessonArgs),
    /// Open the analysis board
    Board(ogi::PositionArgs),
    /// List your studies
    Studies,
}

#[derive(Subcommand)]
pub enum PokerPage {
    /// Find your leaks in the games that you played here
    Coach,
}

#[derive(clap::Args)]
pub struct GameCommand<Flags: clap::Args> {
    #[command(flatten)]
    pub room_args: RoomArgs,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("shared").args(["room", "with"]).multiple(true))]
pub struct RoomArgs {
    /// Play with whoever names the same room; the first sets it up
    #[arg(long, value_name = "NAME")]
    room: Option<Name>,
    /// Keep seats for these people, such as Ann,Ben, and tell them
    #[arg(long, value_name = "NAMES", value_parser = names)]
    with: Option<Names>,
    /// How many people the room waits for [default: 2, or you and those whom you name]
    #[arg(long, value_name = "N", requires = "shared", value_parser = number(1..=20usize))]
    humans: Option<usize>,
    /// The CPUs' level group, by name or as 1, 2, 3, 4 or 0
    #[arg(long, value_parser = one_of::<LevelChoice>())]
    level: Option<LevelChoice>,
    /// Without a room: the humans at your keyboard, such as Ann,Ben
    #[arg(long, value_name = "NAMES", conflicts_with = "shared", value_parser = names)]
    players: Option<Names>,
}

pub enum ParseFailure {
    Help(String),
    Mistake(String),
}

impl RemoteArgs {
    pub fn read(command: &[u8]) -> Result<Self, ParseFailure> {
        let mistake = |cause: &str| ParseFailure::Mistake(cause.into());
        if command.len() > LONGEST_INPUT {
            return Err(mistake("the command is longer than the limit of 4 KiB"));
        }
        let command =
            normalize(str::from_utf8(command).map_err(|_| mistake("the command is not UTF-8"))?);
        // It may be quoted in the answer, and in that way reach a terminal.
        if command.contains(|c: char| c.is_control() && c != '\t') {
            return Err(mistake("the command has a control character in it"));
        }
        let words = shlex::split(&command)
            .ok_or(mistake("the command has a quote that is never closed"))?;
        // A shell would drop this and all that follows, which here would be a guess.
        if shlex::split(&command.replace('#', "_")).is_none_or(|all| all.len() != words.len()) {
            return Err(mistake("a word that begins with # needs quotes round it"));
        }
        Self::try_parse_from(words).map_err(|error| {
            let text = error.render().to_string();
            if error.use_stderr() {
                let cause = text.split("\n\nUsage:").next().unwrap_or_default();
                mistake(
                    cause
                        .split("\n\nFor more")
                        .next()
                        .unwrap_or_default()
                        .trim_start_matches("error: "),
                )
            } else {
                ParseFailure::Help(text)
            }
        })
    }

    pub fn guest_code(&self) -> Option<SecretCode> {
        let Some(RemoteCommand::Resume { id: Some(id) }) = &self.command else { return None };
        SecretCode::read(id)
    }

    pub fn purpose(&self) -> VisitPurpose {
        match &self.command {
            None
            | Some(
                RemoteCommand::League
                | RemoteCommand::Ogi { page: None, .. }
                | RemoteCommand::OldMaid(_)
                | RemoteCommand::Poker { page: None, .. }
                | RemoteCommand::Resume { .. },
            ) => VisitPurpose::Play,
            Some(_) => VisitPurpose::Look,
        }
    }
}

impl RoomArgs {
    pub fn game_args(&self) -> GameArgs {
        GameArgs { level: self.level, players: self.players.clone(), seed: None }
    }

    pub fn is_shared(&self) -> bool {
        self.room.is_some() || self.with.is_some()
    }

    /// Its options have stand-ins for the people who are to come.
    pub fn request(self, mut options: GameOptions) -> Outcome<RoomRequest> {
        self.game_args().apply(&mut options);
        let with = self.with.map_or(Vec::new(), |names| names.0);
        let humans = self.humans.unwrap_or(with.len().max(1) + 1);
        if humans <= with.len() {
            return Err(Failure::Usage("--humans is fewer than you and those in --with".into()));
        }
        options.is_shared = true;
        options.make_room_for(humans).map_err(|most| {
            Failure::Usage(format!("--humans takes 1 to {most} in this game, with those in --with"))
        })?;
        Ok(RoomRequest { name: self.room, options, with })
    }
}

/// Panics unless `command` is understood or refused with a printable cause, and can be set up.
#[cfg(any(test, fuzzing))]
pub fn check_command(command: &[u8]) {
    use crate::store::GameKind;

    fn set_up<O: clap::Args>(
        game: GameKind,
        args: GameCommand<O>,
        apply: fn(O, &mut GameOptions) -> Outcome,
    ) {
        let options = GameOptions { game, is_on_a_host: true, ..GameOptions::default() };
        if let Ok(RoomRequest { mut options, .. }) = args.room_args.request(options)
            && apply(args.flags, &mut options).is_ok()
        {
            assert!(options.seed.is_none() && options.history.is_none());
            assert!(options.entrant_range().contains(&options.entrants));
        }
    }
    match RemoteArgs::read(command).map(|remote| remote.command) {
        Ok(Some(RemoteCommand::Ogi { game, .. })) => set_up(GameKind::Ogi, game, ogi::Flags::apply),
        Ok(Some(RemoteCommand::OldMaid(args))) => {
            set_up(GameKind::OldMaid, args, old_maid::Flags::apply)
        }
        Ok(Some(RemoteCommand::Poker { game, .. })) => {
            set_up(GameKind::Poker, game, poker::Flags::apply)
        }
        Ok(_) => {}
        Err(ParseFailure::Help(text) | ParseFailure::Mistake(text)) => {
            assert!(
                !text.is_empty() && !text.contains(|c: char| c.is_control() && !"\n\t".contains(c))
            );
        }
    }
}
