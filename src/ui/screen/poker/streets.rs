//! A hand's actions so far, in a column for each street.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::cards::Card;
use crate::poker::betting::Street;
use crate::poker::view::SeenHand;
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{actions_on, new_cards};
use crate::ui::screen::canvas::{Canvas, below, top_row};

/// `board` is as much as is on show.
pub fn draw(hand: &SeenHand, board: &[Card], area: Rect, canvas: &mut Canvas<'_>) {
    let text = canvas.text;
    let columns: [Rect; 4] = Layout::horizontal([Constraint::Fill(1); 4]).spacing(2).areas(area);
    for (street, column) in Street::ALL.into_iter().zip(columns) {
        let dealt = cards(new_cards(street, board));
        let title = if dealt.is_empty() { text.street(street) } else { dealt };
        canvas.rule(top_row(column), &title);
        canvas.log(below(column, 1), &actions_on(street, hand, text));
    }
}
