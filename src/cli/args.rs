//! The commands.

use clap::{Parser, Subcommand};

use super::flags::{DisplayArgs, GameArgs};
use super::values::one_of;
use crate::name::Name;

const EXAMPLES: &str = "Examples:
  parlor                                   the menu
  parlor old-maid --level veteran          play at once
  parlor poker --level 2 --minutes 10      a ten-minute league
  parlor ogi --players Ann,Ben --clock 5+3 two people at one keyboard
  parlor today                             the day's five-minute challenge
  parlor resume                            go on with the latest game
  parlor games                             every game that you have played
  parlor host                              friends play here over SSH
  parlor poker equity AhKh QQ+ --board 2h7hQc

Files are kept in the platform's usual place, or in the folder that PARLOR_HOME names.";

/// Three games for the terminal: Old Maid, Fast Fold hold'em and Ōgi
#[derive(Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Old Maid, or study its CPUs
    OldMaid(super::old_maid::Args),
    /// Play a Fast Fold league, or use the poker tools
    Poker(super::poker::Args),
    /// Play Ōgi, solve mate problems, or use the engine
    Ogi(Box<super::ogi::Args>),
    /// Take the day's challenge: a little of each game, the same for everyone
    Today {
        #[command(flatten)]
        args: super::today::Args,
        /// Whose streak it is [default: the menu's first player]
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,
    },
    /// Continue the latest unfinished game, or the one with this ID
    Resume { id: Option<String> },
    /// List, reopen, export or delete games, finished or not
    Games(super::games::Args),
    /// Show each player's record
    Stats(super::statistics::Args),
    /// Let friends play here over SSH, and hold leagues at fixed times
    #[cfg(feature = "host")]
    Host(super::host::Args),
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Example:\n  parlor completions bash > ~/.local/share/bash-completion/completions/parlor"
    )]
    Completions {
        #[arg(value_parser = one_of::<clap_complete::Shell>())]
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// A command that starts no new game would otherwise ignore them in silence.
    pub fn refuses_game_flags(&self) -> bool {
        match self {
            Self::OldMaid(args) => args.is_a_tool(),
            Self::Poker(args) => args.is_a_tool(),
            Self::Ogi(args) => args.is_a_tool(),
            Self::Today { .. } | Self::Resume { .. } | Self::Games(_) | Self::Stats(_) => true,
            #[cfg(feature = "host")]
            Self::Host(_) => true,
            Self::Completions { .. } => false,
        }
    }
}
