//! What a hand has on a board, as players group their ranges: sets, top pair, flush draws.

use super::pro::RankSet;
use super::strength::{HandCategory, PackedCards};
use crate::cards::{Card, Rank, Suit};

/// A hand is of one made kind, which gives it no credit for what the board has. It may have draws too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandKind {
    StraightFlush,
    Quads,
    FullHouse,
    Flush,
    Straight,
    Set,
    Trips,
    TwoPair,
    Overpair,
    TopPair,
    /// Below the board's highest card, and no lower than its second.
    SecondPair,
    WeakPair,
    AceHigh,
    Nothing,
    FlushDraw,
    /// Two ranks make a straight, so a double gutshot is one too.
    OpenEnder,
    Gutshot,
}

impl HandKind {
    pub const ALL: [Self; 17] = [
        Self::StraightFlush,
        Self::Quads,
        Self::FullHouse,
        Self::Flush,
        Self::Straight,
        Self::Set,
        Self::Trips,
        Self::TwoPair,
        Self::Overpair,
        Self::TopPair,
        Self::SecondPair,
        Self::WeakPair,
        Self::AceHigh,
        Self::Nothing,
        Self::FlushDraw,
        Self::OpenEnder,
        Self::Gutshot,
    ];

    /// `board` has three to five cards.
    pub fn made(hole: [Card; 2], board: &[Card]) -> Self {
        let shared = PackedCards::of(board).strength();
        let own = PackedCards::of(board).with(&hole).strength();
        match own.category() {
            _ if own == shared => {}
            HandCategory::StraightFlush => return Self::StraightFlush,
            HandCategory::Quads if shared.category() != HandCategory::Quads => return Self::Quads,
            HandCategory::FullHouse => return Self::FullHouse,
            HandCategory::Flush => return Self::Flush,
            HandCategory::Straight => return Self::Straight,
            _ => return by_ranks(hole, board),
        }
        Self::Nothing
    }

    pub fn includes(self, hole: [Card; 2], board: &[Card]) -> bool {
        let may_draw_to = |category| {
            board.len() < 5 && PackedCards::of(board).with(&hole).strength().category() < category
        };
        match self {
            Self::FlushDraw => may_draw_to(HandCategory::Flush) && has_a_flush_draw(hole, board),
            Self::OpenEnder => {
                may_draw_to(HandCategory::Straight) && straight_ranks(hole, board) > 1
            }
            Self::Gutshot => {
                may_draw_to(HandCategory::Straight) && straight_ranks(hole, board) == 1
            }
            made => made == Self::made(hole, board),
        }
    }
}

fn by_ranks(hole: [Card; 2], board: &[Card]) -> HandKind {
    let on_the_board = |rank: Rank| board.iter().filter(|card| card.rank() == rank).count();
    let above = |rank: Rank| Rank::all().filter(|&it| it > rank && on_the_board(it) > 0).count();
    let (high, low) = (hole[0].rank().max(hole[1].rank()), hole[0].rank().min(hole[1].rank()));
    let pair = |rank| {
        [HandKind::TopPair, HandKind::SecondPair]
            .get(above(rank))
            .copied()
            .unwrap_or(HandKind::WeakPair)
    };
    match (on_the_board(high), on_the_board(low)) {
        (1.., _) if high == low => HandKind::Set,
        _ if high == low && above(high) == 0 => HandKind::Overpair,
        _ if high == low => pair(high),
        (2.., _) | (_, 2..) => HandKind::Trips,
        (1, 1) => HandKind::TwoPair,
        (1, 0) => pair(high),
        (0, 1) => pair(low),
        _ if high == Rank::ACE => HandKind::AceHigh,
        _ => HandKind::Nothing,
    }
}

fn has_a_flush_draw(hole: [Card; 2], board: &[Card]) -> bool {
    Suit::ALL.into_iter().any(|suit| {
        let count = |cards: &[Card]| cards.iter().filter(|card| card.suit() == suit).count();
        count(&hole) > 0 && count(&hole) + count(board) == 4
    })
}

/// How many ranks would give the hand a better straight than the board's own.
fn straight_ranks(hole: [Card; 2], board: &[Card]) -> usize {
    let best = |cards: &[Card]| {
        RankSet::straights().position(|it| it.shared_with(RankSet::of(cards)) == 5)
    };
    let completes = |&rank: &Rank| {
        let shared = [board, &[Card::new(rank, Suit::Spades)]].concat();
        best(&[&shared[..], &hole].concat()) != best(&shared)
    };
    Rank::all().filter(completes).count()
}

#[cfg(test)]
mod tests {
    use super::HandKind::*;
    use super::*;

    #[test]
    fn a_hand_has_one_made_kind_and_its_draws() {
        for (hole, board, kinds) in [
            ("7s7h", "Ks7d2c", &[Set][..]),
            ("As7h", "7s7d2c", &[Trips]),
            ("Kh2d", "Ks7d2c", &[TwoPair]),
            ("AsAh", "Ks7d2c", &[Overpair]),
            ("AsKh", "Ks7d7c", &[TopPair]),
            ("9s9h", "Ks7d2c", &[SecondPair]),
            ("As7h", "Ks7d2c", &[SecondPair]),
            ("3s3h", "Ks7d2c", &[WeakPair]),
            ("AsQs", "Ks7s2c", &[AceHigh, FlushDraw]),
            ("9s8s", "Ts7s2c", &[Nothing, FlushDraw, OpenEnder]),
            ("9d7h", "Js8c5c", &[Nothing, OpenEnder]),
            ("As3h", "Ks4d2c", &[AceHigh, Gutshot]),
            ("5s2h", "9s8d7cTh", &[Nothing]),
            ("AsQs", "Ks7s2c3d8h", &[AceHigh]),
            ("As2d", "5c6h7s8d9c", &[Nothing]),
            ("Ts2d", "5c6h7s8d9c", &[Straight]),
            ("AsQd", "7c7h7s7d", &[AceHigh]),
            ("2c2d", "7c7h7s", &[FullHouse]),
            ("Ah2c", "Jh8h3h", &[AceHigh, FlushDraw]),
        ] {
            let (cards, board) = (Card::list(hole).unwrap(), Card::list(board).unwrap());
            let found =
                HandKind::ALL.into_iter().filter(|it| it.includes([cards[0], cards[1]], &board));
            assert_eq!(found.collect::<Vec<_>>(), kinds, "{hole}");
        }
    }
}
