//! A hand's rung after the flop, which counts only what the hole cards add to the board.

use crate::cards::{Card, Rank};
use crate::poker::strength::{Category, Holding};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Air,
    AceHigh,
    LowPair,
    WeakPair,
    MiddlePair,
    TopPair,
    Strong,
    /// Above every hand, for things that a style never does.
    Never,
}

/// One bit for each rank, so that the higher of two single ranks is the larger number.
fn bit(rank: Rank) -> u16 {
    1 << rank.index()
}

fn highest(ranks: u16) -> u16 {
    ranks & 1 << (ranks | 1).ilog2()
}

fn has_five_in_a_row(ranks: u16) -> bool {
    let with_low_ace = ranks << 1 | ranks >> Rank::ACE.index();
    (0..5).fold(u16::MAX, |run, shift| run & with_low_ace >> shift) != 0
}

impl Rung {
    /// It works on sets of ranks and avoids branches, since simulations spend much of their time here.
    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        let (mut shared, mut once, mut twice) = (Holding::default(), 0, 0);
        for &card in board {
            shared = shared.with(&[card]);
            twice |= once & bit(card.rank());
            once |= bit(card.rank());
        }
        let [one, other] = hole.map(|card| bit(card.rank()));
        let (held, all) = (one | other, shared.with(&hole));
        let trips_or_two_pair = (held & twice != 0) | (held & once == held);
        // Most hands are spared the evaluator, whose table does not fit the fastest cache.
        let may_be_big = has_five_in_a_row(once | held) | all.has_flush() | (twice != 0);
        if let Some(best) =
            may_be_big.then(|| all.strength()).filter(|best| best.category() >= Category::Straight)
        {
            let alone = shared.strength();
            let improves =
                if board.len() == 5 { best > alone } else { best.category() > alone.category() };
            if improves || trips_or_two_pair {
                return Self::Strong;
            } else if board.len() == 5 {
                return Self::WeakPair;
            }
        }
        let pair = (one & other) | (held & once);
        let first = highest(once);
        let second = highest(once ^ first);
        // Where the board has no third rank, its lowest stands in.
        let lowest = once & once.wrapping_neg();
        let third = highest(once ^ first ^ second).max(lowest);
        let steps = [
            pair >= first,
            pair >= second.max(lowest),
            pair > third,
            pair > 0,
            held >= bit(Rank::ACE),
            true,
        ];
        let rungs = [
            Self::TopPair,
            Self::MiddlePair,
            Self::WeakPair,
            Self::LowPair,
            Self::AceHigh,
            Self::Air,
        ];
        let reached = steps.iter().rev().fold(0u8, |bits, &step| bits << 1 | u8::from(step));
        if trips_or_two_pair { Self::Strong } else { rungs[reached.trailing_zeros() as usize] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_hole_cards_add_counts() {
        for (hole, board, rung) in [
            ("7s7d", "Kh7c2d", Rung::Strong),
            ("Ks2s", "Kh7c2d", Rung::Strong),
            ("AsAd", "Kh7c2d", Rung::TopPair),
            ("9s9d", "Kh7c2d", Rung::MiddlePair),
            ("5s5d", "Kh7c2d", Rung::WeakPair),
            ("As2s", "Kh7c2d", Rung::LowPair),
            ("As9s", "KhKcKd", Rung::AceHigh),
            ("Qs9s", "KhKc7d7s", Rung::Air),
            ("AsAd", "5h6c7d8s9h", Rung::WeakPair),
            ("Ts2d", "5h6c7d8s9h", Rung::Strong),
            ("As2d", "3h4c5d", Rung::Strong),
        ] {
            let hole = Card::list(hole).unwrap().try_into().unwrap();
            assert_eq!(Rung::of(hole, &Card::list(board).unwrap()), rung, "{hole:?} on {board}");
        }
    }
}
