//! Words for the symbols in any line, as `--ascii` has letters for them.

use crate::cards::Suit;
use crate::ui::narrate::SUIT_SYMBOLS;
use crate::ui::text::Text;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

pub fn in_words(line: &str, text: Text) -> String {
    with_cards_named(line.trim_end_matches('…'), text)
        .replace('…', &text.comma())
        .replace(" · ", &text.comma())
        .replace(" → ", &text.and_then())
        .replace('×', &text.times_sign())
}

fn with_cards_named(line: &str, text: Text) -> String {
    let mut said = String::new();
    let mut follows_a_card = false;
    for piece in line.split_inclusive(SUIT_SYMBOLS) {
        match card_at_end(piece, text) {
            Some((before, card)) => {
                // A space was enough between symbols, but their names would run together.
                let comma = text.comma();
                said += if follows_a_card && before == " " { &comma } else { before };
                said += &card;
                follows_a_card = true;
            }
            None => {
                said += piece;
                follows_a_card = false;
            }
        }
    }
    said
}

/// What comes before the card that `piece` ends with, and the card's name.
fn card_at_end(piece: &str, text: Text) -> Option<(&str, String)> {
    let mut suits = Suit::ALL.into_iter().zip(SUIT_SYMBOLS);
    let (suit, rest) =
        suits.find_map(|(suit, symbol)| Some((suit, piece.strip_suffix(symbol)?)))?;
    let before = rest.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let rank = &rest[before.len()..];
    RANKS.contains(&rank).then(|| (before, text.card_name(text.rank_name(rank), text.suit(suit))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_and_separators_become_words_and_names_are_left_alone() {
        assert_eq!(
            in_words("ANNA♥ (BB) A♠ 10♦ · Flop: 2♣.", Text::English),
            "ANNA♥ (BB) ace of spades, 10 of diamonds, Flop: 2 of clubs."
        );
        assert_eq!(
            in_words("ハンドはQ♥ 7♣。", Text::Japanese),
            "ハンドはハートのクイーン、クラブの7。"
        );
    }
}
