//! How a solve treats a limp, or a size after the flop, that was really played and is not on the menu.

use super::tree::RoundTree;
use crate::poker::betting::{Action, Street};
use crate::poker::seat::Seat;

/// The least shares of a range that limp and that bet. The usual tremble may be a single hand, and
/// people limp with many.
const LEAST_LIMPS: f32 = 0.12;
const LEAST_BETS: f32 = 0.04;
/// A few too many folds to an overbet would pay any bluff. So its solve has the usual iterations for
/// each pot of its size, up to so many.
const MOST_CARE: f32 = 3.0;
/// Where a network values the call, its error could do the same. So the bet is solved as if it gained
/// this share of the pot for each of those pots but the first.
const SAFETY_MARGIN: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct OffMenuAction {
    pub seat: Seat,
    pub sequence: usize,
    pub least_share: f32,
    /// How many times the usual iterations its solve needs.
    pub care: f32,
    /// The chips that it is given while the solve learns.
    pub subsidy: f32,
}

impl OffMenuAction {
    /// `action` was taken at the root of `tree`.
    pub fn of(action: Action, tree: &RoundTree) -> Option<Self> {
        let (root, spot) = (tree.root(), tree.root().spot()?);
        let &(_, node) = tree.nodes[0].branches.iter().find(|branch| branch.0 == action)?;
        let (seat, sequence) = (spot.seat, tree.nodes[node].sequences[spot.seat]);
        if action == Action::Call && !root.menu(&spot).contains(&action) {
            return Some(Self {
                seat,
                sequence,
                least_share: LEAST_LIMPS,
                care: 1.0,
                subsidy: 0.0,
            });
        }
        let care = root.pots_off_the_menu(action)?.clamp(1.0, MOST_CARE);
        let margin = if spot.street < Street::River { SAFETY_MARGIN } else { 0.0 };
        let subsidy = margin * (care - 1.0) * spot.pot as f32;
        Some(Self { seat, sequence, least_share: LEAST_BETS, care, subsidy })
    }
}
