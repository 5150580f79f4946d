//! How much a hand may improve, counted in outs as a player counts them.

use crate::cards::{Card, Rank, Suit};
use crate::poker::strength::HandCategory;

/// One bit for each rank. The ace has two, since it also plays low.
#[derive(Clone, Copy)]
pub struct RankSet(u16);

impl RankSet {
    pub fn of(cards: &[Card]) -> Self {
        let high = cards.iter().fold(0, |bits, card| bits | 2 << card.rank().index());
        Self(high | high >> 13)
    }

    /// The ranks of each straight, from the highest down.
    pub fn straights() -> impl Iterator<Item = Self> {
        (0..10).rev().map(|lowest| Self(0b11111 << lowest))
    }

    pub fn shared_with(self, other: Self) -> u32 {
        (self.0 & other.0).count_ones()
    }
}

/// Outs that may win only part of the time count for less. `board` is a flop or a turn.
pub fn outs(hole: [Card; 2], board: &[Card], made: HandCategory) -> f32 {
    let mut outs = 0.0;
    if made < HandCategory::Flush {
        outs += Suit::ALL.into_iter().map(|suit| flush_outs(hole, board, suit)).sum::<f32>();
    }
    if made < HandCategory::Straight {
        outs += straight_outs(hole, board) + pairing_outs(hole, board);
    }
    outs
}

fn flush_outs(hole: [Card; 2], board: &[Card], suit: Suit) -> f32 {
    let is_suited = |card: &&Card| card.suit() == suit;
    let Some(best) = hole.iter().filter(is_suited).max() else { return 0.0 };
    let held = hole.iter().filter(is_suited).count();
    let higher_draws = || {
        let is_unseen = |&rank: &Rank| !board.contains(&Card::new(rank, suit));
        Rank::all().filter(|&rank| rank > best.rank()).filter(is_unseen).count()
    };
    match (held, board.iter().filter(is_suited).count()) {
        (2, 2) | (1, 3) if higher_draws() == 0 => 10.0,
        (2, 2) => 8.5,
        (1, 3) if higher_draws() <= 2 => 7.0,
        (1, 3) => 3.5,
        (2, 1) if board.len() == 3 => 1.5,
        (1, 2) if board.len() == 3 => 1.0,
        _ => 0.0,
    }
}

fn straight_outs(hole: [Card; 2], board: &[Card]) -> f32 {
    let shared = RankSet::of(board);
    let all = RankSet(shared.0 | RankSet::of(&hole).0);
    let mut outs = 0.0;
    let mut has_a_backdoor = false;
    // A rank counts for the highest straight that it makes, which may be the board's own.
    let mut counted = 0;
    for straight in RankSet::straights() {
        let missing = straight.0 & !all.0;
        match (straight.shared_with(all), straight.shared_with(shared)) {
            (4, on_board) if counted & missing == 0 => {
                counted |= missing;
                outs += [0.0, 0.0, 4.0, 3.0, 0.0][on_board as usize];
            }
            (3, 1) => has_a_backdoor = board.len() == 3,
            _ => {}
        }
    }
    if outs == 0.0 && has_a_backdoor { 0.8 } else { outs }
}

/// Overcards, and the two pair or trips that a pair with the board may become.
fn pairing_outs(hole: [Card; 2], board: &[Card]) -> f32 {
    if hole[0].rank() == hole[1].rank() {
        return 0.0;
    }
    let outs = |card: Card| {
        if board.iter().all(|other| other.rank() < card.rank()) {
            1.5
        } else if board.iter().any(|other| other.rank() == card.rank()) {
            2.1
        } else {
            0.0
        }
    };
    outs(hole[0]) + outs(hole[1])
}
