//! A player's poker hand in words, which never give them credit for what the board has.

use crate::cards::{Card, Rank};
use crate::poker::strength::{HandCategory, PackedCards};
use crate::ui::text::Text;

/// The two highest ranks that are paired.
fn best_pairs(cards: &[Card]) -> Vec<Rank> {
    let is_paired = |&rank: &Rank| cards.iter().filter(|card| card.rank() == rank).count() > 1;
    Rank::all().rev().filter(is_paired).take(2).collect()
}

pub fn holding(hole: [Card; 2], board: &[Card], text: Text) -> String {
    let shared = PackedCards::of(board).strength();
    let own = PackedCards::of(board).with(&hole).strength();
    // The evaluator has no answer for no cards.
    if board.is_empty() || shared.category() == HandCategory::HighCard {
        return text.you_have(text.category(own.category()));
    }
    let on_board = text.category(shared.category());
    if own.category() > shared.category() {
        return text.you_have_over(on_board, text.category(own.category()));
    }
    if own == shared {
        return text.you_add_nothing(on_board);
    }
    let adds_only_kickers = match shared.category() {
        HandCategory::HighCard | HandCategory::Pair | HandCategory::Trips | HandCategory::Quads => {
            true
        }
        HandCategory::TwoPair => best_pairs(board) == best_pairs(&[board, &hole].concat()),
        HandCategory::Straight
        | HandCategory::Flush
        | HandCategory::FullHouse
        | HandCategory::StraightFlush => false,
    };
    if adds_only_kickers { text.you_add_kickers(on_board) } else { text.you_better(on_board) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flop_is_named_for_its_ranks() {
        for (index, &first) in Card::DECK.iter().enumerate() {
            for (gap, &second) in Card::DECK[index + 1..].iter().enumerate() {
                for &third in &Card::DECK[index + gap + 2..] {
                    let flop = [first, second, third];
                    let repeats = flop.windows(2).filter(|two| two[0].rank() == two[1].rank());
                    let named = [HandCategory::HighCard, HandCategory::Pair, HandCategory::Trips];
                    assert_eq!(
                        PackedCards::of(&flop).strength().category(),
                        named[repeats.count()]
                    );
                }
            }
        }
    }

    #[test]
    fn what_the_board_has_is_told_apart_from_what_the_hole_cards_add() {
        for (hole, board, words) in [
            ("AsKd", "", "You have high card"),
            ("AsAd", "", "You have a pair"),
            ("As7d", "7c9h2s", "You have a pair"),
            ("AsKd", "7c7h2s", "Board: a pair; you add only a kicker"),
            ("3s2d", "7c7hAsKdQc", "Board: a pair; you add nothing"),
            ("As2d", "7c7h2s", "Board: a pair; you have two pair"),
            ("2c2d", "7c7h9s9d", "Board: two pair; you add only a kicker"),
            ("8c8d", "7c7h9s9d", "Board: two pair; you improve on it"),
            ("AsKd", "7c7h7s", "Board: three of a kind; you add only a kicker"),
            ("AsAd", "7c7h7s", "Board: three of a kind; you have a full house"),
            ("AsKd", "5c6h7s8d9c", "Board: a straight; you add nothing"),
            ("TsKd", "5c6h7s8d9c", "Board: a straight; you improve on it"),
            ("2cKd", "3c6c7cJcKc", "Board: a flush; you add nothing"),
            ("AcKd", "3c6c7cJcKc", "Board: a flush; you improve on it"),
            ("2c2d", "7c7h7s9d9c", "Board: a full house; you add nothing"),
            ("AcAd", "7c7h7s9d9c", "Board: a full house; you improve on it"),
            ("AcKd", "7c7h7s7d", "Board: four of a kind; you add only a kicker"),
            ("AcKd", "5c6c7c8c9c", "Board: a straight flush; you add nothing"),
        ] {
            let hole = Card::list(hole).unwrap().try_into().unwrap();
            assert_eq!(holding(hole, &Card::list(board).unwrap(), Text::English), words);
        }
    }
}
