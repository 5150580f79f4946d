//! One line of a PHH hand's `actions`.

use arrayvec::ArrayVec;

use super::record::{RecordedAction, RecordedCards};
use crate::cards::{Card, is_variation_selector};
use crate::input::quoted;
use crate::poker::seat::Seat;

pub fn read_action(text: &str, seats: usize) -> Result<RecordedAction, String> {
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
            .ok_or_else(|| format!("{} is not one of the players, p1 to p{seats}", quoted(word)))
    };
    Ok(match words[..] {
        [] => RecordedAction::Comment,
        ["d", "dh", player, cards] => RecordedAction::DealHole(seat(player)?, read_cards(cards)?),
        ["d", "db", cards] => RecordedAction::DealBoard(read_cards(cards)?),
        [player, "f"] => RecordedAction::Fold(seat(player)?),
        [player, "cc"] => RecordedAction::Call(seat(player)?, None),
        [player, "cbr", amount] => RecordedAction::RaiseTo(seat(player)?, amount.parse()?),
        [player, "sm"] => RecordedAction::Muck(seat(player)?),
        [player, "sm", "-"] => RecordedAction::Show(seat(player)?, RecordedCards::new()),
        [player, "sm", cards] => RecordedAction::Show(seat(player)?, read_cards(cards)?),
        _ if text.contains(|c: char| c.is_ascii_uppercase()) => {
            return read_action(&text.to_ascii_lowercase(), seats);
        }
        _ => {
            return Err("not an action of no-limit hold'em (d dh, d db, f, cc, cbr or sm)".into());
        }
    })
}

fn read_cards(text: &str) -> Result<RecordedCards, String> {
    let mut cards = RecordedCards::new();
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
