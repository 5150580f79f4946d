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

impl Rung {
    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        let (shared, ranks) = (Holding::of(board), hole.map(Card::rank));
        let (alone, best) = (shared.strength(), shared.with(&hole).strength());
        let improves =
            if board.len() == 5 { best > alone } else { best.category() > alone.category() };
        let matches = ranks.map(|rank| board.iter().filter(|card| card.rank() == rank).count());
        let pocket = ranks[0] == ranks[1];
        let trips_or_two_pair =
            if pocket { matches[0] == 1 } else { matches.contains(&2) || !matches.contains(&0) };
        if (best.category() >= Category::Straight && improves) || trips_or_two_pair {
            return Self::Strong;
        }
        if board.len() == 5 && alone.category() >= Category::Straight {
            return Self::WeakPair;
        }
        let own_pair =
            ranks.into_iter().zip(matches).filter(|&(_, matches)| pocket || matches > 0).max();
        match own_pair {
            Some((pair, _)) => Self::of_pair(pair, board),
            None if ranks.contains(&Rank::ACE) => Self::AceHigh,
            None => Self::Air,
        }
    }

    fn of_pair(pair: Rank, board: &[Card]) -> Self {
        let next_below = |rank: Rank| {
            board.iter().map(|card| card.rank()).filter(|&lower| lower < rank).max().unwrap_or(rank)
        };
        let first = board.iter().map(|card| card.rank()).max().unwrap_or(Rank::ACE);
        let second = next_below(first);
        if pair >= first {
            Self::TopPair
        } else if pair >= second {
            Self::MiddlePair
        } else if pair > next_below(second) {
            Self::WeakPair
        } else {
            Self::LowPair
        }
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
        ] {
            let hole = Card::list(hole).unwrap().try_into().unwrap();
            assert_eq!(Rung::of(hole, &Card::list(board).unwrap()), rung, "{hole:?} on {board}");
        }
    }
}
