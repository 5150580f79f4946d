//! Runs a review of hands that are kept.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::cli::tool::progress;
use crate::store::step_log::LoadProgress;
use crate::study::Review;

/// To its end, or until it is `interrupted`.
pub fn grade_all(review: &mut impl Review, interrupted: &AtomicBool) {
    let (bar, before) = (progress(review.findings().hands() as u64), review.graded());
    while !interrupted.load(Relaxed) && review.step(&LoadProgress::default()) {
        bar.set_position(review.graded() as u64);
    }
    if review.graded() != before {
        review.keep();
    }
}
