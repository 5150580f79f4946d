//! The kinds of board. In the commoner situations the Pro plays each kind in its own way.

use super::draws::RankSet;
use crate::cards::{Card, Rank, Suit};
use crate::poker::betting::Street;

/// By the highest card, the suits and the shape; and one for all flops of a single suit.
const FLOPS: usize = 4 * 2 * 4 + 1;
/// By the worst threat, and by what the last card did.
const LATER_BOARDS: usize = 5 * 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Texture(u8);

/// What a board makes possible, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Threat {
    Nothing,
    Straight,
    Pair,
    Flush,
    /// A straight or a flush, with a single hole card.
    OneCard,
}

impl Texture {
    pub const fn count(street: Street) -> usize {
        [1, FLOPS, LATER_BOARDS, LATER_BOARDS][street as usize]
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn of(board: &[Card]) -> Self {
        let index = match board {
            [] => 0,
            &[one, two, three] => of_flop([one, two, three]),
            [earlier @ .., last] => 4 * threat_of(board) as usize + change(earlier, *last, board),
        };
        Self(index as u8)
    }
}

fn of_flop(mut flop: [Card; 3]) -> usize {
    flop.sort_unstable();
    let [_, second, first] = flop.map(Card::rank);
    let shape = match threat_of(&flop) {
        Threat::Flush | Threat::OneCard => return FLOPS - 1,
        Threat::Pair => 0,
        Threat::Straight => 1,
        Threat::Nothing if second.index() >= 7 => 2,
        Threat::Nothing => 3,
    };
    let height = match first.letter() {
        'A' => 0,
        'K' | 'Q' => 1,
        'J' | 'T' => 2,
        _ => 3,
    };
    (height * 2 + most_of_a_suit(&flop) - 1) * 4 + shape
}

/// The last card brought the threat, topped the board, or did neither to a high or a low one.
fn change(earlier: &[Card], last: Card, board: &[Card]) -> usize {
    let highest = earlier.iter().map(|card| card.rank()).max().unwrap_or(Rank::ACE);
    if threat_of(board) > threat_of(earlier) {
        0
    } else if last.rank() > highest {
        1
    } else if matches!(highest.letter(), 'A' | 'K') {
        2
    } else {
        3
    }
}

fn threat_of(board: &[Card]) -> Threat {
    let ranks = RankSet::of(board);
    let in_a_straight = RankSet::straights().map(|straight| straight.shared_with(ranks)).max();
    let is_paired = (1..board.len())
        .any(|place| board[..place].iter().any(|card| card.rank() == board[place].rank()));
    match (most_of_a_suit(board), in_a_straight.unwrap_or(0)) {
        (4.., _) | (_, 4..) => Threat::OneCard,
        (3, _) => Threat::Flush,
        _ if is_paired => Threat::Pair,
        (_, 3) => Threat::Straight,
        _ => Threat::Nothing,
    }
}

fn most_of_a_suit(board: &[Card]) -> usize {
    let count = |suit| board.iter().filter(|card| card.suit() == suit).count();
    Suit::ALL.map(count).into_iter().max().unwrap_or(0)
}
