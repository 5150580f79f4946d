//! Groups of playing cards, side by side under their labels.

use ratatui::layout::Rect;

use crate::ui::page::CardGroup;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::FAINT;
use crate::ui::screen::widgets::cards::{self, CardFace};

pub const ROWS: usize = 4;
const CARD_COLUMNS: u16 = 5;
const GAP: u16 = 6;

pub fn draw(groups: &[CardGroup], area: Rect, canvas: &mut Canvas<'_>) {
    let mut x = area.x;
    for group in groups {
        canvas.put(x, area.y, &group.label, FAINT);
        for card in &group.cards {
            let place = Rect::new(x, area.y + 1, CARD_COLUMNS, ROWS as u16 - 1);
            cards::draw(card.map_or(CardFace::Down, CardFace::Up), place, canvas);
            x += CARD_COLUMNS + 1;
        }
        x += GAP;
    }
}
