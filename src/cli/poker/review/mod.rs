//! `poker review`.

mod files;
mod grading;
mod imported;
mod report;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use self::grading::grade_all;
use self::report::ReviewReport;
pub use self::report::STATISTIC_KEYS;
use super::hero::HandLocation;
use super::rake::RakeFlags;
use crate::cli::play::CommandIo;
use crate::cli::tool::{Failure, Outcome, ToolFlags, interruption, print};
use crate::input::quoted;
use crate::name::Name;
use crate::poker::history::ChipScale;
use crate::store::default_player;
use crate::store::step_log::LoadProgress;
use crate::study::{CareerReview, CoachedPlayer, Review};
use crate::ui::UiContext;

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// Files, folders or zips of PokerStars', GGPoker's or PHH histories [default: the leagues in your library]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Whose hands [default: the one whose cards are dealt face up, or the menu's first player]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Review the hands that were imported, and keep their grades
    #[arg(long, conflicts_with_all = ["files", "player"])]
    imported: bool,
    #[command(flatten)]
    rake: RakeFlags,
    #[command(flatten)]
    work: ToolFlags,
}

impl ReviewArgs {
    /// After Ctrl-C it shows what it has found.
    pub fn run(self, command_io: &impl CommandIo) -> Outcome {
        self.work.start_threads()?;
        let interrupted = interruption()?;
        let mut context = command_io.context();
        let (verdict, ending) = if self.imported {
            (imported::review(command_io, &mut context, &interrupted)?, Ok(()))
        } else if self.files.is_empty() {
            (self.of_the_library(command_io, &mut context, &interrupted)?, Ok(()))
        } else {
            files::review(&self.files, self.player.as_deref(), self.rake.rake(), &interrupted)
        };
        if verdict.totals.hands() > 0 || self.work.json {
            print(self.work.json, &verdict.as_json(), || verdict.for_a_person(&context.display))?;
        }
        if interrupted.load(Relaxed) { Err(Failure::Interrupted) } else { ending }
    }

    fn of_the_library(
        &self,
        command_io: &impl CommandIo,
        context: &mut UiContext,
        interrupted: &AtomicBool,
    ) -> Outcome<ReviewReport> {
        let home = &context.home.clone();
        let name = self.player.as_deref().map(str::parse).transpose().map_err(Failure::data)?;
        let name = default_player::name(home, name.as_ref());
        let (pupils, mut file_errors) = CoachedPlayer::all(home, &name);
        let pupil = self.choose(name, pupils)?;
        let mut career_review = CareerReview::open(pupil.sources(), home, &LoadProgress::default());
        grade_all(&mut career_review, interrupted);
        file_errors.extend(career_review.take_file_errors());
        command_io.warn(&file_errors, context)?;

        let findings = career_review.findings();
        let origin = |hand| {
            let (game, place) = findings.origin_of(hand);
            let source = game.map_or("", |game| game.short()).into();
            (hand, HandLocation { source, number: place as u64 + 1, scale: ChipScale::default() })
        };
        Ok(ReviewReport {
            player: pupil.name.to_string(),
            origins: findings.review.mistakes.iter().map(|mistake| origin(mistake.hand)).collect(),
            totals: findings.totals,
            review: findings.review,
            skipped: Vec::new(),
            duplicates: 0,
        })
    }

    /// `pupils` have `name` first, if they have it at all.
    fn choose(&self, name: Name, pupils: Vec<CoachedPlayer>) -> Outcome<CoachedPlayer> {
        let names: Vec<_> = pupils.iter().map(|pupil| quoted(pupil.name.as_str())).collect();
        let is_the_only_one = self.player.is_none() && pupils.len() == 1;
        match pupils.into_iter().next() {
            Some(pupil) if is_the_only_one || pupil.name.key() == name.key() => Ok(pupil),
            Some(_) => Err(Failure::Data(format!(
                "the library has no poker hands of {}; choose one of {} with --player",
                quoted(name.as_str()),
                names.join(", ")
            ))),
            None => {
                Err(Failure::data("the library has no poker hands; play a league, or name a file"))
            }
        }
    }
}
