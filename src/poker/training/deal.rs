//! The cards of one traversal. The opponents hold a hand each, and the learner all 169 at once.

use std::sync::LazyLock;

use rand::RngExt;

use crate::cards::{Card, CardSet};
use crate::poker::TABLE;
use crate::poker::betting::Street;
use crate::poker::hand::Deal;
use crate::poker::pro::{Bucket, Texture};
use crate::poker::seat::Seat;
use crate::poker::starting_hand::{COMBOS, StartingHand, all_combos, combo_index};
use crate::poker::strength::{HandStrength, PackedCards};
use crate::random::SeededRng;

/// The learner has each seat equally often.
pub const DEALS_A_BOARD: usize = 8 * TABLE;

/// A figure for each of the learner's hands.
pub type PerHand<T = f32> = [T; StartingHand::COUNT];

/// Five cards, with what the Pro makes of them. That takes long, so many deals share a board.
pub struct TrainingBoard {
    deal: Deal,
    /// By street.
    pub textures: [Texture; 4],
    buckets: [[Bucket; COMBOS]; 4],
}

impl TrainingBoard {
    pub fn shuffled(rng: &mut SeededRng) -> Self {
        let deal = Deal::shuffled(rng);
        Self {
            deal,
            textures: Street::ALL.map(|street| Texture::of(deal.board(street))),
            buckets: Street::ALL.map(|street| Bucket::of_all(deal.board(street))),
        }
    }

    /// New hole cards for everyone.
    pub fn deal(&self, rng: &mut SeededRng) -> Deal {
        self.deal.with_new_holes(rng)
    }

    pub fn bucket(&self, hole: [Card; 2], street: Street) -> Bucket {
        self.buckets[street as usize][combo_index(hole)]
    }
}

/// One combination of each starting hand, made of the cards that nobody else has.
pub struct LearnerHands {
    /// How many combinations each stands for.
    pub weights: PerHand,
    /// By street.
    pub buckets: [PerHand<Bucket>; 4],
    pub strengths: PerHand<HandStrength>,
}

impl LearnerHands {
    pub fn new(board: &TrainingBoard, deal: &Deal, learner: Seat, rng: &mut SeededRng) -> Self {
        static BY_HAND: LazyLock<Vec<Vec<(usize, CardSet)>>> = LazyLock::new(|| {
            let described = |hole: [Card; 2]| (combo_index(hole), CardSet::of(&hole));
            StartingHand::all().map(|hand| hand.combos().map(described).collect()).collect()
        });
        let river = deal.board(Street::River);
        let shared = PackedCards::of(river);
        let opponents = Seat::ALL.into_iter().filter(|&seat| seat != learner);
        let taken = opponents
            .fold(CardSet::of(river), |taken, seat| taken.with(CardSet::of(&deal.hole(seat))));
        let mut candidates = Self {
            weights: [0.0; StartingHand::COUNT],
            buckets: [[Bucket::default(); StartingHand::COUNT]; 4],
            strengths: [HandStrength::default(); StartingHand::COUNT],
        };
        for (hand, combos) in BY_HAND.iter().enumerate() {
            let mut free = [0; 12];
            let mut count = 0;
            for &(combo, cards) in combos {
                free[count] = combo;
                count += usize::from(!cards.overlaps(taken));
            }
            if count == 0 {
                continue;
            }
            let combo = free[rng.random_range(0..count as u32) as usize];
            candidates.weights[hand] = count as f32;
            candidates.strengths[hand] = shared.with(&all_combos()[combo]).strength();
            for (buckets, on_board) in candidates.buckets.iter_mut().zip(&board.buckets) {
                buckets[hand] = on_board[combo];
            }
        }
        candidates
    }
}
