//! `poker coach`.

use std::path::PathBuf;

use super::errors::InputErrors;
use super::hero::HeroFinder;
use super::rake::RakeFlags;
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{Failure, Outcome};
use crate::name::Name;
use crate::poker::history::hands_in;
use crate::study::CoachedPlayer;
use crate::ui::StartAt;

#[derive(clap::Args)]
pub struct CoachArgs {
    /// Files, folders or zips of PokerStars', GGPoker's or PHH histories [default: the leagues in your library]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose hands [default: the one whose cards are dealt face up, or the menu's first player]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    rake: RakeFlags,
}

impl CoachArgs {
    pub fn run(self, mut launcher: Launcher) -> Outcome {
        if self.files.is_empty() {
            launcher.profile =
                self.player.as_deref().map(str::parse).transpose().map_err(Failure::data)?;
            return launcher.launch(StartAt::Coach(None));
        }
        launcher.launch(StartAt::Coach(Some(self.player_in_the_files()?)))
    }

    /// A file that cannot be read stops it, since the screen would hide the message.
    fn player_in_the_files(&self) -> Outcome<CoachedPlayer> {
        let (mut hero, all) =
            HeroFinder::among(self.player.as_deref(), self.rake.rake(), hands_in(&self.files));
        let mut hands = Vec::new();
        let mut errors = InputErrors::default();
        for found in all {
            let found = found.map_err(Failure::data)?;
            match hero.case(&found) {
                Ok(case) => hands.extend(case.map(|case| (case.hand, case.result))),
                Err(cause) => errors.note_hand(&found, &cause),
            }
        }
        errors.print(hero.duplicates_note());
        let name = hero.name.ok_or_else(|| Failure::data("no hand could be judged"))?;
        // A site may allow longer names than a profile does.
        let name = Name::shortened(&name).map_err(Failure::data)?;
        Ok(CoachedPlayer { name, entries: Vec::new(), imported: hands.into() })
    }
}
