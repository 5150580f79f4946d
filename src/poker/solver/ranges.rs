//! The two ranges, in the form that the solver works on.

use super::error::SolveError;
use super::simd::{HANDS_A_CHUNK, HandChunk, Simd, figure};
use super::tree::SolverSeat;
use crate::cards::{Card, CardSet};
use crate::poker::range::{Combo, Range, drop_impossible};
use crate::poker::starting_hand::{COMBOS, combo_index};

pub struct RangePair {
    /// By role, without those that need a card of the board.
    pub hands: [Vec<[Card; 2]>; 2],
    pub weights: [Vec<HandChunk>; 2],
    /// By hand: the place of the same two cards in the other range.
    pub twins: [Vec<Option<u16>>; 2],
    /// By hand: the weight of the other range's hands that share no card with it.
    opposed: [Vec<f64>; 2],
    /// The weight of all the pairs of hands that can be dealt together.
    pairs: f64,
}

impl RangePair {
    pub fn new(ranges: &[Range; 2], board: &[Card]) -> Result<Self, SolveError> {
        let dealt = CardSet::of(board);
        let possible = |role: SolverSeat| -> Vec<Combo> {
            let combos = ranges[role].0.iter().copied();
            combos.filter(|combo| !dealt.overlaps(CardSet::of(&combo.cards))).collect()
        };
        let mut combos = SolverSeat::BOTH.map(possible);
        if let Some(role) = SolverSeat::BOTH.into_iter().find(|&role| combos[role].is_empty()) {
            return Err(SolveError::Blocked(role as usize));
        }
        if !drop_impossible(&mut combos) {
            return Err(SolveError::Clash);
        }
        let opposed = SolverSeat::BOTH.map(|role| opposition(&combos[role], &combos[role.other()]));
        let pairs =
            combos[0].iter().zip(&opposed[0]).map(|(it, rivals)| f64::from(it.weight) * rivals);
        let pairs = pairs.sum();
        Ok(Self {
            hands: combos.each_ref().map(|range| range.iter().map(|combo| combo.cards).collect()),
            weights: combos.each_ref().map(|range| chunked(range)),
            twins: SolverSeat::BOTH.map(|role| twins(&combos[role], &combos[role.other()])),
            opposed,
            pairs,
        })
    }

    pub fn width_of(&self, role: SolverSeat) -> usize {
        self.weights[role].len()
    }

    /// Enough chunks for either range.
    pub fn width(&self) -> usize {
        self.width_of(SolverSeat::First).max(self.width_of(SolverSeat::Second))
    }

    /// The mean over all deals of figures that are sums over the other range's hands.
    pub fn mean_of_sums(&self, role: SolverSeat, sums: &[HandChunk]) -> f64 {
        let weighted = self.weights[role].iter().zip(sums).flat_map(|(&it, &sum)| (it * sum).0);
        weighted.map(f64::from).sum::<f64>() / self.pairs
    }

    /// The chance that `role` is dealt this hand.
    pub fn chance_of(&self, role: SolverSeat, hand: usize) -> f64 {
        let weight = figure(&self.weights[role], hand);
        f64::from(weight) * self.opposed[role][hand] / self.pairs
    }
}

fn chunked(range: &[Combo]) -> Vec<HandChunk> {
    let chunk = |combos: &[Combo]| {
        Simd(std::array::from_fn(|lane| combos.get(lane).map_or(0.0, |combo| combo.weight)))
    };
    range.chunks(HANDS_A_CHUNK).map(chunk).collect()
}

fn opposition(own: &[Combo], rivals: &[Combo]) -> Vec<f64> {
    let rivals: Vec<_> = rivals.iter().map(|it| (CardSet::of(&it.cards), it.weight)).collect();
    let against = |combo: &Combo| {
        let held = CardSet::of(&combo.cards);
        let possible = rivals.iter().filter(|(cards, _)| !cards.overlaps(held));
        possible.map(|&(_, weight)| f64::from(weight)).sum()
    };
    own.iter().map(against).collect()
}

fn twins(own: &[Combo], rivals: &[Combo]) -> Vec<Option<u16>> {
    let mut places = [None; COMBOS];
    for (place, rival) in (0..).zip(rivals) {
        places[combo_index(rival.cards)] = Some(place);
    }
    own.iter().map(|combo| places[combo_index(combo.cards)]).collect()
}
