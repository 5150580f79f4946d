//! A hand's rung after the flop, which counts only what the hole cards add to the board.

use crate::cards::{Card, Rank};
use crate::poker::strength::{HandCategory, PackedCards};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandClass {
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

impl HandClass {
    /// It works on sets of ranks and avoids branches, since simulations spend much of their time here.
    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        let mut shared = PackedCards::default();
        let mut once = 0;
        let mut twice = 0;
        for &card in board {
            shared = shared.with(&[card]);
            twice |= once & bit(card.rank());
            once |= bit(card.rank());
        }
        let [one, other] = hole.map(|card| bit(card.rank()));
        let held = one | other;
        let all = shared.with(&hole);
        let trips_or_two_pair = (held & twice != 0) | (held & once == held);
        // Most hands are spared the evaluator, whose table does not fit the fastest cache.
        let may_be_big = has_five_in_a_row(once | held) | all.has_flush() | (twice != 0);
        if let Some(best) = may_be_big
            .then(|| all.strength())
            .filter(|best| best.category() >= HandCategory::Straight)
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
    use std::collections::BTreeSet;

    use rand::seq::SliceRandom;

    use super::*;
    use crate::cards::Suit;
    use crate::random::Seed;

    /// The rungs as the rules word them: the first that fits applies.
    fn plain(hole: [Card; 2], board: &[Card]) -> HandClass {
        let alone = PackedCards::of(board).strength();
        let best = PackedCards::of(board).with(&hole).strength();
        let is_river = board.len() == 5;
        let beats_board = if is_river { best > alone } else { best.category() > alone.category() };

        let held = hole.map(Card::rank);
        let in_hole = |rank: Rank| held.iter().filter(|&&own| own == rank).count();
        let on_board = |rank: Rank| board.iter().filter(|card| card.rank() == rank).count();
        let has_trips = held.iter().any(|&rank| in_hole(rank) + on_board(rank) >= 3);
        let has_two_pair = held[0] != held[1] && held.iter().all(|&rank| on_board(rank) > 0);
        let own_pair = held.into_iter().filter(|&rank| in_hole(rank) + on_board(rank) >= 2).max();

        let ranks: Vec<_> = Rank::all().rev().filter(|&rank| on_board(rank) > 0).collect();
        let [first, second, third] = [0, 1, 2].map(|nth| ranks[nth.min(ranks.len() - 1)]);

        if (best.category() >= HandCategory::Straight && beats_board) || has_trips || has_two_pair {
            return HandClass::Strong;
        }
        if is_river && alone.category() >= HandCategory::Straight {
            return HandClass::WeakPair;
        }
        match own_pair {
            Some(pair) if pair >= first => HandClass::TopPair,
            Some(pair) if pair >= second => HandClass::MiddlePair,
            Some(pair) if pair > third => HandClass::WeakPair,
            Some(_) => HandClass::LowPair,
            None if held.contains(&Rank::ACE) => HandClass::AceHigh,
            None => HandClass::Air,
        }
    }

    #[test]
    fn the_bit_tricks_agree_with_the_plain_rules() {
        // Boards from a whole deck are seldom paired, connected or suited, so most come from a part.
        let parts: [fn(&Card) -> bool; 6] = [
            |_| true,
            |card| [2, 7, 12].contains(&card.rank().index()),
            |card| card.rank().index() >= 7,
            |card| card.rank().index() <= 4 || card.rank() == Rank::ACE,
            |card| card.suit() == Suit::Spades || card.rank().index() == 5,
            |card| card.suit() == Suit::Hearts && card.rank().index() <= 6,
        ];
        let mut rng = Seed(1).stream("rungs", 0);
        let mut boards_seen = BTreeSet::new();
        let mut rungs_seen = BTreeSet::new();
        for is_in_part in parts.repeat(20_000) {
            let mut deck = Card::DECK;
            deck.shuffle(&mut rng);
            let board: Vec<_> = deck.into_iter().filter(is_in_part).take(5).collect();
            let rest: Vec<_> =
                deck.into_iter().rev().filter(|card| !board.contains(card)).collect();
            let hole = [rest[0], rest[1]];
            for board in [&board[..3], &board[..4], &board[..]] {
                assert_eq!(HandClass::of(hole, board), plain(hole, board), "{hole:?} on {board:?}");
                rungs_seen.insert(plain(hole, board));
            }
            boards_seen.insert(PackedCards::of(&board).strength().category());
        }
        assert_eq!(boards_seen.len(), 9, "every category of board");
        assert_eq!(rungs_seen.len(), 7, "every rung");
    }

    #[test]
    fn only_what_the_hole_cards_add_counts() {
        for (hole, board, rung) in [
            ("7s7d", "Kh7c2d", HandClass::Strong),
            ("Ks2s", "Kh7c2d", HandClass::Strong),
            ("AsAd", "Kh7c2d", HandClass::TopPair),
            ("9s9d", "Kh7c2d", HandClass::MiddlePair),
            ("5s5d", "Kh7c2d", HandClass::WeakPair),
            ("As2s", "Kh7c2d", HandClass::LowPair),
            ("As9s", "KhKcKd", HandClass::AceHigh),
            ("Qs9s", "KhKc7d7s", HandClass::Air),
            ("AsAd", "5h6c7d8s9h", HandClass::WeakPair),
            ("Ts2d", "5h6c7d8s9h", HandClass::Strong),
            ("As2d", "3h4c5d", HandClass::Strong),
        ] {
            let hole = Card::list(hole).unwrap().try_into().unwrap();
            assert_eq!(
                HandClass::of(hole, &Card::list(board).unwrap()),
                rung,
                "{hole:?} on {board}"
            );
        }
    }
}
