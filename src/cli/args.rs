//! The arguments that all commands share.

use clap::{Args, Parser, Subcommand};

use super::values::{Names, names, number, one_of};
use crate::level::LevelChoice;
use crate::store::settings::{ColorUse, Language, Speed};

const EXAMPLES: &str = "Examples:
  parlor                                   the menu
  parlor old-maid --level veteran          play at once
  parlor poker --level 2 --minutes 10      a ten-minute league
  parlor ogi --players Ann,Ben --clock 5+3 two people at one keyboard
  parlor resume                            go on with the latest game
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
    /// Continue the latest unfinished game
    Resume,
    /// Show each player's record
    Stats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes commands in a shell
    #[command(
        after_help = "Example:\n  parlor completions bash > ~/.local/share/bash-completion/completions/parlor"
    )]
    Completions {
        #[arg(value_parser = one_of::<clap_complete::Shell>())]
        shell: clap_complete::Shell,
    },
}

#[derive(Args, Clone, Default)]
pub struct GameArgs {
    /// The CPUs' level group, by name or as 1, 2, 3, 4 or 0; with it, play starts at once
    #[arg(long, value_parser = one_of::<LevelChoice>())]
    pub level: Option<LevelChoice>,
    /// The humans at this keyboard, such as Ann,Ben
    #[arg(long, value_name = "NAMES", value_parser = names)]
    pub players: Option<Names>,
    /// The same seed and input give the same game
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    pub seed: Option<u64>,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Play line by line instead of on the full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Draw with ASCII alone
    #[arg(long, global = true)]
    pub ascii: bool,
    /// How long animations and CPUs take
    #[arg(long, global = true, value_parser = one_of::<Speed>())]
    pub speed: Option<Speed>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", value_parser = one_of::<ColorUse>())]
    pub color: Option<ColorUse>,
    /// The language of play
    #[arg(long, global = true, value_parser = one_of::<Language>())]
    pub lang: Option<Language>,
}
