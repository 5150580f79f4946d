//! Puts events and results into words and tables, for both front ends.

pub mod advice;
pub mod career;
mod cpu_names;
mod holding;
pub mod library;
pub mod lobby;
pub mod ogi;
pub mod ogi_review;
pub mod old_maid;
mod old_maid_ending;
pub mod old_maid_replay;
pub mod poker;
pub mod rating;
pub mod rivals;
pub mod solver;
pub mod tells;
pub mod today;
pub mod tracker;
pub mod variations;

use super::text::Text;
use crate::cards::Card;
use crate::level::Level;
use crate::store::{FileError, NoSpace};

/// By suit.
pub const SUIT_SYMBOLS: [char; 4] = ['♠', '♥', '♣', '♦'];

pub fn suit_symbol(card: Card) -> char {
    SUIT_SYMBOLS[card.suit() as usize]
}

pub fn rank(card: Card) -> String {
    card.rank().letter().to_string().replace('T', "10")
}

pub fn card(card: Card) -> String {
    format!("{}{}", rank(card), suit_symbol(card))
}

pub fn cards(cards: &[Card]) -> String {
    cards.iter().copied().map(card).collect::<Vec<_>>().join(" ")
}

pub fn file_error(file_error: &FileError, text: Text) -> String {
    match &file_error.problem {
        problem if problem.is_about_the_game() => text.problem(problem),
        problem => {
            format!("{} {}", crate::input::shown_path(&file_error.path), text.problem(problem))
        }
    }
}

pub fn no_space(cause: NoSpace, text: Text) -> String {
    text.turned_away(&cause.into())
}

pub fn opposition(level: Option<Level>, text: Text) -> String {
    level.map_or_else(|| text.between_humans(), |level| text.level(level))
}
