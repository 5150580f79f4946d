//! Reviews the hands that were imported.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::grading::grade_all;
use super::report::ReviewReport;
use crate::cli::play::CommandIo;
use crate::cli::poker::hero::HandLocation;
use crate::cli::poker::import::NOTHING_IMPORTED;
use crate::cli::tool::{Failure, Outcome};
use crate::input::shown;
use crate::poker::tracking::HandFilter;
use crate::study::{RealHands, RealHandsReview, Review};
use crate::ui::UiContext;

pub fn review(
    command_io: &impl CommandIo,
    context: &mut UiContext,
    interrupted: &AtomicBool,
) -> Outcome<ReviewReport> {
    let (hands, mut file_errors) = RealHands::imported(&context.home);
    let hands = Arc::new(hands);
    let mut review = RealHandsReview::open(Arc::clone(&hands));
    grade_all(&mut review, interrupted);
    file_errors.extend(review.take_file_errors());
    command_io.warn(&file_errors, context)?;
    if hands.count() == 0 {
        return Err(Failure::data(NOTHING_IMPORTED));
    }
    let review = review.findings().review;
    let origin = |place: usize| {
        let account = &hands.accounts[hands.summary(place).account];
        let number = hands.hand(place).map_or(0, |hand| hand.number);
        (
            place,
            HandLocation { source: shown(&account.venue), number, scale: account.stake.scale() },
        )
    };
    Ok(ReviewReport {
        player: hands.accounts.distinct(|it| &it.player).join(", "),
        totals: hands.totals(&hands.matching(&HandFilter::default())).career,
        origins: review.mistakes.iter().map(|mistake| origin(mistake.hand)).collect(),
        review,
        ..ReviewReport::default()
    })
}
