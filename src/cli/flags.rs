//! The flags that many commands share.

use clap::Args;

use super::values::{Names, names, number, one_of};
use crate::level::LevelChoice;
use crate::store::settings::{ColorUse, Language, Speed};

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

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Display")]
pub struct DisplayArgs {
    /// Play line by line instead of on the full screen
    #[arg(long, global = true)]
    pub plain: bool,
    /// Play line by line, in words: no art, no redrawing, and the board only on request
    #[arg(long, global = true)]
    pub screen_reader: bool,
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
