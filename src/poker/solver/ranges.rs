//! The two ranges, in the form that the solver works on.

use super::chunk::{Chunk, LANES, figure, figures};
use super::error::SolveError;
use super::seat::SolverSeat;
use super::symmetry::SuitPermutation;
use crate::cards::{Card, CardSet};
use crate::poker::range::{Combo, Range, drop_impossible};
use crate::poker::starting_hand::{COMBOS, combo_index};

/// One player's hands, without those that need a card of the board.
pub struct HandList {
    pub cards: Vec<[Card; 2]>,
    /// The likeliest hand has 1.
    pub weights: Vec<Chunk>,
    /// The weight that the likeliest hand was given.
    pub scale: f32,
    /// By hand: the place of the same cards in the other range, or else a place past its end.
    pub twins: Vec<u16>,
    /// By [`combo_index`].
    places: Vec<Option<u16>>,
}

impl HandList {
    pub fn pair(ranges: &[Range; 2], board: &[Card]) -> Result<[Self; 2], SolveError> {
        let dealt = CardSet::of(board);
        let possible = |seat: SolverSeat| -> Vec<Combo> {
            let combos = ranges[seat].0.iter().copied();
            combos.filter(|combo| !dealt.overlaps(CardSet::of(&combo.cards))).collect()
        };
        let mut combos = SolverSeat::BOTH.map(possible);
        for seat in SolverSeat::BOTH {
            if ranges[seat].0.is_empty() {
                return Err(SolveError::EmptyRange(seat));
            } else if combos[seat].is_empty() {
                return Err(SolveError::Blocked(seat));
            }
        }
        if !drop_impossible(&mut combos) {
            return Err(SolveError::Clash);
        }
        let mut lists = combos.map(|combos| Self::new(&combos));
        for seat in SolverSeat::BOTH {
            let twin = |&cards: &[Card; 2]| lists[seat.other()].place_of(cards).unwrap_or(u16::MAX);
            lists[seat].twins = lists[seat].cards.iter().map(twin).collect();
        }
        Ok(lists)
    }

    fn new(combos: &[Combo]) -> Self {
        let scale = combos.iter().map(|combo| combo.weight).fold(0.0, f32::max);
        let chunk = |combos: &[Combo]| {
            Chunk(std::array::from_fn(|lane| combos.get(lane).map_or(0.0, |it| it.weight / scale)))
        };
        let mut places = vec![None; COMBOS];
        for (place, combo) in (0..).zip(combos) {
            places[combo_index(combo.cards)] = Some(place);
        }
        let cards = combos.iter().map(|combo| combo.cards).collect();
        Self {
            cards,
            weights: combos.chunks(LANES).map(chunk).collect(),
            scale,
            twins: Vec::new(),
            places,
        }
    }

    /// The chunks in a row of figures for these hands.
    pub fn width(&self) -> usize {
        self.weights.len()
    }

    /// The higher card comes first.
    pub fn place_of(&self, cards: [Card; 2]) -> Option<u16> {
        self.places[combo_index(cards)]
    }

    pub fn all_weights(&self) -> Vec<f64> {
        figures(&self.weights, self.cards.len())
    }

    pub fn is_unchanged_by(&self, permutation: SuitPermutation) -> bool {
        let weight = |cards| self.place_of(cards).map(|it| figure(&self.weights, it.into()));
        self.cards.iter().all(|&cards| weight(permutation.hand(cards)) == weight(cards))
    }

    /// For each of these hands, the weight in `reach` of the `rivals` that share no card with it.
    pub fn opposition(&self, rivals: &Self, reach: &[f64]) -> Vec<f64> {
        let mut by_card = [0.0; Card::DECK.len()];
        for (place, cards) in rivals.cards.iter().enumerate() {
            for card in cards {
                by_card[card.index()] += reach[place];
            }
        }
        let all = by_card.iter().sum::<f64>() / 2.0;
        let against = |&[one, other]: &[Card; 2]| {
            let same = rivals.place_of([one, other]).map_or(0.0, |twin| reach[usize::from(twin)]);
            let left = all - by_card[one.index()] - by_card[other.index()] + same;
            // Subtraction leaves a trace where there should be nothing.
            if left > all * 1e-12 { left } else { 0.0 }
        };
        self.cards.iter().map(against).collect()
    }
}
