//! `poker coach`.

use std::path::PathBuf;

use super::errors::InputErrors;
use super::hero::{HeroFinder, HeroHand};
use super::rake::RakeFlags;
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{Failure, Outcome};
use crate::poker::history::hands_in;
use crate::poker::tracking::{HandEntry, HandFilter};
use crate::study::RealHands;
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
            return launcher.launch(StartAt::Coach);
        }
        launcher
            .launch(StartAt::Tracker(Box::new(self.hands_in_the_files()?), HandFilter::default()))
    }

    /// A file that cannot be read stops it, since the screen would hide the message.
    fn hands_in_the_files(&self) -> Outcome<RealHands> {
        let (mut hero, all) =
            HeroFinder::among(self.player.as_deref(), self.rake.rake(), hands_in(&self.files));
        let mut hands = Vec::new();
        let mut errors = InputErrors::default();
        for found in all {
            let found = found.map_err(Failure::data)?;
            let entry = |case: HeroHand| HandEntry::of(&case.coached, case.seat, found.number);
            match hero.case(&found).and_then(|case| case.map(entry).transpose()) {
                Ok(entry) => hands.extend(entry),
                Err(cause) => errors.note_hand(&found, &cause),
            }
        }
        errors.print(hero.duplicates_note());
        if hands.is_empty() {
            return Err(Failure::data("no hand could be judged"));
        }
        Ok(RealHands::given(hands))
    }
}
