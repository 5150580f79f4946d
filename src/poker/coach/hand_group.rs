//! The groups of hands that a leak names. They are broad, so that a habit shows in a few thousand hands.

use crate::cards::{Card, Rank};
use crate::poker::hand_kind::HandKind;

const TEN: Rank = Rank::from_index(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandGroup {
    /// Tens or better, and ace-king.
    Premiums,
    SmallPairs,
    SuitedBroadways,
    OffsuitBroadways,
    /// These two have a kicker below the ten.
    SuitedAces,
    OffsuitAces,
    OtherSuited,
    OtherOffsuit,
    /// Two pair or better.
    StrongHands,
    /// Overpairs too.
    TopPairs,
    WeakPairs,
    Draws,
    HighCards,
}

impl HandGroup {
    pub fn of(hole: [Card; 2], board: &[Card]) -> Self {
        if board.is_empty() {
            return Self::before_the_flop(hole);
        }
        let draws = [HandKind::FlushDraw, HandKind::OpenEnder, HandKind::Gutshot];
        match HandKind::made(hole, board) {
            HandKind::Overpair | HandKind::TopPair => Self::TopPairs,
            HandKind::SecondPair | HandKind::WeakPair => Self::WeakPairs,
            HandKind::AceHigh | HandKind::Nothing => {
                let has_a_draw = draws.into_iter().any(|draw| draw.includes(hole, board));
                if has_a_draw { Self::Draws } else { Self::HighCards }
            }
            _ => Self::StrongHands,
        }
    }

    fn before_the_flop([one, other]: [Card; 2]) -> Self {
        let (high, low) = (one.rank().max(other.rank()), one.rank().min(other.rank()));
        let by_suits = |suited, offsuit| if one.suit() == other.suit() { suited } else { offsuit };
        if high == low {
            if low >= TEN { Self::Premiums } else { Self::SmallPairs }
        } else if high == Rank::ACE && low.index() + 1 == high.index() {
            Self::Premiums
        } else if low >= TEN {
            by_suits(Self::SuitedBroadways, Self::OffsuitBroadways)
        } else if high == Rank::ACE {
            by_suits(Self::SuitedAces, Self::OffsuitAces)
        } else {
            by_suits(Self::OtherSuited, Self::OtherOffsuit)
        }
    }
}
