//! Reviews the hands in histories as they stream by.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::report::{ReviewReport, SkippedHand};
use crate::cli::poker::errors::InputErrors;
use crate::cli::poker::hero::{HeroFinder, HeroHand};
use crate::cli::poker::histories::in_batches;
use crate::cli::tool::{Failure, Outcome, progress};
use crate::poker::coach::{HandWinnings, Mistake, MistakeReview, mistakes_in};
use crate::poker::history::{bytes_in, hands_in};
use crate::poker::table_setup::TableRake;

/// It fails if a file cannot be read, or no hand can be judged.
pub fn review(
    files: &[PathBuf],
    player: Option<&str>,
    rake: Option<TableRake>,
    stop: &AtomicBool,
) -> (ReviewReport, Outcome) {
    let (mut hero, hands) = HeroFinder::among(player, rake, hands_in(files));
    let mut verdict = ReviewReport::default();
    let mut mistakes: Vec<Mistake> = Vec::new();
    let mut errors = InputErrors::default();
    let bar = progress(bytes_in(files));
    for batch in in_batches(hands).take_while(|_| !stop.load(Relaxed)) {
        let mut cases = Vec::new();
        for found in batch {
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    errors.note_file(&error);
                    continue;
                }
            };
            bar.inc(found.text.bytes() as u64);
            match hero.case(&found) {
                Ok(case) => cases.extend(case),
                Err(cause) => {
                    errors.note_hand(&found, &cause);
                    verdict.skipped.push(SkippedHand {
                        line: found.text.first_line(),
                        source: found.file,
                        hand: found.number,
                        cause,
                    });
                }
            }
        }
        judge(cases, &mut verdict, &mut mistakes);
    }
    drop(bar);
    let ending = if errors.has_a_bad_file() {
        Err(Failure::Reported)
    } else if verdict.totals.hands() == 0 {
        Err(Failure::data("no hand could be judged"))
    } else {
        Ok(())
    };
    errors.print(hero.duplicates_note());
    verdict.duplicates = hero.duplicates.count;
    verdict.player = hero.name.unwrap_or_default();
    verdict.review = MistakeReview::new(mistakes, verdict.totals.hands() as usize);
    (verdict, ending)
}

fn judge(cases: Vec<HeroHand>, verdict: &mut ReviewReport, mistakes: &mut Vec<Mistake>) {
    let before = verdict.totals.hands() as usize;
    let graded = |(nth, case): (usize, &HeroHand)| mistakes_in(&case.hand, before + nth);
    let found: Vec<_> = cases.par_iter().enumerate().with_max_len(1).map(graded).collect();
    for (HeroHand { hand, seat, result, origin, .. }, found) in cases.into_iter().zip(found) {
        verdict.totals.add(&hand, seat, HandWinnings::of(&hand, seat, result));
        if let Some(first) = found.first() {
            verdict.origins.insert(first.hand, origin);
        }
        mistakes.extend(found);
    }
}
