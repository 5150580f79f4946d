//! One line of a PHH hand's `actions`.

use arrayvec::ArrayVec;

use super::Amount;
use crate::cards::{Card, is_variation_selector};
use crate::input::quoted;
use crate::poker::seat::Seat;

/// None stands for a card that is not known.
pub type PhhCards = ArrayVec<Option<Card>, 5>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhhAction {
    DealHole(Seat, PhhCards),
    DealBoard(PhhCards),
    Fold(Seat),
    Call(Seat),
    RaiseTo(Seat, Amount),
    /// With no cards, it shows what was dealt.
    Show(Seat, PhhCards),
    Muck(Seat),
    Comment,
}

impl PhhAction {
    pub fn read(text: &str, seats: usize) -> Result<Self, String> {
        let text = text.split('#').next().unwrap_or(text);
        let folded;
        let text = if text.is_ascii() && !text.trim_start().starts_with(char::is_uppercase) {
            text
        } else {
            folded = crate::input::fold(text);
            &folded
        };
        let words: ArrayVec<&str, 5> = text.split_ascii_whitespace().take(5).collect();
        let seat = |word: &str| {
            let number = word.strip_prefix('p').and_then(|number| number.parse().ok());
            number
                .filter(|number| (1..=seats).contains(number))
                .map(|number: usize| Seat::new(number - 1))
                .ok_or_else(|| {
                    format!("{} is not one of the players, p1 to p{seats}", quoted(word))
                })
        };
        Ok(match words[..] {
            [] => Self::Comment,
            ["d", "dh", player, cards] => Self::DealHole(seat(player)?, read_cards(cards)?),
            ["d", "db", cards] => Self::DealBoard(read_cards(cards)?),
            [player, "f"] => Self::Fold(seat(player)?),
            [player, "cc"] => Self::Call(seat(player)?),
            [player, "cbr", amount] => Self::RaiseTo(seat(player)?, amount.parse()?),
            [player, "sm"] => Self::Muck(seat(player)?),
            [player, "sm", "-"] => Self::Show(seat(player)?, PhhCards::new()),
            [player, "sm", cards] => Self::Show(seat(player)?, read_cards(cards)?),
            _ if text.contains(|c: char| c.is_ascii_uppercase()) => {
                return Self::read(&text.to_ascii_lowercase(), seats);
            }
            _ => {
                return Err(
                    "not an action of no-limit hold'em (d dh, d db, f, cc, cbr or sm)".into()
                );
            }
        })
    }
}

fn read_cards(text: &str) -> Result<PhhCards, String> {
    let mut cards = PhhCards::new();
    let mut letters =
        text.chars().filter(|&letter| letter != ',' && !is_variation_selector(letter)).peekable();
    while let Some(mut rank) = letters.next() {
        if rank == '1' && letters.next_if_eq(&'0').is_some() {
            rank = 'T';
        }
        let card = match letters.next() {
            Some(suit) if rank == '?' || suit == '?' => None,
            suit => Some(
                Card::from_letters(&[rank, suit.unwrap_or(' ')])
                    .map_err(|error| error.to_string())?,
            ),
        };
        cards.try_push(card).map_err(|_| "too many cards")?;
    }
    if cards.is_empty() { Err("no cards are named".into()) } else { Ok(cards) }
}
