//! Opens the study screen at a decision of a real hand.

use super::page::SolverPage;
use super::setup::SolveSetup;
use super::start::{limits_for, new_session};
use crate::cards::Card;
use crate::poker::coach::HeadsUpSpot;
use crate::poker::starting_hand::StartingHand;
use crate::poker::table_setup::TableSetup;
use crate::store::solves::SolveRequest;
use crate::ui::context::UiContext;
use crate::ui::feature::Next;

/// As a share of the pot.
const ACCURACY: f64 = 0.005;

/// The hand was dealt at the table of `setup`, and the player holds `hole`.
pub fn study_of(
    mut spot: HeadsUpSpot,
    setup: &TableSetup,
    hole: [Card; 2],
    context: &UiContext,
) -> Result<Next, String> {
    let limits = limits_for(context);
    spot.config.tree = limits.quick_tree(&spot.config);
    let players = spot.seats.map(|seat| setup.name_of(seat));
    let (config, line) = spot.with_its_line().ok_or_else(|| context.text().solver_takes_two())?;
    let session = new_session(SolveRequest::new(config, players, ACCURACY), None, limits, context)?;
    let page = SolverPage::showing(session, Some(line), SolveSetup::editing);
    Ok(Next::page(page.pointing_at(StartingHand::of(hole))))
}
