//! What a visitor may put after their `ssh` command. It never reaches a shell.

use clap::{Parser, Subcommand};

use crate::cli::flags::{DisplayArgs, GameArgs};
use crate::cli::tool::{Failure, Outcome};
use crate::cli::values::{Names, names, number, one_of};
use crate::cli::{games, ogi, old_maid, poker};
use crate::input::normalize;
use crate::level::LevelChoice;
use crate::lobby::{GuestCode, VisitPurpose};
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
    Ogi(GameCommand<ogi::Flags>),
    /// Play Old Maid in a room, or against CPUs
    OldMaid(GameCommand<old_maid::Flags>),
    /// Play poker in a room, or against NPCs
    Poker(GameCommand<poker::Flags>),
    /// Return to your game, or to the one with this ID; a guest gives their code
    Resume { id: Option<String> },
    /// Watch an Ōgi or Old Maid room
    Watch { name: Name },
    /// Show the latest league and the season
    Standings {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List, reopen, export or delete your own games
    #[command(after_help = None::<&str>)]
    Games(games::Args),
}

#[derive(clap::Args)]
pub struct GameCommand<Flags: clap::Args> {
    #[command(flatten)]
    pub room_args: RoomArgs,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(clap::Args)]
pub struct RoomArgs {
    /// Play with whoever names the same room; the first sets it up
    #[arg(long, value_name = "NAME")]
    pub room: Option<Name>,
    /// How many people the room waits for [default: 2]
    #[arg(long, value_name = "N", requires = "room", value_parser = number(1..=20usize))]
    humans: Option<usize>,
    /// The CPUs' level group, by name or as 1, 2, 3, 4 or 0
    #[arg(long, value_parser = one_of::<LevelChoice>())]
    level: Option<LevelChoice>,
    /// Without a room: the humans at your keyboard, such as Ann,Ben
    #[arg(long, value_name = "NAMES", conflicts_with = "room", value_parser = names)]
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

    pub fn guest_code(&self) -> Option<GuestCode> {
        let Some(RemoteCommand::Resume { id: Some(id) }) = &self.command else { return None };
        GuestCode::read(id)
    }

    pub fn purpose(&self) -> VisitPurpose {
        match &self.command {
            Some(
                RemoteCommand::Watch { .. }
                | RemoteCommand::Standings { .. }
                | RemoteCommand::Games(_),
            ) => VisitPurpose::Look,
            _ => VisitPurpose::Play,
        }
    }
}

impl RoomArgs {
    pub fn game_args(&self) -> GameArgs {
        GameArgs { level: self.level, players: self.players.clone(), seed: None }
    }

    /// Gives `options` stand-ins for the people who are to come.
    pub fn set_up_room(&self, options: &mut GameOptions) -> Outcome {
        let humans = self.humans.unwrap_or(2);
        let most = options.most_humans();
        if humans > most {
            return Err(Failure::Usage(format!("--humans takes 1 to {most} in this game")));
        }
        self.game_args().apply(options);
        options.set_player_count(humans);
        options.fit();
        Ok(())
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
        let mut options = GameOptions { game, is_on_a_host: true, ..GameOptions::default() };
        if args
            .room_args
            .set_up_room(&mut options)
            .and_then(|()| apply(args.flags, &mut options))
            .is_ok()
        {
            assert!(options.seed.is_none() && options.history.is_none());
            assert!(options.entrant_range().contains(&options.entrants));
        }
    }
    match RemoteArgs::read(command).map(|remote| remote.command) {
        Ok(Some(RemoteCommand::Ogi(args))) => set_up(GameKind::Ogi, args, ogi::Flags::apply),
        Ok(Some(RemoteCommand::OldMaid(args))) => {
            set_up(GameKind::OldMaid, args, old_maid::Flags::apply)
        }
        Ok(Some(RemoteCommand::Poker(args))) => set_up(GameKind::Poker, args, poker::Flags::apply),
        Ok(_) => {}
        Err(ParseFailure::Help(text) | ParseFailure::Mistake(text)) => {
            assert!(
                !text.is_empty() && !text.contains(|c: char| c.is_control() && !"\n\t".contains(c))
            );
        }
    }
}
