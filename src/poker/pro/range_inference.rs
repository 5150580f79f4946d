//! Which hands a seat may hold, if it has played more or less as the Pro would.

use std::ops::RangeBounds;

use super::Pro;
use super::abstract_actions::{AbstractActions, ActionMix, SLOTS, Sizing};
use super::bucket::Bucket;
use crate::cards::CardSet;
use crate::poker::Chips;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::PlayedAction;
use crate::poker::range::{Combo, Range};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::{COMBOS, all_combos};
use crate::poker::view::PublicView;

/// People do what the Pro would not. So an action is also put down to the hands that would raise
/// by another size, to those that would stay in some other way, and to any hand at all.
const OTHER_SIZE: f32 = 0.1;
const OTHER_WAY: f32 = 0.04;
const ANY_HAND: f32 = 0.005;

impl Pro {
    /// The ranges of `seats`, going by their actions on `streets`.
    pub fn read<const N: usize>(
        self,
        table: PublicView<'_>,
        seats: [Seat; N],
        streets: impl RangeBounds<Street>,
    ) -> [Range; N] {
        let mut weights = [[1.0; COMBOS]; N];
        let mut buckets = (Street::Preflop, Bucket::of_all(&[]));
        table.replay(|then, played| {
            let reader = seats.iter().position(|&seat| seat == played.spot.seat);
            let Some(nth) = reader.filter(|_| streets.contains(&played.spot.street)) else {
                return;
            };
            if buckets.0 != played.spot.street {
                buckets = (played.spot.street, Bucket::of_all(then.board()));
            }
            let chart = self.chart(then, played.spot.seat);
            let evidence = ActionLikelihood::of(
                played,
                &AbstractActions::new(then, played.spot.seat, Sizing::Usual),
            );
            for (weight, &bucket) in weights[nth].iter_mut().zip(&buckets.1) {
                *weight *= evidence.likelihood(chart.mix(bucket));
            }
        });
        weights.map(|weights| range_of(&weights, CardSet::of(table.board())))
    }

    /// The hands with which `seat`, who faces a bet, would not fold.
    pub fn staying_in(self, table: PublicView<'_>, seat: Seat) -> Range {
        let chart = self.chart(table, seat);
        let weights = Bucket::of_all(table.board()).map(|bucket| 1.0 - chart.mix(bucket)[0]);
        range_of(&weights, CardSet::of(table.board()))
    }
}

/// The likeliest hand has a weight of 1.
fn range_of(weights: &[f32; COMBOS], board: CardSet) -> Range {
    let combos = all_combos().iter().zip(weights).map(|(&cards, &weight)| Combo { cards, weight });
    let mut combos: Vec<_> = combos.filter(|it| !board.overlaps(CardSet::of(&it.cards))).collect();
    let most = combos.iter().map(|combo| combo.weight).fold(f32::MIN_POSITIVE, f32::max);
    for combo in &mut combos {
        combo.weight = (combo.weight / most).max(Combo::LEAST_WEIGHT);
    }
    Range(combos)
}

/// How far an action is explained by the wish to take each action of a menu.
struct ActionLikelihood([f32; SLOTS]);

impl ActionLikelihood {
    fn of(played: &PlayedAction, menu: &AbstractActions) -> Self {
        Self(menu.actions.map(|wished| match (wished, played.action) {
            (Action::RaiseTo(wished), Action::RaiseTo(to)) => {
                OTHER_SIZE.max(nearness(wished, to, menu))
            }
            _ if wished == played.action => 1.0,
            (Action::Fold, _) | (_, Action::Fold) => 0.0,
            _ => OTHER_WAY,
        }))
    }

    fn likelihood(&self, mix: ActionMix) -> f32 {
        ANY_HAND + (0..SLOTS).map(|slot| self.0[slot] * mix[slot]).sum::<f32>()
    }
}

/// A raise between two of the menu's sizes is shared between them, the more to the nearer.
fn nearness(size: Chips, to: Chips, menu: &AbstractActions) -> f32 {
    let sizes = menu.actions.into_iter().filter_map(|action| match action {
        Action::RaiseTo(size) => Some(size),
        Action::Fold | Action::Call => None,
    });
    let below = sizes.clone().filter(|&size| size <= to).max();
    let above = sizes.filter(|&size| size > to).min();
    let (Some(below), Some(above)) = (below, above) else {
        return f32::from(below.or(above) == Some(size));
    };
    let upwards = (to - below) as f32 / (above - below) as f32;
    if size == below { 1.0 - upwards } else { f32::from(size == above) * upwards }
}
