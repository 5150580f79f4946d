//! The classes into which hands fall on one board. The hands of a class have the same ranks and the
//! same prospect of a flush, and are played alike.

use std::collections::BTreeMap;

use super::matrix::LANES;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::poker::starting_hand::{COMBOS, StartingHand, all_combos, combo_index};

const BOARD: usize = 5;

pub struct HandClasses {
    /// By [`combo_index`]. None for a hand that needs a card of the board.
    class_of: Vec<Option<u16>>,
    /// By class.
    pub members: Vec<Vec<[Card; 2]>>,
}

/// What a hand has of a suit in which it may make or block a flush.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FlushProspect {
    cards: usize,
    on_the_board: usize,
    /// Its best card, once the board allows a flush.
    best: Option<Rank>,
}

impl FlushProspect {
    fn of(hole: [Card; 2], board: &[Card], suit: Suit) -> Option<Self> {
        let held = || hole.into_iter().filter(|card| card.suit() == suit);
        let on_the_board = board.iter().filter(|card| card.suit() == suit).count();
        let cards = held().count() + on_the_board;
        let best = held().map(Card::rank).max()?;
        let is_allowed = on_the_board >= 3;
        (is_allowed || cards >= board.len().min(BOARD)).then_some(Self {
            cards,
            on_the_board,
            best: is_allowed.then_some(best),
        })
    }
}

impl HandClasses {
    /// Before the flop the classes are the starting hands, in their own order.
    pub fn on(board: &[Card]) -> Self {
        let members: Vec<Vec<_>> = if board.is_empty() {
            StartingHand::all().map(|hand| hand.combos().collect()).collect()
        } else {
            let dealt = CardSet::of(board);
            let mut by_key = BTreeMap::<_, Vec<_>>::new();
            for &hole in all_combos().iter().filter(|hole| !dealt.overlaps(CardSet::of(*hole))) {
                let flush = Suit::ALL.map(|suit| FlushProspect::of(hole, board, suit));
                let key = (hole.map(Card::rank), flush.into_iter().max());
                by_key.entry(key).or_default().push(hole);
            }
            let mut members: Vec<Vec<_>> = by_key.into_values().collect();
            // A class's first hand stands for it, so it is one that blocks as few flush draws as can be.
            let on_the_board =
                |card: &Card| board.iter().filter(|it| it.suit() == card.suit()).count();
            for holes in &mut members {
                holes.sort_by_key(|hole| {
                    hole.iter().map(|card| on_the_board(card).pow(2)).sum::<usize>()
                });
            }
            members
        };
        let mut class_of = vec![None; COMBOS];
        for (class, holes) in (0..).zip(&members) {
            for &hole in holes {
                class_of[combo_index(hole)] = Some(class);
            }
        }
        Self { class_of, members }
    }

    /// The length of a row with a figure for each class. The spare places have no hands.
    pub fn width(&self) -> usize {
        self.members.len().next_multiple_of(LANES)
    }

    pub fn class_of(&self, hole: [Card; 2]) -> Option<usize> {
        self.class_of[combo_index(hole)].map(usize::from)
    }

    /// Each class's share of a range, whose `weights` are by [`combo_index`].
    pub fn shares_of(&self, weights: &[f32]) -> Vec<f32> {
        let mut shares = vec![0.0; self.width()];
        for (class, weight) in self.class_of.iter().zip(weights) {
            if let Some(class) = class {
                shares[usize::from(*class)] += weight;
            }
        }
        let total: f32 = shares.iter().sum();
        shares.iter().map(|share| share / total).collect()
    }

    /// The figure that `row` has for each hand's class, by [`combo_index`].
    pub fn by_combo(&self, row: &[f32]) -> impl Iterator<Item = Option<f32>> {
        self.class_of.iter().map(|class| class.map(|class| row[usize::from(class)]))
    }
}
